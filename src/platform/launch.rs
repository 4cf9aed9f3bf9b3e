//! How the desktop program was started, and so where it can say that its window will not open.

use std::io::{self, IsTerminal};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Launch {
    /// From a terminal or a script, which sees standard error.
    Typed,
    /// By a double click, or "Open with".
    Clicked,
}

impl Launch {
    /// Shells on Windows wait only for console programs, so Nearmiss is one. Clicked, it is given a console of its
    /// own, which is closed here.
    #[cfg(windows)]
    #[expect(unsafe_code, reason = "two system calls, of which one is told the length of its buffer")]
    pub fn settle() -> Self {
        use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
        let mut users = [0; 2];
        let is_alone = unsafe { GetConsoleProcessList(users.as_mut_ptr(), users.len() as u32) } == 1;
        if !is_alone || !io::stderr().is_terminal() {
            return Self::Typed;
        }
        unsafe { FreeConsole() };
        Self::Clicked
    }

    /// A desktop sends standard error to a log, or nowhere.
    #[cfg(unix)]
    pub fn settle() -> Self {
        use std::os::unix::fs::FileTypeExt;
        let is_piped = std::fs::metadata("/dev/stderr").is_ok_and(|stream| stream.file_type().is_fifo());
        if is_piped || io::stderr().is_terminal() { Self::Typed } else { Self::Clicked }
    }

    /// Shows `sentence` in a box if nobody would read it on standard error.
    pub fn complain(self, sentence: &str) {
        if self == Self::Clicked {
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            dialog.set_title("Nearmiss").set_description(sentence).show();
        }
    }
}
