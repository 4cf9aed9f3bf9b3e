//! The real program, with no display.

use std::fs;
use std::process::Command;

use crate::support::{nearmiss, outcome, program};

#[test]
fn explain_gives_the_verdict_and_d_as_json() {
    for (shapes, verdict, d) in [
        ("--circle 170 60 50 --segment 200 100 200 180", "touch", Some(40.0)),
        ("--segment 180 200 100 200 --circle 60 170 50", "touch", Some(40.0)),
        ("--circle -64,4 -5 10 --segment -54,4 0 -54.4 -10", "touch", Some(0.0)),
        ("--circle 0 0 5 --segment 3 10 3 20", "miss", Some(4.0)),
        ("--circle 0 0 5 --segment 6 0 6 20", "miss", None),
        ("--rect 50 50 -40 -40 --circle 25 25 2", "overlap", None),
        ("--circle 92 92 10 --rect 100 100 50 200 --rule Bounding-Box", "overlap", None),
        ("--circle 64.4 5 10 --segment 54.4 0 54.4 10 --rule float", "miss", None),
    ] {
        let object: serde_json::Value =
            serde_json::from_str(&nearmiss(&format!("explain {shapes} --json")).unwrap()).unwrap();
        assert_eq!((object["verdict"].as_str(), object["d"].as_f64()), (Some(verdict), d), "{shapes}");
        assert!(object["steps"].as_array().unwrap().len() >= 5);
    }
}

#[test]
fn explain_takes_any_two_shapes_in_either_order() {
    for (one, other, options, verdict, t) in [
        ("--point 1 2", "--point 1 2", "", "touch", None),
        ("--circle 0 0 2", "--circle 3 4 3", "", "touch", None),
        ("--segment 0 0 4 4", "--segment 0 4 4 0", "", "overlap", None),
        ("--polygon -1 -1 -0,5 3 -4 0", "--point -2 0", "", "overlap", None),
        ("--polygon 0 0 4 0 0 4", "--polygon 2 2 5 2 5 5", "", "touch", None),
        ("--circle 0 0 5", "--rect 3 4 9 9", "--method nearest", "touch", None),
        ("--circle 0 0 5", "--segment -1 7 7 1", "", "touch", None),
        ("--circle 0 0 5", "--rect -15 -9 1 20", "--move -36 0", "overlap", Some(0.25)),
        ("--circle 0 0 5", "--segment 3 0 3 9", "--move 0 0", "overlap", Some(0.0)),
        ("--circle 0 0 5", "--segment 6 0 6 9", "--move 0 20", "miss", None),
    ] {
        for shapes in [format!("{one} {other}"), format!("{other} {one}")] {
            let printed = nearmiss(format!("explain {shapes} --json {options}").trim()).unwrap();
            let object: serde_json::Value = serde_json::from_str(&printed).unwrap();
            assert_eq!((object["verdict"].as_str(), object["t"].as_f64()), (Some(verdict), t), "{shapes}");
        }
    }
}

#[test]
fn explain_prints_the_working() {
    let text = nearmiss("explain --circle 120 60 50 --rect 150 100 140 110").unwrap();
    for expected in ["2. Left edge", "Pythagoras in triangle OAM", "d = √(50² − 30²) = 40", "Verdict: touch."] {
        assert!(text.contains(expected), "{expected}: {text}");
    }
}

#[test]
fn trace_prints_a_row_for_each_frame_up_to_the_games_end() {
    let pong = nearmiss("trace assets/scenes/leaves-the-court.toml --frames 60").unwrap();
    assert!(pong.starts_with("frame,ball_x,ball_y,heading,left_y,right_y,event,"));
    assert_eq!(
        pong.lines().skip(1).step_by(60).collect::<Vec<_>>(),
        ["0,40,172,up-right,96,96,,3,0,0", "60,220,-8,up-right,96,96,escaped,3,0,0"]
    );
    let flappy = nearmiss("trace assets/scenes/dies-without-touching.toml").unwrap();
    assert!(flappy.starts_with("frame,bird_x,bird_y,r,pipe_x,pipe_w,gap_top,gap_bottom,verdict,event,"));
    assert_eq!(flappy.lines().last(), Some("70,400,200,30,430,60,100,230,touch,hit,0"));
}

