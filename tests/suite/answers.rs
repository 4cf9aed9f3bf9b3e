//! What goes to pupils, and what is on show while answers are hidden, holds no answers.

use std::collections::BTreeSet;

use eframe::egui::{Key, Modifiers, Shape};
use nearmiss::collision::{Shapes, Verdict};
use nearmiss::document::Document;
use nearmiss::document::lesson::{Kind, Quantity, course};
use nearmiss::document::link;
use nearmiss::document::scene::gallery::symptoms;
use nearmiss::document::scene::{ProbeKind, ProbeScene, Scene};
use nearmiss::export;
use nearmiss::figure::notation::plain;
use nearmiss::figure::{Palette, Tone};
use nearmiss::geometry::Point;
use nearmiss::proof::{rule_name, verdict_name};
use nearmiss::rule::Rule;
use nearmiss::session::{Command, Effect, GameCommand, LessonCommand, ProbeCommand, Session};
use nearmiss::text::Lang;

use crate::support::{load, scene};
use crate::user::User;

impl User {
    /// Neither a verdict's word, nor a yes or a no, nor a verdict's colour or a lit line of Python.
    #[track_caller]
    fn sees_no_verdict(&mut self, place: &str) {
        let verdicts =
            [Verdict::Miss, Verdict::Touch, Verdict::Overlap].map(|verdict| verdict_name(verdict, Lang::default()));
        let washes = [Tone::MissWash, Tone::TouchWash, Tone::OverlapWash].map(|tone| Palette::Light.rgb(tone));
        // A faulty rule's lies along the top of the window, or of a stage under the text.
        let is_strip = |rect: eframe::egui::Rect| rect.top() < 120.0 || rect.height() == 30.0 && rect.width() > 600.0;
        let has_strip = self.session().shown().rule().is_faulty();
        for clipped in &self.0.output().shapes {
            match &clipped.shape {
                Shape::Text(text) => {
                    let text = text.galley.text().trim();
                    assert!(!verdicts.iter().any(|verdict| verdict == text), "{text} at {place}");
                }
                Shape::Rect(rect) if !(has_strip && is_strip(rect.rect)) => {
                    assert!(
                        !washes.contains(&[rect.fill.r(), rect.fill.g(), rect.fill.b()]),
                        "{:?} at {place}",
                        rect.rect
                    );
                }
                _ => {}
            }
        }
        let said = self.everything_said();
        assert!(
            !said.lines().any(|line| [" Yes", " No"]
                .iter()
                .any(|word| line.ends_with(word) || line.contains(&format!("{word}:")))),
            "{place}: {said}"
        );
    }

    /// What is said outside the figure and the boxes.
    fn prose(&self) -> String {
        let is_prose = |line: &&str| !line.starts_with("Figure.") && line.parse::<nearmiss::geometry::Num>().is_err();
        Vec::from_iter(self.everything_said().lines().filter(is_prose)).join("\n")
    }

    /// The numbers that the figure works out: those after an equals sign or a prime.
    fn results_in_figure(&self) -> Vec<String> {
        let said = self.everything_said();
        let labels = said.lines().filter_map(|line| line.strip_prefix("Figure.")).flat_map(|line| line.split("; "));
        labels.filter_map(|label| Some(label.rsplit_once(['=', '≈', '′'])?.1.trim().to_owned())).collect()
    }
}

/// The first scene, with its mover in places that give each verdict, near and far.
fn outcomes(kind: ProbeKind) -> Vec<Shapes> {
    let first = kind.first_shapes();
    let places = (0..34).flat_map(|x| (0..26).map(move |y| first.with_mover_at(Point::whole(10 * x, 10 * y))));
    let one_of = |wanted| places.clone().find(|shapes| shapes.verdict() == wanted);
    [Verdict::Miss, Verdict::Touch, Verdict::Overlap].into_iter().filter_map(one_of).chain([first]).collect()
}

#[test]
fn with_answers_hidden_a_hit_and_a_miss_read_alike_on_every_scene() {
    let mut user = User::new();
    user.press(Key::H);
    for kind in ProbeKind::all() {
        let scenes = Vec::from_iter(outcomes(kind).into_iter().map(ProbeScene::new));
        assert!(BTreeSet::from_iter(scenes.iter().map(|scene| scene.shapes.verdict())).len() > 1, "{kind:?}");
        for step in 0..scenes[0].step_count() {
            let mut readings = BTreeSet::new();
            for scene in scenes.iter().filter(|scene| scene.step_count() == scenes[0].step_count()) {
                user.session().screens.probe.open(ProbeScene { step, ..scene.clone() });
                user.wait(2).sees_no_verdict(&format!("{scene:?}"));
                // Which end or corner is nearest can be seen, and decides nothing.
                readings.insert(user.prose().replace(|c: char| c.is_ascii_uppercase(), ""));
                assert!(!user.everything_said().contains("d = 4"), "{scene:?}");
            }
            assert_eq!(readings.len(), 1, "{kind:?} at step {step}: {readings:#?}");
        }
    }
    user.click("Show the answer").sees("Overlap.");
}

