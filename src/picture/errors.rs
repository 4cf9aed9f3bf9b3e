//! Where a rule is wrong, as marks. Each kind of mistake has a colour and a pattern.

use crate::audit::{ErrorMap, Mistake, Patch};
use crate::figure::{Area, Figure, Outline, Pattern, Shape, Spot, Tone, spot};
use crate::say;
use crate::sorting::Sorting;
use crate::text::Lang;

/// By how much a border may stray, in points on the screen.
pub const TOLERANCE: f64 = 0.3;
/// The same, while the shapes are changing.
pub const HASTY_TOLERANCE: f64 = 2.0;

fn style(mistake: Mistake) -> (&'static str, Tone, Pattern) {
    match mistake {
        Mistake::FalseHit => ("false-hits", Tone::Touch, Pattern::Lattice),
        Mistake::MissedHit => ("missed-hits", Tone::Overlap, Pattern::Stripes),
        Mistake::WrongBounce => ("wrong-bounces", Tone::Touch, Pattern::Lattice),
        Mistake::Failure => ("failures", Tone::Bound, Pattern::Stripes),
        Mistake::Convention => ("touches-differ", Tone::Muted, Pattern::Stripes),
    }
}

/// Its name, and a sample of its shading about `centre`.
pub fn legend(mistake: Mistake, lang: Lang) -> (String, impl Fn(Spot) -> Figure) {
    (say!(lang, style(mistake).0), move |centre| {
        let Area { x0, y0, x1, y1 } = Area::from_center_size(centre, (26.0, 22.0));
        if !mistake.is_error() {
            let mut figure = Figure::default();
            boundary(&mut figure, mistake, [x0, x1].map(|x| Spot::new(x, centre.y)));
            return figure;
        }
        let borders = [x0, x1].map(|x| vec![Spot::new(x, y0), Spot::new(x, y1)]);
        figure(&ErrorMap { patches: vec![Patch { mistake, borders }], stretches: Vec::new() })
    })
}

pub fn figure(map: &ErrorMap) -> Figure {
    let mut figure = Figure::default();
    for mistake in map.mistakes().into_iter().filter(Mistake::is_error) {
        let (_, tone, pattern) = style(mistake);
        let patches = || map.patches.iter().filter(|patch| patch.mistake == mistake).map(|patch| &patch.borders);
        let rings = patches().map(|[left, right]| Outline::polygon(left.iter().chain(right.iter().rev()).copied()));
        figure.mark(Shape::Region(rings.collect()), tone).width(0.0).opacity(0.7).fill(tone, 0.14).pattern(pattern);
        // Paired off along each level, the ends give the tops and bottoms that no two patches share.
        let mut ends: Vec<_> = patches().flatten().flat_map(|border| [border[0], border[border.len() - 1]]).collect();
        ends.order_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        for path in patches().flatten().cloned().chain(ends.chunks(2).map(<[Spot]>::to_vec)) {
            figure.mark(Shape::Path(path), tone).width(1.0).opacity(0.7);
        }
    }
    map.stretches.iter().for_each(|stretch| boundary(&mut figure, stretch.mistake, stretch.ends.map(spot)));
    figure
}

/// A convention is no error, and is drawn more quietly.
fn boundary(figure: &mut Figure, mistake: Mistake, [from, to]: [Spot; 2]) {
    let (_, tone, _) = style(mistake);
    let (width, opacity) = if mistake.is_error() { (6.0, 1.0) } else { (3.0, 0.6) };
    match from == to {
        true => figure.mark(Shape::Dot(from), tone).fill(Tone::Paper, 1.0).opacity(opacity),
        false => figure.segment(from, to, tone).width(width).dotted(),
    };
}
