//! Values as text: `str`, `repr`, and the glance that a trace takes.

use super::Vm;
use super::format::{general, shortest};
use crate::python::error::{Fault, Outcome};
use crate::python::program::Program;
use crate::python::value::{Id, Type, Value, View};
use crate::text::Message;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Str,
    Repr,
}

struct Writer {
    text: String,
    /// Set where no program can read the text, so that what only Python could write exactly need not be refused.
    is_lenient: bool,
    /// For a glance, which stops there and runs none of the program.
    limit: Option<usize>,
    /// The containers that are being written, as one may hold itself.
    open: Vec<Value>,
}

impl Writer {
    fn is_full(&self) -> bool {
        // Four bytes hold any character.
        self.limit.is_some_and(|limit| self.text.len() > 4 * limit)
    }
}

impl Vm<'_> {
    pub fn written(&mut self, value: Value, style: Style) -> Outcome {
        let text = self.spell_out(value, style, false)?;
        self.new_text(text)
    }

    pub fn spell_out(&mut self, value: Value, style: Style, is_lenient: bool) -> Outcome<String> {
        let mut writer = Writer { text: String::new(), is_lenient, limit: None, open: Vec::new() };
        self.write(&mut writer, value, style).map(|()| writer.text)
    }

    /// Like `repr`, but of at most `limit` characters, and with no effect on the run.
    pub fn glance(&mut self, value: Value, limit: usize) -> String {
        let mut writer = Writer { text: String::new(), is_lenient: true, limit: Some(limit), open: Vec::new() };
        let steps_left = std::mem::replace(&mut self.steps_left, 200 * limit as i64);
        let is_whole = self.write(&mut writer, value, Style::Repr).is_ok();
        self.steps_left = steps_left;
        if is_whole && writer.text.chars().nth(limit).is_none() {
            return writer.text;
        }
        writer.text.chars().take(limit - 1).chain(['…']).collect()
    }

    fn write(&mut self, writer: &mut Writer, value: Value, style: Style) -> Outcome<()> {
        let brackets = match value {
            Value::Instance(id) => return self.nested(|vm| vm.write_instance(writer, id, style)),
            Value::Tuple(id) if self.heap.rows[id].len() == 1 => ["(", ",)"],
            Value::Tuple(_) => ["(", ")"],
            Value::List(_) => ["[", "]"],
            Value::Set(id) if self.heap.dicts[id].is_empty() => ["set(", ")"],
            Value::Set(id) if self.heap.dicts[id].len() > 1 && !writer.is_lenient => {
                return Err(Fault::refusal(Message::new("python-set-order")));
            }
            Value::Dict(_) | Value::Set(_) => ["{", "}"],
            Value::View(View::Keys, _) => ["dict_keys([", "])"],
            Value::View(View::Values, _) => ["dict_values([", "])"],
            Value::View(View::Items, _) => ["dict_items([", "])"],
            _ => return self.write_plain(writer, value, style),
        };
        writer.text += brackets[0];
        if writer.open.contains(&value) {
            writer.text += "...";
        } else {
            writer.open.push(value);
            self.nested(|vm| vm.write_items(writer, value))?;
            writer.open.pop();
        }
        writer.text += brackets[1];
        Ok(())
    }

    fn write_items(&mut self, writer: &mut Writer, container: Value) -> Outcome<()> {
        for index in 0.. {
            let entry = |id: Id| self.heap.dicts[id].get_index(index).map(|entry| *entry.1);
            let (item, signs) = match container {
                Value::Tuple(id) | Value::List(id) => {
                    (self.heap.rows[id].get(index).map(|item| (*item, None)), ["", "", ""])
                }
                Value::Dict(id) => (entry(id).map(|(key, value)| (key, Some(value))), ["", ": ", ""]),
                Value::View(View::Items, id) => (entry(id).map(|(key, value)| (key, Some(value))), ["(", ", ", ")"]),
                Value::View(View::Values, id) => (entry(id).map(|entry| (entry.1, None)), ["", "", ""]),
                Value::View(_, id) | Value::Set(id) => (entry(id).map(|entry| (entry.0, None)), ["", "", ""]),
                _ => break,
            };
            let Some((first, second)) = item.filter(|_| !writer.is_full()) else { break };
            self.spend(10 + writer.open.len())?;
            writer.text.extend([if index > 0 { ", " } else { "" }, signs[0]]);
            self.write(writer, first, Style::Repr)?;
            writer.text += signs[1];
            second.map(|second| self.write(writer, second, Style::Repr)).transpose()?;
            writer.text += signs[2];
        }
        Ok(())
    }

    #[inline(never)]
    fn write_plain(&mut self, writer: &mut Writer, value: Value, style: Style) -> Outcome<()> {
        let text = match value {
            Value::None => "None".into(),
            Value::NotImplemented => "NotImplemented".into(),
            Value::Bool(truth) => if truth { "True" } else { "False" }.into(),
            Value::Int(number) => number.to_string(),
            Value::Big(id) => {
                self.spend((self.heap.bigs[id].bits() as usize / 64).pow(2))?;
                self.heap.bigs[id].to_string()
            }
            Value::Float(number) => self.spend(60).map(|()| shortest(number))?,
            Value::Text(id) if style == Style::Str => self.heap.texts[id].clone(),
            Value::Text(id) => {
                let text = &self.heap.texts[id];
                quoted(&text[..text.floor_char_boundary(writer.limit.map_or(text.len(), |limit| 4 * limit))])
            }
            Value::Range(id) => {
                match &self.heap.rows[id].iter().filter_map(|part| part.small_int()).collect::<Vec<_>>()[..] {
                    [start, stop, step, _] if *step != 1 => format!("range({start}, {stop}, {step})"),
                    parts => format!("range({}, {})", parts[0], parts[1]),
                }
            }
            Value::Rect(id) => format!("Rect({})", self.heap.rects[id].map(|number| number.to_string()).join(", ")),
            Value::Vector(id) => {
                self.spend(200)?;
                let numbers = self.heap.vectors[id].map(|number| general(number, 6)).join(", ");
                if style == Style::Str { format!("[{numbers}]") } else { format!("Vector2({numbers})") }
            }
            Value::Type(_) => format!("<class '{}'>", self.class_name(value)),
            Value::Class(_) => format!("<class '__main__.{}'>", self.class_name(value)),
            Value::Opaque { .. } if writer.is_lenient => "?".into(),
            _ if writer.is_lenient => format!("<{}>", self.type_name(value)),
            _ => return self.known(value).and(Err(Fault::unsupported(&format!("str({})", self.type_name(value))))),
        };
        self.spend(20 + text.len())?;
        writer.text += &text;
        Ok(())
    }

    fn write_instance(&mut self, writer: &mut Writer, id: Id, style: Style) -> Outcome<()> {
        let (value, class) = (Value::Instance(id), self.heap.instances[id].class);
        let root = self.root_of(class);
        let args = self.heap.instances[id].members.get(Program::ARGS).filter(|_| root.is_error());
        if writer.limit.is_none() {
            let mut own = if style == Style::Str { self.special(value, "__str__", &[])? } else { None };
            if let Some(args) = args.filter(|_| style == Style::Str && own.is_none()) {
                own = Some(self.error_text(class, args)?);
            }
            if own.is_none() {
                own = self.special(value, "__repr__", &[])?;
            }
            if let Some(text) = own {
                self.text(text)?;
                return self.write_plain(writer, text, Style::Str);
            }
        }
        if matches!(root, Type::Rect | Type::Vector2) && writer.is_lenient {
            return self.write_plain(writer, self.core(value), style);
        }
        let is_namespace = class == Value::Type(Type::SimpleNamespace);
        let is_exact = is_namespace || args.is_some() || self.record_of(class).is_some();
        if !is_exact && !writer.is_lenient {
            return Err(Fault::unsupported(&format!("str({})", self.type_name(value))));
        }
        writer.text.extend([if is_namespace { "namespace" } else { self.class_name(class) }, "("]);
        match args {
            _ if writer.open.contains(&value) => writer.text += "...",
            Some(args) => self.write_items(writer, args)?,
            None => self.write_members(writer, id)?,
        }
        writer.text += ")";
        Ok(())
    }

    fn write_members(&mut self, writer: &mut Writer, id: Id) -> Outcome<()> {
        let instance = &self.heap.instances[id];
        let members = match self.record_of(instance.class) {
            Some(record) => {
                record.fields.0.iter().filter_map(|field| Some((field.0, instance.members.get(field.0)?))).collect()
            }
            None => instance.members.0.clone(),
        };
        self.spend(members.len().saturating_mul(members.len()))?;
        writer.open.push(Value::Instance(id));
        for (index, (name, member)) in members.into_iter().enumerate() {
            if writer.is_full() {
                break;
            }
            writer.text.extend([if index > 0 { ", " } else { "" }, self.program.text(name), "="]);
            self.spend(10 + self.program.text(name).len())?;
            self.write(writer, member, Style::Repr)?;
        }
        writer.open.pop();
        Ok(())
    }

    pub fn join(&mut self, separator: &str, pieces: Value) -> Outcome {
        let pieces = self.collect(pieces)?;
        let pieces = pieces.into_iter().map(|piece| self.text(piece)).collect::<Outcome<Vec<_>>>()?;
        self.afford(pieces.iter().fold(0_usize, |sum, piece| sum.saturating_add(piece.len() + separator.len())) / 4)?;
        let (text, count) = (pieces.join(separator), pieces.len());
        self.spend(4 * count)?;
        self.new_text(text)
    }
}

fn quoted(text: &str) -> String {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    let mut quoted = String::from(quote);
    for letter in text.chars() {
        match letter {
            '\\' | '\n' | '\r' | '\t' => quoted.extend(letter.escape_default()),
            _ if letter == quote => quoted.extend(['\\', quote]),
            '\0'..' ' | '\x7f'..='\u{a0}' | '\u{ad}' => quoted += &format!("\\x{:02x}", u32::from(letter)),
            _ => quoted.push(letter),
        }
    }
    quoted.push(quote);
    quoted
}
