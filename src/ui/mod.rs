//! The window's panes. They borrow the session to show it, and answer with commands.

mod class;
mod code;
mod games;
mod icon;
mod keys;
mod layout;
mod lessons;
mod motion;
mod paint;
mod probe;
mod proof;
mod recording;
mod rule_strip;
mod sheets;
mod theme;
mod top_bar;
mod typing;
mod view;
mod widgets;

use eframe::egui::{self, PointerButton, Rect, Ui, ViewportCommand};

use crate::figure::Tone;
use crate::game::Button;
use crate::session::Tab;
use crate::session::{Action, Command, Effect, Extra, GameCommand, Notice, Preferences, Screen, Session};
pub use layout::zoom;
use std::time::Duration;
use view::View;
use web_time::Instant;

/// In seconds. A key that is pressed sooner after a crash is still flapping, and must not wipe it.
const TAPPING_ENDS: f64 = 1.0;
/// How long code is judged for at a stretch.
const STRETCH_OF_WORK: Duration = Duration::from_millis(4);

/// The whole program as egui sees it.
pub struct Window {
    pub session: Session,
    keyboard: keys::Keyboard,
    surfaces: Surfaces,
    /// When the last frame was drawn, if something was moving in it.
    moving_since: Option<f64>,
    /// When a game was last running or being tapped at, unless it has been stepped since.
    last_in_play: Option<f64>,
    /// What was said of a typed text. It outlasts the click that left the box, and an error cancels that click.
    remark: Option<Notice>,
    context: egui::Context,
    /// What egui has been told so far.
    styled_for: Option<Preferences>,
    is_full_screen: bool,
}

/// Where the last frame put the things that can be dragged, and what is being done to them.
#[derive(Default)]
struct Surfaces {
    probe: probe::Gestures,
    game: games::Touches,
    reading: lessons::Reading,
    editor: code::Editor,
}

impl Window {
    pub fn new(context: &egui::Context, session: Session) -> Self {
        theme::install_fonts(context);
        context.add_plugin(typing::InTurn::default());
        // As long as the systems' own.
        context.options_mut(|options| options.input_options.max_double_click_delay = 0.45);
        let (keyboard, surfaces) = Default::default();
        let mut window = Self {
            session,
            keyboard,
            surfaces,
            moving_since: None,
            last_in_play: None,
            remark: None,
            context: context.clone(),
            styled_for: None,
            is_full_screen: false,
        };
        window.follow_preferences(context);
        window
    }

    /// Scales everything with the window. A platform calls it before each frame.
    pub fn follow_size(&self, context: &egui::Context) {
        let wanted = zoom(context.content_rect().size() * context.zoom_factor(), self.session.preferences.scale);
        if wanted != context.zoom_factor() {
            context.set_zoom_factor(wanted);
            context.request_discard("the zoom has changed");
        }
    }

