//! The five steps of the circle and edge proof.

use super::edge_view::{EdgeView, Letters, Limits};
use super::{Proof, Step, Working, float_edge, math};
use crate::collision::{Place, Verdict};
use crate::geometry::{Decimal, Num, Root};
use crate::rule::Allowance;
use crate::say;
use crate::text::Lang;

pub(super) fn proof(view: &EdgeView) -> Proof {
    let test = view.test;
    let steps = match (test.allowance, test.limits) {
        (Allowance::Floats(work), _) => float_edge::steps(view, &work),
        (_, Some((d, place))) => in_reach(view, d, place),
        (_, None) => out_of_reach(view),
    };
    Proof { verdict: test.verdict, headline: headline(view), steps }
}

fn headline(view: &EdgeView) -> String {
    let test = view.test;
    let key = match (test.verdict, test.allowance) {
        (Verdict::Miss, Allowance::Floats(work)) if work.in_strip && work.d.is_nan() => "edge-nan",
        (Verdict::Miss, Allowance::Floats(_)) => "rule-finds-miss",
        (Verdict::Miss, _) if test.limits.is_none() => "edge-too-far",
        (Verdict::Miss, _) if test.is_faulty => "rule-finds-miss",
        (_, _) if test.is_faulty => "rule-finds-hit",
        (Verdict::Miss, _) => "edge-clears-end",
        (Verdict::Touch, _) if view.is_at_limit(view.near) => "edge-touches-end",
        (Verdict::Touch, _) => "edge-touches-side",
        (Verdict::Overlap, _) => "edge-overlaps",
    };
    say!(view.lang, key, end = math(["A", "B"][view.near]))
}

/// The five steps with their titles and lines of Python, for the caller to fill in.
pub(super) fn outline(view: &EdgeView) -> [Step; 5] {
    let (lang, [near, far]) = (view.lang, [view.near, 1 - view.near].map(|end| math(view.end_name(end))));
    let triangle = math(format!("{}{}M", view.ghost_name(view.near), view.end_name(view.near)));
    [
        (say!(lang, "edge-strip-title"), "strip"),
        (say!(lang, "edge-slide-title", end = near), "slide"),
        (say!(lang, "edge-root-title", triangle = triangle), "root"),
        (say!(lang, "edge-other-end-title", end = far), "limits"),
        (say!(lang, "edge-limits-title"), "limits"),
    ]
    .map(|(title, code)| Step {
        title,
        code,
        question: (code == "root").then(|| root_question(lang)),
        ..Step::default()
    })
}

/// Whether there is a triangle, and whether O is its corner, would each give the verdict away.
pub(super) fn root_question(lang: Lang) -> String {
    say!(lang, "edge-root-question")
}

pub(super) fn root_in_letters(Letters { across, line, .. }: &Letters) -> String {
    format!("d = √(r² − [across ({across} − {line})]²)")
}

pub(super) fn limits_in_letters(view: &EdgeView) -> String {
    let Letters { along, ends: [first, second], .. } = view.letters;
    if view.test.allowance == Allowance::Nothing {
        return format!("{first} ≤ {along} ≤ {second}");
    }
    format!("{} ≤ {along} ≤ {}", view.limit(0, "d"), view.limit(1, "d"))
}

/// The centre against the limits: the whole chain if it holds, or else the half that fails.
pub(super) fn against_limits(place: Place, [first, second]: [String; 2], centre: &str) -> String {
    match place {
        Place::Before => format!("[circle {centre}] < [bound {first}]"),
        Place::After => format!("[circle {centre}] > [bound {second}]"),
        _ => format!("[bound {first}] ≤ [circle {centre}] ≤ [bound {second}]"),
    }
}

fn fill_strip(step: &mut Step, view: &EdgeView, is_inside: bool) {
    let (lang, test, Letters { across, line, .. }) = (view.lang, view.test, &view.letters);
    let sign = if is_inside { '≤' } else { '>' };
    let outcome = format!("[across {}] {sign} [circle {}]", lang.number(test.offset()), lang.number(test.circle.r));
    let difference = format!("{} − {}", lang.number(test.upright_centre().x), view.line_in_numbers());
    step.detail = say!(lang, if is_inside { "edge-strip-inside" } else { "edge-strip-outside" });
    step.working =
        vec![Working::new(format!("[across |{across} − {line}|] ≤ r"), format!("[across |{difference}|] = {outcome}"))];
    step.summary = math(outcome);
    step.answer = Some(is_inside);
}

fn squares(view: &EdgeView) -> String {
    format!("[circle {}]² − [across {}]²", view.lang.number(view.test.circle.r), view.lang.number(view.test.offset()))
}

