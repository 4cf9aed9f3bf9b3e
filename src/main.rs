#![windows_subsystem = "windows"]

use nearmiss::platform;

/// Each frame builds and drops large buffers, which the system's allocator does slowly.
#[cfg(not(target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(target_arch = "wasm32")]
fn main() {
    platform::run_in_page();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use std::io::{self, BufWriter, Write};
    use std::process::ExitCode;

    use nearmiss::cli::{self, Failure, Outcome};

    #[cfg(windows)]
    attach_to_console();
    let outcome = cli::run(std::env::args_os(), &mut BufWriter::new(io::stdout()));
    let result = match outcome {
        Ok(Outcome::Done) => Ok(()),
        Ok(Outcome::OpenWindow(start, lang)) => platform::open_window(start, lang),
        Err(Failure::Usage(error)) => error.exit(),
        Err(Failure::Refused(message)) => Err(message),
    };
    let Err(message) = result else { return ExitCode::SUCCESS };
    _ = writeln!(io::stderr(), "{message}");
    ExitCode::FAILURE
}

/// The program has no console of its own, so subcommands print to the one that started them.
#[cfg(windows)]
#[expect(unsafe_code, reason = "a system call that takes no pointer")]
fn attach_to_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
