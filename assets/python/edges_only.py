"""Faulty: never asks whether the centre is inside."""

from circle import hits_horizontal, hits_vertical


def hits_rect(cx: float, cy: float, r: float, x: float, y: float, w: float, h: float) -> bool:
    left = hits_vertical(cx, cy, r, x, y, y + h)  # @left
    top = hits_horizontal(cx, cy, r, y, x, x + w)  # @top
    right = hits_vertical(cx, cy, r, x + w, y, y + h)  # @right
    bottom = hits_horizontal(cx, cy, r, y + h, x, x + w)  # @bottom
    return left or top or right or bottom  # @inside
