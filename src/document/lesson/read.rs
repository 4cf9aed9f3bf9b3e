//! Reads a lesson file, and checks each stated answer against the geometry.

use std::sync::Arc;

use strum::VariantArray;

use super::answer_key::{check_choices, first_frame};
use super::code::Earlier;
use super::{
    Answer, Choice, CodeTask, Condition, Game, Kind, Layer, Lesson, Moment, Page, Quantity, Task, Words, edition,
    quantity,
};
use crate::document::reader::{Problem, Read, Table, Value};
use crate::document::scene::{self, GameScene, Scene};
use crate::figure::spot;
use crate::game::flappy::Flappy;
use crate::game::pong::Pong;
use crate::geometry::{Decimal, Num, Point};
use crate::proof::{self};
use crate::text::Message;

const MOST_PAGES: usize = 40;
/// Of hints, choices, wrong answers, or places to find.
const MOST_ITEMS: usize = 12;
/// How far a task that is stepped to can be: ten minutes. Checking a frame means playing up to it.
pub(super) const MOST_FRAMES: u32 = 36_000;

pub(in crate::document) fn lesson(document: &Table) -> Read<Lesson> {
    document.allow_only(&["format", "lesson", "page", "start_page", "for_pupils"])?;
    let about = document.require("lesson")?.table()?;
    about.allow_only(&["title", "hook", "rule", "notes", "game"])?;
    let game = about.optional("game", |game| game.choice(&Game::ALL, Game::name))?;
    let title = Words::read(about.require("title")?)?;
    let mut pages: Vec<Page> = Vec::new();
    for value in limited(document.require("page")?, MOST_PAGES)? {
        pages.push(page(&value.table()?, pages.last(), game)?);
    }
    let last = pages
        .last()
        .cloned()
        .ok_or_else(|| document.problem(&["page"], Message::new("error-missing-key").with("key", "page")))?;
    if let Some(text) = about.optional("rule", Words::read)? {
        pages.push(Page {
            title: None,
            text,
            show: [last.show, last.reveal].concat(),
            reveal: Vec::new(),
            task: None,
            ..last
        });
    }
    let (hook, notes) = (Words::optional(&about, "hook")?, Words::optional(&about, "notes")?);
    let is_for_pupils = document.optional("for_pupils", Value::flag)?.unwrap_or_default();
    let (id, fingerprints) = edition::of(&title, &pages);
    let lesson = Lesson { id, title, hook, notes, game, pages, source: None, is_for_pupils, fingerprints };
    let (tables, mut earlier) = (document.require("page")?.list()?, Earlier::default());
    // A pupil's copy is made of a file that has been through this.
    for (page, task) in lesson.code_tasks().filter(|_| !is_for_pupils) {
        task.check_later(&tables[page].table()?.require("task")?.table()?, &mut earlier);
    }
    Ok(lesson)
}

