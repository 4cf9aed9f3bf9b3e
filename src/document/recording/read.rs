//! Reads a recording, a line at a time.

use super::identity::Tracker;
use super::{
    Colour, Ending, Frame, Input, LARGEST_RECORDING, MOST_FRAMES, MOST_SHAPES, Placed, Recording, SIGNATURE, ShapeId,
    Source, Stamp, Window,
};
use crate::document::reader::{Problem, Read};
use crate::text::Message;

const VERSION: &str = "1";
/// Of stamps, and of source lines.
const MOST_ENTRIES: usize = 500_000;
/// In bytes, of any line but a frame.
const LONGEST_ENTRY: usize = 64 << 10;

#[derive(Default)]
struct Reader {
    recording: Recording,
    window: Option<Window>,
    tracker: Tracker,
    /// The frame that is being read.
    shapes: Vec<Placed>,
    shape_count: usize,
}

impl Recording {
    /// A last line without its end is one that a kill cut short, and is left out.
    pub fn read(bytes: &[u8]) -> Read<Self> {
        if bytes.len() > LARGEST_RECORDING {
            return Err(Message::new("error-file-too-large").with("megabytes", LARGEST_RECORDING >> 20).into());
        }
        let bytes = unwrapped(bytes);
        let mut whole = bytes.iter().rposition(|byte| *byte == b'\n').map_or(0, |last| last + 1);
        // An editor may drop the last line's end.
        if std::str::from_utf8(&bytes[whole..]).is_ok_and(|last| last.strip_prefix("end ").and_then(ending).is_some()) {
            whole = bytes.len();
        }
        let text = std::str::from_utf8(&bytes[..whole]).map_err(|_| Message::new("error-not-utf8"))?;
        let mut lines = (1..).zip(text.lines().map(str::trim_ascii_end)).filter(|(_, line)| !line.is_empty());
        match lines.next().and_then(|(_, line)| line.strip_prefix(SIGNATURE)) {
            Some(VERSION) => {}
            Some(other) => return Err(Message::new("error-recording-version").quoting(other).into()),
            None if text.is_empty() => return Err(Message::new("error-recording-cut-short").into()),
            None => return Err(Message::new("error-recording-damaged").into()),
        }
        let mut reader = Reader::default();
        for (number, line) in lines {
            let refusal = |cause| Problem { line: Some(number), cause };
            let is_understood = reader.line(line).is_some();
            if reader.is_past_limits() {
                let cause = Message::new("error-recording-too-long").with("frames", MOST_FRAMES);
                return Err(refusal(cause.with("shapes", MOST_SHAPES)));
            } else if !is_understood {
                return Err(refusal(Message::new("error-recording-damaged")));
            }
        }
        match reader.recording {
            Self { frames, ending: Ending::Crashed(report), .. } if frames.is_empty() => {
                let error = report.lines().find(|line| !line.starts_with([' ']) && !line.starts_with("Traceback"));
                let error = printable(error.unwrap_or_default().to_owned());
                Err(Message::new("error-recording-crashed").with("error", error).into())
            }
            Self { frames, ending: Ending::Killed, .. } if frames.is_empty() => {
                Err(Message::new("error-recording-cut-short").into())
            }
            Self { frames, .. } if frames.is_empty() => Err(Message::new("error-recording-empty").into()),
            recording => Ok(Self { text: text.to_owned(), ..recording }),
        }
    }
}

impl Reader {
    fn is_past_limits(&self) -> bool {
        let Recording { frames, stamps, sources, .. } = &self.recording;
        frames.len() > MOST_FRAMES || self.shape_count > MOST_SHAPES || stamps.len().max(sources.len()) > MOST_ENTRIES
    }

