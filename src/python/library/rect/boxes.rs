//! What pygame works out from Rects, as plain numbers.

/// Wide enough that sums and products of a Rect's numbers cannot overflow.
pub type Wide = i64;
/// x, y, width and height.
pub type Box4 = [Wide; 4];

const AXES: [usize; 2] = [0, 1];

fn span(rect: Box4, axis: usize) -> (Wide, Wide) {
    (rect[axis], rect[axis] + rect[axis + 2])
}

fn from_spans([(left, right), (top, bottom)]: [(Wide, Wide); 2]) -> Box4 {
    [left, top, right - left, bottom - top]
}

pub fn normalized([x, y, w, h]: Box4) -> Box4 {
    [x + w.min(0), y + h.min(0), w.abs(), h.abs()]
}

pub fn collide(a: Box4, b: Box4) -> bool {
    let ([ax, ay, aw, ah], [bx, by, bw, bh]) = (normalized(a), normalized(b));
    aw.min(ah).min(bw).min(bh) > 0 && ax < bx + bw && bx < ax + aw && ay < by + bh && by < ay + ah
}

pub fn contains(outer: Box4, inner: Box4) -> bool {
    AXES.into_iter().all(|axis| {
        let ((low, high), (start, end)) = (span(outer, axis), span(inner, axis));
        low <= start && start < high && end <= high
    })
}

pub fn union(a: Box4, b: Box4) -> Box4 {
    from_spans(AXES.map(|axis| (a[axis].min(b[axis]), span(a, axis).1.max(span(b, axis).1))))
}

/// What the two share, or else an empty Rect at the first one's corner.
pub fn clip(a: Box4, b: Box4) -> Box4 {
    let shared = from_spans(AXES.map(|axis| (a[axis].max(b[axis]), span(a, axis).1.min(span(b, axis).1))));
    if shared[2] > 0 && shared[3] > 0 { shared } else { [a[0], a[1], 0, 0] }
}

pub fn clamp(rect: Box4, bounds: Box4) -> Box4 {
    let [x, y] = AXES.map(|axis| {
        let (size, room) = (rect[axis + 2], bounds[axis + 2]);
        if size >= room {
            bounds[axis] + room / 2 - size / 2
        } else {
            rect[axis].clamp(bounds[axis], bounds[axis] + room - size)
        }
    });
    [x, y, rect[2], rect[3]]
}

/// The part of a line that lies on the Rect's pixels. An end that is outside slides to the side that it is beyond,
/// top and bottom first, in whole numbers.
pub fn clip_line(rect: Box4, mut ends: [[Wide; 2]; 2]) -> Option<[[Wide; 2]; 2]> {
    if rect[2] == 0 || rect[3] == 0 {
        return None;
    }
    let nearest = |end: [Wide; 2], axis: usize| end[axis].clamp(rect[axis], rect[axis] + rect[axis + 2] - 1);
    let beyond = |end: [Wide; 2], axis: usize| (end[axis] - nearest(end, axis)).signum();
    loop {
        if AXES.into_iter().any(|axis| beyond(ends[0], axis) * beyond(ends[1], axis) > 0) {
            return None;
        }
        let outside = [(0, 1), (0, 0), (1, 1), (1, 0)].into_iter().find(|(end, axis)| beyond(ends[*end], *axis) != 0);
        let Some((end, axis)) = outside else { return Some(ends) };
        let ([from, to], side, across) = (ends, nearest(ends[end], axis), 1 - axis);
        ends[end][axis] = side;
        ends[end][across] = from[across] + (to[across] - from[across]) * (side - from[axis]) / (to[axis] - from[axis]);
    }
}
