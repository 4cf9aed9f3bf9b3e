"""Faulty: compares a distance with the square of a length."""

import math


def hits_rect(cx: float, cy: float, r: float, x: float, y: float, w: float, h: float) -> bool:
    nx = min(max(cx, x), x + w)
    ny = min(max(cy, y), y + h)
    distance = math.sqrt((cx - nx) ** 2 + (cy - ny) ** 2)
    return distance <= r**2  # @fault
    # mend: return distance <= r


def hits_circle(x1: float, y1: float, r1: float, x2: float, y2: float, r2: float) -> bool:
    distance = math.sqrt((x1 - x2) ** 2 + (y1 - y2) ** 2)
    return distance <= (r1 + r2) ** 2  # @fault
    # mend: return distance <= r1 + r2