    fn line(&mut self, line: &str) -> Option<()> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match word {
            "F" => self.frame(Input::None, rest)?,
            "M" => self.frame(Input::Pointed, rest)?,
            "R" => self.frame(Input::Routine, rest)?,
            "wait" => self.recording.frames.last_mut()?.is_held = true,
            "K" => self.frame(Input::Pressed, rest)?,
            _ if rest.len() > LONGEST_ENTRY => return None,
            "game" => self.recording.game = printable(serde_json::from_str(rest).ok()?),
            "source" => {
                let (file, line, text) = serde_json::from_str(rest).ok()?;
                self.recording.sources.push(Source { file: printable(file), line, text: printable(text) });
            }
            "stamp" => {
                let stamp = self.stamp(rest)?;
                self.recording.stamps.push(stamp);
            }
            "window" => {
                let mut words = rest.split(' ');
                let mut length = || words.next()?.parse().ok().filter(|length| *length > 0);
                let (width, height, background) = (length()?, length()?, colour(words.next()?)?);
                self.window = Some(Window { width, height, background, is_picture: words.next() == Some("picture") });
            }
            "end" => self.recording.ending = ending(rest)?,
            _ => return None,
        }
        Some(())
    }

    fn stamp(&self, line: &str) -> Option<Stamp> {
        let mut words = line.split(' ');
        let source = words.next()?.parse().ok().filter(|source| *source < self.recording.sources.len())?;
        let (drawn, colour) = (words.next()?.parse().ok()?, colour(words.next()?)?);
        let numbers: Vec<i32> = words.map(|word| word.parse::<i16>().ok().map(i32::from)).collect::<Option<_>>()?;
        let ([w @ (1..), h @ (1..), stroke], rest) = numbers.split_first_chunk()? else { return None };
        let (pairs, []) = rest.as_chunks() else { return None };
        let number = self.recording.stamps.len();
        Some(Stamp { number, source, drawn, colour, size: [*w, *h], stroke: (*stroke).max(0), pairs: pairs.to_vec() })
    }

    fn frame(&mut self, input: Input, line: &str) -> Option<()> {
        let Recording { frames, placed, stamps, .. } = &mut self.recording;
        let last = frames.last().map_or(0..0, |frame| frame.shapes.clone());
        let (before, shapes) = (&placed[last.clone()], &mut self.shapes);
        shapes.clear();
        let mut rest = line.as_bytes();
        while !rest.is_empty() && shapes.len() <= MOST_SHAPES {
            let next = shapes.len();
            match numbers(&mut rest)? {
                (1, [same, ..]) => shapes.extend(before.get(next..next + usize::try_from(same).ok()?)?),
                (2, [dx, dy, _]) => {
                    let old = *before.get(next)?;
                    shapes.push(Placed { at: place(i32::from(old.at[0]) + dx, i32::from(old.at[1]) + dy)?, ..old });
                }
                (_, [stamp, x, y]) => {
                    let stamp = u32::try_from(stamp).ok().filter(|stamp| (*stamp as usize) < stamps.len())?;
                    shapes.push(Placed { stamp, at: place(x, y)?, id: ShapeId(0) });
                }
            }
        }
        self.shape_count += shapes.len();
        let range = if before == shapes.as_slice() {
            last
        } else {
            self.tracker.identify(stamps, before, shapes);
            placed.extend_from_slice(shapes);
            placed.len() - shapes.len()..placed.len()
        };
        frames.push(Frame { shapes: range, window: self.window?, input, is_held: false });
        Some(())
    }
}

/// Without the byte order mark and blank lines that an editor or a paste may put first.
pub(super) fn unwrapped(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start()
}

fn ending(line: &str) -> Option<Ending> {
    use Ending::*;
    let (how, report) = line.split_once(' ')?;
    let all = [Closed, Exited, Crashed(serde_json::from_str(report).ok()?), Interrupted, Stopped, Stalled, Full];
    all.into_iter().find(|ending| ending.name() == how)
}

/// Takes one word of up to three numbers, and says how many it had. Nearly all of a file passes through here.
fn numbers(rest: &mut &[u8]) -> Option<(usize, [i32; 3])> {
    let mut values = [0; 3];
    for count in 1..=3 {
        let unsigned = rest.strip_prefix(b"-");
        let digits = unsigned.unwrap_or(rest);
        let length = digits.iter().take(8).take_while(|byte| byte.is_ascii_digit()).count();
        let size = digits[..length].iter().fold(0, |sum, digit| sum * 10 + i32::from(digit - b'0'));
        values[count - 1] = if unsigned.is_some() { -size } else { size };
        *rest = digits.get(length + 1..).unwrap_or_default();
        match digits.get(length) {
            _ if length == 0 => break,
            Some(b',') => {}
            Some(b' ') | None => return Some((count, values)),
            Some(_) => break,
        }
    }
    None
}

fn place(x: i32, y: i32) -> Option<[i16; 2]> {
    Some([x.try_into().ok()?, y.try_into().ok()?])
}

fn colour(digits: &str) -> Option<Colour> {
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}

fn printable(text: String) -> String {
    text.replace(char::is_control, " ")
}
