//! Code coming in from a file or a rule, and going out to a file or a game.

use super::MyCode;
use crate::collision::Court;
use crate::document::Document;
use crate::document::code::Code;
use crate::document::scene::{self, GameScene, Scene};
use crate::game::flappy::Flappy;
use crate::game::pong::Pong;
use crate::geometry::{Num, Point};
use crate::rule::program::Test;
use crate::session::{Effect, Notice, Session, Tab};
use crate::text::Message;

impl Session {
    /// What was typed before is put aside.
    pub(in crate::session) fn open_code(&mut self, code: Code) {
        self.show_tab(Tab::MyCode);
        let there = &self.my_code.code;
        if !there.is_blank() && there.source != code.source {
            self.put_aside(Document::Code(there.clone()));
        }
        self.my_code = MyCode { on_disk: Some(code.source.clone()), ..MyCode::new(code) };
    }

    /// The pupil's own editor has saved the file. The test, the call and the scene stay.
    pub(in crate::session) fn reread_code(&mut self, name: &str, bytes: &[u8]) -> Result<(), Message> {
        let Code { file, source, .. } = Code::of_file(name, bytes).map_err(|problem| problem.in_file(name))?;
        let MyCode { code, on_disk, .. } = &self.my_code;
        if file != code.file || on_disk.as_ref() == Some(&source) {
            return Ok(());
        }
        let code = code.clone();
        if ![on_disk.as_ref(), Some(&source)].contains(&Some(&code.source)) && !code.is_blank() {
            self.put_aside(Document::Code(code.clone()));
        }
        self.my_code.on_disk = Some(source.clone());
        self.my_code.change(Code { source, ..code });
        Ok(())
    }

    /// The code has been saved under this name.
    pub(in crate::session) fn note_saved_code(&mut self, name: String, bytes: &[u8]) {
        self.notify(Notice::Done(Message::new("notice-saved").with("file", &name)));
        self.my_code.on_disk = Some(String::from_utf8_lossy(bytes).into());
        self.my_code.code.file = name;
    }

    pub(in crate::session) fn save_code(&self) -> Effect {
        let Code { file, source, .. } = &self.my_code.code;
        let stem = std::path::Path::new(file.trim_end_matches(".txt")).file_stem().unwrap_or("my_code".as_ref());
        Effect::Save { name: format!("{}.py", stem.display()), bytes: source.as_bytes().to_vec() }
    }

    /// Returns from a game or the Probe to the code that decides there.
    pub(in crate::session) fn edit_rule(&mut self) {
        match self.screens.rule().program() {
            Some(program) if program.source != self.my_code.code.source => self.open_code(Code::of_program(program)),
            _ => self.show_tab(Tab::MyCode),
        }
    }
}

impl MyCode {
    fn fixed(&self, name: &str) -> Option<Num> {
        let report = self.report.as_ref()?;
        *report.fixed.get(report.test.names().iter().position(|known| *known == name)?)?
    }

    /// A new game that the function decides, in the sizes that it is written for.
    pub fn game(&self) -> Result<Scene, Message> {
        let rule = self.rule().filter(|_| matches!(self.test(), Test::Rect | Test::Pong));
        let rule = rule.cloned().ok_or_else(|| Message::new("error-code-for-other-shapes"))?;
        let size = |name, usual| self.fixed(name).unwrap_or(usual);
        if self.test() == Test::Pong {
            let usual = Pong::free_play();
            let Court { size: whole, ball_size, paddle_size, .. } = usual.court;
            let court = Court::centred(
                Point::new(size("X", whole.x), size("Y", whole.y)),
                size("s", ball_size),
                Point::new(size("w", paddle_size.x), size("h", paddle_size.y)),
            );
            let game = Pong { rule, court, ..usual };
            game.check().map_err(|error| scene::pong_fault(error).cause)?;
            return Ok(Scene::Pong(GameScene::new(game)));
        }
        if self.fixed("h").is_some() {
            return Err(Message::new("error-code-fixed-height"));
        }
        let usual = Flappy::free_play();
        let (radius, pipe_width) = (size("r", usual.radius), size("w", usual.pipe_width));
        let gap = usual.gap + (radius - usual.radius).max(Num::ZERO) * 2;
        let game = Flappy { rule, radius, pipe_width, gap, ..usual };
        game.check().map_err(|error| scene::flappy_fault(error).cause)?;
        Ok(Scene::Flappy(GameScene::new(game)))
    }
}
