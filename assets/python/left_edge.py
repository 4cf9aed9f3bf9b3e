"""Faulty: tests only the left edge."""

from circle import hits_vertical


def hits_rect(cx: float, cy: float, r: float, x: float, y: float, w: float, h: float) -> bool:
    left = hits_vertical(cx, cy, r, x, y, y + h)  # @left
    return left  # @inside @top @right @bottom
