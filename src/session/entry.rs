//! Every box that can be typed into: what it shows, and what its text does.

use super::{Command, LessonCommand, Notice, ProbeCommand, Screen, Session};
use crate::collision::Court;
use crate::figure::notation::plain;
use crate::game::flappy::Flappy;
use crate::game::pong::Pong;
use crate::geometry::Num;
use crate::proof;
use crate::text::{Lang, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    /// One of the Probe's numbers, by its letter.
    Shape(&'static str),
    /// Of the game on show, by the key of its name.
    Setting(&'static str),
    WorksheetSeed,
    Name,
    Answer(usize),
}

enum Setting<'a> {
    Length(&'a mut Num),
    Count(&'a mut u32),
}

type Settings<'a> = Vec<(&'static str, Setting<'a>)>;

fn of_flappy(game: &mut Flappy) -> Settings<'_> {
    vec![
        ("setting-radius", Setting::Length(&mut game.radius)),
        ("setting-gap", Setting::Length(&mut game.gap)),
        ("setting-speed", Setting::Length(&mut game.speed)),
        ("setting-seed", Setting::Count(&mut game.seed)),
    ]
}

fn of_pong(game: &mut Pong) -> Settings<'_> {
    vec![
        ("setting-speed", Setting::Length(&mut game.speed)),
        ("setting-speed-up", Setting::Length(&mut game.speed_up)),
        ("setting-ball-size", Setting::Length(&mut game.court.ball_size)),
        ("setting-paddle-speed", Setting::Length(&mut game.paddle_speed)),
        ("setting-paddle-width", Setting::Length(&mut game.court.paddle_size.x)),
        ("setting-paddle-height", Setting::Length(&mut game.court.paddle_size.y)),
        ("setting-play-to", Setting::Count(&mut game.play_to)),
        ("setting-match", Setting::Count(&mut game.seed)),
    ]
}

impl Field {
    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Shape(letter) => plain(&format!("${letter}$")),
            Self::Setting(key) => plain(&lang.format(key, &[])),
            Self::WorksheetSeed => lang.format("worksheet-seed", &[]),
            Self::Name => lang.format("your-name", &[]),
            Self::Answer(index) => lang.format(["answer-x", "answer-y"][index], &[]),
        }
    }

    fn count(self, text: &str, lang: Lang) -> Result<u32, Message> {
        let refusal = Message::new("error-expected-count").with("key", self.name(lang));
        text.trim().parse().map_err(|_| refusal.with("least", 0).with("most", u32::MAX))
    }
}

impl Session {
    /// The settings of the game on show: the key of each one's name, and its value as its box shows it.
    pub fn settings(&self) -> Vec<(&'static str, String)> {
        let (mut flappy, mut pong) =
            (self.screens.flappy.timeline.game().clone(), self.screens.pong.timeline.game().clone());
        let settings = if self.screens.screen == Screen::Flappy { of_flappy(&mut flappy) } else { of_pong(&mut pong) };
        let shown = |(key, setting)| match setting {
            Setting::Length(length) => (key, self.preferences.lang.number(length)),
            Setting::Count(count) => (key, count.to_string()),
        };
        settings.into_iter().map(shown).collect()
    }

    pub(super) fn enter(&mut self, field: Field, text: String) -> Result<(), Message> {
        let (lang, mut note) = (self.preferences.lang, None);
        let mut number = |text: &str| {
            let typed = lang.read_number(text)?;
            note = typed.note;
            Ok(typed.value)
        };
        let command = match field {
            Field::Shape(letter) => ProbeCommand::Type(letter, number(&text)?).into(),
            Field::Setting(key) => self.changed_game(key, &text, number)?,
            Field::WorksheetSeed => {
                let mut choices = self.export_choices.clone();
                choices.worksheet.seed = field.count(&text, lang)?;
                Command::ChooseExport(choices)
            }
            Field::Name => LessonCommand::Sign(text).into(),
            Field::Answer(index) => LessonCommand::Type(index, text).into(),
        };
        self.try_apply(command)?;
        let mut notes = Vec::from_iter(note);
        if let (Field::Shape(_), probe) = (field, &self.shown().probe) {
            notes = notes.into_iter().map(|note| proof::rounding_note(note, &probe.scene().shapes)).collect();
            notes.extend(probe.is_typed_backwards().then(|| Message::new("notice-typed-backwards")));
        }
        notes.into_iter().for_each(|note| self.notify(Notice::Done(note)));
        Ok(())
    }

    fn changed_game(
        &self,
        key: &'static str,
        text: &str,
        number: impl FnOnce(&str) -> Result<Num, Message>,
    ) -> Result<Command, Message> {
        let (mut flappy, before) =
            (self.screens.flappy.timeline.game().clone(), self.screens.pong.timeline.game().clone());
        let (mut pong, is_flappy) = (before.clone(), self.screens.screen == Screen::Flappy);
        let settings = if is_flappy { of_flappy(&mut flappy) } else { of_pong(&mut pong) };
        match settings.into_iter().find(|(found, _)| *found == key) {
            Some((_, Setting::Length(length))) => *length = number(text)?,
            Some((_, Setting::Count(count))) => *count = Field::Setting(key).count(text, self.preferences.lang)?,
            None => {}
        }
        let centred = |court: Court| Court::centred(court.size, court.ball_size, court.paddle_size);
        // A prepared scene keeps its positions for as long as they are possible.
        if pong.court != before.court && (before.court == centred(before.court) || pong.court.check_start().is_err()) {
            pong.court = centred(pong.court);
        }
        Ok(if is_flappy { Command::SetFlappy(flappy) } else { Command::SetPong(pong) })
    }
}
