"""Faulty: tests only the centre."""


def hits_rect(cx: float, cy: float, r: float, x: float, y: float, w: float, h: float) -> bool:
    return x <= cx <= x + w and y <= cy <= y + h  # @fault
    # mend: nx = min(max(cx, x), x + w)
    # mend: ny = min(max(cy, y), y + h)
    # mend: return (cx - nx) ** 2 + (cy - ny) ** 2 <= r**2


def hits_circle(x1: float, y1: float, r1: float, x2: float, y2: float, r2: float) -> bool:
    reach = r2  # @fault
    # mend: reach = r1 + r2
    return (x1 - x2) ** 2 + (y1 - y2) ** 2 <= reach**2


def hits_box(x1: float, y1: float, w1: float, h1: float, x2: float, y2: float, w2: float, h2: float) -> bool:
    across = x2 <= x1 + w1 / 2 <= x2 + w2  # @fault
    down = y2 <= y1 + h1 / 2 <= y2 + h2  # @fault
    # mend: across = x1 <= x2 + w2 and x2 <= x1 + w1
    # mend: down = y1 <= y2 + h2 and y2 <= y1 + h1
    return across and down
