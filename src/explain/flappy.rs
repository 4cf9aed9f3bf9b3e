//! One frame of Flappy as a proof: the five checks, the chosen check's steps, and its close-up.

use super::comparison::{Term, order};
use super::{Focus, Proof, Step, Working, edge_figure, math, rect};
use crate::collision::{Evidence, RectTest, Shapes, Verdict};
use crate::figure::{Area, Figure, Place, Shape, Spot, Tone, Vec2, area, spot};
use crate::game::Event;
use crate::game::flappy::{Encounter, Flappy, Pipe, State};
use crate::geometry::{Circle, Num, Point, Rect, Side};
use crate::say;
use crate::text::Lang;

/// The floor or the ceiling is explained from this many frames away, unless a pipe is nearer.
const WARNING_FRAMES: i64 = 8;

pub struct Inspection {
    pub verdict: Verdict,
    pub headline: String,
    /// Centre inside, then the four edges. Empty if there is no obstacle.
    pub checks: Vec<Step>,
    /// The check whose proof is shown. Absent when floor or ceiling is.
    pub check: Option<usize>,
    /// That check's own steps.
    pub proof: Proof,
    /// The frame's exact numbers, for the Probe.
    pub shapes: Shapes,
    bird: Circle,
    subject: Subject,
}

enum Subject {
    Pipe(Box<RectTest>),
    Boundary(Side, Num),
}

/// `chosen` is the check to show, if not the deciding one.
pub fn inspect(game: &Flappy, state: &State, chosen: Option<usize>, lang: Lang) -> Inspection {
    let (bird, encounter) = (game.bird(state), game.encounter(state));
    let checks = encounter.map_or(Vec::new(), |encounter| rect::proof(&encounter.test, lang).steps);
    let hits_pipe = encounter.is_some_and(|encounter| encounter.test.verdict().is_hit());
    let grounding = game.grounding(state).filter(|_| !hits_pipe);
    let [ceiling, floor] = game.clearances(state);
    let (side, clearance) = if ceiling.1 < floor.1 { ceiling } else { floor };
    let (side, ground_verdict) = grounding.unwrap_or((side, Verdict::Miss));
    let ground_proof = || boundary_proof(game, bird, side, ground_verdict, lang);
    let tunnel = state.events.has(Event::Tunnel).then(|| say!(lang, "flappy-tunnel")).filter(|_| grounding.is_none());
    let is_ground_closing_in = clearance <= bird.r.max(game.next_move_towards(state, side) * WARNING_FRAMES);
    let is_about_pipe = |Encounter { test, .. }: &Encounter| {
        let gap = test.rect.nearest(bird.centre) - bird.centre;
        let is_nearer = gap.dot(gap) <= (clearance + bird.r).squared();
        chosen.is_some() || hits_pipe || grounding.is_none() && (is_nearer || !is_ground_closing_in)
    };

    let Some(Encounter { pipe, test, .. }) = encounter.filter(is_about_pipe) else {
        let proof = ground_proof();
        let (shapes, subject) = (ground_shapes(game, bird, side), Subject::Boundary(side, game.sky().edge(side).at));
        return Inspection {
            verdict: proof.verdict,
            headline: tunnel.unwrap_or_else(|| proof.headline.clone()),
            checks,
            check: None,
            proof,
            shapes,
            bird,
            subject,
        };
    };
    let check = chosen.unwrap_or_else(|| rect::deciding_step(&test)).min(checks.len() - 1);
    let mut proof = super::proof(&Evidence::Rect(test.into()), checks[check].opens, lang);
    if checks[check].opens.is_none() {
        proof.steps = vec![checks[check].clone()];
    }
    let (verdict, headline) = match grounding {
        Some(_) => (ground_verdict, ground_proof().headline),
        None => {
            let pipe = if pipe == Pipe::Upper { "upper" } else { "lower" };
            (test.verdict(), say!(lang, format!("flappy-{pipe}-{}", test.verdict().name())))
        }
    };
    let (shapes, subject) = (Shapes::Rect(bird, test.rect), Subject::Pipe(test.into()));
    Inspection {
        verdict,
        headline: tunnel.unwrap_or(headline),
        checks,
        check: Some(check),
        proof,
        shapes,
        bird,
        subject,
    }
}

/// The line of the floor or the ceiling. A bird that is right through the line is in a block of the solid beyond.
fn ground_shapes(game: &Flappy, bird: Circle, side: Side) -> Shapes {
    let line = game.sky().edge(side);
    let depth = if side == Side::Top { line.at - bird.centre.y } else { bird.centre.y - line.at };
    if depth < bird.r || depth == Num::ZERO {
        return Shapes::Edge(bird, line);
    }
    let size = (depth + bird.r).floor() * 2 + Num::ONE;
    Shapes::Rect(bird, Rect::new(bird.centre.x - size, line.at, size * 2, if side == Side::Top { -size } else { size }))
}

