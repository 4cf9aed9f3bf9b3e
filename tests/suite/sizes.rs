//! Every screen and lesson page, in small and large windows and in the longest language.

use eframe::egui::{Event, Key, Modifiers, Pos2, Rect, Role, Shape, TouchPhase, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use nearmiss::document::Document;
use nearmiss::document::lesson::course;
use nearmiss::document::scene::ProbeKind;
use nearmiss::document::scene::gallery::symptoms;
use nearmiss::rule::mistakes;
use nearmiss::rule::program::Test;
use nearmiss::session::{
    ClassCommand, CodeCommand, Command, GameCommand, LessonCommand, Notice, Preferences, ProbeCommand, ReplayCommand,
    Screen, Session,
};
use nearmiss::text::{Lang, Message};
use nearmiss::ui::zoom;

use crate::support::{course_pages, load};
use crate::user::{User, pointer, touch};

const WINDOWS: [[f32; 2]; 5] = [[390.0, 720.0], [844.0, 390.0], [1024.0, 600.0], [1280.0, 720.0], [1920.0, 1080.0]];

/// In points, each with the least zoom at which it comes up.
fn sizes() -> Vec<(Vec2, f32)> {
    let mut sizes: Vec<(Vec2, f32)> = Vec::new();
    for window in WINDOWS.map(Vec2::from) {
        for percent in [100, 150, 200].into_iter().filter(|percent| *percent < 200 || window.x >= 1280.0) {
            let size = (window / zoom(window, percent)).floor();
            if sizes.iter().all(|(known, _)| *known != size) {
                sizes.push((size, zoom(window, percent)));
            }
        }
    }
    sizes
}

fn longest_language() -> Lang {
    let length = |lang: &Lang| {
        let pages = course().iter().flat_map(|lesson| &lesson.pages);
        pages.map(|page| nearmiss::figure::Face::Regular.width(page.text.get(*lang))).sum::<f32>() as u32
    };
    Lang::all().max_by_key(length).unwrap()
}

struct Walker {
    user: User,
    window: Rect,
    zoom: f32,
    faults: Vec<String>,
}

impl Walker {
    fn new((size, zoom): (Vec2, f32)) -> Self {
        let mut session = Session::default();
        session.preferences = Preferences { lang: longest_language(), reduces_motion: true, ..session.preferences };
        let window = Rect::from_min_size(Pos2::new(8.0, 8.0), size);
        Self { user: User::with(session, size.into()), window, zoom, faults: Vec::new() }
    }

    fn stage(&self) -> Option<Rect> {
        self.user.0.query_all_by_role(Role::Image).map(|node| node.rect()).max_by(|a, b| a.area().total_cmp(&b.area()))
    }

    fn look(&mut self, place: &str, has_stage: bool) {
        self.user.wait(2);
        let mut faults = Vec::new();
        let stage = self.stage().filter(|stage| self.window.contains_rect(*stage) && stage.size().min_elem() >= 120.0);
        faults.extend((has_stage && stage.is_none()).then(|| format!("the stage is {:?}", self.stage())));
        for clipped in &self.user.0.output().shapes {
            let Shape::Text(text) = &clipped.shape else { continue };
            // Indices and exponents are set smaller, as in any book.
            let least = if text.galley.text().chars().count() <= 2 { 8.0 } else { 12.0 };
            if text.galley.job.sections.iter().any(|section| section.format.font_id.size * self.zoom < least) {
                faults.push(format!("{:?} is too small", text.galley.text()));
            }
            let ink = text.visual_bounding_rect().intersect(clipped.clip_rect);
            if ink.is_positive() && !self.window.expand(1.0).contains_rect(ink) {
                faults.push(format!("{:?} is off the screen", text.galley.text()));
            }
        }
        let controls: Vec<_> = self.user.0.ctx.viewport(|viewport| {
            let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            let controls = widgets.filter(|widget| widget.sense.is_focusable() && widget.sense.senses_click());
            // Whatever is taller is a row, a card or a scroll bar, and may have buttons on it.
            controls.filter(|widget| widget.rect.height() <= 48.0).map(|widget| widget.interact_rect).collect()
        });
        for (index, control) in controls.iter().enumerate().filter(|(_, control)| control.is_positive()) {
            if !self.window.contains_rect(*control) {
                faults.push(format!("a control is off the screen, at {control:?}"));
            }
            if let Some(other) =
                controls[..index].iter().find(|other| other.is_positive() && other.shrink(1.0).intersects(*control))
            {
                faults.push(format!("{control:?} lies over {other:?}"));
            }
        }
        faults.dedup();
        self.faults.extend(faults.into_iter().map(|fault| format!("{:?}, {place}: {fault}", self.window.size())));
    }

    /// The bottom of the lowest thing in the page's text, against the top of the bar.
    fn is_read_to_the_end(&self) -> bool {
        let bar_top = self.user.0.get_by_label(&longest_language().format("action-back", &[])).rect().top();
        let is_wide = |rect: &Rect| rect.top() < bar_top - 50.0 || rect.bottom() > self.window.bottom();
        let rects = self
            .user
            .0
            .root()
            .children_recursive()
            .filter(|node| node.accesskit_node().label().or(node.accesskit_node().value()).is_some())
            .map(|node| node.rect());
        rects.filter(is_wide).all(|rect| rect.bottom() <= bar_top)
    }

    fn swipe_up(&mut self) {
        let from = Pos2::new(self.window.right() - 60.0, self.window.bottom() - 110.0);
        self.user.at_once([Event::PointerMoved(from), touch(1, TouchPhase::Start, from), pointer(from, true)]);
        let path = [20.0, 80.0, 160.0].map(|lift| from - vec2(0.0, lift));
        path.into_iter()
            .for_each(|at| _ = self.user.at_once([touch(1, TouchPhase::Move, at), Event::PointerMoved(at)]));
        self.user.at_once([touch(1, TouchPhase::End, path[2]), pointer(path[2], false), Event::PointerGone]);
    }
}

fn walk(visit: impl Fn(&mut Walker)) {
    let faults = Vec::from_iter(sizes().into_iter().flat_map(|size| {
        let mut walker = Walker::new(size);
        visit(&mut walker);
        walker.faults
    }));
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn a_large_window_shows_the_same_and_a_small_one_limits_the_size() {
    let zooms = [
        ([1920.0, 1080.0], 100),
        ([3840.0, 2160.0], 150),
        ([1280.0, 720.0], 200),
        ([390.0, 720.0], 200),
        ([200.0, 200.0], 100),
    ];
    assert_eq!(zooms.map(|(window, percent)| zoom(window.into(), percent)), [1.5, 4.5, 2.0, 1.15625, 1.0]);
}

#[test]
fn every_screen_fits() {
    walk(|walker| {
        for screen in [Screen::Flappy, Screen::Pong] {
            walker.user.send(Command::Show(screen));
            walker.look(screen.name(), true);
            let share = walker.stage().unwrap().area() / walker.window.area();
            // A court cannot fill so much of a low window, even at full height.
            let is_low = screen == Screen::Pong && walker.window.height() < 500.0;
            assert!(
                share >= 0.6 || is_low && walker.stage().unwrap().height() > walker.window.height() - 110.0,
                "{screen:?} has {share} of {:?}",
                walker.window.size()
            );
            for frame in [30, 58, 900] {
                walker.user.send(GameCommand::RunTo(frame));
                walker.look(&format!("{screen:?} at {frame}"), true);
            }
        }
        walker.user.send(Command::Show(Screen::Probe));
        for kind in ProbeKind::all() {
            walker.user.send(ProbeCommand::Choose(kind));
            walker.look(&kind.name(), true);
        }
        walker.user.send(Command::Notify(Notice::Error(Message::new("error-no-dialog"))));
        walker.look("a notice", false);
        // The later ones differ only in their words.
        for symptom in symptoms().into_iter().take(10).chain(symptoms().into_iter().skip(10).step_by(4)) {
            walker.user.send(Command::Investigate { symptom, mystery: None }).send(GameCommand::Seek(u32::MAX));
            walker.look(symptom.name, true);
            let screens = &walker.user.session().screens;
            let parting = if screens.screen == Screen::Pong {
                screens.pong.timeline.parting()
            } else {
                screens.flappy.timeline.parting()
            };
            walker.user.send(GameCommand::Inspect(parting.unwrap_or(0)));
            walker.look(&format!("{}, at its first mistake", symptom.name), true);
        }
        walker.user.send(Command::ShowLessons);
        walker.look("the lessons", false);
        walker.user.send(ClassCommand::Add(crate::class::hand_ins()));
        walker.look("a class", false);
        walker.user.send(ClassCommand::Show { common: true });
        walker.look("its mistakes", false);
        walker.user.send(ClassCommand::Close).send(load("pong.nmrec", crate::replay::PONG));
        walker.look("a recording", false);
        walker.user.send(ReplayCommand::Show(false));
        for test in Test::ALL {
            walker.user.send(CodeCommand::Choose(test));
            walker.look(test.name(), false);
        }
        for rule in mistakes::all().iter().step_by(5) {
            walker.user.send(load("game.py", rule.program().unwrap().source.as_bytes()));
            walker.look(rule.name(), false);
            walker.user.press(Key::PageDown);
            walker.look(&format!("{}, stepped", rule.name()), false);
        }
    });
}

#[test]
fn every_lesson_page_fits_and_the_clicker_reads_it_to_the_end() {
    walk(|walker| {
        for (lesson, page) in course_pages() {
            let place = format!("{} page {}", lesson.id, page + 1);
            walker.user.session().open_document(Document::Lesson(lesson.clone(), page));
            // On a phone, a code page gives up its stage to the editor.
            let has_stage = lesson.code_task(page).is_none() || walker.window.size().min_elem() > 400.0;
            walker.look(&place, has_stage);
            let is_still_open =
                |user: &mut User| user.session().attempt().is_some_and(|attempt| attempt.page_index == page);
            let is_reached = (0..12).any(|_| {
                walker.is_read_to_the_end() || !is_still_open(walker.user.chord(Modifiers::NONE, Key::PageDown))
            });
            assert!(is_reached && is_still_open(&mut walker.user), "{place} in {:?}", walker.window.size());
            walker.user.send(LessonCommand::ShowAnswer).send(Command::ShowSheet(None));
            walker.look(&format!("{place}, answered"), has_stage);
        }
    });
}

#[test]
fn a_swipe_reads_every_lesson_page_to_the_end_on_a_phone() {
    for size in &sizes()[..4] {
        let mut walker = Walker::new(*size);
        for (lesson, page) in course_pages() {
            walker.user.session().open_document(Document::Lesson(lesson.clone(), page));
            walker.user.wait(2);
            let is_reached = (0..12).any(|_| {
                let is_read = walker.is_read_to_the_end();
                if !is_read {
                    walker.swipe_up();
                }
                is_read
            });
            assert!(is_reached, "{} page {} in {size:?}", lesson.id, page + 1);
        }
    }
}
