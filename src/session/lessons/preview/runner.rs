//! Runs a game's file in the evaluator, a frame at a time. `assets/games/*_preview.py` lays out its numbers.

use std::fmt;
use std::sync::{Arc, Mutex, OnceLock};

use crate::collision::Court;
use crate::document::lesson::{Game, Lesson};
use crate::export::game::{GameFile, building_course};
use crate::figure::{Area, Spot};
use crate::geometry::{Num, Point};
use crate::picture::built::{Frame, Sky};
use crate::python::{Argument, Call, Error, Machine, Source};
use crate::text::{Lang, Message};

/// Anything further out is drawn here.
const FURTHEST: f64 = 5000.0;

#[derive(Clone)]
pub struct Runner {
    /// What it was started with.
    pub codes: Vec<Option<String>>,
    game: Game,
    file: Arc<GameFile>,
    machine: Arc<Mutex<Machine>>,
    /// The call for each count of numbers that has come up.
    calls: Vec<(usize, Call)>,
    numbers: Vec<Argument>,
    frames: i64,
}

/// As it is before any of the pupil's code has run.
pub fn first_frame(game: Game) -> Frame {
    static FRAMES: [OnceLock<Frame>; 2] = [OnceLock::new(), OnceLock::new()];
    let start = || Runner::start(game, building_course(game), Vec::new()).expect("the stubs run").1;
    FRAMES[game as usize].get_or_init(start).clone()
}

impl Runner {
    /// A page without an entry in `codes` has its stub.
    pub fn start(game: Game, lesson: &Lesson, codes: Vec<Option<String>>) -> Result<(Self, Frame), Message> {
        // One by one, so that an open bracket is not blamed on the next page.
        for (page, code) in codes.iter().enumerate() {
            code.as_deref().map(Source::parse).transpose().map_err(|error| stopped(page, &error))?;
        }
        let file = GameFile::new(game, lesson, Lang::default(), |page, code| {
            codes.get(page).cloned().flatten().unwrap_or_else(|| code.stub.clone())
        });
        let player = match game {
            Game::Flappy => include_str!("../../../../assets/games/flappy_preview.py"),
            Game::Pong => include_str!("../../../../assets/games/pong_preview.py"),
        };
        let player = player.lines().filter(|line| !line.starts_with("from "));
        let program = Vec::from_iter(file.text.lines().chain(player)).join("\n");
        let loaded = Source::parse(&program).and_then(|source| Machine::load(&source)).and_then(|mut machine| {
            let call = machine.prepare("first_frame()", &[])?;
            Ok((machine.numbers(call, &[])?, machine))
        });
        let (numbers, machine) = loaded.map_err(|error| blame(&file, error))?;
        let (file, machine) = (Arc::new(file), Arc::new(Mutex::new(machine)));
        let mut runner = Self { codes, game, file, machine, calls: Vec::new(), numbers: Vec::new(), frames: 0 };
        let frame = runner.take(numbers)?;
        Ok((runner, frame))
    }

    /// Without a `push`, the game plays itself.
    pub fn next_frame(&mut self, push: Option<f64>) -> Result<Frame, Message> {
        self.frames += 1;
        let numbers = self.call(push).map_err(|error| blame(&self.file, error))?;
        self.take(numbers)
    }

    fn call(&mut self, push: Option<f64>) -> Result<Option<Vec<Argument>>, Error> {
        let mut machine = self.machine.lock().expect("the evaluator does not panic");
        let input =
            [Argument::Int(self.frames), Argument::Int(push.is_some().into()), Argument::Float(push.unwrap_or(0.0))];
        let arguments = [&input, self.numbers.as_slice()].concat();
        let call = match self.calls.iter().find(|(count, _)| *count == arguments.len()) {
            Some((_, call)) => *call,
            None => {
                let names = Vec::from_iter((0..arguments.len()).map(|index| format!("n{index}")));
                let text = format!("next_frame(n0, n1, n2, [{}])", names[input.len()..].join(", "));
                let call = machine.prepare(&text, &Vec::from_iter(names.iter().map(String::as_str)))?;
                self.calls.push((arguments.len(), call));
                call
            }
        };
        machine.numbers(call, &arguments)
    }

    fn take(&mut self, numbers: Option<Vec<Argument>>) -> Result<Frame, Message> {
        self.numbers = numbers.ok_or_else(unusable)?;
        let drawn = |number: &Argument| match *number {
            Argument::Int(whole) => Some((whole as f64).clamp(-FURTHEST, FURTHEST)),
            Argument::Float(value) if value.is_finite() => Some(value.clamp(-FURTHEST, FURTHEST)),
            _ => None,
        };
        let numbers: Option<Vec<_>> = self.numbers.iter().map(drawn).collect();
        let read = if self.game == Game::Flappy { read_flappy } else { read_pong };
        numbers.and_then(|numbers| read(&numbers)).ok_or_else(unusable)
    }
}

fn read_flappy(numbers: &[f64]) -> Option<Frame> {
    let (&[over, width, height, x, r, pipe_width, opening, y, velocity, score], pipes) = numbers.split_first_chunk()?;
    let openings = pipes.as_chunks().0.iter().map(|&[x, y]| Area::new(x, y, x + pipe_width, y + opening).abs());
    [width, height, r].iter().all(|size| *size >= 1.0).then(|| {
        Frame::Flappy(Sky {
            area: Area::new(0.0, 0.0, width, height),
            bird: Spot::new(x, y),
            r,
            velocity,
            openings: openings.collect(),
            score: score as i64,
            has_crashed: over != 0.0,
        })
    })
}

fn read_pong(numbers: &[f64]) -> Option<Frame> {
    let (&[_, width, height, s, w, h, left_x, right_x, left_y, right_y, x, y], rest) = numbers.split_first_chunk()?;
    let &[_, _, left_score, right_score, left_glow, right_glow] = rest.first_chunk()?;
    let exact = |value| Num::nearest(value, Num::unit(2));
    let point = |x, y| Point::new(exact(x), exact(y));
    let court = Court {
        size: point(width, height),
        ball: point(x, y),
        ball_size: exact(s),
        paddle_size: point(w, h),
        paddles: [point(left_x, left_y), point(right_x, right_y)],
    };
    let (score, glows) = ([left_score as i64, right_score as i64], [left_glow > 0.0, right_glow > 0.0]);
    [width, height, s, w, h].iter().all(|size| *size >= 1.0).then_some(Frame::Pong { court, score, glows })
}

/// An error in the game's own lines comes of what a function gave it.
fn blame(file: &GameFile, error: Error) -> Message {
    match error.line.and_then(|line| file.place_of(line)) {
        Some((page, line)) => stopped(page, &Error { line: Some(line), ..error }),
        None => unusable(),
    }
}

fn stopped(page: usize, error: &Error) -> Message {
    Message::new("preview-stopped").with("page", page + 1).because(error.message())
}

fn unusable() -> Message {
    Message::new("preview-unusable")
}

impl fmt::Debug for Runner {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:?} {:?}", self.game, self.numbers)
    }
}
