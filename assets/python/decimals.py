"""Exact for decimals of up to six places: it counts in whole millionths."""

import math


def millionths(*numbers: float) -> list[int]:
    return [round(number * 10**6) for number in numbers]


def hits_vertical(cx: float, cy: float, r: float, x: float, y1: float, y2: float) -> bool:
    cx, cy, r = millionths(cx, cy, r)
    x, y1, y2 = millionths(x, y1, y2)
    if abs(cx - x) > r:  # @strip
        return False  # @strip
    d = math.isqrt(int(r**2 - (cx - x) ** 2))  # @slide @root
    return y1 - d <= cy <= y2 + d  # @limits


def hits_horizontal_direct(cx: float, cy: float, r: float, y: float, x1: float, x2: float) -> bool:  # @direct
    cy, cx, r = millionths(cy, cx, r)
    y, x1, x2 = millionths(y, x1, x2)
    if abs(cy - y) > r:  # @strip @direct
        return False  # @strip @direct
    d = math.isqrt(int(r**2 - (cy - y) ** 2))  # @slide @root @direct
    return x1 - d <= cx <= x2 + d  # @limits @direct
