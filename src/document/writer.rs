//! Writes TOML a line at a time, with numbers in their exact digits.

use std::fmt::{Display, Write};

use crate::geometry::Point;

#[derive(Default)]
pub struct Writer(String);

impl Writer {
    pub fn new(format: u32) -> Self {
        Self(format!("format = {format}\n"))
    }

    pub fn table(&mut self, name: &str) {
        _ = writeln!(self.0, "\n[{name}]");
    }

    pub fn value(&mut self, key: &str, value: impl Display) {
        _ = writeln!(self.0, "{key} = {value}");
    }

    pub fn text(&mut self, key: &str, text: &str) {
        self.value(key, quoted(text));
    }

    pub fn point(&mut self, key: &str, point: Point) {
        self.value(key, list([point.x, point.y]));
    }

    /// Counts from 1, as the screen does.
    pub fn position(&mut self, key: &str, index: Option<usize>) {
        if let Some(index) = index {
            self.value(key, index + 1);
        }
    }

    /// A list with an item on each line.
    pub fn rows(&mut self, key: &str, rows: impl IntoIterator<Item = impl Display>) {
        _ = write!(self.0, "{key} = [");
        rows.into_iter().for_each(|row| _ = write!(self.0, "\n    {row},"));
        self.0 += if self.0.ends_with(',') { "\n]\n" } else { "]\n" };
    }

    /// What another writer has finished.
    pub fn lines(&mut self, lines: &str) {
        self.0 += lines;
    }

    pub fn finish(self) -> String {
        self.0
    }
}

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}

pub fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}
