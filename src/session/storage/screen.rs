//! `screen.toml`: what was on show, and how.

use crate::figure::Area;
use crate::scene::gallery::SYMPTOMS;
use crate::scene::reader::{Read, Value, read_document};
use crate::scene::writer::{Writer, list, quoted};
use crate::scene::{self, FORMAT, ProbeKind};
use crate::session::{Case, Exhibit, Extra, ProbeCommand, SPEEDS, Session};
use crate::text::Message;

const EXTRAS: [(&str, Extra); 4] = [
    ("obstacles", Extra::Obstacles),
    ("coordinates", Extra::Coordinates),
    ("inputs", Extra::Inputs),
    ("mystery_mode", Extra::MysteryMode),
];

fn switches(session: &mut Session) -> [(&'static str, &mut bool); 7] {
    let bench = &mut session.bench;
    [
        ("lessons", &mut session.shows_lessons),
        ("hide_answers", &mut session.hides_answers),
        ("snap", &mut bench.probe.snaps),
        ("hit_region", &mut bench.probe.shows_hit_region),
        ("build_up", &mut bench.probe.is_building),
        ("flappy_pauses", &mut bench.flappy.pauses_at_collisions),
        ("pong_pauses", &mut bench.pong.pauses_at_collisions),
    ]
}

pub(super) fn write(session: &mut Session) -> String {
    let mut out = Writer::new(FORMAT);
    switches(session).into_iter().for_each(|(key, is_on)| out.value(key, is_on));
    EXTRAS.into_iter().for_each(|(key, extra)| out.value(key, session.shows(extra)));
    let bench = &session.bench;
    out.text("screen", bench.exhibit.name());
    out.text("probe", &bench.probe.scene().kind().name());
    out.value("speeds", list([bench.flappy.speed, bench.pong.speed]));
    if let Some(case) = &session.case {
        out.text("symptom", case.symptom.name);
    }
    let view = |(kind, area): (ProbeKind, Area)| list([kind.name(), area_text(area)].map(|text| quoted(&text)));
    out.rows("views", bench.probe.views().map(view));
    out.finish()
}

/// A key that this release does not know is passed over, since none of this is anybody's work.
pub(super) fn restore(session: &mut Session, bytes: &[u8]) -> Read<()> {
    read_document(bytes, |document| {
        scene::check_format(&document)?;
        for (key, is_on) in switches(session) {
            document.update(key, is_on, Value::flag)?;
        }
        for (key, extra) in EXTRAS {
            if document.optional(key, Value::flag)?.unwrap_or_default() != session.shows(extra) {
                session.toggle(extra);
            }
        }
        let bench = &mut session.bench;
        for row in document.require("views")?.list()? {
            let [name, view] = row.tuple(r#"["scene", "x0 y0 x1 y1"]"#)?;
            bench.probe.apply(ProbeCommand::Choose(kind(name)?))?;
            bench.probe.apply(ProbeCommand::Look(area(view)?))?;
        }
        bench.probe.apply(ProbeCommand::Choose(kind(document.require("probe")?)?))?;
        bench.exhibit = document.require("screen")?.choice(&Exhibit::ALL, Exhibit::name)?;
        let speeds = document.require("speeds")?.numbers::<2>("[flappy, pong]")?;
        [bench.flappy.speed, bench.pong.speed] =
            speeds.map(|speed| SPEEDS.into_iter().find(|known| *known == speed.to_f64()).unwrap_or(1.0));
        let symptom = document.optional("symptom", |name| name.choice(&SYMPTOMS, |symptom| symptom.name))?;
        session.case = symptom.map(Case::new);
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
