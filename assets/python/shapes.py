"""Tests for pairs of shapes. They are exact for whole numbers; with decimals, floats can lose a touch."""

from __future__ import annotations

import math

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # x, y, w, h


def hits_circle(o1: Point, r1: float, o2: Point, r2: float) -> bool:
    # A point is a circle of radius 0.
    a, b = abs(o2[0] - o1[0]), abs(o2[1] - o1[1])  # @legs
    squared = a**2 + b**2  # @square
    return squared <= (r1 + r2) ** 2  # @compare


def hits_box(first: Box, second: Box) -> bool:
    # A point is a box with w = h = 0.
    x1, y1, w1, h1 = first
    x2, y2, w2, h2 = second
    across = x1 <= x2 + w2 and x2 <= x1 + w1  # @across
    down = y1 <= y2 + h2 and y2 <= y1 + h1  # @down
    return across and down  # @both


def hits_nearest(o: Point, r: float, box: Box) -> bool:
    x, y, w, h = box
    nx = min(max(o[0], x), x + w)  # @clamp
    ny = min(max(o[1], y), y + h)  # @clamp
    return hits_circle(o, r, (nx, ny), 0)  # @result


def hits_slanted(o: Point, r: float, a: Point, b: Point) -> bool:
    if a == b:
        return hits_circle(o, r, a, 0)
    dx, dy = b[0] - a[0], b[1] - a[1]
    # u, v and d are all L times too long,
    # which saves dividing by L.
    ll = dx**2 + dy**2  # @turn
    u = (o[0] - a[0]) * dy - (o[1] - a[1]) * dx  # @turn
    v = (o[0] - a[0]) * dx + (o[1] - a[1]) * dy  # @turn
    if u**2 > r**2 * ll:  # @strip
        return False  # @strip
    d = math.sqrt(r**2 * ll - u**2)  # @root
    return -d <= v <= ll + d  # @limits


def side(a: Point, b: Point, p: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    return dx * (p[1] - a[1]) - dy * (p[0] - a[0])


def reaches(a: Point, b: Point, points: list[Point]) -> bool:
    s = [side(a, b, p) for p in points]
    return min(s) <= 0 <= max(s)


def around(points: list[Point]) -> Box:
    xs, ys = [p[0] for p in points], [p[1] for p in points]
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def sides_of(corners: list[Point]) -> list[tuple[Point, Point]]:
    return list(zip(corners, corners[1:] + corners[:1]))


def hits_segment(p: Point, q: Point, a: Point, b: Point) -> bool:
    # A point is a segment with p == q.
    first = reaches(a, b, [p, q])  # @line
    second = reaches(p, q, [a, b])  # @own
    boxes = hits_box(around([p, q]), around([a, b]))  # @boxes
    return first and second and boxes


def segment_hits_box(p: Point, q: Point, box: Box) -> bool:
    x, y, w, h = box
    top = [(x, y), (x + w, y)]
    bottom = [(x, y + h), (x + w, y + h)]
    if not reaches(p, q, top + bottom):  # @own
        return False  # @own
    return hits_box(around([p, q]), box)  # @boxes


def in_polygon(p: Point, corners: list[Point]) -> bool:
    s = [side(a, b, p) for a, b in sides_of(corners)]  # @line
    if min(s) < 0 < max(s):  # @line
        return False  # @line
    # Only a polygon with no area needs this.
    return hits_box(around([p]), around(corners))  # @boxes


def shadow(corners: list[Point], n: Point) -> tuple[float, float]:
    places = [x * n[0] + y * n[1] for x, y in corners]
    return min(places), max(places)


def axes(shape: list[Point], r: float, polygon: list[Point]) -> list[Point]:
    found: list[Point] = [(1, 0), (0, 1)]
    for a, b in sides_of(polygon) + sides_of(shape):
        found.append((b[1] - a[1], a[0] - b[0]))
    if r > 0:
        for x, y in shape:
            ways = [(c[0] - x, c[1] - y) for c in polygon]
            found.append(min(ways, key=lambda way: math.hypot(*way)))
    return found


def hits_polygon(shape: list[Point], r: float, polygon: list[Point]) -> bool:
    # A circle is [centre] and its r. Else r = 0.
    for n in axes(shape, r, polygon):
        p1, p2 = shadow(shape, n)  # @shadows
        q1, q2 = shadow(polygon, n)  # @shadows
        gap = max(p1 - q2, q1 - p2, 0)  # @shadows
        if gap**2 > r**2 * (n[0] ** 2 + n[1] ** 2):  # @shadows
            return False  # @shadows
    return True


def hits_moving(o: Point, r: float, v: Point, corners: list[Point]) -> bool:
    # For other shapes, o is the mover's centre or corner, and r and corners make the hit region.
    end = (o[0] + v[0], o[1] + v[1])
    before = hits_polygon([o], r, corners)  # @before
    after = hits_polygon([end], r, corners)  # @after
    between = hits_polygon([o, end], r, corners)  # @path
    return before or after or between


def first_contact(o: Point, r: float, v: Point, corners: list[Point]) -> float | None:
    if not hits_moving(o, r, v, corners):
        return None
    early, late = 0.0, 1.0
    for _ in range(40):
        t = (early + late) / 2  # @contact
        if hits_moving(o, r, (t * v[0], t * v[1]), corners):  # @contact
            late = t  # @contact
        else:
            early = t
    return early


def nearest_on(a: Point, b: Point, p: Point) -> Point:
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = (p[0] - a[0]) * dx + (p[1] - a[1]) * dy
    share = min(max(along / (dx**2 + dy**2 or 1), 0), 1)
    return a[0] + share * dx, a[1] + share * dy


def normal(o: Point, r: float, v: Point, corners: list[Point]) -> Point | None:
    t = first_contact(o, r, v, corners)
    if t is None or hits_polygon([o], r, corners):
        return None
    # Just short of the contact, n points from the nearest point to the mover.
    t = max(t - 1e-6, 0)
    x, y = o[0] + t * v[0], o[1] + t * v[1]
    near = [nearest_on(a, b, (x, y)) for a, b in sides_of(corners)]  # @normal
    kx, ky = min(near, key=lambda k: math.hypot(x - k[0], y - k[1]))  # @normal
    length = math.hypot(x - kx, y - ky)  # @normal
    return (x - kx) / length, (y - ky) / length  # @normal


def reflected(o: Point, r: float, v: Point, corners: list[Point]) -> Point:
    n = normal(o, r, v, corners)
    if n is None:
        return v
    along = v[0] * n[0] + v[1] * n[1]  # @reflect
    return v[0] - 2 * along * n[0], v[1] - 2 * along * n[1]  # @reflect
