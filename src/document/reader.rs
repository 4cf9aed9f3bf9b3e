//! Reads typed values out of TOML, and says on which line one is wrong.
//!
//! Numbers are read from their digits, never through a float. Letter case is ignored.

use std::cell::{OnceCell, RefCell};
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::checks::Checks;
use super::{link, syntax};
use crate::geometry::{Num, Point};
use crate::text::{Message, Typed};

/// In bytes. An hour in which a key changes at nearly every frame takes 2.5 MB, and the parser can need a
/// hundred times a file's size in memory.
pub const LARGEST_FILE: usize = 4 << 20;
/// Signs that cost the parser much memory, with how many a file may have. A table takes a kilobyte, and a list half.
const COSTLY_SIGNS: [(&[u8], usize, &str); 2] =
    [(b"=.{", 100_000, "error-too-many-keys"), (b"[", 400_000, "error-too-many-lists")];

/// Why a file was refused, or what its author should know of one that opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub line: Option<usize>,
    pub cause: Message,
}

impl Problem {
    /// The whole message: file, line and cause.
    pub fn in_file(self, file: &str) -> Message {
        let place = match self.line {
            Some(line) => Message::new("error-in-line").with("line", line),
            None => Message::new("error-in-file"),
        };
        place.with("file", file).because(self.cause)
    }
}

impl From<Message> for Problem {
    fn from(cause: Message) -> Self {
        Self { line: None, cause }
    }
}

pub type Read<T> = Result<T, Problem>;

/// Hands the top table of a TOML document to `read`.
pub fn read_document<T>(bytes: &[u8], read: impl FnOnce(Table) -> Read<T>) -> Read<T> {
    if bytes.len() > LARGEST_FILE {
        return Err(Message::new("error-file-too-large").with("megabytes", LARGEST_FILE >> 20).into());
    }
    for (signs, most, refusal) in COSTLY_SIGNS {
        if bytes.iter().filter(|byte| signs.contains(byte)).count() > most {
            return Err(Message::new(refusal).with("most", most).into());
        }
    }
    read_unlimited(bytes, read)
}

/// The same for what the program stored itself, which may be larger than a file that it would open.
pub fn read_unlimited<T>(bytes: &[u8], read: impl FnOnce(Table) -> Read<T>) -> Read<T> {
    let source = std::str::from_utf8(bytes).map_err(|error| Problem {
        line: Some(1 + bytes[..error.valid_up_to()].iter().filter(|byte| **byte == b'\n').count()),
        cause: Message::new("error-not-utf8"),
    })?;
    let source = syntax::straightened(source);
    let file = File { source: &source, line_ends: OnceCell::new(), checks: RefCell::default() };
    let document = DeTable::parse(&source)
        .map_err(|error| file.problem_at(&error.span().unwrap_or_default(), syntax::diagnosis(&source, &error)))?;
    read(Table { file: &file, entries: document.get_ref(), span: 0..0 })
}

struct File<'a> {
    source: &'a str,
    line_ends: OnceCell<Vec<usize>>,
    checks: RefCell<Checks>,
}

impl File<'_> {
    fn line_at(&self, offset: usize) -> usize {
        let ends = self.line_ends.get_or_init(|| self.source.match_indices('\n').map(|(end, _)| end).collect());
        1 + ends.partition_point(|end| *end < offset)
    }

    fn problem_at(&self, span: &Range<usize>, cause: Message) -> Problem {
        Problem { line: Some(self.line_at(span.start)), cause }
    }
}

