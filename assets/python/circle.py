"""Circle tests. They are exact for whole numbers; with decimals, floats can lose a touch."""

import math


def hits_vertical(cx: float, cy: float, r: float, x: float, y1: float, y2: float) -> bool:
    if abs(cx - x) > r:  # @strip
        return False  # @strip
    d = math.sqrt(r**2 - (cx - x) ** 2)  # @slide @root
    return y1 - d <= cy <= y2 + d  # @limits


def hits_horizontal(cx: float, cy: float, r: float, y: float, x1: float, x2: float) -> bool:
    return hits_vertical(cy, cx, r, y, x1, x2)  # @fold


def hits_horizontal_direct(cx: float, cy: float, r: float, y: float, x1: float, x2: float) -> bool:  # @direct
    if abs(cy - y) > r:  # @strip @direct
        return False  # @strip @direct
    d = math.sqrt(r**2 - (cy - y) ** 2)  # @slide @root @direct
    return x1 - d <= cx <= x2 + d  # @limits @direct


def hits_rect(cx: float, cy: float, r: float, x: float, y: float, w: float, h: float) -> bool:
    inside = x < cx < x + w and y < cy < y + h  # @inside
    left = hits_vertical(cx, cy, r, x, y, y + h)  # @left
    top = hits_horizontal(cx, cy, r, y, x, x + w)  # @top
    right = hits_vertical(cx, cy, r, x + w, y, y + h)  # @right
    bottom = hits_horizontal(cx, cy, r, y + h, x, x + w)  # @bottom
    return inside or left or top or right or bottom
