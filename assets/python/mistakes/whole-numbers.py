"""Faulty: cuts the ball's position to whole numbers."""

from typing import Any

Ball = tuple[float, float, float, float]  # x, y, dx, dy


def move_ball(x: float, y: float, dx: float, dy: float, s: float, Y: float, paddles: list[Any]) -> Ball:
    steps = 8
    for _ in range(steps):
        if (y <= 0 and dy < 0) or (y + s >= Y and dy > 0):
            dy = -dy
        p = paddles[0] if dx < 0 else paddles[1]
        across = p.x - s <= x <= p.x + p.w
        level = p.y - s <= y <= p.y + p.h
        if across and level:
            dx = -dx
        x, y = x + dx / steps, y + dy / steps
    return int(x), int(y), dx, dy  # @fault
    # mend: return x, y, dx, dy