#[derive(Clone)]
pub struct Table<'a> {
    file: &'a File<'a>,
    entries: &'a DeTable<'a>,
    span: Range<usize>,
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    file: &'a File<'a>,
    pub key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Table<'a> {
    /// Refuses any other key, so that a misspelt one is never silently ignored.
    pub fn allow_only(&self, keys: &[&str]) -> Read<()> {
        let mut seen = Vec::new();
        for key in self.entries.keys() {
            let cause = match keys.iter().position(|known| known.eq_ignore_ascii_case(key.get_ref())) {
                None => Message::unknown_name("error-unknown-key", key.get_ref(), keys.iter().copied()),
                Some(index) if seen.contains(&index) => Message::new("error-key-twice").with("key", keys[index]),
                Some(index) => {
                    seen.push(index);
                    continue;
                }
            };
            return Err(self.file.problem_at(&key.span(), cause));
        }
        Ok(())
    }

    pub fn source(&self) -> &'a str {
        self.file.source
    }

    /// What has been noted, or left for later, in the whole file so far.
    pub fn take_checks(&self) -> Checks {
        self.file.checks.take()
    }

    /// `check` refuses the file, or gives notes on it. It is run only by those who take the checks.
    pub fn check_later(&self, check: impl Future<Output = Read<Vec<Problem>>> + 'static) {
        self.file.checks.borrow_mut().add(check);
    }

    /// Rewrites the latest note that a number was rounded, if that was in this table.
    pub fn amend_rounding(&self, amend: impl FnOnce(Message) -> Message) {
        let notes = &mut self.file.checks.borrow_mut().notes;
        let Some(note) = notes.iter_mut().rfind(|note| note.cause.is("note-rounded")) else { return };
        if note.line >= Some(self.file.line_at(self.span.start)) {
            note.cause = amend(note.cause.clone());
        }
    }

    pub fn values(&self) -> impl Iterator<Item = Value<'a>> + use<'a> {
        let file = self.file;
        self.entries.iter().map(move |(key, value)| Value { file, key: key.get_ref(), value })
    }

    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        self.values().find(|value| value.key.eq_ignore_ascii_case(key))
    }

    pub fn require(&self, key: &str) -> Read<Value<'a>> {
        self.get(key).ok_or_else(|| self.problem(&[], Message::new("error-missing-key").with("key", key)))
    }

    /// Reads `key` with `read`, if it is there.
    pub fn optional<T>(&self, key: &str, read: impl FnOnce(Value<'a>) -> Read<T>) -> Read<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// Replaces a default with what `key` says, if it is there.
    pub fn update<T>(&self, key: &str, slot: &mut T, read: impl FnOnce(Value<'a>) -> Read<T>) -> Read<()> {
        if let Some(value) = self.optional(key, read)? {
            *slot = value;
        }
        Ok(())
    }

    /// A problem on the line of the first of `keys` that is there, or else on the table's own.
    pub fn problem(&self, keys: &[&str], cause: Message) -> Problem {
        let span = keys.iter().find_map(|key| self.get(key)).map_or(self.span.clone(), |value| value.value.span());
        self.file.problem_at(&span, cause)
    }

    /// Two keys cannot both be there. The problem is on the line of the `other`.
    pub fn clash(&self, one: &str, other: &str) -> Problem {
        self.problem(&[other], Message::new("error-keys-clash").with("one", one).with("other", other))
    }
}

impl<'a> Value<'a> {
    pub fn problem(self, cause: Message) -> Problem {
        self.file.problem_at(&self.value.span(), cause)
    }

    /// Tells the file's author of something that does not stop it from opening.
    pub fn note(self, cause: Message) {
        self.file.checks.borrow_mut().note(self.problem(cause));
    }

    /// As [`Table::check_later`], for what is on this value's line.
    pub fn check_later(self, check: impl Future<Output = Result<Vec<Message>, Message>> + 'static) {
        let line = self.line();
        let on_line = move |cause| Problem { line, cause };
        let check = async move { Ok(check.await.map_err(on_line)?.into_iter().map(on_line).collect()) };
        self.file.checks.borrow_mut().add(check);
    }

    pub fn line(self) -> Option<usize> {
        Some(self.file.line_at(self.value.span().start))
    }

    pub fn is_table(self) -> bool {
        self.value.get_ref().is_table()
    }

    pub fn is_list(self) -> bool {
        self.value.get_ref().is_array()
    }

    /// With its quotes and escapes.
    pub fn as_written(self) -> &'a str {
        &self.file.source[self.value.span()]
    }

    fn expected(self, kind: &str) -> Problem {
        self.problem(Message::new(format!("error-expected-{kind}")).with("key", self.key))
    }

    pub fn table(self) -> Read<Table<'a>> {
        let entries = self.value.get_ref().as_table().ok_or_else(|| self.expected("table"))?;
        Ok(Table { file: self.file, entries, span: self.value.span() })
    }

    pub fn list(self) -> Read<Vec<Self>> {
        let items = self.value.get_ref().as_array().ok_or_else(|| {
            let advice = self.value.get_ref().as_table().and_then(|_| syntax::single_brackets(self.key));
            advice.map_or_else(|| self.expected("list"), |advice| self.problem(advice))
        })?;
        Ok(items.iter().map(|value| Self { value, ..self }).collect())
    }

    /// A list of exactly this many values. `form` shows the reader what they are.
    pub fn tuple<const N: usize>(self, form: &str) -> Read<[Self; N]> {
        let items = self.list().unwrap_or_default();
        let key = if items.len() > N { "error-too-many-values" } else { "error-expected-form" };
        items.try_into().map_err(|_| self.problem(Message::new(key).with("key", self.key).with("form", form)))
    }

    pub fn text(self) -> Read<&'a str> {
        self.value.get_ref().as_str().ok_or_else(|| self.expected("text"))
    }

    /// The bytes that [`link::squeeze`] has made this text of.
    pub fn unpacked(self, most_bytes: usize) -> Read<Vec<u8>> {
        let damaged = |_| self.problem(Message::new("error-packed-damaged").with("key", self.key));
        link::unsqueeze(self.text()?, most_bytes).map_err(damaged)
    }

    pub fn flag(self) -> Read<bool> {
        self.value.get_ref().as_bool().ok_or_else(|| self.expected("flag"))
    }

    fn digits(self) -> Read<&'a str> {
        match self.value.get_ref() {
            DeValue::Integer(integer) if integer.radix() == 10 => Ok(integer.as_str()),
            DeValue::Float(float) => Ok(float.as_str()),
            DeValue::String(text) => Ok(text),
            _ => Err(self.expected("number")),
        }
    }

    pub fn number(self) -> Read<Num> {
        let digits = self.digits()?;
        let typed = Typed::read(digits).map_err(|cause| self.problem(cause))?;
        // A file has no language. Few write one and a half as 1,500, but 54,125 may well have decimals.
        match typed.ambiguity(digits, ',') {
            Some(doubt) if typed.value.places() < 3 => return Err(self.problem(doubt)),
            Some(_) => self.note(Message::new("note-decimal-comma").quoting(digits).with_number("value", typed.value)),
            None => typed.note.into_iter().for_each(|note| self.note(note)),
        }
        Ok(typed.value)
    }

    pub fn numbers<const N: usize>(self, form: &str) -> Read<[Num; N]> {
        let mut numbers = [Num::ZERO; N];
        for (number, value) in numbers.iter_mut().zip(self.tuple::<N>(form)?) {
            *number = value.number()?;
        }
        Ok(numbers)
    }

    pub fn pair(self, form: &str) -> Read<Point> {
        self.numbers(form).map(|[x, y]| Point::new(x, y))
    }

    pub fn point(self) -> Read<Point> {
        self.pair("[x, y]")
    }

    /// A whole number from `least` to `most`.
    pub fn count(self, least: u32, most: u32) -> Read<u32> {
        let digits = self.digits()?;
        let whole = digits.trim().parse().ok().or_else(|| self.number().ok()?.to_whole()?.try_into().ok());
        whole.filter(|count| (least..=most).contains(count)).ok_or_else(|| {
            self.problem(
                Message::new("error-expected-count").with("key", self.key).with("least", least).with("most", most),
            )
        })
    }

    /// Whichever of `choices` has this name.
    pub fn choice<T: Copy>(self, choices: &[T], name: impl Fn(T) -> &'static str) -> Read<T> {
        choose(self.text()?, choices, name).map_err(|cause| self.problem(cause))
    }
}

/// Whichever of `choices` is named `typed`, in any letter case.
pub fn choose<T: Copy>(typed: &str, choices: &[T], name: impl Fn(T) -> &'static str) -> Result<T, Message> {
    let found = choices.iter().copied().find(|choice| name(*choice).eq_ignore_ascii_case(typed.trim()));
    found.ok_or_else(|| Message::unknown_name("error-unknown-name", typed, choices.iter().map(|choice| name(*choice))))
}
