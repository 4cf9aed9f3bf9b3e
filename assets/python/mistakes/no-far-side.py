"""Faulty: the paddle has no far side."""

from typing import Any

Ball = tuple[float, float, float, float]  # x, y, dx, dy


def move_ball(x: float, y: float, dx: float, dy: float, s: float, Y: float, paddles: list[Any]) -> Ball:
    steps = round(max(abs(dx), abs(dy), 1))
    for _ in range(steps):
        if (y <= 0 and dy < 0) or (y + s >= Y and dy > 0):
            dy = -dy
        p = paddles[0] if dx < 0 else paddles[1]
        across = x <= p.x + p.w if dx < 0 else x + s >= p.x  # @fault
        # mend: across = p.x - s <= x <= p.x + p.w
        level = p.y - s <= y <= p.y + p.h
        if across and level:
            dx = -dx
        x, y = x + dx / steps, y + dy / steps
    return x, y, dx, dy