pub(super) fn limited(value: Value<'_>, most: usize) -> Read<Vec<Value<'_>>> {
    let items = value.list()?;
    let refusal = || value.problem(Message::new("error-too-many-items").with("key", value.key).with("most", most));
    if items.len() > most { Err(refusal()) } else { Ok(items) }
}

/// Each item of a list that may be left out.
fn each<'a, T>(table: &Table<'a>, key: &str, read: impl Fn(Value<'a>) -> Read<T>) -> Read<Vec<T>> {
    table.optional(key, |value| limited(value, MOST_ITEMS))?.unwrap_or_default().into_iter().map(read).collect()
}

fn page(table: &Table, before: Option<&Page>, game: Option<Game>) -> Read<Page> {
    table.allow_only(&[&["title", "text", "show", "reveal", "task"], scene::KINDS.as_slice()].concat())?;
    let scene = Scene::from_table(table)?.map(Arc::new).or(before.map(|page| page.scene.clone()));
    let scene = scene.or_else(|| {
        Some(Arc::new(match game? {
            Game::Flappy => Scene::Flappy(GameScene::new(Flappy::free_play())),
            Game::Pong => Scene::Pong(GameScene::new(Pong::free_play())),
        }))
    });
    let scene = scene.ok_or_else(|| table.problem(&[], Message::new("error-first-page-needs-scene")))?;
    if scene.recorded_frames() > MOST_FRAMES as usize {
        return Err(table.problem(&scene::KINDS, Message::new("error-lesson-game-too-long").with("most", MOST_FRAMES)));
    }
    let layers = |key| each(table, key, |value| value.choice(&Layer::ALL, Layer::name));
    let mut page = Page {
        title: Some(Words::read(table.require("title")?)?),
        text: Words::optional(table, "text")?,
        show: layers("show")?,
        reveal: layers("reveal")?,
        task: table.optional("task", |value| task(&value.table()?, &scene))?,
        scene,
    };
    if let Some(before) = before.filter(|before| page.keeps_figure_of(before) && table.get("show").is_none()) {
        page.show = [&before.show[..], &before.reveal].concat();
    }
    Ok(page)
}

fn task(table: &Table, scene: &Scene) -> Read<Task> {
    type ReadKind = fn(&Table, &Scene) -> Read<Kind>;
    const KINDS: [(&str, &[&str], &[&str], ReadKind); 8] = [
        ("predict", &["quantity", "answer", "wrong"], &scene::KINDS, predict),
        ("drag", &["until", "answer", "wrong"], &["probe"], drag),
        ("choose", &["quantity", "answer", "choice"], &scene::KINDS, choose),
        ("step", &["until", "answer", "wrong"], &["flappy", "pong"], step),
        ("diagram", &[], &["pong"], |_, _| Ok(Kind::Diagram)),
        ("number", &["answer", "within", "wrong"], &scene::KINDS, number),
        ("why", &[], &scene::KINDS, |_, _| Ok(Kind::Why)),
        ("code", &["stub", "solution", "given", "test", "tests", "calls"], &scene::KINDS, |table, _| {
            CodeTask::read(table).map(Kind::Code)
        }),
    ];
    let (name, keys, scenes, read_kind) = table.require("kind")?.choice(&KINDS, |(name, ..)| name)?;
    table.allow_only(&[&["kind", "prompt", "hints", "done"], keys].concat())?;
    if !scenes.contains(&scene.kind()) {
        return Err(table.problem(
            &["kind"],
            Message::new("error-task-needs-scene").with("kind", name).with("names", scenes.join(", ")),
        ));
    }
    let (prompt, done) = (Words::read(table.require("prompt")?)?, Words::optional(table, "done")?);
    let task = Task { prompt, done, hints: each(table, "hints", Words::read)?, kind: read_kind(table, scene)? };
    if let (Kind::Drag { answer, until, .. }, Scene::Probe(probe)) = (&task.kind, scene) {
        if task.solution(scene).iter().any(|answer| task.judge(scene, answer).is_err()) {
            return Err(table.problem(&["answer"], Message::new("error-answer-fails-conditions")));
        }
        let figure = proof::extent(&probe.shapes);
        // The window shows the note too, so it does not say where.
        if answer.iter().any(|place| !figure.contains(spot(*place))) {
            table.require("answer")?.note(Message::new("note-answer-off-figure"));
        }
        if task.judge(scene, &Answer::Shapes(probe.shapes)).is_ok() {
            // Release 0.1 overlooked some of the places at which the ball fools a rule, and so let tasks start there.
            if probe.shapes.pair().is_some() || !until.contains(&Condition::Fooled) {
                return Err(table.problem(&["until", "answer"], Message::new("error-solved-at-start")));
            }
            table.require("until")?.note(Message::new("error-solved-at-start"));
        }
    }
    Ok(task)
}

/// The likely wrong answers, each under `key`, with their replies.
fn wrong<'a, T>(table: &Table<'a>, key: &str, read: impl Fn(Value<'a>) -> Read<T>) -> Read<Vec<(T, Words)>> {
    each(table, "wrong", |value| {
        let entry = value.table()?;
        entry.allow_only(&[key, "reply"])?;
        Ok((read(entry.require(key)?)?, Words::read(entry.require("reply")?)?))
    })
}

/// A number, or a point.
fn numbers(value: Value) -> Read<Vec<Num>> {
    if value.list().is_ok() {
        value.numbers::<2>("[x, y]").map(Vec::from)
    } else {
        value.number().map(|number| vec![number])
    }
}

fn wrong_answer(right: impl ToString) -> Message {
    Message::new("error-wrong-answer").with("right", right)
}

fn quantity_in(value: Value, scene: &Scene) -> Read<(Quantity, Vec<Decimal>)> {
    let quantity = value.choice(Quantity::VARIANTS, Quantity::name)?;
    let found = quantity
        .value(scene)
        .ok_or_else(|| value.problem(Message::new("error-no-such-quantity").with("name", quantity.name())))?;
    Ok((quantity, found))
}

fn predict(table: &Table, scene: &Scene) -> Read<Kind> {
    let (quantity, truth) = quantity_in(table.require("quantity")?, scene)?;
    let stated = table.require("answer")?;
    let answer = numbers(stated)?;
    if !quantity::agrees(&truth, &answer) {
        return Err(stated.problem(wrong_answer(truth.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))));
    }
    let wrong = wrong(table, "answer", |value| {
        let likely = numbers(value)?;
        if quantity::agrees(&truth, &likely) {
            Err(value.problem(Message::new("error-wrong-is-right")))
        } else {
            Ok(likely)
        }
    })?;
    Ok(Kind::Predict { quantity, answer, wrong })
}

