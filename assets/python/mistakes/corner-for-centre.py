"""Faulty: takes a rectangle's corner for its centre."""


def hits_rect(cx: float, cy: float, r: float, x: float, y: float, w: float, h: float) -> bool:
    mx, my = x, y  # @fault
    # mend: mx, my = x + w / 2, y + h / 2
    a = max(abs(cx - mx) - w / 2, 0)
    b = max(abs(cy - my) - h / 2, 0)
    return a**2 + b**2 <= r**2


def hits_box(x1: float, y1: float, w1: float, h1: float, x2: float, y2: float, w2: float, h2: float) -> bool:
    a = abs(x1 - x2)  # @fault
    b = abs(y1 - y2)  # @fault
    # mend: a = abs((x1 + w1 / 2) - (x2 + w2 / 2))
    # mend: b = abs((y1 + h1 / 2) - (y2 + h2 / 2))
    return a <= (w1 + w2) / 2 and b <= (h1 + h2) / 2
