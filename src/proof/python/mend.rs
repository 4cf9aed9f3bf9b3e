//! A file that holds a mistake and its mend: faulty lines end in `# @fault`, and `# mend:` comments follow them.

use super::{Line, Standing};

const FAULT: &str = "  # @fault";
const MEND: &str = "# mend: ";

/// A correction is indented as the first of the faulty lines that it replaces.
pub(super) fn lines(file: &'static str) -> Vec<Line> {
    let (mut lines, mut indent) = (Vec::<Line>::new(), 0);
    for source in file.lines() {
        let is_faulty = source.ends_with(FAULT);
        if is_faulty && lines.last().is_none_or(|line| line.standing != Standing::Faulty) {
            indent = source.len() - source.trim_start().len();
        }
        lines.push(match source.trim_start().strip_prefix(MEND) {
            Some(source) => Line { source, indent, standing: Standing::Correction },
            None => Line::new(source, if is_faulty { Standing::Faulty } else { Standing::Sound }),
        });
    }
    lines
}

/// The file as it runs with its mistake, or mended, and with none of the marks.
pub(super) fn text(file: &'static str, is_mended: bool) -> String {
    let left_out = if is_mended { Standing::Faulty } else { Standing::Correction };
    let kept = lines(file).into_iter().filter(|line| line.standing != left_out);
    let text = String::from_iter(kept.map(|line| line.code() + "\n"));
    if is_mended { text.replacen("Faulty:", "Mended. The mistake was:", 1) } else { text }
}
