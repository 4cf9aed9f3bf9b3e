//! What the judge has found, or while a call is stepped, the values in its line.

use std::sync::Arc;

use eframe::egui::{Align2, CursorIcon, Galley, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::figure::{Face, Style, Tone};
use crate::judge::{Case, Finding};
use crate::say;
use crate::session::{CodeCommand, MyCode, Stepping};
use crate::sorting::Sorting;
use crate::ui::paint;
use crate::ui::theme::{BODY, CONTROL, CONTROL_ROUNDING, PADDING, SMALL, TARGET};
use crate::ui::view::View;
use crate::ui::widgets::{
    Button, announce, card, card_edge, describe, fitted, focus_ring, scrolling, take_top, verbatim,
};

const HEADLINE: Style = Style::new(Face::Bold, 20.0);
const CHIP_GAP: f32 = 6.0;

enum Part<'a> {
    /// It may quote the code, so it is never read as notation.
    Text(Arc<Galley>),
    Cases(&'a [Case]),
    AddStub,
    /// An expression, and its value.
    Value(Arc<Galley>, Arc<Galley>),
}

/// Measured before it is given its room.
pub struct Findings<'a> {
    parts: Vec<(Part<'a>, f32)>,
    width: f32,
}

impl<'a> Findings<'a> {
    pub fn of(ui: &Ui, view: &View, my_code: &'a MyCode, card_width: f32) -> Self {
        let mut findings = Self { parts: Vec::new(), width: (card_width - 2.0 * PADDING).max(60.0) };
        let (lang, test) = (view.lang, my_code.test());
        match (&my_code.stepping, &my_code.report) {
            (Some(stepping), _) => {
                // My code has its call under the editor.
                if my_code.page.is_some() {
                    findings.add_text(ui, view, my_code.call_in_numbers(), Style::new(Face::Code, 14.0), Tone::Muted);
                }
                findings.add_step(ui, view, stepping, &my_code.code.source)
            }
            _ if my_code.page.is_some() && my_code.is_untouched() => {
                findings.add_text(ui, view, view.say("code-task-invitation"), HEADLINE, Tone::Ink);
                findings.add_text(ui, view, view.say("code-task-about"), BODY, Tone::Ink);
            }
            _ if my_code.is_untouched() => {
                findings.add_text(ui, view, view.say("code-invitation"), HEADLINE, Tone::Ink);
                findings.add_text(ui, view, view.say(&format!("test-{}-task", test.name())), BODY, Tone::Ink);
                findings.add_text(ui, view, view.say("code-or-drop"), SMALL, Tone::Muted);
            }
            _ if view.is_covered => findings.add_text(ui, view, view.say("answers-covered"), HEADLINE, Tone::Muted),
            (_, None) => findings.add_text(ui, view, view.say("code-judging"), HEADLINE, Tone::Muted),
            (_, Some(report)) => {
                findings.add_text(ui, view, report.headline.text(lang), HEADLINE, tones(report.finding).0);
                findings.add_text(ui, view, report.about.text(lang), BODY, Tone::Ink);
                if let Some(pages) = view.session.pages_still_to_do().filter(|_| report.finding.passes()) {
                    findings.add_text(ui, view, say!(lang, "code-stands-in", pages = pages), BODY, Tone::Touch);
                }
                if !report.cases.is_empty() {
                    let rows = report.cases.len().div_ceil(findings.chips_across());
                    findings.parts.push((Part::Cases(&report.cases), rows as f32 * (TARGET + CHIP_GAP) + 6.0));
                }
                if report.finding == Finding::Missing {
                    findings.parts.push((Part::AddStub, TARGET + 10.0));
                }
                if let Some(hint) = &report.hint {
                    findings.add_text(ui, view, say!(lang, "code-hint", hint = hint.text(lang)), BODY, Tone::Ink);
                }
                if let Some(note) = &report.note {
                    findings.add_text(ui, view, note.text(lang), SMALL, Tone::Muted);
                }
            }
        }
        findings
    }

    fn chips_across(&self) -> usize {
        if self.width > 480.0 { 3 } else { 2 }
    }

    fn add_text(&mut self, ui: &Ui, view: &View, text: String, style: Style, tone: Tone) {
        let text = verbatim(ui, view, text, (style, tone), self.width);
        self.parts.push((Part::Text(text.clone()), text.size().y + 5.0));
    }

    /// The line with its numbers put in, and then each part of it, from the whole inwards.
    fn add_step(&mut self, ui: &Ui, view: &View, stepping: &Stepping, source: &str) {
        let (step, code) = (stepping.step(), Style::new(Face::Code, if self.width > 450.0 { 16.0 } else { 13.0 }));
        let mut values = Vec::from_iter(step.values.iter().filter(|(range, _)| source.get(range.clone()).is_some()));
        values.order_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        values.dedup_by_key(|(range, _)| range.clone());
        self.add_text(ui, view, say!(view.lang, "code-line", line = step.line), HEADLINE, Tone::Ink);
        let mut named = Vec::new();
        for (index, (range, value)) in values.iter().enumerate() {
            let inner = values[index + 1..].iter().take_while(|(inner, _)| inner.start < range.end);
            let written = without_breaks(&source[range.clone()]);
            let Some(filled) = with_values(source, range, inner.copied()) else {
                named.extend(Some(format!("{written} = {value}")).filter(|line| !named.contains(line)));
                continue;
            };
            let depth = values[..index].iter().filter(|(outer, _)| outer.end >= range.end).count().min(4);
            let result = if filled == *value { filled } else { format!("{filled} → {value}") };
            let [expression, result] = [("  ".repeat(depth) + &written, Tone::Ink), (result, Tone::Circle)]
                .map(|(text, tone)| verbatim(ui, view, text, (code, tone), self.width * 0.5 - 6.0));
            let height = expression.size().y.max(result.size().y) + 3.0;
            self.parts.push((Part::Value(expression, result), height));
        }
        if !named.is_empty() {
            self.add_text(ui, view, named.join("   ").replace(" = ", "\u{a0}=\u{a0}"), code, Tone::Muted);
        }
        if stepping.is_at_end() {
            self.add_ending(ui, view, stepping, code);
        }
    }

    fn add_ending(&mut self, ui: &Ui, view: &View, Stepping { trace, .. }: &Stepping, code: Style) {
        if trace.is_cut_short {
            self.add_text(ui, view, say!(view.lang, "code-cut-short", count = trace.steps.len()), BODY, Tone::Muted);
        }
        match &trace.result {
            Ok(value) => self.add_text(ui, view, say!(view.lang, "code-returns", value = value), CONTROL, Tone::Ink),
            Err(error) => self.add_text(ui, view, error.message().text(view.lang), CONTROL, Tone::Overlap),
        }
        if !trace.printed.is_empty() {
            self.add_text(ui, view, view.say("code-printed"), SMALL, Tone::Muted);
            self.add_text(ui, view, trace.printed.trim_end().chars().take(2000).collect(), code, Tone::Ink);
        }
    }

    pub fn height(&self) -> f32 {
        (self.parts.iter().map(|(_, height)| height).sum::<f32>() + 20.0).ceil()
    }

    pub fn show(self, ui: &mut Ui, view: &View, rect: Rect, my_code: &MyCode) {
        card(ui, view, rect);
        let (height, across) = (self.height(), self.chips_across());
        scrolling(ui, rect, "findings", height, |ui, content| {
            let mut room = content.shrink2(vec2(PADDING, 0.0)).with_min_y(content.top() + 12.0);
            for (index, (part, height)) in self.parts.into_iter().enumerate() {
                let (rect, key) = (take_top(&mut room, height), format!("part-{index}"));
                match part {
                    Part::Text(text) => {
                        let id = describe(ui, rect, &key, Role::Code, || text.text().to_owned());
                        if index == 0 {
                            announce(ui, id);
                        }
                        ui.painter().galley(rect.min.round(), text, view.colour(Tone::Ink));
                    }
                    Part::Value(expression, value) => {
                        describe(ui, rect, &key, Role::Code, || {
                            format!("{}: {}", expression.text().trim(), value.text())
                        });
                        ui.painter().galley(rect.min.round(), expression, view.colour(Tone::Ink));
                        ui.painter().galley(
                            pos2(rect.center().x + 6.0, rect.top()).round(),
                            value,
                            view.colour(Tone::Ink),
                        );
                    }
                    Part::AddStub => {
                        _ = Button::new(view, "add-stub").sends(CodeCommand::AddStub).show_in(
                            ui,
                            rect,
                            Align2::LEFT_CENTER,
                        )
                    }
                    Part::Cases(cases) => {
                        let pitch = vec2((rect.width() + CHIP_GAP) / across as f32, TARGET + CHIP_GAP);
                        for (index, case) in cases.iter().enumerate() {
                            let at = rect.min
                                + pitch * vec2((index % across) as f32, (index / across) as f32)
                                + vec2(0.0, 4.0);
                            let rect = Rect::from_min_size(at.round(), (pitch - vec2(CHIP_GAP, CHIP_GAP)).round());
                            if chip(ui, view, rect, case, my_code.case == Some(index)) {
                                view.send(CodeCommand::ShowCase(index));
                            }
                        }
                    }
                }
            }
        });
        card_edge(ui, view, rect);
    }
}

fn without_breaks(code: &str) -> String {
    Vec::from_iter(code.split_whitespace()).join(" ")
}

/// An expression with the values of its own parts in their place. Absent if it has no parts.
fn with_values<'a>(
    source: &str,
    whole: &std::ops::Range<usize>,
    inner: impl Iterator<Item = &'a (std::ops::Range<usize>, String)>,
) -> Option<String> {
    let (mut filled, mut done) = (String::new(), whole.start);
    for (range, value) in inner.filter(|(range, _)| range.end <= whole.end) {
        // An object says more by its name, in `bird.x`.
        let is_owner = source[range.end..].starts_with(['.', '[']);
        if range.start >= done && !is_owner {
            // −3 ** 2 is not (−3) ** 2.
            let is_base = value.starts_with('-') && source[range.end..].trim_start().starts_with("**");
            filled += &source[done..range.start];
            filled += &if is_base { format!("({value})") } else { value.clone() };
            done = range.end;
        }
    }
    (done > whole.start).then(|| without_breaks(&(filled + &source[done..whole.end])))
}

