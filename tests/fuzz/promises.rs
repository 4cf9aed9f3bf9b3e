//! What each reader promises for any bytes at all. A broken promise panics.

use std::cell::RefCell;

use eframe::egui::epaint::{ClippedShape, Primitive};
use eframe::egui::{Context, Pos2, RawInput, Rect, vec2};
use nearmiss::document::Document;
use nearmiss::document::lesson::Progress;
use nearmiss::document::link;
use nearmiss::document::scene::Scene;
use nearmiss::export::{self, PictureOptions};
use nearmiss::figure::{Face, Style, can_typeset, notation, typeset};
use nearmiss::geometry::Num;
use nearmiss::job;
use nearmiss::marking::{self, HandIn};
use nearmiss::python::{self, Machine, Source};
use nearmiss::recorded::{self, Choices};
use nearmiss::session::{Action, Command, Direction, GameCommand, LessonCommand, Notice, Session, Sheet, storage};
use nearmiss::text::{Lang, Message, Typed};
use nearmiss::ui::Window;

pub type Promise = fn(&[u8]);

pub const READERS: [(&str, Promise); 9] = [
    ("scene", document),
    ("lesson", document),
    ("recording", document),
    ("link", link),
    ("number", number),
    ("prose", prose),
    ("stored", stored),
    ("python", program),
    ("hand-in", hand_in),
];

/// A longer game would show nothing new, and slow the search down.
const MOST_FRAMES_PLAYED: usize = 3000;

fn is_said_in_every_language(message: &Message) {
    for lang in Lang::all() {
        let text = message.text(lang);
        assert!(!text.is_empty() && text.len() < 2000 && !text.contains(char::is_control), "{text:?}");
    }
}

/// It is refused in a line, or else it is saved unchanged, drawn, exported and played.
fn document(bytes: &[u8]) {
    let document = match Document::read(bytes) {
        Ok(document) => document,
        Err(problem) => return is_said_in_every_language(&problem.in_file("x.toml")),
    };
    assert_eq!(Document::read(document.write().as_bytes()).as_ref(), Ok(&document));
    let mut session = Session::default();
    match &document {
        Document::Scene(scene) if scene.recorded_frames() > MOST_FRAMES_PLAYED => {}
        Document::Scene(scene) => {
            is_exported(scene);
            session.open(scene.clone());
            let steps = [Action::Step(Direction::Forward).into(), GameCommand::Event(Direction::Forward).into()];
            is_drawn(session, steps.into_iter().chain([Command::OpenInProbe]));
        }
        Document::Recording(recording) => {
            for finding in recorded::audit(recording, &Choices::default()).findings.iter().take(20) {
                assert!(finding.frame < recording.frame_count());
                assert_eq!(finding.pair.verdict(), finding.pair.test().verdict());
                is_said_in_every_language(&finding.sentence);
            }
            session.open_document(document.clone());
            is_drawn(session, [Action::Step(Direction::Forward).into()].into_iter());
        }
        Document::Progress(_) | Document::Code(_) => {
            session.open_document(document.clone());
            is_drawn(session, [].into_iter());
        }
        Document::Lesson(lesson, _) => {
            let Ok(Document::Lesson(copy, _)) = Document::read(document.write_to_share(false).unwrap().as_bytes())
            else {
                panic!("the pupils' copy does not open")
            };
            assert_eq!((&copy.id, &copy.pages), (&lesson.id, &lesson.pages));
            let pages =
                (0..lesson.pages.len()).flat_map(|page| [LessonCommand::TurnTo(page), LessonCommand::ShowAnswer]);
            session.open_document(document.clone());
            is_drawn(session, pages.map(Command::from).chain([LessonCommand::ShowList.into()]));
        }
    }
}

fn is_exported(scene: &Scene) {
    let svg = String::from_utf8(export::picture(scene, &PictureOptions::default())).unwrap();
    let (_, drawing) = svg.split_once("</title>").unwrap();
    assert!(!drawing.contains("NaN") && !drawing.contains("inf"), "{svg}");
}

/// The first shape that is drawn with a corner at no finite place.
pub fn first_unbounded<'a>(context: &Context, shapes: &'a [ClippedShape]) -> Option<&'a ClippedShape> {
    let is_finite = |shapes: &[ClippedShape]| {
        context.tessellate(shapes.to_vec(), 1.0).iter().all(|clipped| match &clipped.primitive {
            Primitive::Mesh(mesh) => mesh.vertices.iter().all(|vertex| vertex.pos.is_finite()),
            _ => true,
        })
    };
    // One at a time is slow, so that is left until there is one to find.
    let find = || shapes.iter().find(|shape| !is_finite(std::slice::from_ref(shape))).expect("one of them is to blame");
    (!is_finite(shapes)).then(find)
}

