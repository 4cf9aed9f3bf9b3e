//! The games in `tests/games`, recorded for real by the Python that `PYGAME_PYTHON` names.
//!
//! Each plays itself, has a fault if `FAULT` is set, and prints a kind and a frame when it knows that one is due.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use nearmiss::document::recording::{Ending, Input, Recording};
use nearmiss::recorded::{Choices, audit};

use crate::support::nearmiss;

/// A game may know of a hit a frame or two before anything shows it.
const LEEWAY: usize = 2;

fn recorder(game: &Path, output: &Path) -> Command {
    let python = std::env::var_os("PYGAME_PYTHON").expect("PYGAME_PYTHON names a Python that has pygame");
    let mut command = Command::new(env!("CARGO_BIN_EXE_nearmiss"));
    command.arg("record").arg(game).arg("-o").arg(output).arg("--python").arg(python).stdin(Stdio::null());
    command.envs([("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy"), ("PYTHONDONTWRITEBYTECODE", "1")]);
    command
}

/// With what the game printed.
fn record(game: &Path, fault: &str) -> (Recording, String) {
    record_on("dummy", game, fault)
}

fn record_on(driver: &str, game: &Path, fault: &str) -> (Recording, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.nmrec");
    let run = recorder(game, &file)
        .args(["--frames", "1500"])
        .envs([("FAULT", fault), ("SDL_VIDEODRIVER", driver)])
        .output()
        .unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    (Recording::read(&fs::read(file).unwrap()).unwrap(), String::from_utf8(run.stdout).unwrap())
}

/// How the audit differs from what the game says is due.
pub fn complaint(driver: &str, game: &Path, fault: &str) -> Option<String> {
    let (recording, printed) = record_on(driver, game, fault);
    assert!(!matches!(recording.ending, Ending::Crashed(_)), "{game:?}: {:?}", recording.ending);
    let due: Vec<(&str, usize)> =
        printed.lines().filter_map(|line| line.split_once(' ')).map(|(kind, at)| (kind, at.parse().unwrap())).collect();
    let findings = audit(&recording, &Choices::default()).findings;
    let found: Vec<_> = findings.iter().map(|finding| (finding.kind.name(), finding.frame)).collect();
    let faults = found.iter().zip(&findings).filter(|(_, finding)| finding.is_fault()).map(|(fault, _)| fault);
    let is_among = |all: &[(&str, usize)], (kind, frame): (&str, usize)| {
        all.iter().any(|(other, at)| *other == kind && at.abs_diff(frame) <= LEEWAY)
    };
    // A freeze cannot be told from the last few frames of a recording that was cut off.
    let is_cut_off = |frame: usize| recording.ending == Ending::Stopped && frame + 12 > recording.frame_count();
    let missed: Vec<_> = due.iter().filter(|it| !is_among(&found, **it) && !is_cut_off(it.1)).collect();
    let unfair: Vec<_> = faults.clone().filter(|it| !is_among(&due, **it)).collect();
    let is_wrong = !missed.is_empty() || !unfair.is_empty() || (faults.count() == 0) != fault.is_empty();
    is_wrong.then(|| format!("{game:?} with FAULT={fault}: missed {missed:?}, unfair {unfair:?}"))
}

/// Five frames of a circle, and then `ending`.
fn short_game(folder: &Path, ending: &str) -> PathBuf {
    let start = "import os, signal, sys, pygame
screen = pygame.display.set_mode((200, 200))
for x in range(5):
    secret = pygame.event.get()
    screen.fill('navy')
    pygame.draw.circle(screen, 'red', (20 + x, 30), 10)
    pygame.display.flip()
    assert screen.get_at((20, 30)) == pygame.Color('red')
    if x == 2:
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=32))
";
    fs::write(folder.join("game.py"), format!("{start}{ending}\n")).unwrap();
    folder.join("game.py")
}