#[test]
fn with_answers_hidden_no_frame_of_a_game_gives_its_verdict() {
    let games = [
        scene("[flappy]\nframes = 60"),
        scene("[flappy]\nbird_y = 152\npipes = [[448, 70]]\nframes = 20"),
        scene("[pong]\nframes = 120"),
    ];
    let mut user = User::new();
    user.press(Key::H);
    for game in games.into_iter().chain(symptoms().into_iter().map(|symptom| symptom.scene())) {
        user.session().open(game.clone());
        user.send(GameCommand::Seek(u32::MAX));
        let screens = &user.session().screens;
        let (events, parting) = match game {
            Scene::Flappy(_) => (screens.flappy.timeline.events().to_vec(), screens.flappy.timeline.parting()),
            _ => (screens.pong.timeline.events().to_vec(), screens.pong.timeline.parting()),
        };
        for frame in events.into_iter().map(|(frame, _)| frame).take(4).chain(parting) {
            user.send(GameCommand::Seek(frame)).sees_no_verdict(&format!("frame {frame} of {game:?}"));
            user.does_not_see("The same again")
                .does_not_see("Near miss")
                .does_not_see("decides")
                .does_not_see("flips,")
                .does_not_see("Next shows");
        }
        user.click("Show the answer").does_not_see("What do you think?");
    }
}

#[test]
fn with_answers_hidden_no_lesson_page_shows_its_own_answer_or_the_next_ones() {
    let mut user = User::new();
    user.press(Key::H).click("Lessons");
    for lesson in course() {
        user.send(LessonCommand::Open(lesson.clone()));
        let mut shown_before = Vec::new();
        for (index, page) in lesson.pages.iter().enumerate() {
            let (Some(task), place) = (&page.task, format!("{} page {}", lesson.id, index + 1)) else { continue };
            user.send(LessonCommand::TurnTo(index)).sees_no_verdict(&place);
            user.does_not_see(&plain(task.done.get(Lang::default())));
            match &task.kind {
                Kind::Predict { answer, quantity, .. } => {
                    let numbers = Vec::from_iter(answer.iter().map(ToString::to_string)).join(", ");
                    let written = if answer.len() > 1 { format!("({numbers})") } else { numbers };
                    assert!(!user.results_in_figure().contains(&written), "{place}");
                    // A reach is the sum of two radii that the page gives.
                    assert!(*quantity == Quantity::Reach || !shown_before.contains(&written), "{place}");
                }
                Kind::Step { answer, .. } => {
                    user.send(GameCommand::Seek(*answer)).sees_no_verdict(&place);
                    assert!(
                        !user
                            .everything_said()
                            .lines()
                            .any(|row| row.starts_with(&format!("{answer} ")) && !row.ends_with("? ?")),
                        "{place}"
                    );
                }
                Kind::Drag { .. } => {
                    let nearmiss::document::lesson::Answer::Shapes(shapes) = task.solution(&page.scene)[0] else {
                        unreachable!()
                    };
                    user.session().course.attempt.as_mut().unwrap().screens.probe.place(shapes);
                    user.wait(2).sees_no_verdict(&place);
                }
                _ => {}
            }
            if matches!(task.kind, Kind::Code(_)) {
                user.does_not_see(lesson.code_task(index).unwrap().solution.trim());
                continue;
            }
            user.press(Key::PageDown).sees(&plain(task.done.get(Lang::default()))).wait(60);
            shown_before = user.results_in_figure();
        }
    }
}

#[test]
fn no_first_scene_of_the_probe_answers_a_lessons_question() {
    for (lesson, page) in course().iter().flat_map(|lesson| lesson.pages.iter().map(move |page| (lesson, page))) {
        let (Some(Kind::Predict { quantity, .. }), Scene::Probe(asked)) =
            (page.task.as_ref().map(|task| &task.kind), &*page.scene)
        else {
            continue;
        };
        let first = Scene::Probe(asked.kind().first_scene());
        assert_ne!(quantity.value(&first), quantity.value(&page.scene), "{} in {}", quantity.name(), lesson.id);
    }
}

const TEACHERS_FILE: &str = include_str!("../fixtures/format-1/lesson.toml");