    /// Runs one frame. `answers` are what earlier effects led to; new effects are returned.
    pub fn show(&mut self, ui: &mut Ui, answers: Vec<Command>) -> Vec<Effect> {
        let was_typed = self.enter(typing::read(ui.ctx()));
        // Keys, drags and time come before drawing, so that this frame already shows them.
        let commands = self.read_input(ui);
        let was_steered = was_typed
            || !answers.is_empty()
            || commands.iter().any(|command| !matches!(command, Command::Game(GameCommand::Controls(_))));
        let mut effects: Vec<_> = answers.into_iter().filter_map(|answer| self.session.apply(answer)).collect();
        effects.extend(self.apply(commands));

        // The page works between its frames. Nothing else happens while a class's progress bar is on show.
        if !self.session.is_web_page {
            self.work(if self.session.tab == Tab::Class && self.session.class.progress().is_some() { 12 } else { 2 });
        }
        let view = View::new(&self.session);
        draw(ui, &view, &mut self.surfaces);
        let mut commands = view.into_commands();
        // The second click of two would land on whatever the first has brought up.
        if ui.input(|input| {
            input.pointer.button_double_clicked(PointerButton::Primary)
                || input.pointer.button_triple_clicked(PointerButton::Primary)
        }) {
            commands.retain(Command::repeats);
        }
        let was_used = !commands.is_empty();
        effects.extend(self.apply(commands));
        self.remark.take_if(|_| !ui.input(|input| input.pointer.any_down()));

        self.follow_preferences(ui.ctx());
        let has_gained_focus = ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true)));
        effects.extend(self.session.changes_to_store(has_gained_focus));
        let is_moving = self.session.is_moving();
        self.moving_since = is_moving.then(|| ui.input(|input| input.time));
        effects.extend(self.store_work_at_rest(ui, was_steered || was_used || is_moving));
        if was_used || is_moving || self.session.is_working() {
            ui.ctx().request_repaint();
        }
        effects
    }

    /// The effects that store everything, for when the program may never draw again.
    pub fn leave(&mut self) -> Vec<Effect> {
        self.enter(typing::take_so_far(&self.context));
        self.session.changes_to_store(false).into_iter().chain(self.session.work_to_store()).collect()
    }

    /// What the window is cleared to.
    pub fn backdrop(&self) -> [f32; 4] {
        theme::colour(self.session.preferences.palette, Tone::Desk).to_normalized_gamma_f32()
    }

    /// Where a point of the Probe's plane was last drawn.
    pub fn probe_position(&self, spot: crate::figure::Spot) -> Option<egui::Pos2> {
        self.surfaces.probe.viewport.map(|viewport| paint::pos(viewport.to_screen(spot)))
    }

    /// Works for so many stretches, and returns whether there is more to do.
    pub fn work(&mut self, stretches: u32) -> bool {
        let start = Instant::now();
        while self.session.is_working() && start.elapsed() < STRETCH_OF_WORK * stretches {
            self.session.work();
        }
        self.session.is_working()
    }

    fn store_work_at_rest(&mut self, ui: &Ui, may_have_changed: bool) -> Vec<Effect> {
        let (now, is_leaving) = ui.input(|input| {
            (
                input.time,
                input.viewport().close_requested() || input.events.contains(&egui::Event::WindowFocused(false)),
            )
        });
        if is_leaving {
            return self.leave();
        }
        let (effect, wait) = self.session.autosave(now, may_have_changed);
        wait.into_iter().for_each(|seconds| ui.ctx().request_repaint_after_secs(seconds as f32 + 0.05));
        Vec::from_iter(effect)
    }

    fn read_input(&mut self, ui: &Ui) -> Vec<Command> {
        let screens = self.session.shown();
        let (mut controls, mut actions) = self.keyboard.read(ui, &self.session);
        actions.retain(|action| !self.surfaces.reading.takes(*action));
        let mut commands = Vec::new();
        let (now, is_tapped) = (ui.input(|input| input.time), controls.pressed.holds(Button::Flap));
        if is_tapped
            && screens.flappy.timeline.is_over()
            && self.last_in_play.is_some_and(|then| now - then > TAPPING_ENDS)
        {
            actions.push(Action::PlayAgain);
        }
        self.last_in_play = match (screens.is_playing(), self.last_in_play.filter(|_| actions.is_empty())) {
            (false, earlier) => earlier.map(|then| if is_tapped { now } else { then }),
            (true, _) => Some(now),
        };
        if screens.screen == Screen::Probe {
            commands.extend(self.surfaces.probe.read(ui, &screens.probe).into_iter().map(Command::Probe));
        } else {
            controls.pointers = self.surfaces.game.read(ui, self.session.sheet.is_none());
            commands.push(Command::Game(GameCommand::Controls(controls)));
        }
        commands.extend(actions.into_iter().map(Command::Do));
        commands.extend(keys::take_pasted_link(ui).map(Command::OpenLink));
        let lost_focus = ui.input(|input| input.events.contains(&egui::Event::WindowFocused(false)));
        if screens.is_playing() && (lost_focus || egui::Popup::is_any_open(ui.ctx())) {
            commands.push(Command::Game(GameCommand::Play(false)));
        }
        commands.extend(self.moving_since.map(|then| Command::PassTime(now - then)));
        commands
    }

    fn apply(&mut self, commands: Vec<Command>) -> Vec<Effect> {
        let is_cancelled = matches!(self.remark, Some(Notice::Error(_)));
        let commands = commands.into_iter().filter(|command| !is_cancelled || matches!(command, Command::PassTime(_)));
        let effects = commands.filter_map(|command| self.session.apply(command)).collect();
        self.session.notice = self.session.notice.take().or_else(|| self.remark.clone());
        effects
    }

    /// Returns whether there was a text.
    fn enter(&mut self, typed: Option<Command>) -> bool {
        let Some(command) = typed else { return false };
        self.session.apply(command);
        self.remark = self.session.notice.clone();
        if let Some(Notice::Error(_)) = self.remark {
            typing::abandon(&self.context);
        }
        true
    }

    fn follow_preferences(&mut self, context: &egui::Context) {
        let preferences = self.session.preferences;
        if self.styled_for.replace(preferences) != Some(preferences) {
            theme::apply(context, preferences);
        }
        if self.is_full_screen != self.session.shows(Extra::FullScreen) {
            self.is_full_screen = !self.is_full_screen;
            context.send_viewport_cmd(ViewportCommand::Fullscreen(self.is_full_screen));
        }
    }
}

fn draw(ui: &mut Ui, view: &View, surfaces: &mut Surfaces) {
    let mut room: Rect = ui.max_rect();

    top_bar::show(ui, view, &mut room);
    surfaces.reading.has_more = false;
    if view.session.tab == Tab::Screen {
        rule_strip::show(ui, view, &mut room);
    }
    match view.screens.screen {
        _ if view.session.shows_lessons() => lessons::show(ui, view, &mut room, surfaces),
        _ if view.session.tab == Tab::MyCode => code::show(ui, view, &mut room, &view.session.my_code, surfaces),
        _ if let Some(replay) = view.session.shown_replay() => recording::show(ui, view, &mut room, replay),
        _ if view.session.tab == Tab::Class => class::show(ui, view, &mut room, surfaces),
        Screen::Probe => probe::show(ui, view, &mut room, &mut surfaces.probe),
        Screen::Flappy => games::flappy::show(ui, view, &mut room, &mut surfaces.game),
        Screen::Pong => games::pong::show(ui, view, &mut room, &mut surfaces.game),
    }
    paint::join_clips(ui);
    sheets::show(ui, view);
}
