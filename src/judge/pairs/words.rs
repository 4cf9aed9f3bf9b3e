//! What is said of a function for a pair of shapes.

use super::decimals::Upset;
use super::examiner::{Examiner, Trial};
use super::search::ROUNDS;
use crate::judge::{Finding, Report, reading};
use crate::python::Source;
use crate::text::Message;

/// `shown` is the worst case's example, unless the function is right.
pub fn explain(report: Report, examiner: &Examiner, shown: Option<&Trial>, source: &Source) -> Report {
    let say = |headline: &str, about, hint: Option<&str>| Report {
        headline: Message::new(headline),
        about,
        hint: hint.map(Message::new),
        ..report.clone()
    };
    let Some(shown) = shown else { return say("judge-right", tried(examiner), None) };
    let caret = reading::line_of_caret_for_power(source);
    if let Some(error) = examiner.error(shown) {
        let failing = report.failing_with(error);
        // Whatever Python has to say of it, a wrong power is the likely cause.
        let cause = caret.map(|line| Message::new("judge-caret").with("line", line));
        return Report { about: cause.unwrap_or(failing.about), line: caret.or(failing.line), ..failing };
    }
    if shown.finding == Finding::TouchOnly {
        return say("judge-touch-only", Message::new("judge-touch-only-about").then(tried(examiner)), None);
    }
    let headline = format!("case-{}-wrong", shown.kind.name());
    let answer = Message::new(if shown.says_hit { "judge-false-hit" } else { "judge-missed-hit" });
    if examiner.only_returns_none {
        say("judge-no-answer", Message::new("judge-no-answer-about"), Some("judge-no-answer-hint"))
    } else if let Some(line) = caret {
        Report { line: Some(line), ..say(&headline, Message::new("judge-caret").with("line", line), None) }
    } else if examiner.trials.iter().all(|trial| trial.says_hit == shown.says_hit) {
        let headline = if shown.says_hit { "judge-always-hit" } else { "judge-always-miss" };
        say(headline, answer, Some("judge-always-hint"))
    } else if let Some(name) = report.mistake {
        say(&headline, Message::new(format!("rule-{name}-behaves")), Some(&format!("rule-{name}-hint")))
    } else {
        say(&headline, answer, Some(&format!("case-{}-hint", shown.kind.name())))
    }
}

fn tried(examiner: &Examiner) -> Message {
    let tried = Message::new("judge-tried").with("count", examiner.trials.len());
    if Some(&examiner.largest_size) == ROUNDS.last() {
        tried
    } else {
        tried.then(Message::new("judge-slow").with("size", examiner.largest_size))
    }
}

pub fn note(upset: &Upset) -> Message {
    match upset {
        Upset::Raises(error) => Message::new("judge-decimals-raise").because(error.message()),
        Upset::Wrong => Message::new("judge-decimals-wrong"),
    }
}
