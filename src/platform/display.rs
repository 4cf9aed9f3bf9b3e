//! What the window needs of a Linux desktop.

use crate::text::Message;

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// By winit's own rule.
pub fn is_wayland() -> bool {
    cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

/// Names what is missing by Debian's packages.
#[cfg(target_os = "linux")]
pub fn check_libraries() -> Result<(), Message> {
    let keyboard = || ("libxkbcommon0", xkbcommon_dl::xkbcommon_option().is_some());
    let needed = if is_wayland() {
        vec![keyboard()]
    } else if is_set("DISPLAY") {
        vec![
            keyboard(),
            ("libxkbcommon-x11-0", xkbcommon_dl::x11::xkbcommon_x11_option().is_some()),
            ("libx11-xcb1", x11_dl::xlib_xcb::Xlib_xcb::open().is_ok()),
            ("libxcursor1", x11_dl::xcursor::Xcursor::open().is_ok()),
            ("libxi6", x11_dl::xinput2::XInput2::open().is_ok()),
        ]
    } else {
        Vec::new()
    };
    let missing: Vec<_> = needed.into_iter().filter(|(_, is_there)| !is_there).map(|(package, _)| package).collect();
    if missing.is_empty() { Ok(()) } else { Err(Message::new("error-no-library").with("packages", missing.join(" "))) }
}

#[cfg(not(target_os = "linux"))]
pub fn check_libraries() -> Result<(), Message> {
    Ok(())
}
