//! What can be asked of a session, and what a session asks of the machine.

use super::ClassCommand;
use super::CodeCommand;
use super::ReplayCommand;
use super::{
    Action, Export, ExportChoices, Field, GameCommand, LessonCommand, Medium, Preferences, ProbeCommand, Screen,
    Sharing, Update,
};
use crate::document::lesson::Progress;
use crate::document::scene::gallery::Symptom;
use crate::game::flappy::Flappy;
use crate::game::pong::Pong;
use crate::marking::Column;
use crate::rule::Rule;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Do(Action),
    Show(Screen),
    ShowLessons,
    Lesson(LessonCommand),
    ShowMyCode,
    Code(CodeCommand),
    Class(ClassCommand),
    Replay(ReplayCommand),
    /// Starts a game that the function in My code decides.
    PlayWithCode,
    /// Takes the code that decides the scene on show to My code.
    EditRule,
    /// The Python file that is open has changed on the disk.
    Reread {
        name: String,
        bytes: Vec<u8>,
    },
    SavedCode {
        name: String,
        bytes: Vec<u8>,
    },
    /// Carries a lesson's scene over to its own screen.
    Explore,
    /// Takes the earlier work of this name up again.
    Reopen(String),
    ResetForNextPupil,
    /// Another window has left it.
    LeaveTeacherMode,
    /// The text of a box that has been left.
    Enter(Field, String),
    /// Uncovers the answer on show.
    Reveal,
    ChooseExport(ExportChoices),
    Export(Export),
    Probe(ProbeCommand),
    Game(GameCommand),
    SetRule(Rule),
    SetFlappy(Flappy),
    SetPong(Pong),
    /// Starts afresh on another court.
    NewPong(Pong),
    OpenInProbe,
    /// Seconds have passed.
    PassTime(f64),
    Investigate {
        symptom: Symptom,
        /// The seed of its numbers, if its rule is to be guessed.
        mystery: Option<u32>,
    },
    Guess(Rule),
    CloseInvestigation,
    Toggle(Extra),
    ShowSheet(Option<Sheet>),
    Prefer(Preferences),
    Load {
        name: String,
        bytes: Vec<u8>,
    },
    OpenLink(String),
    Copy(String),
    OfferToShare(Medium),
    Share(Medium, Sharing),
    /// The browser has entered or left full screen, asked or not.
    SetFullScreen(bool),
    /// With what other windows have stored, the progress that was `sent` has become `merged`.
    AdoptProgress {
        sent: Progress,
        merged: Progress,
    },
    /// Another window's work, which the store has put aside under this name.
    AdoptWork {
        name: String,
        bytes: Vec<u8>,
    },
    Notify(Notice),
    DismissNotice,
}

/// What a command needs from the machine. The platform does it, and answers with a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Open,
    /// Asks for many files.
    OpenClass,
    /// Asks for a game, and runs it under the recorder.
    Record,
    Save {
        name: String,
        bytes: Vec<u8>,
    },
    /// Puts `text` on the clipboard. The platform says whether that worked.
    Copy {
        text: String,
    },
    /// Puts a link with this fragment on the clipboard.
    CopyLink {
        fragment: String,
        about: Message,
    },
    /// Saves a copy of the web page that starts on this fragment.
    SavePage {
        name: String,
        fragment: String,
        about: Message,
    },
    Store(Update),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Done(Message),
    Error(Message),
}

/// A page that lies over the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Help,
    /// The symptoms.
    Gallery,
    Shapes,
    /// Why the current case goes wrong, and the Python that mends it.
    Cause,
    Summary,
    /// Asks before progress is forgotten.
    Forget,
    Notes,
    /// Of a code task. It covers the page, so that it is never beside the editor.
    Solution,
    /// For all nine classes.
    Plan,
    Export,
    Worksheet,
    EarlierWork,
    /// In this row of the class.
    Answer(usize, Column),
    Share(Medium, Sharing),
}

/// A part of a screen that is shown only when asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Obstacles,
    Coordinates,
    Inputs,
    FullScreen,
    MysteryMode,
    /// The proof stays on show during play.
    PinnedProof,
}

impl Command {
    /// Whether doing it twice in quick succession is likely to be meant.
    pub fn repeats(&self) -> bool {
        match self {
            Self::Do(action) => action.repeats() || *action == Action::PlayPause,
            Self::Game(command) => !matches!(command, GameCommand::Latch(..) | GameCommand::PauseAtCollisions(_)),
            Self::Code(command) => {
                !matches!(command, CodeCommand::Choose(_) | CodeCommand::AddStub | CodeCommand::StopStepping)
            }
            Self::Lesson(command) => matches!(command, LessonCommand::Preview(_)),
            Self::Probe(command) => matches!(command, ProbeCommand::ScrubFold(_) | ProbeCommand::Select(_)),
            _ => false,
        }
    }
}

macro_rules! into_command {
    ($($variant:ident($part:ty)),*) => {
        $(impl From<$part> for Command {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        })*
    };
}

into_command!(Do(Action), Probe(ProbeCommand), Game(GameCommand), Lesson(LessonCommand));
into_command!(Code(CodeCommand), Class(ClassCommand), Replay(ReplayCommand));
