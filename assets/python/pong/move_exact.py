"""Pong's ball: a square of side s, with its top left corner at (x, y), in a court of height Y."""

import math
from typing import Any

Ball = tuple[float, float, float, float]  # x, y, dx, dy


def move_ball(x: float, y: float, dx: float, dy: float, s: float, Y: float, paddles: list[Any]) -> Ball:
    # Steps of a pixel at most, so that a fast ball jumps over nothing.
    steps = math.ceil(max(abs(dx), abs(dy), 1))
    for _ in range(steps):
        # Each bounce says which way to go, so a ball that is already leaving is left alone.
        if y <= 0:
            dy = abs(dy)
        if y + s >= Y:
            dy = -abs(dy)
        for p in paddles:
            # How far the ball is past each side of the paddle. It came in by the least.
            left, right = x + s - p.x, p.x + p.w - x
            top, bottom = y + s - p.y, p.y + p.h - y
            least = min(left, right, top, bottom)
            if least < 0:
                continue
            if least == left:
                dx = -abs(dx)
            elif least == right:
                dx = abs(dx)
            elif least == top:
                dy = -abs(dy)
            else:
                dy = abs(dy)
        x, y = x + dx / steps, y + dy / steps
    return x, y, dx, dy
