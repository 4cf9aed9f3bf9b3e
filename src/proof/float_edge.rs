//! The five steps as the `float` rule takes them, with every digit that f64 holds.

use super::edge::{against_limits, limits_in_letters, outline, root_in_letters};
use super::edge_view::{EdgeView, Letters};
use super::{Step, Working, math};
use crate::rule::FloatWork;
use crate::say;
use crate::text::Lang;

pub(super) fn steps(view: &EdgeView, work: &FloatWork) -> Vec<Step> {
    let (lang, Letters { across, line, .. }) = (view.lang, &view.letters);
    let centre = view.test.upright_centre();
    let [mut strip, mut slide, mut root, mut other_end, mut limits] = outline(view);

    let ([low, high], value) = (work.strip.map(|limit| float(limit, lang)), lang.number(centre.x));
    let outcome = match work.in_strip {
        true => format!("[across {low}] ≤ [circle {value}] ≤ [across {high}]"),
        false if centre.x.to_f64() < work.strip[0] => format!("[circle {value}] < [across {low}]"),
        false => format!("[circle {value}] > [across {high}]"),
    };
    strip.detail = say!(lang, "float-strip");
    strip.working = vec![Working::new(format!("{line} − r ≤ {across} ≤ {line} + r"), &outcome)];
    strip.summary = math(outcome);
    strip.answer = Some(work.in_strip);
    limits.answer = Some(view.test.verdict.is_hit());
    if !work.in_strip {
        for step in [&mut slide, &mut root, &mut other_end, &mut limits] {
            (step.detail, step.code) = (say!(lang, "float-stopped"), "strip");
        }
        return vec![strip, slide, root, other_end, limits];
    }

    for (step, end) in [(&mut slide, view.near), (&mut other_end, 1 - view.near)] {
        step.detail = say!(lang, "float-limit");
        step.working =
            vec![Working::new("", format!("{} ≈ [bound {}]", view.limit(end, "d"), float(work.limits[end], lang)))];
    }
    root.detail = say!(lang, if work.d.is_nan() { "float-root-negative" } else { "float-root" });
    root.summary = math(format!("d ≈ [bound {}]", float(work.d, lang)));
    root.working = vec![
        Working::new("", format!("[across |{across} − {line}|] ≈ [across {}]", float(work.offset, lang))),
        Working::new(root_in_letters(&view.letters), format!("d ≈ √({})", float(work.under_root, lang))),
    ];
    root.is_faulty = true;
    let outcome = work
        .place
        .map(|place| against_limits(place, work.limits.map(|limit| float(limit, lang)), &lang.number(centre.y)));
    limits.detail = say!(lang, if outcome.is_some() { "float-limits" } else { "float-limits-nan" });
    limits.working = vec![Working::new(limits_in_letters(view), outcome.as_deref().unwrap_or_default())];
    limits.summary = outcome.map_or_else(|| root.summary.clone(), math);
    vec![strip, slide, root, other_end, limits]
}

pub(super) fn float(value: f64, lang: Lang) -> String {
    if value.is_nan() {
        return r#""NaN""#.to_owned();
    }
    match format!("{value:e}").split_once('e') {
        Some((digits, power)) if value != 0.0 && value.abs() < 1e-6 => {
            format!("{}·10^({})", lang.number(digits), lang.number(power))
        }
        _ => lang.number(value + 0.0),
    }
}