fn linked(user: &mut User) -> (String, String) {
    let Some(Effect::CopyLink { fragment, about }) = user.effects().pop() else { panic!("no link") };
    (String::from_utf8(link::unpack(&fragment).unwrap()).unwrap(), about.text(Lang::default()))
}

#[test]
fn a_shared_lesson_has_no_notes_and_starts_on_page_1_unless_asked_otherwise() {
    let mut teacher = User::new();
    teacher.send(load("own.toml", format!("# Page 1 is twelve\n{TEACHERS_FILE}")));
    let (for_pupils, about) = linked(teacher.click("Next").click("Menu").click("Copy link").click("Copy link"));
    assert!(!for_pupils.contains("triple") && !for_pupils.contains("twelve"));
    assert_eq!(about, "It holds the lesson “A smaller circle”, from page 1, without teacher’s notes.");

    let mut pupil = Session::default();
    pupil.apply(load("link", for_pupils));
    let (theirs, own) = (pupil.attempt().unwrap(), &teacher.attempt().lesson);
    assert_eq!((theirs.page_index, &theirs.lesson.id, &theirs.lesson.pages), (0, &own.id, &own.pages));
    // Nor can they be read off the file that the pupil saves.
    assert!(!pupil.document().contains("answer"));
    assert_eq!(Document::read(pupil.document().as_bytes()), Ok(Document::Lesson(theirs.lesson.clone(), 0)));

    teacher.click("Menu").click("Copy link").click("Start on page 2").click("With the teacher’s notes");
    let (for_colleague, about) = linked(teacher.click("Copy link"));
    assert!(for_colleague.contains("triple") && about.contains("from page 2, with the teacher’s notes"));
    assert!(!linked(teacher.click("Menu").click("Copy link").click("Copy link")).0.contains("triple"));
}

#[test]
fn the_next_pupil_gets_neither_teacher_mode_nor_the_notes() {
    let mut user = User::new();
    user.send(load("own.toml", TEACHERS_FILE));
    user.click("All lessons").click("Teacher mode").click("Reset for the next pupil").click("Erase progress");
    assert!(!user.session().preferences.is_teacher);
    user.click("Teacher mode").click("A smaller circle").sees("Five, something").does_not_see("Teacher’s notes");
}

#[test]
fn a_mysterys_rule_is_named_nowhere_until_it_is_guessed() {
    let faulty = || Rule::all().filter(Rule::is_faulty);
    let mut user = User::new();
    user.list_symptoms();
    faulty().for_each(|rule| _ = user.does_not_see(&rule_name(&rule, Lang::default())));
    for (index, symptom) in symptoms().into_iter().enumerate() {
        let rule = symptom.scene().rule().clone();
        let is_unnamed = |user: &mut User| {
            user.sees("Mystery rule").does_not_see("Faulty rule").does_not_see("Rule: ").does_not_see("Why?");
            let slide = export::picture(&user.session().screens.scene(), &Default::default());
            assert!(
                !user.session().document().contains(rule.name())
                    && !String::from_utf8(slide).unwrap().contains("Faulty")
            );
        };
        is_unnamed(user.send(Command::Investigate { symptom, mystery: Some(7) }).send(GameCommand::Play(false)));
        let (file, _) = linked(user.click("Menu").click("Copy link"));
        let mut pupil = User::new();
        is_unnamed(pupil.send(load("sent.toml", file)));
        pupil.send(Command::Guess(rule.clone())).sees(&format!("Why “{}” fails", rule_name(&rule, Lang::default())));

        is_unnamed(user.click("Back to the exact rule").chord(Modifiers::COMMAND, Key::Z));
        let (shown, another) = (user.session().screens.screen, symptoms()[(index + 1) % symptoms().len()]);
        user.send(Command::Investigate { symptom: another, mystery: Some(8) }).chord(Modifiers::COMMAND, Key::Z);
        user.send(Command::Show(shown)).does_not_see("Faulty rule");
        if user.session().is_mystery() {
            user.send(Command::OpenInProbe).send(ProbeCommand::Nudge(1, 0)).does_not_see("Faulty rule");
        }
    }
}

#[test]
fn each_mystery_comes_in_many_numbers() {
    for symptom in symptoms() {
        let scenes = BTreeSet::from_iter((0..20).map(|seed| symptom.mystery(seed).write()));
        assert!(scenes.len() >= 15, "{}: {}", symptom.name, scenes.len());
        for text in scenes {
            assert_eq!(
                Scene::read(text.as_bytes()).map(|scene| scene.rule().name()),
                Ok(symptom.scene().rule().name())
            );
        }
    }
}
