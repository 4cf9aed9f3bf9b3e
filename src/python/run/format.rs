//! Numbers as text, and the three ways to format: f-strings, `str.format` and `%`.

use num_traits::Signed;

use super::{Args, Style, Vm};
use crate::python::error::{Fault, Outcome, fault};
use crate::python::value::Value;

const WIDEST: usize = 1_000;

fn not_finite(number: f64) -> Option<String> {
    (!number.is_finite()).then(|| number.to_string().to_lowercase())
}

fn split_exponent(scientific: &str) -> (&str, i32) {
    scientific.split_once('e').map_or((scientific, 0), |(digits, exponent)| (digits, exponent.parse().unwrap_or(0)))
}

fn with_exponent(digits: &str, exponent: i32) -> String {
    format!("{digits}e{exponent:+03}")
}

/// As `repr` writes a float.
pub fn shortest(number: f64) -> String {
    not_finite(number).unwrap_or_else(|| match split_exponent(&format!("{number:e}")) {
        (_, -4..16) if number.fract() == 0.0 => format!("{number:.1}"),
        (digits, exponent) => {
            // Of two shortest forms that are equally near, Python takes the even one, as exact rounding does.
            let places = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
            let even = general(number, places + 1);
            match exponent {
                -4..16 if even.parse() == Ok(number) => even,
                -4..16 => number.to_string(),
                _ => with_exponent(digits, exponent),
            }
        }
    })
}

/// The format `g`.
pub fn general(number: f64, digits: usize) -> String {
    let trimmed = |text: &str| {
        if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text }.to_owned()
    };
    not_finite(number).unwrap_or_else(|| match split_exponent(&format!("{number:.*e}", digits - 1)) {
        (_, exponent) if (-4..digits as i32).contains(&exponent) => {
            trimmed(&format!("{number:.*}", (digits as i32 - 1 - exponent) as usize))
        }
        (mantissa, exponent) => with_exponent(&trimmed(mantissa), exponent),
    })
}

/// `[[fill]align][sign][0][width][,][.precision][kind]`
#[derive(Default)]
struct Spec {
    fill: Option<char>,
    align: Option<char>,
    sign: Option<char>,
    is_zero_padded: bool,
    width: usize,
    grouping: Option<char>,
    precision: Option<usize>,
    kind: Option<char>,
}

impl Spec {
    fn parse(text: &str) -> Option<Self> {
        let mut signs = text.chars().peekable();
        let fill = signs.next_if(|_| text.chars().nth(1).is_some_and(|second| "<>^".contains(second)));
        let (align, sign) = (signs.next_if(|c| "<>^".contains(*c)), signs.next_if(|c| "+- ".contains(*c)));
        let is_zero_padded = signs.next_if_eq(&'0').is_some();
        let number = |signs: &mut std::iter::Peekable<std::str::Chars>| {
            String::from_iter(std::iter::from_fn(|| signs.next_if(char::is_ascii_digit)))
        };
        let (width, grouping) =
            (format!("0{}", number(&mut signs)).parse().ok()?, signs.next_if(|c| ",_".contains(*c)));
        let precision = if signs.next_if_eq(&'.').is_some() { Some(number(&mut signs).parse().ok()?) } else { None };
        let spec = Self { fill, align, sign, is_zero_padded, width, grouping, precision, kind: signs.next() };
        let is_plain = !is_zero_padded || (grouping.is_none() && align.is_none());
        (signs.next().is_none() && is_plain && width.max(precision.unwrap_or(0)) <= WIDEST).then_some(spec)
    }

    fn padded(&self, text: &str, usual: char) -> String {
        let room = self.width.saturating_sub(text.chars().count());
        let before = match self.align.unwrap_or(usual) {
            '<' => 0,
            '^' => room / 2,
            _ => room,
        };
        let padding = |count| String::from(self.fill.unwrap_or(' ')).repeat(count);
        padding(before) + text + &padding(room - before)
    }

    fn signed(&self, is_negative: bool, mut digits: String) -> String {
        if let Some(separator) = self.grouping {
            let whole = digits.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(digits.len());
            (1..whole).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, separator));
        }
        let sign = String::from_iter(if is_negative { Some('-') } else { self.sign.filter(|sign| *sign != '-') });
        let zeros = if self.is_zero_padded { self.width.saturating_sub(sign.len() + digits.len()) } else { 0 };
        self.padded(&(sign + &"0".repeat(zeros) + &digits), '>')
    }

    fn float(&self, number: f64) -> Option<String> {
        let (size, places) = (number.abs(), self.precision.unwrap_or(6));
        let fixed = |size: f64| not_finite(size).unwrap_or_else(|| format!("{size:.places$}"));
        let digits = match self.kind {
            None if self.precision.is_none() => shortest(size),
            Some('f') => fixed(size),
            Some('%') => fixed(size * 100.0) + "%",
            Some('g') => general(size, places.max(1)),
            Some('e') => not_finite(size).unwrap_or_else(|| {
                let scientific = format!("{size:.places$e}");
                let (digits, exponent) = split_exponent(&scientific);
                with_exponent(digits, exponent)
            }),
            _ => return None,
        };
        Some(self.signed(number.is_sign_negative() && !number.is_nan(), digits))
    }
}

