//! A building course's game as one Python file: the lesson's program, and then the rest of the game.

use std::ops::Range;

use crate::document::lesson::{CodeTask, Game, Lesson, Page, course};
use crate::figure::notation::plain;
use crate::python::{self, Source};
use crate::say;
use crate::text::Lang;

/// The line of a template that the lesson's program takes the place of.
const PLACE: &str = "from yours import";
const COMMENT_WIDTH: usize = 86;

pub struct GameFile {
    pub text: String,
    /// Each page whose code is in it, with that code's lines, from 1.
    pages: Vec<(usize, Range<usize>)>,
}

impl GameFile {
    /// With the code that `code_of` gives for each page, whether that runs or not.
    pub fn new(game: Game, lesson: &Lesson, lang: Lang, code_of: impl Fn(usize, &CodeTask) -> String) -> Self {
        let template = match game {
            Game::Flappy => include_str!("../../assets/games/flappy.py"),
            Game::Pong => include_str!("../../assets/games/pong.py"),
        };
        let template = with_comments(template, lang);
        let (head, rest) = template.split_once(PLACE).expect("a template has a place for the code");
        let (_, rest) = rest.split_once('\n').unwrap_or_default();

        let (mut pieces, mut codes) = (vec![None; lesson.pages.len()], Vec::new());
        for (page, task) in lesson.code_tasks() {
            let code = flush_left(&code_of(page, task));
            let heading = heading(&lesson.pages[page], page, code.ends_with(&task.stub), lang);
            pieces[page] = Some([heading.as_str(), &code].concat());
            codes.push((page, heading, code));
        }
        let program = borrowed(game, lesson) + &lesson.program(&pieces, lesson.pages.len());
        let imports = Source::parse(&[head, &program].concat()).map(|source| python::missing_imports(&source));
        let gap = if program.starts_with('#') { "\n\n" } else { "\n" };
        let text = [head, &imports.unwrap_or_default(), gap, &program, "\n", rest].concat();

        let lines_of = |(page, heading, code): (usize, String, String)| {
            let first = text[..text.find(&heading)? + heading.len()].lines().count() + 1;
            Some((page, first..first + code.trim_end().lines().count()))
        };
        Self { pages: codes.into_iter().filter_map(lines_of).collect(), text }
    }

    /// The page that a line of the file comes from, and its line in that page's code.
    pub fn place_of(&self, line: u32) -> Option<(usize, u32)> {
        let (page, lines) = self.pages.iter().find(|(_, lines)| lines.contains(&(line as usize)))?;
        Some((*page, line + 1 - lines.start as u32))
    }
}

/// The bundled course that builds this game.
pub fn building_course(game: Game) -> &'static Lesson {
    course().iter().find(|lesson| lesson.game == Some(game)).expect("each game has a course")
}

/// A pupil's code as it can stand in a file that has to run. What would stop it becomes a comment above the stub.
pub fn runnable(typed: Option<&str>, task: &CodeTask, lang: Lang) -> String {
    match typed.filter(|typed| !typed.trim().is_empty()) {
        None => task.stub.clone(),
        Some(typed) if defines_all(typed, &task.stub) => typed.to_owned(),
        Some(typed) => {
            let lines = typed.trim_end().split(['\n', '\r']).map(|line| format!("# {}\n", line.replace('\0', "")));
            format!("# {}\n{}{}", say!(lang, "game-set-aside"), String::from_iter(lines), task.stub)
        }
    }
}

/// A teacher's own course may leave parts of the game out. Those are the bundled course's stubs.
fn borrowed(game: Game, lesson: &Lesson) -> String {
    let bundled = building_course(game);
    if lesson.id == bundled.id {
        return String::new();
    }
    let is_set = |stub: &str| lesson.code_tasks().any(|(_, own)| defines_all(&own.stub, stub));
    let left_out = (0..bundled.pages.len()).map(|page| is_set(&bundled.code_task(page)?.stub).then(String::new));
    bundled.program(&Vec::from_iter(left_out), bundled.pages.len()) + "\n\n"
}

/// A comment such as `# @frame` stands for the message `game-frame`.
fn with_comments(template: &str, lang: Lang) -> String {
    let translate = |line: &str| match line.split_once("# @") {
        Some((indent, key)) => format!("{indent}# {}\n", say!(lang, format!("game-{key}"))),
        None => format!("{line}\n"),
    };
    template.lines().map(translate).collect()
}

/// The page's title as a comment, with its instructions if the work is still to do.
fn heading(page: &Page, index: usize, is_to_do: bool, lang: Lang) -> String {
    let title = format!("{}. {}", index + 1, page.title.as_ref().map_or("", |title| title.get(lang)));
    let instructions = page.task.iter().filter(|_| is_to_do).flat_map(|task| [&page.text, &task.prompt]);
    let mut lines = Vec::new();
    for paragraph in [title.as_str()].into_iter().chain(instructions.flat_map(|words| words.get(lang).lines())) {
        let mut line = String::from("#");
        for word in plain(paragraph).replace(char::is_control, " ").split_whitespace() {
            if line.chars().count() + word.chars().count() > COMMENT_WIDTH {
                lines.push(std::mem::replace(&mut line, "#".into()));
            }
            line.extend([" ", word]);
        }
        lines.push(line);
    }
    lines.join("\n") + "\n"
}

/// The evaluator takes a paste that starts indented, and Python does not.
fn flush_left(code: &str) -> String {
    let first = code.lines().find(|line| !line.trim().is_empty() && !line.trim_start().starts_with('#'));
    let margin = first.map_or("", |line| &line[..line.len() - line.trim_start().len()]);
    code.lines().flat_map(|line| [line.strip_prefix(margin).unwrap_or(line), "\n"]).collect()
}

/// Whether `code` parses, and has a function of each name that `other` has.
fn defines_all(code: &str, other: &str) -> bool {
    let names = |code: &str| {
        let source = Source::parse(code).ok()?;
        let functions = source.statements().iter().filter_map(|statement| statement.as_function_def_stmt());
        Some(Vec::from_iter(functions.map(|function| function.name.to_string())))
    };
    names(code).is_some_and(|own| names(other).iter().flatten().all(|name| own.contains(name)))
}
