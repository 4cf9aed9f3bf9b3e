//! `screen.toml`: what was on show, and how.

use crate::document::reader::{Read, Value, read_document};
use crate::document::scene::gallery::symptoms;
use crate::document::scene::{self, FORMAT, ProbeKind};
use crate::document::writer::{Writer, list, quoted};
use crate::figure::Area;
use crate::session::Tab;
use crate::session::investigation::Investigation;
use crate::session::{Extra, ProbeCommand, SPEEDS, Screen, Session};
use crate::text::Message;

const TABS: [(&str, Tab); 2] = [("lessons", Tab::Lessons), ("my_code", Tab::MyCode)];
const EXTRAS: [(&str, Extra); 5] = [
    ("pinned_proof", Extra::PinnedProof),
    ("obstacles", Extra::Obstacles),
    ("coordinates", Extra::Coordinates),
    ("inputs", Extra::Inputs),
    ("mystery_mode", Extra::MysteryMode),
];

fn switches(session: &mut Session) -> [(&'static str, &mut bool); 6] {
    let screens = &mut session.screens;
    [
        ("hide_answers", &mut session.hides_answers),
        ("snap", &mut screens.probe.snaps),
        ("hit_region", &mut screens.probe.shows_hit_region),
        ("build_up", &mut screens.probe.is_building),
        ("flappy_pauses", &mut screens.flappy.pauses_at_collisions),
        ("pong_pauses", &mut screens.pong.pauses_at_collisions),
    ]
}

pub(super) fn write(session: &mut Session) -> String {
    let mut out = Writer::new(FORMAT);
    switches(session).into_iter().for_each(|(key, is_on)| out.value(key, is_on));
    TABS.into_iter().for_each(|(key, tab)| out.value(key, session.tab == tab));
    EXTRAS.into_iter().for_each(|(key, extra)| out.value(key, session.shows(extra)));
    let screens = &session.screens;
    out.text("screen", screens.screen.name());
    out.text("probe", &screens.probe.scene().kind().name());
    out.value("speeds", list([screens.flappy.speed, screens.pong.speed]));
    out.value("best_scores", list(screens.best_scores));
    if let Some(investigation) = &session.investigation {
        out.text("symptom", investigation.symptom.name);
    }
    let view = |(kind, area): (ProbeKind, Area)| list([kind.name(), area_text(area)].map(|text| quoted(&text)));
    out.rows("views", screens.probe.views().map(view));
    out.finish()
}

/// A key that this release does not know is passed over, since none of this is anybody's work.
pub(super) fn restore(session: &mut Session, bytes: &[u8]) -> Read<()> {
    read_document(bytes, |document| {
        scene::check_format(&document)?;
        for (key, is_on) in switches(session) {
            document.update(key, is_on, Value::flag)?;
        }
        for (key, tab) in TABS {
            if document.optional(key, Value::flag)?.unwrap_or_default() {
                session.tab = tab;
            }
        }
        for (key, extra) in EXTRAS {
            if document.optional(key, Value::flag)?.unwrap_or_default() != session.shows(extra) {
                session.toggle(extra);
            }
        }
        let screens = &mut session.screens;
        for row in document.require("views")?.list()? {
            let [name, view] = row.tuple(r#"["scene", "x0 y0 x1 y1"]"#)?;
            screens.probe.apply(ProbeCommand::Choose(kind(name)?))?;
            screens.probe.apply(ProbeCommand::Look(area(view)?))?;
        }
        screens.probe.apply(ProbeCommand::Choose(kind(document.require("probe")?)?))?;
        screens.screen = document.require("screen")?.choice(&Screen::ALL, Screen::name)?;
        let speeds = document.require("speeds")?.numbers::<2>("[flappy, pong]")?;
        [screens.flappy.speed, screens.pong.speed] =
            speeds.map(|speed| SPEEDS.into_iter().find(|known| *known == speed.to_f64()).unwrap_or(1.0));
        document.update("best_scores", &mut screens.best_scores, |scores| {
            let [steady, gravity] = scores.tuple("[steady, gravity]")?;
            Ok([steady.count(0, u32::MAX)?, gravity.count(0, u32::MAX)?])
        })?;
        let symptom = document.optional("symptom", |name| name.choice(&symptoms(), |symptom| symptom.name))?;
        session.investigation = symptom.map(Investigation::new);
        Ok(())
    })
}

fn kind(value: Value) -> Read<ProbeKind> {
    let name = value.text()?;
    let refusal = || value.problem(Message::unknown_name("error-unknown-name", name, ["vertical", "horizontal"]));
    ProbeKind::all().find(|kind| kind.name() == name).ok_or_else(refusal)
}

/// A view may lie past the limit of a scene's numbers, so it is kept as text.
pub(super) fn area_text(Area { x0, y0, x1, y1 }: Area) -> String {
    format!("{x0} {y0} {x1} {y1}")
}

pub(super) fn area(value: Value) -> Read<Area> {
    match value.text()?.split(' ').map(str::parse).collect::<Result<Vec<f64>, _>>().as_deref() {
        Ok(&[x0, y0, x1, y1]) => Ok(Area::new(x0, y0, x1, y1).abs()),
        _ => Err(value.problem(Message::new("error-expected-number").with("key", value.key))),
    }
}