#[test]
#[ignore = "needs pygame"]
fn every_planted_fault_is_found_at_its_frame_and_nothing_else_is_accused() {
    let entries = fs::read_dir("tests/games").unwrap().map(|entry| entry.unwrap().path());
    let files = entries.map(|path| if path.is_dir() { path.join("main.py") } else { path });
    let games: Vec<_> =
        files.filter(|file| fs::read_to_string(file).is_ok_and(|code| code.contains("FAULT = "))).collect();
    assert!(games.len() >= 12);
    let runs = games.iter().flat_map(|game| [(game, ""), (game, "1")]);
    let wrong: Vec<_> = runs.filter_map(|(game, fault)| complaint("dummy", game, fault)).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs pygame"]
fn the_frames_are_kept_however_the_game_ends_and_nothing_private_is() {
    let folder = tempfile::tempdir().unwrap();
    for (ending, expected) in [
        ("sys.exit()", "exited"),
        ("pygame.event.post(pygame.event.Event(pygame.QUIT)); pygame.event.get()", "closed"),
        ("open(os.path.abspath('absent.png'))", "crashed"),
        ("signal.raise_signal(signal.SIGINT)", "interrupted"),
        ("os._exit(9)", "killed"),
        ("while True: pygame.time.wait(10)", "stalled"),
    ] {
        let (recording, _) = record(&short_game(folder.path(), ending), "");
        assert_eq!((recording.frame_count(), recording.ending.name()), (5, expected));
        assert_eq!([2, 3].map(|frame| recording.input(frame)), [Input::None, Input::Pressed]);
        assert!(recording.is_held(4) || expected != "stalled");
        let circle = recording.shapes(4).next().unwrap();
        assert_eq!((circle.at, circle.colour(), recording.source(circle).line), ([14, 20], [255, 0, 0], 6));
        let text = recording.text();
        assert!(!text.contains("secret") && !text.contains(folder.path().to_str().unwrap()), "{text}");
        assert_eq!(text.contains("line 11, in <module>\\nFileNotFoundError"), expected == "crashed");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs pygame"]
fn ctrl_c_is_for_the_game_and_not_for_nearmiss() {
    let folder = tempfile::tempdir().unwrap();
    let ending = "os.kill(os.getppid(), signal.SIGINT); signal.raise_signal(signal.SIGINT)";
    assert_eq!(record(&short_game(folder.path(), ending), "").0.ending, Ending::Interrupted);
}

#[test]
#[cfg(unix)]
#[ignore = "needs pygame"]
fn a_game_that_hangs_does_not_outlive_nearmiss() {
    let folder = tempfile::tempdir().unwrap();
    let game = short_game(folder.path(), "os.kill(os.getppid(), signal.SIGTERM); pygame.time.wait(20_000)");
    let file = folder.path().join("game.nmrec");
    // This waits for the game too, which holds the same pipes.
    recorder(&game, &file).output().unwrap();
    assert_eq!(Recording::read(&fs::read(file).unwrap()).unwrap().ending, Ending::Interrupted);
}

#[test]
#[ignore = "needs pygame"]
fn a_game_that_shows_each_thing_as_it_draws_it_keeps_its_shapes() {
    let folder = tempfile::tempdir().unwrap();
    let rounds = "for x in range(5):
    screen.fill('navy'); pygame.display.update()
    pygame.draw.rect(screen, 'red', (x, 9, 9, 9)); pygame.display.update()";
    let (recording, _) = record(&short_game(folder.path(), rounds), "");
    let ids: Vec<_> = (10..15).map(|frame| recording.shapes(frame).next().unwrap().id).collect();
    assert_eq!(ids, [ids[0]; 5]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python's venv"]
fn a_python_without_pygame_is_named_with_the_cure() {
    let folder = tempfile::tempdir().unwrap();
    let bare = folder.path().join("bare");
    assert!(Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(&bare).status().unwrap().success());
    let arguments = format!("record tests/games/pong_plain.py --python {}/bin/python", bare.display());
    assert!(nearmiss(&arguments).unwrap_err().contains("bin/python -m pip install pygame"));
}
