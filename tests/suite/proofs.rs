//! What a proof prints has to be true as printed.

use nearmiss::collision::Shapes;
use nearmiss::figure::notation::{pieces, plain};
use nearmiss::figure::{Face, Style, typeset};
use nearmiss::geometry::Side;
use nearmiss::proof::{self, Proof};
use nearmiss::rule::{Rule, Subject};
use nearmiss::text::Lang;
use num_bigint::BigInt;
use proptest::prelude::*;

use crate::support::*;

const PLACES: u32 = 60;

/// Reads sums, products, quotients, squares, roots and bars, in whole units of 10⁻⁶⁰. A letter gives None.
struct Arithmetic<'a>(std::iter::Peekable<std::str::Chars<'a>>);

impl Arithmetic<'_> {
    fn evaluate(text: &str) -> Option<BigInt> {
        let text = text.replace([' ', '≈'], "");
        let mut reader = Arithmetic(text.chars().peekable());
        reader.sum().filter(|_| reader.0.next().is_none())
    }

    fn sum(&mut self) -> Option<BigInt> {
        let mut total = self.product()?;
        while let Some(sign) = self.0.next_if(|c| ['+', '−'].contains(c)) {
            total += self.product()? * if sign == '+' { 1 } else { -1 };
        }
        Some(total)
    }

    fn product(&mut self) -> Option<BigInt> {
        let (mut total, one) = (self.term()?, BigInt::from(10).pow(PLACES));
        while let Some(sign) = self.0.next_if(|c| ['·', '/'].contains(c)) {
            total = if sign == '·' { total * self.term()? / &one } else { total * &one / self.term()? };
        }
        Some(total)
    }

    fn term(&mut self) -> Option<BigInt> {
        let one = BigInt::from(10).pow(PLACES);
        let value = match self.0.next_if(|c| !c.is_ascii_digit()) {
            Some('−') => -self.term()?,
            Some('√') => (self.term()? * &one).sqrt(),
            Some(open @ ('(' | '|')) => {
                let inner = self.sum().filter(|_| self.0.next().is_some())?;
                if open == '|' { inner.magnitude().clone().into() } else { inner }
            }
            Some(_) => return None,
            None => {
                let digits: String =
                    std::iter::from_fn(|| self.0.next_if(|c| c.is_ascii_digit() || ['.', ','].contains(c))).collect();
                let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((&digits, ""));
                format!("{whole}{fraction:0<width$}", width = PLACES as usize).parse().ok()?
            }
        };
        Some(if self.0.next_if_eq(&'²').is_some() { &value * &value / one } else { value })
    }
}

/// Checks each relation between two numeric sides, and returns how many there were.
fn check_relations(formula: &str) -> usize {
    let (mut sides, mut signs) = (vec![String::new()], Vec::new());
    for word in formula.split(' ') {
        if ["=", "≠", "<", ">", "≤", "≥", "≈"].contains(&word) {
            signs.push(word);
            sides.push(String::new());
        } else {
            sides.last_mut().unwrap().push_str(word);
        }
    }
    let checked = sides.windows(2).zip(signs).filter_map(|(pair, sign)| {
        let (left, right) = (Arithmetic::evaluate(&pair[0])?, Arithmetic::evaluate(&pair[1])?);
        let holds = match sign {
            "=" => left == right,
            "≠" => left != right,
            "<" => left < right,
            ">" => left > right,
            "≤" => left <= right,
            "≥" => left >= right,
            _ => {
                let shown = pair[1].split_once(['.', ',']).map_or(0, |(_, fraction)| fraction.len() as u32);
                left != right
                    && BigInt::from((left - right).magnitude().clone()) * 2 <= BigInt::from(10).pow(PLACES - shown)
            }
        };
        assert!(holds, "false as printed: {formula}");
        Some(())
    });
    checked.count()
}

fn all_prose(proof: &Proof) -> Vec<&String> {
    let steps = proof.steps.iter().flat_map(|step| {
        let working = step.working.iter().flat_map(|working| [&working.letters, &working.numbers]);
        [&step.title, &step.detail, &step.summary].into_iter().chain(working)
    });
    steps.chain([&proof.headline]).collect()
}

