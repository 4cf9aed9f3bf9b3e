"""Faulty: uses the diameter where the radius belongs."""


def hits_rect(cx: float, cy: float, r: float, x: float, y: float, w: float, h: float) -> bool:
    nx = min(max(cx, x), x + w)
    ny = min(max(cy, y), y + h)
    reach = 2 * r  # @fault
    # mend: reach = r
    return (cx - nx) ** 2 + (cy - ny) ** 2 <= reach**2


def hits_circle(x1: float, y1: float, r1: float, x2: float, y2: float, r2: float) -> bool:
    reach = 2 * r1 + 2 * r2  # @fault
    # mend: reach = r1 + r2
    return (x1 - x2) ** 2 + (y1 - y2) ** 2 <= reach**2
