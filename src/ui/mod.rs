//! The window's panes. They borrow the session to show it, and answer with commands.

mod games;
mod icon;
mod keys;
mod lessons;
mod paint;
mod probe;
mod proof;
mod rule_strip;
mod sheets;
mod theme;
mod top_bar;
mod typing;
mod view;
mod widgets;

use eframe::egui::{self, PointerButton, Rect, Ui, ViewportCommand};

use crate::figure::Tone;
use crate::session::{Command, Effect, Exhibit, Extra, GameCommand, Notice, Preferences, Session};
use view::View;

/// The whole program as egui sees it.
pub struct Window {
    pub session: Session,
    keyboard: keys::Keyboard,
    surfaces: Surfaces,
    /// When the last frame was drawn, if something was moving in it.
    moving_since: Option<f64>,
    /// When the work may first and last have changed since it was stored.
    changed_at: Option<[f64; 2]>,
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
            // What it starts on may have come from a link.
            changed_at: Some([0.0; 2]),
            remark: None,
            context: context.clone(),
            styled_for: None,
            is_full_screen: false,
        };
        window.follow_preferences(context);
        window
    }

    /// Runs one frame. `answers` are what earlier effects led to; new effects are returned.
    pub fn show(&mut self, ui: &mut Ui, answers: Vec<Command>) -> Vec<Effect> {
        let was_typed = self.enter(typing::read(ui.ctx()));
        // Keys, drags and time come before drawing, so that this frame already shows them.
        let commands = self.read_input(ui);
        let was_steered = was_typed
            || !answers.is_empty()
            || commands.iter().any(|command| !matches!(command, Command::Game(GameCommand::Hands(_))));
        let mut effects: Vec<_> = answers.into_iter().filter_map(|answer| self.session.apply(answer)).collect();
        effects.extend(self.apply(commands));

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
        if was_used || is_moving {
            ui.ctx().request_repaint();
        }
        effects
    }

    /// The effects that store everything, for when the program may never draw again.
    pub fn leave(&mut self) -> Vec<Effect> {
        self.enter(typing::take_so_far(&self.context));
        self.changed_at = None;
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

    fn store_work_at_rest(&mut self, ui: &Ui, may_have_changed: bool) -> Vec<Effect> {
        const REST_SECONDS: f64 = 0.4;
        /// How much of a game that never rests a crash can cost.
        const MOST_SECONDS_UNSTORED: f64 = 3.0;
        let (now, is_leaving) = ui.input(|input| {
            (
                input.time,
                input.viewport().close_requested() || input.events.contains(&egui::Event::WindowFocused(false)),
            )
        });
        if is_leaving {
            return self.leave();
        }
        if may_have_changed {
            self.changed_at = Some([self.changed_at.map_or(now, |[first, _]| first), now]);
        }
        let Some([first, last]) = self.changed_at else { return Vec::new() };
        let wait = (last + REST_SECONDS).min(first + MOST_SECONDS_UNSTORED) - now;
        if wait > 0.0 {
            ui.ctx().request_repaint_after_secs(wait as f32 + 0.05);
            return Vec::new();
        }
        self.changed_at = None;
        Vec::from_iter(self.session.work_to_store())
    }

    fn read_input(&mut self, ui: &Ui) -> Vec<Command> {
        let bench = self.session.shown();
        let (mut hands, actions) = self.keyboard.read(ui, &self.session);
        let mut commands = Vec::new();
        if bench.exhibit == Exhibit::Probe {
            commands.extend(self.surfaces.probe.read(ui, &bench.probe).into_iter().map(Command::Probe));
        } else {
            hands.pointers = self.surfaces.game.read(ui, self.session.sheet.is_none());
            commands.push(Command::Game(GameCommand::Hands(hands)));
        }
        commands.extend(actions.into_iter().map(Command::Do));
        commands.extend(keys::take_pasted_link(ui).map(Command::OpenLink));
        let (now, lost_focus) =
            ui.input(|input| (input.time, input.events.contains(&egui::Event::WindowFocused(false))));
        if bench.is_playing() && (lost_focus || egui::Popup::is_any_open(ui.ctx())) {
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
    if !view.session.shows_lessons {
        rule_strip::show(ui, view, &mut room);
    }
    match view.bench.exhibit {
        _ if view.session.shows_lessons => lessons::show(ui, view, &mut room, surfaces),
        Exhibit::Probe => probe::show(ui, view, &mut room, &mut surfaces.probe),
        Exhibit::Flappy => games::flappy::show(ui, view, &mut room, &mut surfaces.game),
        Exhibit::Pong => games::pong::show(ui, view, &mut room, &mut surfaces.game),
    }
    paint::join_clips(ui);
    sheets::show(ui, view);
    sheets::notice(ui, view, room);
}
