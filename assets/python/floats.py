"""Faulty: at a decimal tangency the guard passes, and the number under the root is negative."""

import math


def hits_vertical(cx: float, cy: float, r: float, x: float, y1: float, y2: float) -> bool:
    if not x - r <= cx <= x + r:  # @strip
        return False  # @strip
    square = r * r - (cx - x) * (cx - x)  # @slide @root
    d = math.sqrt(square) if square >= 0 else math.nan  # @root
    return y1 - d <= cy <= y2 + d  # @limits


def hits_horizontal_direct(cx: float, cy: float, r: float, y: float, x1: float, x2: float) -> bool:  # @direct
    if not y - r <= cy <= y + r:  # @strip @direct
        return False  # @strip @direct
    square = r * r - (cy - y) * (cy - y)  # @slide @root @direct
    d = math.sqrt(square) if square >= 0 else math.nan  # @root @direct
    return x1 - d <= cx <= x2 + d  # @limits @direct
