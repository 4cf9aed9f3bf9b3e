//! What a session starts on, and links to what it shows.

use super::ClassCommand;
use super::{Effect, Notice, Session, Sheet};
use crate::document::Checking;
use crate::document::Document;
use crate::document::code::Code;
use crate::document::link;
use crate::document::reader::Problem;
use crate::marking::HandIn;
use crate::text::Message;

pub enum Start {
    Fresh,
    Document(Box<Document>, Checking),
    /// A Python file, which the platform may watch.
    Code(std::path::PathBuf, Code),
    Class(Vec<HandIn>),
    Link(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Link,
    Page,
}

/// What a shared lesson has beyond what pupils need. It is asked for anew each time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sharing {
    pub from_this_page: bool,
    pub with_notes: bool,
}

impl Session {
    /// A bad link leaves the start screen on show, with a notice.
    pub fn start_on(&mut self, start: Start) {
        match start {
            Start::Fresh => {}
            Start::Document(document, checking) => self.open_noted(*document, checking),
            Start::Code(_, code) => self.open_code(code),
            Start::Class(files) => _ = self.apply(ClassCommand::Add(files).into()),
            Start::Link(link) => {
                if let Err(message) = self.open_link(&link) {
                    self.notify(Notice::Error(message));
                }
            }
        }
    }

    pub(super) fn open_link(&mut self, link: &str) -> Result<(), Message> {
        let (document, checking) = read_linked(&link::unpack(link)?)?;
        self.open_noted(document, checking);
        Ok(())
    }

    /// All that could be asked for, of what is on show.
    pub fn most_sharing(&self) -> Sharing {
        self.attempt().map_or(Sharing::default(), |attempt| Sharing {
            from_this_page: attempt.page_index > 0,
            with_notes: attempt.lesson.index().is_none() && !attempt.lesson.notes.is_empty(),
        })
    }

    /// Asks first, if there is anything to ask.
    pub(super) fn offer_to_share(&mut self, medium: Medium) -> Result<Option<Effect>, Message> {
        if self.most_sharing() == Sharing::default() {
            return self.share(medium, Sharing::default()).map(Some);
        }
        self.show_sheet(Some(Sheet::Share(medium, Sharing::default())));
        Ok(None)
    }

    /// Nothing is shared that would not open again.
    pub(super) fn share(&mut self, medium: Medium, sharing: Sharing) -> Result<Effect, Message> {
        let mut document = self.shown_document();
        if let (Document::Lesson(_, page), false) = (&mut document, sharing.from_this_page) {
            *page = 0;
        }
        let text = document.write_to_share(sharing.with_notes).map_err(|problem| problem.cause)?;
        let (about, fragment) = (self.describe(&read_linked(text.as_bytes())?.0), link::pack(&text)?);
        // A long lesson may have been left open with a fault in it, and a pupils' copy is not checked for them all.
        if matches!(document, Document::Lesson(..)) {
            Document::read(document.write().as_bytes()).map_err(|problem| problem.in_file(document.kind()))?;
        }
        self.sheet = None;
        Ok(match medium {
            Medium::Link => Effect::CopyLink { fragment, about },
            Medium::Page => Effect::SavePage { name: format!("nearmiss-{}.html", document.kind()), fragment, about },
        })
    }

    /// What someone who opens it will get.
    fn describe(&self, document: &Document) -> Message {
        match document {
            Document::Lesson(lesson, page) => {
                let notes = match (lesson.index(), lesson.notes.is_empty()) {
                    (Some(_), _) => "shared-course-lesson",
                    (None, true) => "shared-without-notes",
                    (None, false) => "shared-with-notes",
                };
                let title = crate::figure::notation::plain(lesson.title.get(self.preferences.lang));
                Message::new(notes).with("title", title).with("page", page + 1)
            }
            Document::Scene(scene) if scene.is_mystery() => Message::new("shared-mystery"),
            _ => Message::new(format!("shared-{}", document.kind())),
        }
    }
}

/// Nobody can look up a line of a link, so a refusal names none, and its notes are dropped.
fn read_linked(bytes: &[u8]) -> Result<(Document, Checking), Message> {
    let refusal = |problem: Problem| Message::new("error-in-link").because(problem.cause);
    let (document, checks) = Document::skim(bytes).map_err(refusal)?;
    Ok((document, Checking::start(async move { checks.run().await.map(|_| Vec::new()).map_err(refusal) })?))
}
