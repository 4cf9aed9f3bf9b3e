//! Problems about a circle. Each is built on a Pythagorean triple, so that d is a whole number.

use super::{Dice, Problem, equation, named, pair, sketch};
use crate::collision::{EdgeTest, Shapes, Verdict};
use crate::export::canvas::Canvas;
use crate::geometry::{Axis, Circle, Edge, Num, Point, Rect};
use crate::proof::{self, Proof, Step, verdict_name};
use crate::rule::Rule;
use crate::say;
use crate::text::Lang;

/// Two legs and the hypotenuse. None is so flat that its labels crowd.
const TRIPLES: [[i64; 3]; 6] = [[6, 8, 10], [5, 12, 13], [9, 12, 15], [8, 15, 17], [12, 16, 20], [15, 20, 25]];
const VERDICTS: [Verdict; 3] = [Verdict::Miss, Verdict::Touch, Verdict::Overlap];

/// A miss or an overlap is only just one. The `aim` places the circle; the key asks the real test.
fn near_an_end(dice: &mut Dice, [a, b, r]: [i64; 3], aim: Verdict) -> (Circle, Edge) {
    let [offset, d] = dice.shuffled([a, b]);
    let beyond = d + dice.roll(1..=2) * (Verdict::Touch as i64 - aim as i64);
    placed(dice, r, [offset, beyond])
}

/// A vertical edge, and a circle whose centre is this far across and along from one of its ends.
fn placed(dice: &mut Dice, r: i64, [offset, beyond]: [i64; 2]) -> (Circle, Edge) {
    // No coordinate is negative.
    let (x, from) = (r + offset + dice.roll(2..=9), r + beyond + dice.roll(2..=9));
    let to = from + r + dice.roll(0..=r / 2);
    let cx = x + dice.pick(&[-offset, offset]);
    let cy = dice.pick(&[from - beyond, to + beyond]);
    let n = Num::whole;
    (Circle::new(n(cx), n(cy), n(r)), Edge::new(Axis::Vertical, n(x), n(from), n(to)))
}

fn question(key: &str, circle: Circle, edge: Edge, lang: Lang) -> String {
    let [a, b] = edge.ends();
    let [centre, a, b] = [("O", circle.centre), ("A", a), ("B", b)].map(|(name, point)| named(name, point, lang));
    say!(lang, key, centre = centre, radius = equation("r", circle.r, lang), a = a, b = b)
}

/// The screen slides the circle and then asks how far. On paper, d has to be found before it is used.
fn in_order_of_work(steps: &mut [Step]) {
    if let Some(slide) = steps.iter().position(|step| step.code == "slide") {
        steps.swap(slide, slide + 1);
    }
}

/// A problem that asks for the verdict, with the whole proof as its key.
fn judged(shapes: Shapes, question: String, figure: Canvas, lang: Lang) -> Problem {
    let evidence = Rule::EXACT.evidence(&shapes);
    let Proof { verdict, headline, mut steps, .. } = proof::proof(&evidence, None, lang);
    in_order_of_work(&mut steps);
    let answer = say!(lang, "answer-verdict", verdict = verdict_name(verdict, lang), reason = headline);
    let worked_figure = sketch::worked(&shapes, proof::opening_step(&evidence), lang);
    Problem { question, figure, answer, steps, worked_figure, table: Vec::new() }
}

/// Three edges and a rectangle. Every verdict comes up, and one twice, so the last cannot be guessed.
pub(super) fn verdicts(dice: &mut Dice, lang: Lang) -> Vec<Problem> {
    let aims = [VERDICTS[0], VERDICTS[1], VERDICTS[2], dice.pick(&VERDICTS)];
    let [last, aims @ ..] = dice.shuffled(aims);
    let plans = aims.into_iter().zip(dice.shuffled(TRIPLES));
    let problem = |(aim, triple)| {
        let (circle, edge) = near_an_end(dice, triple, aim);
        let figure = sketch::circle_and_obstacle(circle, edge.to_rect(), lang);
        judged(Shapes::edge(circle, edge), question("problem-edge", circle, edge, lang), figure, lang)
    };
    let mut problems: Vec<_> = plans.map(problem).collect();
    problems.push(near_a_corner(dice, last, lang));
    problems
}

