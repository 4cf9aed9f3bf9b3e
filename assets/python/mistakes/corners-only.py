"""Faulty: tests only the corners."""


def hits_rect(cx: float, cy: float, r: float, x: float, y: float, w: float, h: float) -> bool:
    nx = x if cx < x + w / 2 else x + w  # @fault
    ny = y if cy < y + h / 2 else y + h  # @fault
    # mend: nx = min(max(cx, x), x + w)
    # mend: ny = min(max(cy, y), y + h)
    return (cx - nx) ** 2 + (cy - ny) ** 2 <= r**2


def hits_box(x1: float, y1: float, w1: float, h1: float, x2: float, y2: float, w2: float, h2: float) -> bool:
    across = x2 <= x1 <= x2 + w2 or x2 <= x1 + w1 <= x2 + w2  # @fault
    down = y2 <= y1 <= y2 + h2 or y2 <= y1 + h1 <= y2 + h2  # @fault
    # mend: across = x1 <= x2 + w2 and x2 <= x1 + w1
    # mend: down = y1 <= y2 + h2 and y2 <= y1 + h1
    return across and down
