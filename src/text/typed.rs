//! Numbers as people type them.

use super::{Lang, Message};
use crate::geometry::Num;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    pub value: Num,
    /// Says that it was rounded to six places, if it was.
    pub note: Option<Message>,
}

impl Typed {
    /// Takes a point and a comma alike for the decimal mark.
    pub fn read(text: &str) -> Result<Self, Message> {
        let (value, is_rounded) = Num::read(text).map_err(|error| Message::bad_number(text, error))?;
        let note = || Message::new("note-rounded").quoting(text.trim()).with_number("value", value);
        Ok(Self { value, note: is_rounded.then(note) })
    }

    /// Says what else `text` could mean, if `mark` could be setting off its thousands.
    pub fn ambiguity(&self, text: &str, mark: char) -> Option<Message> {
        let (whole, rest) = text.trim().trim_start_matches(['-', '−', '–', '+']).split_once(mark)?;
        let is_grouped = (1..=3).contains(&whole.len()) && !whole.starts_with('0') && rest.len() == 3;
        (is_grouped && rest.bytes().all(|byte| byte.is_ascii_digit())).then(|| {
            let message = Message::new("error-ambiguous-number").quoting(text.trim());
            message.with_number("large", self.value * 1000).with_number("small", self.value)
        })
    }
}

impl Lang {
    /// Either decimal mark will do, except where this language would read it as setting off thousands.
    pub fn read_number(self, text: &str) -> Result<Typed, Message> {
        let typed = Typed::read(text)?;
        self.thousands_mark().and_then(|mark| typed.ambiguity(text, mark)).map_or(Ok(typed), Err)
    }

    /// Absent if it is a space, which nobody takes for a decimal mark.
    fn thousands_mark(self) -> Option<char> {
        match self.has_decimal_comma() {
            true => self.bundle().has_message("uses-thousands-point").then_some('.'),
            false => Some(','),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_languages_own_thousands_mark_is_ambiguous() {
        for (tag, text, expected) in [
            ("en", "1,366", "“1,366” could mean 1366 or 1.366. Write the one that you mean."),
            ("en", "-12,500", "“-12,500” could mean −12500 or −12.5. Write the one that you mean."),
            ("sr", "1.500", "„1.500“ може да значи 1500 или 1,5. Напиши оно на шта мислиш."),
            ("en", "1.500", "1.5"),
            ("en", "0,366", "0.366"),
            ("en", "1366,125", "1366.125"),
            ("en", "1,3666", "1.3666"),
            ("en", "1,3e2", "130"),
            ("sr", "1,500", "1.5"),
            ("sv", "1,366", "1.366"),
            ("sv", "1.366", "1.366"),
            ("sv", "103.30000000000001", "”103.30000000000001” avrundades till sex decimaler: 103,3."),
        ] {
            let lang = Lang::from_tag(tag).unwrap();
            let said = match lang.read_number(text) {
                Ok(Typed { value, note: None }) => value.to_string(),
                Ok(Typed { note: Some(message), .. }) | Err(message) => message.text(lang),
            };
            assert_eq!(said, expected, "{text} in {tag}");
        }
    }

    #[test]
    fn what_a_box_shows_reads_back() {
        for (lang, thousandths) in Lang::all().flat_map(|lang| (-3000..3000).map(move |count| (lang, count))) {
            let value = Num::from_millionths(thousandths * 7000);
            assert_eq!(lang.read_number(&lang.number(value)), Ok(Typed { value, note: None }));
        }
    }
}