/// The proof of the whole comes last.
fn all_proofs(shapes: Shapes, rule: &Rule, lang: Lang) -> Vec<Proof> {
    let sides = Side::ALL.map(Some).into_iter().filter(|_| Subject::of(&shapes) == Subject::Rect);
    sides.chain([None]).map(|side| proof::proof(&rule.evidence(&shapes), side, lang)).collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_comparison_is_true_as_printed((shapes, rule) in with_a_rule(any_shapes()), lang in prop::sample::select(Vec::from_iter(Lang::all()))) {
        for proof in all_proofs(shapes, &rule, lang) {
            let formulas = all_prose(&proof).into_iter().flat_map(|prose| pieces(prose)).filter(|(_, is_formula)| *is_formula);
            let checked: usize = formulas.map(|(formula, _)| check_relations(&plain(&format!("${formula}$")))).sum();
            prop_assert!(checked > 0 || rule == preset("float"));
        }
    }

    #[test]
    fn the_last_answer_of_an_edge_proof_is_its_verdict((shapes, rule) in with_a_rule(circle_shapes())) {
        for (index, proof) in all_proofs(shapes, &rule, Lang::default()).into_iter().enumerate() {
            let says_hit = match index {
                4 => proof.steps.iter().any(|step| step.answer == Some(true)),
                _ => proof.steps.last().unwrap().answer.unwrap(),
            };
            prop_assert_eq!(says_hit, proof.verdict.is_hit());
        }
    }

    #[test]
    fn the_steps_are_counted_right_without_writing_them((shapes, rule) in with_a_rule(any_shapes())) {
        for proof in all_proofs(shapes, &rule, Lang::default()) {
            prop_assert_eq!(proof.steps.len(), proof::step_count(&shapes));
        }
    }
}

/// Fails on a formula that could not be typeset, and on a letter that the fonts lack.
pub fn assert_typesets(prose: &str) {
    for (formula, _) in pieces(prose).filter(|(_, is_formula)| *is_formula) {
        let block = typeset(&format!("${formula}$"), Style::new(Face::Regular, 17.0), f32::INFINITY);
        assert!(block.runs.iter().all(|run| run.face != Face::Regular), "cannot typeset {formula}");
    }
    for run in &typeset(prose, Style::new(Face::Regular, 17.0), f32::INFINITY).runs {
        assert!(
            run.face.shape(&run.text).iter().all(|(glyph, _)| *glyph != 0),
            "no glyph for {:?} in {prose}",
            run.text
        );
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_formula_typesets((shapes, rule) in with_a_rule(any_shapes()), lang in prop::sample::select(Vec::from_iter(Lang::all()))) {
        for proof in all_proofs(shapes, &rule, lang) {
            all_prose(&proof).into_iter().for_each(|prose| assert_typesets(prose));
        }
    }
}

#[test]
#[should_panic(expected = "false as printed")]
fn the_reader_notices_a_comparison_that_rounding_made_false() {
    check_relations("−200 < −200.00 ≈ y₁ − d");
}

#[test]
fn the_first_scene_reads_as_a_textbook_would_put_it() {
    let proof =
        proof::proof(&Rule::EXACT.evidence(&against_segment("170 60 50", "200 100 200 180")), None, Lang::default());
    let numbers: Vec<_> = proof.steps.iter().map(|step| plain(&step.working[0].numbers)).collect();
    let expected = [
        "|170 − 200| = 30 ≤ 50",
        "y₁ − d = 100 − 40 = 60",
        "d = √(50² − 30²) = 40",
        "y₂ + d = 180 + 40 = 220",
        "60 ≤ 60 ≤ 220",
    ];
    assert_eq!(numbers, expected);
}

fn everything_in(keys: &str) -> String {
    let scene = probe_scene(keys);
    proof::proof(&scene.rule.evidence(&scene.shapes), scene.side, Lang::default())
        .steps
        .iter()
        .flat_map(|step| step.plain_lines(Lang::default()))
        .collect()
}

#[test]
fn a_far_side_is_written_from_the_rectangles_own_numbers() {
    let side =
        |name: &str| everything_in(&format!("circle = [120, 70, 50]\nrect = [150, 100, 140, 110]\nedge = '{name}'"));
    assert!(side("right").contains("|cx − (x + w)| ≤ r|120 − (150 + 140)| = 170 > 50"));
    assert!(side("bottom").contains("|cy − (y + h)| ≤ r|70 − (100 + 110)| = 140 > 50"));
    assert!(side("left").contains("|cx − x| ≤ r|120 − 150| = 30 ≤ 50"));
}

#[test]
fn a_small_length_is_not_rounded_to_nothing() {
    assert!(
        everything_in("circle = [0, 0, 0.003]\nsegment = [0.001, 0.002, 0.004, 0.003]").contains("≈0.0016 ≤ 0.003")
    );
}

#[test]
fn flip_on_overlap_is_not_said_to_look_at_the_heading() {
    for ball in ["[18, 100]", "[100, -2]"] {
        let said = everything_in(&format!(
            "rule = 'flip-on-overlap'\nball = {ball}\nleft_paddle = [16, 96]\nheading = 'down-right'"
        ));
        assert!(said.contains("whichever way the ball is heading") && !said.contains("heads into it"), "{said}");
    }
}