#[test]
fn bad_input_fails_with_its_cause() {
    for (arguments, cause) in [
        ("explain --circle 1 2 -3 --rect 0 0 1 1", "radius cannot be negative"),
        ("explain --circle 1 2 x --rect 0 0 1 1", "--circle: “x” is not a number"),
        ("explain --circle 1 2 1000001 --rect 0 0 1 1", "±1000000"),
        ("explain --circle 1 2 3", "two shapes"),
        ("explain --circle 1 2 3 --rect 0 0 1 1 --rule bounding-bax", "Did you mean “bounding-box”?"),
        ("explain --circle 1 2 3 --rect 0 0 1 1 --lang xx", "“xx” is not a known name"),
        ("explain --point 0 0 --polygon 0 0 9 0 2 2 0 9", "not convex at corner 3"),
        ("explain --point 0 0 --polygon 0 -9 5 7 -8 -3 8 -3 -5 7", "not convex at corner"),
        ("explain --point 0 0 --polygon 0 0 9 9 9 0 0 9", "not convex at corner"),
        ("explain --point 0 0 --polygon 0 0 9 0", "the limit is 12"),
        ("explain --point 0 0 --polygon 0 0 9 0 2 2 0", "two numbers"),
        ("explain --point 0 0 --rect 0 0 1 1 --move 1 1", "A move needs a circle"),
        ("explain --point 0 0 --rect 0 0 1 1 --rule no-d", "does not apply"),
        ("trace assets/scenes/touch-is-nan.toml", "is not a game"),
        ("trace absent.toml", "absent.toml could not be read"),
        ("check assets/scenes/touch-is-nan.toml Cargo.toml", "Cargo.toml, line 1"),
        ("Cargo.toml", "Cargo.toml, line 1"),
    ] {
        let complaint = nearmiss(arguments).unwrap_err();
        assert!(complaint.contains(cause), "{arguments}: {complaint}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so() {
    assert!(nearmiss("").unwrap_err().contains("no display"));
}

#[test]
fn explain_rounds_long_decimals_and_says_when_that_could_decide() {
    let said = |cx: &str| nearmiss(&format!("explain --circle {cx} 5 10 --segment 113.3 0 113.3 10"));
    let (touch, overlap) = (said("103.30000000000001").unwrap(), said("108.30000000000001").unwrap());
    assert!(touch.contains("“103.30000000000001” was rounded to six decimal places: 103.3. The shapes are so near"));
    assert!(touch.contains("Verdict: touch"));
    assert!(overlap.contains("rounded to six decimal places: 108.3.") && !overlap.contains("could decide"));
    assert!(!said("103.3").unwrap().contains("round"));
    assert!(said("1,366").unwrap_err().contains("could mean 1366 or 1.366"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_library_is_named_by_its_package() {
    for (library, package) in [("libxkbcommon-x11.so", "libxkbcommon-x11-0"), ("libXcursor.so", "libxcursor1")] {
        // The loader takes the first file of the name that it finds, even an empty one.
        let folder = tempfile::tempdir().unwrap();
        for version in ["", ".0", ".1"] {
            fs::write(folder.path().join(format!("{library}{version}")), "").unwrap();
        }
        let complaint = outcome(program("").env("DISPLAY", "none").env("LD_LIBRARY_PATH", folder.path())).unwrap_err();
        assert!(complaint.contains("apt install") && complaint.contains(package), "{complaint}");
    }
}

#[test]
fn an_output_with_the_wrong_ending_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (command, wanted) in [("worksheet", ".html"), ("export tests/fixtures/format-1/pong.toml", ".svg or .png")] {
        for name in ["my.toml", "sheet.pdf", "sheet", "sheet.html.toml"] {
            let path = folder.path().join(name);
            fs::write(&path, "a lesson").unwrap();
            assert!(outcome(program(command).arg("-o").arg(&path)).unwrap_err().contains(wanted));
            assert_eq!(fs::read_to_string(path).unwrap(), "a lesson");
        }
    }
    outcome(program("worksheet --topics states -o SHEET.HTM").current_dir(&folder)).unwrap();
}

#[test]
#[cfg(unix)]
fn a_pipe_or_standard_output_is_written_into_and_stays() {
    use std::os::unix::fs::{FileTypeExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [link, log, pipe] = ["link.svg", "log", "pipe"].map(|name| folder.path().join(name));
    let sheet = nearmiss("worksheet --topics states -o /dev/stdout").unwrap();
    assert!(sheet.trim_end().ends_with("</html>"));

    symlink("/dev/stdout", &link).unwrap();
    let picture = outcome(program("export tests/fixtures/format-1/pong.toml -o").arg(&link)).unwrap();
    assert!(picture.starts_with("<svg") && link.is_symlink());

    fs::write(&log, "earlier\n").unwrap();
    let appending = fs::File::options().append(true).open(&log).unwrap();
    outcome(program("worksheet --topics states -o /dev/stdout").stdout(appending)).unwrap();
    assert!(fs::read_to_string(log).unwrap() == format!("earlier\n{sheet}"));

    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        move || fs::read_to_string(pipe).unwrap()
    });
    outcome(program("worksheet --topics states -o").arg(&pipe)).unwrap();
    assert!(fs::metadata(pipe).unwrap().file_type().is_fifo() && reader.join().unwrap() == sheet);
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_a_failure() {
    for arguments in [
        "explain --circle 0 0 5 --point 3 4",
        "trace tests/fixtures/format-1/pong.toml --frames 1",
        "check tests/fixtures/format-1/pong.toml",
        "worksheet --topics states -o /dev/stdout",
        "--help",
        "--version",
    ] {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        assert!(outcome(program(arguments).stdout(full)).unwrap_err().contains("could not be"), "{arguments}");
    }
}
