"""Faulty: tests the whole line that an edge lies on."""


def hits_vertical(cx: float, cy: float, r: float, x: float, y1: float, y2: float) -> bool:
    return abs(cx - x) <= r  # @fault
    # mend: ny = min(max(cy, y1), y2)
    # mend: return (cx - x) ** 2 + (cy - ny) ** 2 <= r**2


def hits_horizontal(cx: float, cy: float, r: float, y: float, x1: float, x2: float) -> bool:
    return hits_vertical(cy, cx, r, y, x1, x2)


def hits_rect(cx: float, cy: float, r: float, x: float, y: float, w: float, h: float) -> bool:
    inside = x < cx < x + w and y < cy < y + h
    left = hits_vertical(cx, cy, r, x, y, y + h)
    top = hits_horizontal(cx, cy, r, y, x, x + w)
    right = hits_vertical(cx, cy, r, x + w, y, y + h)
    bottom = hits_horizontal(cx, cy, r, y + h, x, x + w)
    return inside or left or top or right or bottom