/// Through the real panes, before the commands and after each. What is on show can always be saved.
fn is_drawn(session: Session, commands: impl Iterator<Item = Command>) {
    thread_local! {
        static SCREEN: RefCell<(Context, Window)> = {
            let context = Context::default();
            let window = Window::new(&context, Session::default());
            RefCell::new((context, window))
        };
    }
    SCREEN.with_borrow_mut(|(context, window)| {
        window.session = session;
        for command in [Command::DismissNotice].into_iter().chain(commands) {
            let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
            let mut commands = vec![command];
            let mut output = context.run_ui(RawInput { screen_rect, ..RawInput::default() }, |ui| {
                _ = window.show(ui, commands.split_off(0))
            });
            assert_eq!(first_unbounded(context, &std::mem::take(&mut output.shapes)), None);
            output.drop_without_applying_deltas();
        }
        let saved = window.session.document();
        assert_eq!(Document::read(saved.as_bytes()).map(|document| document.write()), Ok(saved));
    });
}

/// A bad link gets a notice, and whatever is packed comes back.
fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let is_good = link::unpack(&text).is_ok_and(|document| Document::read(&document).is_ok());
    let mut session = Session::default();
    session.apply(Command::OpenLink(text.to_string()));
    match &session.notice {
        Some(Notice::Error(message)) if !is_good => is_said_in_every_language(message),
        notice => assert!(is_good && !matches!(notice, Some(Notice::Error(_)))),
    }
    let packed = format!("nearmiss.html#{}", link::pack(&text).unwrap());
    assert!(link::is_link(&packed));
    assert_eq!(link::unpack(&packed).unwrap(), text.as_bytes());
}

/// It has the value that the standard library reads, or says that it was rounded, and is read back from every
/// language's way of writing it.
fn number(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for lang in Lang::all() {
        let Typed { value, note } = match lang.read_number(&text) {
            Ok(typed) => typed,
            Err(refusal) => {
                is_said_in_every_language(&refusal);
                continue;
            }
        };
        assert!(value.abs() <= Num::LIMIT);
        let float: f64 = text.trim().replace(['−', '–'], "-").replace(',', ".").parse().unwrap();
        assert!((float - value.to_f64()).abs() <= if note.is_some() { 5.01e-7 } else { 0.0 });
        assert_eq!(lang.read_number(&lang.number(value)), Ok(Typed { value, note: None }));
    }
}

/// A formula that a lesson may hold is set at a size that a page can hold.
fn prose(bytes: &[u8]) {
    let text: String = String::from_utf8_lossy(bytes).chars().take(160).collect();
    if notation::pieces(&text).all(|(piece, is_formula)| !is_formula || can_typeset(piece)) {
        let block = typeset(&text, Style::new(Face::Regular, 17.0), 300.0);
        assert!(block.width.abs() < 1e4 && block.height().abs() < 1e4, "{block:?}");
        assert!(notation::plain(&text).len() <= 3 * text.len());
    }
}

/// Stored files are refused in a line, or else they can be shown and stored again.
fn stored(bytes: &[u8]) {
    for name in storage::STORED {
        let mut session = Session::default();
        match session.restore(name, bytes) {
            Err(problem) => is_said_in_every_language(&problem.in_file(name)),
            Ok(()) => {
                let progress = &session.course.progress;
                assert_eq!(Progress::read(progress.write().as_bytes()).as_ref(), Ok(progress));
                session.work_to_store();
                let summary = Command::ShowSheet(Some(Sheet::Summary));
                is_drawn(session, [Command::ShowLessons, summary, Action::Step(Direction::Forward).into()].into_iter());
            }
        }
    }
}

/// A program is refused in a line, or else its `f()` does the same on every run, and its trace points into its text.
fn program(bytes: &[u8]) {
    let Ok(text) = python::decode(bytes) else { return };
    let places: Vec<_> =
        python::highlights(&text).into_iter().flat_map(|(place, _)| [place.start, place.end]).collect();
    assert!(places.is_sorted() && places.iter().all(|at| text.is_char_boundary(*at)));
    let is_explained = |error: python::Error| {
        assert!(error.line.is_none_or(|line| (1..=text.lines().count() + 1).contains(&(line as usize))), "{error:?}");
        // A name is shown in full, and a program may have a long one.
        assert!(Lang::all().all(|lang| !error.message().text(lang).contains('\n')), "{error:?}");
    };
    let outcome = Source::parse(&text).and_then(|source| {
        let mut machine = Machine::load(&source)?;
        let call = machine.prepare("f()", &[])?;
        assert_eq!(machine.run(call, &[]), machine.run(call, &[]));
        let trace = python::trace(&source, "f()", &[], &[]);
        let mut values = trace.steps.iter().flat_map(|step| &step.values);
        assert!(values.all(|(place, value)| text.get(place.clone()).is_some() && value.chars().count() <= 60));
        trace.result
    });
    outcome.err().into_iter().for_each(is_explained);
}

/// As progress or as Python it gets a row, and none of its text becomes markup or a spreadsheet's formula.
fn hand_in(bytes: &[u8]) {
    for name in ["a.toml", "a.py"] {
        let marks = job::finish(marking::mark(&[HandIn::new(name.into(), Ok(bytes.into()))], Vec::new(), |_| {}));
        let [row] = &marks.rows[..] else { panic!("{:?}", marks.rows) };
        assert!(row.is_pupil() || !row.notes.is_empty());
        let table = String::from_utf8(export::class::csv(&marks, Lang::default())).unwrap();
        assert!(!table.lines().nth(1).unwrap().trim_start_matches('"').starts_with(['=', '+', '-', '@']));
        assert!(!export::class::page(&marks, Lang::default()).contains("<script"));
    }
}