fn boundary_proof(game: &Flappy, bird: Circle, side: Side, verdict: Verdict, lang: Lang) -> Proof {
    let (name, letters, sign, rim, limit) = match side {
        Side::Top => ("ceiling", "c_y − r ≤ 0", '−', bird.centre.y - bird.r, Num::ZERO),
        _ => ("floor", "c_y + r ≥ Y", '+', bird.centre.y + bird.r, game.size.y),
    };
    let sum = format!("[circle {}] {sign} [circle {}]", lang.number(bird.centre.y), lang.number(bird.r));
    let outcome = order(&Term(rim, lang.number(rim)), &Term(limit, lang.number(limit)));
    let step = Step {
        title: say!(lang, format!("flappy-{name}-title")),
        detail: say!(lang, "flappy-boundary"),
        working: vec![Working::new(letters, format!("{sum} = {outcome}"))],
        summary: math(outcome),
        answer: Some(verdict.is_hit()),
        ..Step::default()
    };
    let headline = say!(lang, format!("flappy-{name}{}", if verdict.is_hit() { "" } else { "-miss" }));
    Proof { verdict, headline, steps: vec![step], rule: game.rule, functions: &[] }
}

impl Inspection {
    pub fn side(&self) -> Option<Side> {
        self.checks.get(self.check?)?.opens
    }

    /// The step to show: the chosen one, or else the one that settles the check.
    pub fn step(&self, chosen: Option<usize>) -> usize {
        let last = self.proof.steps.len() - 1;
        chosen.unwrap_or(if self.proof.steps[0].answer == Some(false) { 0 } else { last }).min(last)
    }

    pub fn close_up(&self, lang: Lang) -> Figure {
        match &self.subject {
            Subject::Pipe(test) => {
                let focus = Focus { side: self.side(), step: 0, fold: 0.0, hit_region: true };
                rect::figure(test, focus, Tone::PipeEdge, lang)
            }
            Subject::Boundary(side, y) => {
                let (mut figure, centre, r) = (Figure::default(), spot(self.bird.centre), self.bird.r.to_f64());
                let (outwards, along) =
                    (Vec2::new(0.0, if *side == Side::Top { -1.0 } else { 1.0 }), Vec2::new(1.0, 0.0));
                let on_line = Spot::new(centre.x + r * 1.2, y.to_f64());
                figure.mark(Shape::Line(on_line, along), Tone::Ink).width(4.0);
                edge_figure::disc(&mut figure, centre, r, Default::default());
                figure.segment(centre, centre + outwards * r, Tone::Circle).width(3.5);
                figure.mark(Shape::Dot(centre), Tone::Circle);
                figure.formula(
                    format!("O{}", lang.pair(self.bird.centre)),
                    Tone::Circle,
                    Place::Near(centre, -outwards),
                );
                let radius = Place::Beside(centre, centre + outwards * r, along);
                figure.formula(format!("r = {}", lang.number(self.bird.r)), Tone::Circle, radius);
                figure.formula(format!("y = {}", lang.number(*y)), Tone::Ink, Place::Along(on_line, along, -outwards));
                figure
            }
        }
    }

    /// What the close-up shows: the bird, and the nearest point of what it is tested against.
    ///
    /// A still frame may be magnified; a moving one is not, for the view would pump.
    pub fn window(&self, is_still: bool) -> Area {
        let (centre, r) = (spot(self.bird.centre), self.bird.r.to_f64().max(5.0));
        let nearest = match &self.subject {
            Subject::Pipe(test) => spot(test.rect.nearest(self.bird.centre)),
            Subject::Boundary(_, y) => Spot::new(centre.x, y.to_f64()),
        };
        let wide = edge_figure::square(centre, r * 1.3).union(edge_figure::square(nearest, r * 0.85));
        let wide = wide.inflate(wide.width() * 0.1, 0.0);
        let (Subject::Pipe(test), Some(side), true) = (&self.subject, self.side(), is_still) else { return wide };
        let (test, edge) = (test.edge(side), area(test.rect.edge(side).to_rect()));
        let Some(d) = test.d() else { return wide.union_pt(spot(test.edge.to_rect().nearest(self.bird.centre))) };
        let [a, b] = [edge.origin(), Spot::new(edge.x1, edge.y1)];
        let end = if centre.distance(a) <= centre.distance(b) { a } else { b };
        let along = spot(test.edge.axis.upright(Point::whole(0, if end == a { -1 } else { 1 }))).to_vec2();
        let ghost = centre + along * ((end - centre).dot(along) + d.to_f64());
        let construction = Area::from_points(ghost, end).union_pt(centre);
        match ghost.distance(centre) {
            gap if gap > 1e-9 && gap < r / 4.0 => construction.inflate(r * 0.5, r * 0.5),
            gap if gap < r * 2.5 => wide.union(construction.inflate(r * 0.5, r * 0.5)),
            _ => wide,
        }
    }
}