/// Its ink, and the wash behind that.
fn tones(finding: Finding) -> (Tone, Tone) {
    match finding {
        Finding::Right => (Tone::Miss, Tone::MissWash),
        Finding::TouchOnly => (Tone::Miss, Tone::TouchWash),
        Finding::Wrong | Finding::Error => (Tone::Overlap, Tone::OverlapWash),
        Finding::Missing => (Tone::Ink, Tone::Inset),
    }
}

/// Returns whether it was pressed.
fn chip(ui: &Ui, view: &View, rect: Rect, case: &Case, is_on_show: bool) -> bool {
    let (name, (ink, wash)) = (view.say(&format!("case-{}", case.name)), tones(case.finding));
    let response =
        ui.interact(rect, ui.scope_id().with(case.name), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    let (sign, ink, outcome) = match case.finding {
        Finding::Right => ('✓', ink, "code-passes"),
        Finding::TouchOnly => ('≈', Tone::Touch, "code-differs"),
        _ => ('✗', ink, "code-fails"),
    };
    response
        .widget_info(|| WidgetInfo::selected(Role::Button, true, is_on_show, format!("{name}: {}", view.say(outcome))));
    let edge = if is_on_show || response.hovered() { Stroke::new(2.0, view.colour(ink)) } else { Stroke::NONE };
    ui.painter().rect(rect, CONTROL_ROUNDING, view.colour(wash), edge, StrokeKind::Inside);
    paint::centred(
        ui.painter(),
        view,
        rect.left_center() + vec2(18.0, 0.0),
        &fitted(&sign.to_string(), BODY, 30.0),
        ink,
    );
    paint::line(
        ui.painter(),
        view,
        rect.left_center() + vec2(34.0, 0.0),
        &fitted(&name, CONTROL, rect.width() - 40.0),
        ink,
    );
    focus_ring(ui, view, &response, CONTROL_ROUNDING);
    response.clicked()
}