fn out_of_reach(view: &EdgeView) -> Vec<Step> {
    let (lang, test, Letters { across, line, .. }) = (view.lang, view.test, &view.letters);
    let [mut strip, mut slide, mut root, mut other_end, mut limits] = outline(view);
    fill_strip(&mut strip, view, false);
    slide.detail = say!(lang, "edge-slide-never", end = math(view.end_name(view.near)));
    let under_root = Decimal::from(test.circle.r.squared() - test.offset().squared());
    root.detail = say!(lang, "edge-root-negative");
    root.working = vec![Working::new(
        format!("r² − [across ({across} − {line})]²"),
        format!("{} = {} < 0", squares(view), lang.number(under_root)),
    )];
    root.title = say!(lang, "edge-no-root-title");
    root.summary = say!(lang, "edge-no-d");
    slide.summary = say!(lang, "edge-out-of-reach");
    other_end.summary = slide.summary.clone();
    limits.summary = say!(lang, "edge-no-limits");
    other_end.detail = say!(lang, "edge-other-end-never", end = math(view.end_name(1 - view.near)));
    limits.detail = say!(lang, "edge-limits-none");
    limits.answer = Some(false);
    // The function has returned before it reaches their own lines.
    [strip, slide, root, other_end, limits].map(|step| Step { code: "strip", ..step }).into()
}

fn in_reach(view: &EdgeView, d: Root, place: Place) -> Vec<Step> {
    let (lang, test, near) = (view.lang, view.test, view.near);
    let shown = view.limits(d);
    let [mut strip, mut slide, mut root, mut other_end, mut limits] = outline(view);
    fill_strip(&mut strip, view, true);

    let (end, centre) = (math(view.end_name(near)), math(view.ghost_name(near)));
    let slide_key = if view.is_at_limit(near) { "edge-slide-already" } else { "edge-slide" };
    slide.detail = say!(lang, slide_key, end = end, centre = centre, kept = math(view.letters.across));
    fill_limit(&mut slide, view, near, &shown);

    let root_key = match test.offset() {
        offset if offset == test.circle.r => "edge-root-flat-across",
        Num::ZERO => "edge-root-flat-along",
        _ => "edge-root",
    };
    root.detail = say!(lang, root_key, end = end, centre = centre);
    let result = format!("[bound {}]", lang.number(shown.d));
    let sign = if shown.d.rounded { '≈' } else { '=' };
    root.working =
        vec![Working::new(root_in_letters(&view.letters), format!("d = √({}) {sign} {result}", squares(view)))];
    root.summary = math(format!("d {sign} {result}"));

    other_end.detail = say!(lang, "edge-other-end", end = math(view.end_name(1 - near)));
    fill_limit(&mut other_end, view, 1 - near, &shown);

    let mut outcome =
        against_limits(place, shown.ends.map(|end| lang.number(end)), &lang.number(test.upright_centre().y));
    if shown.d.rounded {
        // Each rounded limit says what it stands for.
        let [first, second] = [0, 1].map(|end| view.limit(end, "d"));
        outcome = match place {
            Place::Before => format!("{outcome} ≈ {first}"),
            Place::After => format!("{outcome} ≈ {second}"),
            _ => format!("{first} ≈ {outcome} ≈ {second}"),
        };
    }
    limits.detail = say!(lang, limits_key(test.verdict, place));
    limits.working = vec![Working::new(limits_in_letters(view), &outcome)];
    limits.summary = math(outcome);
    limits.answer = Some(test.verdict.is_hit());

    if test.allowance != Allowance::Leg {
        let (rule, letters) =
            if test.allowance == Allowance::Radius { ("bounding-box", "d = r") } else { ("no-d", "") };
        slide.title = say!(lang, format!("{rule}-slide-title"), end = end);
        slide.detail = say!(lang, format!("{rule}-slide"), end = end);
        root.title = say!(lang, format!("{rule}-root-title"));
        root.detail = say!(lang, format!("{rule}-root"), right = math(root_in_letters(&view.letters)));
        root.working = vec![Working::new(letters, format!("d = {result}"))];
        (root.is_faulty, root.question) = (true, None);
        other_end.detail = say!(lang, "rule-other-end");
        limits.detail = say!(lang, if test.verdict.is_hit() { "rule-finds-hit" } else { "rule-finds-miss" });
    }
    vec![strip, slide, root, other_end, limits]
}

fn fill_limit(step: &mut Step, view: &EdgeView, end: usize, shown: &Limits) {
    let (lang, sign) = (view.lang, if shown.d.rounded { '≈' } else { '=' });
    let (letters, value) = (view.limit(end, "d"), lang.number(shown.ends[end]));
    let sum = format!("{} {} [bound {}]", lang.number(view.end(end)), ['−', '+'][end], lang.number(shown.d));
    step.working = vec![Working::new("", format!("{letters} {sign} {sum} = [bound {value}]"))];
    step.summary = math(format!("{letters} {sign} [bound {value}]"));
}

pub(super) fn limits_key(verdict: Verdict, place: Place) -> &'static str {
    match (verdict, place) {
        (Verdict::Miss, _) => "edge-limits-outside",
        (Verdict::Touch, Place::Between) => "edge-limits-grazing",
        (Verdict::Touch, _) => "edge-limits-on",
        (Verdict::Overlap, _) => "edge-limits-between",
    }
}