fn number(table: &Table, _: &Scene) -> Read<Kind> {
    let answer = table.require("answer")?.number()?;
    let within = table.optional("within", Value::number)?.map_or(Num::ZERO, Num::abs);
    let wrong = wrong(table, "answer", |value| match value.number()? {
        likely if (likely - answer).abs() <= within => Err(value.problem(Message::new("error-wrong-is-right"))),
        likely => Ok(likely),
    })?;
    Ok(Kind::Number { answer, within, wrong })
}

fn drag(table: &Table, _: &Scene) -> Read<Kind> {
    let condition = |value: Value| value.choice(Condition::VARIANTS, Condition::name);
    let mut answer: Vec<Point> = Vec::new();
    for value in limited(table.require("answer")?, MOST_ITEMS)? {
        match value.pair("[[x, y], …]")? {
            place if answer.contains(&place) => return Err(value.problem(Message::new("error-place-twice"))),
            place => answer.push(place),
        }
    }
    if answer.is_empty() {
        return Err(table.problem(
            &["answer"],
            Message::new("error-expected-form").with("key", "answer").with("form", "[[x, y], …]"),
        ));
    }
    let wrong = wrong(table, "when", |value| limited(value, MOST_ITEMS)?.into_iter().map(condition).collect())?;
    Ok(Kind::Drag { until: each(table, "until", condition)?, answer, wrong })
}

fn choose(table: &Table, scene: &Scene) -> Read<Kind> {
    let truth = table.optional("quantity", |value| quantity_in(value, scene))?;
    // With each choice, whether its value is right, if it has one.
    let judged: Vec<(Choice, Option<bool>)> = each(table, "choice", |value| {
        let entry = value.table()?;
        entry.allow_only(if truth.is_some() { &["text", "reply", "value"] } else { &["text", "reply", "rule"] })?;
        let rule = entry.optional("rule", |value| {
            scene::rule_for(value.text()?, scene.subject()).map_err(|cause| value.problem(cause))
        })?;
        let agrees =
            |(_, truth): &(_, Vec<Decimal>)| Read::Ok(quantity::agrees(truth, &numbers(entry.require("value")?)?));
        let is_right = truth.as_ref().map(agrees).transpose()?;
        Ok((
            Choice { text: Words::read(entry.require("text")?)?, reply: Words::optional(&entry, "reply")?, rule },
            is_right,
        ))
    })?;
    if judged.len() < 2 {
        return Err(table.problem(&["choice"], Message::new("error-too-few-choices")));
    }
    let stated = table.require("answer")?;
    let answer = stated.count(1, judged.len() as u32)? as usize - 1;
    let claims = judged.iter().map(|(choice, is_right)| (choice.rule.clone(), *is_right)).collect();
    stated.check_later(check_choices(scene.clone(), claims, answer));
    Ok(Kind::Choose { choices: judged.into_iter().map(|(choice, _)| choice).collect(), answer })
}

fn step(table: &Table, scene: &Scene) -> Read<Kind> {
    let (moment, stated) = (table.require("until")?, table.require("answer")?);
    let (until, answer) = (moment.choice(&Moment::all(), Moment::name)?, stated.count(0, MOST_FRAMES)?);
    let never = moment.problem(Message::new("error-never-happens").with("name", until.name()));
    let (scene, line) = (scene.clone(), stated.line());
    table.check_later(async move {
        let first = match first_frame(until, &scene, answer).await {
            None => first_frame(until, &scene, MOST_FRAMES).await.ok_or(never)?,
            Some(first) => first,
        };
        if first == answer { Ok(Vec::new()) } else { Err(Problem { line, cause: wrong_answer(first) }) }
    });
    Ok(Kind::Step { until, answer, wrong: wrong(table, "answer", |value| value.count(0, MOST_FRAMES))? })
}
