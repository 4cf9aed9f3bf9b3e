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

    let outcome = cli::run(std::env::args_os(), &mut BufWriter::new(io::stdout()));
    let result = match outcome {
        Ok(Outcome::Done) => Ok(()),
        Ok(Outcome::Exit(status)) => return ExitCode::from(status),
        Ok(Outcome::OpenWindow(start, lang)) => platform::open_window(start, lang),
        Err(Failure::Usage(error)) => error.exit(),
        Err(Failure::Refused(message)) => Err(message),
    };
    let Err(message) = result else { return ExitCode::SUCCESS };
    _ = writeln!(io::stderr(), "{message}");
    ExitCode::FAILURE
}
