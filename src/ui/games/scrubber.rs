//! The timeline, with a mark for each event.

use eframe::egui::{Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

use crate::figure::Tone;
use crate::game::{Event, Events, Game};
use crate::session::GameCommand;
use crate::timeline::Timeline;
use crate::ui::View;
use crate::ui::widgets::slider;

pub const MARK_SPACING: f32 = 7.0;
/// Of events that lie too close together to be marked apart, the one that comes last here is marked.
const TONES: [Tone; 5] = [Tone::Border, Tone::Across, Tone::Miss, Tone::Triangle, Tone::Overlap];

pub fn show<G: Game>(ui: &Ui, view: &View, rect: Rect, timeline: &Timeline<G>) {
    let (last, line) = (timeline.last_frame().max(1), rect.shrink2(vec2(12.0, 0.0)));
    let at = |frame: u32| pos2(line.left() + line.width() * frame as f32 / last as f32, rect.top() + 8.0);
    let is_marked =
        |(frame, events): &&(u32, Events)| events.is_notable() && (!view.is_covered || *frame < timeline.frame());
    let mut marks: Vec<(f32, u32, usize)> = Vec::new();
    for (frame, events) in timeline.events().iter().filter(is_marked) {
        let rank = events.iter().map(rank).max().unwrap_or(0);
        match marks.last_mut().filter(|(first_x, ..)| at(*frame).x < first_x + MARK_SPACING) {
            Some(mark) if rank > mark.2 => (mark.1, mark.2) = (*frame, rank),
            Some(_) => {}
            None => marks.push((at(*frame).x, *frame, rank)),
        }
    }
    // A near miss is known only once its pipe has scored, and is marked back where it was nearest.
    let mut near_misses = Vec::new();
    for (_, frame, rank) in marks {
        let is_near = TONES[rank] == Tone::Triangle;
        diamond(ui, view, at(frame), if is_near { Tone::Miss } else { TONES[rank] });
        if is_near {
            near_misses.extend(timeline.near_miss_before(frame));
        }
    }
    near_misses.iter().for_each(|frame| diamond(ui, view, at(*frame), Tone::Triangle));
    if let Some(tip) = timeline.parting().filter(|_| !view.is_covered).map(|frame| at(frame) + vec2(0.0, 9.0)) {
        let (flag, edge) =
            (vec![tip, tip + vec2(-8.0, -16.0), tip + vec2(8.0, -16.0)], Stroke::new(1.0, view.colour(Tone::Paper)));
        ui.painter().add(Shape::convex_polygon(flag, view.colour(Tone::Bound), edge));
    }
    let Some(wanted) = track(ui, view, rect, timeline) else { return };
    let pointer = ui.input(|input| input.pointer.interact_pos().filter(|_| !input.pointer.is_decidedly_dragging()));
    let nearest = near_misses.into_iter().find(|frame| pointer.is_some_and(|to| to.distance(at(*frame)) < 12.0));
    view.send(nearest.map_or(GameCommand::Seek(wanted), GameCommand::Inspect));
}

/// Returns the frame that it has been moved to.
pub fn track<G: Game>(ui: &Ui, view: &View, rect: Rect, timeline: &Timeline<G>) -> Option<u32> {
    let last = f64::from(timeline.last_frame().max(1));
    slider(ui, view, rect, "timeline", f64::from(timeline.frame()) / last).map(|share| (share * last).round() as u32)
}

fn rank(event: Event) -> usize {
    match event {
        Event::Hit | Event::Ceiling | Event::Floor | Event::Escaped | Event::Tunnel | Event::Failure => 4,
        Event::NearMiss => 3,
        Event::Score | Event::LeftGoal | Event::RightGoal => 2,
        Event::LeftPaddle | Event::RightPaddle | Event::PaddleEnd => 1,
        _ => 0,
    }
}

/// A near miss is larger too, and has an edge.
pub fn diamond(ui: &Ui, view: &View, centre: Pos2, tone: Tone) {
    let (size, edge) =
        if tone == Tone::Triangle { (1.3, Stroke::new(1.5, view.colour(Tone::Touch))) } else { (1.0, Stroke::NONE) };
    let corners = [(0.0, -6.5), (5.5, 0.0), (0.0, 6.5), (-5.5, 0.0)].map(|(x, y)| centre + vec2(x, y) * size);
    ui.painter().add(Shape::convex_polygon(corners.into(), view.colour(tone), edge));
}