impl Vm<'_> {
    pub fn format(&mut self, value: Value, written: &str) -> Outcome<String> {
        if written.is_empty() {
            return self.spell_out(value, Style::Str, false);
        }
        let refusal = || Fault::unsupported(&format!("{{:{written}}}"));
        let spec = Spec::parse(written).ok_or_else(refusal)?;
        self.spend(200 + spec.width + 50 * spec.precision.unwrap_or(0))?;
        let bad = || fault!(ValueError, "python-bad-value", function = format!("{{:{written}}}"));
        match (value, spec.kind) {
            (Value::Text(_), Some('d' | 'f' | 'e' | 'g' | '%')) | (Value::Float(_), Some('d' | 's')) => Err(bad()),
            (Value::Text(id), None | Some('s'))
                if spec.sign.is_none() && spec.grouping.is_none() && !spec.is_zero_padded =>
            {
                self.spend(self.heap.texts[id].len())?;
                Ok(spec.padded(
                    &String::from_iter(self.heap.texts[id].chars().take(spec.precision.unwrap_or(usize::MAX))),
                    '<',
                ))
            }
            (Value::Text(_), _) => Err(refusal()),
            (Value::Int(_) | Value::Big(_) | Value::Bool(_), None | Some('d')) => {
                let number = spec.precision.map_or_else(|| self.big(value), |_| Err(bad()))?;
                self.spend(10 * number.bits() as usize)?;
                Ok(spec.signed(number.is_negative(), number.abs().to_string()))
            }
            _ => {
                let number = self.float(value)?;
                self.spend(if number.abs() > 1e15 { 5_000 } else { 0 })?;
                spec.float(number).ok_or_else(refusal)
            }
        }
    }

    pub(super) fn percent_format(&mut self, template: &str, values: Value) -> Outcome {
        let mut values =
            if let Value::Tuple(id) = values { self.heap.rows[id].clone() } else { vec![values] }.into_iter();
        self.spend(template.len() + values.len())?;
        let miscounted = || fault!(TypeError, "python-wrong-count", function = "%");
        let (mut text, mut rest) = (String::new(), template);
        while let Some((before, field)) = rest.split_once('%') {
            let end = field.find(|sign: char| !"+-.0123456789".contains(sign));
            let Some(end) = end.filter(|end| field[*end..].starts_with(['%', 's', 'r', 'd', 'i', 'f', 'e', 'g']))
            else {
                return Err(Fault::unsupported(&rest[before.len()..]));
            };
            let (kind, flags) = (&field[end..=end], field[..end].replacen('-', "<", 1));
            text += before;
            rest = &field[end + 1..];
            if kind == "%" {
                text += kind;
                continue;
            }
            let value = values.next().ok_or_else(miscounted)?;
            let (value, spec) = match kind {
                "s" | "r" => {
                    let written = self.written(value, if kind == "s" { Style::Str } else { Style::Repr })?;
                    (written, format!(">{flags}").replace("><", "<"))
                }
                _ if kind == "d" && flags.contains('.') => return Err(Fault::unsupported("%.d")),
                "d" | "i" => (self.rounded(value, f64::trunc)?, flags + "d"),
                _ => (Value::Float(self.float(value)?), flags + kind),
            };
            text += &self.format(value, &spec)?;
        }
        // Python takes a lone list or dict for a mapping, which need not be used.
        if values.any(|value| !matches!(value, Value::List(_) | Value::Dict(_))) {
            return Err(miscounted());
        }
        self.new_text(text + rest)
    }

    /// `str.format`, whose receiver is the first argument.
    pub fn brace_format(&mut self, args: Args) -> Outcome {
        let template = self.text(args[0])?.to_owned();
        self.spend(template.len())?;
        let (mut text, mut rest, mut automatic) = (String::new(), template.as_str(), 0..);
        while let Some(at) = rest.find(['{', '}']) {
            let (brace, after) = (&rest[at..=at], &rest[at + 1..]);
            text += &rest[..at];
            if let Some(after) = after.strip_prefix(brace) {
                (text, rest) = (text + brace, after);
                continue;
            }
            let (field, after) =
                after.split_once('}').filter(|_| brace == "{").ok_or_else(|| Fault::unsupported(&template))?;
            let (name, spec) = field.split_once(':').unwrap_or((field, ""));
            let value = match if name.is_empty() { automatic.next() } else { name.parse::<u32>().ok() } {
                Some(index) => args[1 + self.position(Value::Int(index.into()), args.len() as i64 - 1)? as usize],
                None => args.named(self, name).ok_or_else(|| Fault::unsupported(&format!("{{{field}}}")))?,
            };
            self.spend(args.named.len())?;
            (text, rest) = (text + &self.format(value, spec)?, after);
        }
        self.new_text(text + rest)
    }
}