/// Two edges meet at a corner and each has its own d, so both distances are legs of the triangle 3, 4, 5.
fn near_a_corner(dice: &mut Dice, aim: Verdict, lang: Lang) -> Problem {
    let legs = match aim {
        Verdict::Miss => [4, 4],
        Verdict::Touch => dice.shuffled([3, 4]),
        Verdict::Overlap => [3, 3],
    };
    let scale = dice.roll(2..=5);
    let (circle, edge) = placed(dice, 5 * scale, legs.map(|leg| leg * scale));
    let width = circle.r + Num::whole(dice.roll(1..=4));
    let rect =
        Rect::new(edge.at, edge.from, if circle.centre.x < edge.at { width } else { -width }, edge.to - edge.from);
    let question = say!(
        lang,
        "problem-rect",
        centre = named("O", circle.centre, lang),
        radius = equation("r", circle.r, lang),
        corner = pair(rect.anchor(), lang),
        width = equation("w", rect.w, lang),
        height = equation("h", rect.h, lang),
    );
    judged(Shapes::rect(circle, rect), question, sketch::circle_and_obstacle(circle, rect, lang), lang)
}

pub(super) fn reflections(dice: &mut Dice, lang: Lang) -> Vec<Problem> {
    let plans = dice.shuffled(VERDICTS).into_iter().zip(dice.shuffled(TRIPLES)).take(2);
    let problem = |(aim, triple)| {
        let (mut circle, upright) = near_an_end(dice, triple, aim);
        // Along the edge and away from y = x, so that the shapes and their images lie apart.
        let shift = circle.centre.x.max(upright.at) - circle.centre.y.min(upright.from) + circle.r;
        circle.centre = Point::new(circle.centre.y + shift, circle.centre.x);
        let edge = Edge::new(Axis::Horizontal, upright.at, upright.from + shift, upright.to + shift);
        let figure = sketch::before_reflection(circle, edge.to_rect(), lang);
        let mut problem =
            judged(Shapes::edge(circle, edge), question("problem-reflection", circle, edge, lang), figure, lang);
        // The last step folds back, which the question does not ask for.
        problem.steps.pop();
        problem
    };
    plans.map(problem).collect()
}

/// A circle comes down past an edge: where does contact begin, and where does it end?
pub(super) fn slide(dice: &mut Dice, lang: Lang) -> Problem {
    let triple = dice.pick(&TRIPLES);
    let (mut circle, mut edge) = near_an_end(dice, triple, Verdict::Miss);
    circle.centre.y = edge.from - (circle.r / 2).floor();
    (edge.from, edge.to) = (edge.from + circle.r, edge.to + circle.r);

    let d = EdgeTest::run(circle, edge).d().and_then(|d| d.exact()).expect("a triple's leg is whole");
    let [first, last] = [edge.from - d, edge.to + d].map(|y| Point::new(circle.centre.x, y));
    let touching = Shapes::edge(Circle { centre: first, ..circle }, edge);
    let evidence = Rule::EXACT.evidence(&touching);
    let mut steps = proof::proof(&evidence, None, lang).steps;
    steps.retain(|step| step.answer.is_none());
    in_order_of_work(&mut steps);
    let [a, b] = edge.ends();
    Problem {
        question: question("problem-slide", circle, edge, lang),
        figure: sketch::before_slide(circle, edge.to_rect(), lang),
        answer: say!(
            lang,
            "answer-slide",
            first = pair(first, lang),
            a = named("A", a, lang),
            last = pair(last, lang),
            b = named("B", b, lang),
        ),
        steps,
        worked_figure: sketch::worked(&touching, 0, lang),
        table: Vec::new(),
    }
}
