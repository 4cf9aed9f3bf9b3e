//! What a session starts on, and links to what it shows.

use super::{Notice, Session};
use crate::lesson::Document;
use crate::scene::link;
use crate::text::Message;

pub enum Start {
    Fresh,
    Document(Box<Document>),
    Link(String),
}

impl Session {
    /// A bad link leaves the start screen on show, with a notice.
    pub fn start_on(&mut self, start: Start) {
        match start {
            Start::Fresh => {}
            Start::Document(document) => self.open_document(*document),
            Start::Link(link) => {
                if let Err(message) = self.open_link(&link) {
                    self.notice = Some(Notice::Error(message));
                }
            }
        }
    }

    pub(super) fn open_link(&mut self, link: &str) -> Result<(), Message> {
        self.open_document(read_linked(&link::unpack(link)?)?);
        Ok(())
    }

    /// Whatever is on show, packed for a link. Nothing is shared that would not open again.
    pub(super) fn fragment(&self) -> Result<String, Message> {
        let document = self.document();
        read_linked(document.as_bytes())?;
        link::pack(&document)
    }
}

/// Nobody can look up a line of a link, so a refusal names none.
fn read_linked(bytes: &[u8]) -> Result<Document, Message> {
    Document::read(bytes).map_err(|problem| Message::new("error-in-link").because(problem.cause))
}
