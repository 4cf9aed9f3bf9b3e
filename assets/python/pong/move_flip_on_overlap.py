"""Faulty: takes a full step, and flips for as long as there is overlap."""

from typing import Any

Ball = tuple[float, float, float, float]  # x, y, dx, dy


def move_ball(x: float, y: float, dx: float, dy: float, s: float, Y: float, paddles: list[Any]) -> Ball:
    steps = 1  # @fault
    # mend: steps = round(max(abs(dx), abs(dy), 1))
    for _ in range(steps):
        if y < 0 or y + s > Y:  # @fault
            # mend: if (y < 0 and dy < 0) or (y + s > Y and dy > 0):
            dy = -dy
        for p in paddles:
            across = p.x - s < x < p.x + p.w
            level = p.y - s < y < p.y + p.h
            if across and level:  # @fault
                # mend: ahead = paddles[0] if dx < 0 else paddles[1]
                # mend: if across and level and p is ahead:
                dx = -dx
        x, y = x + dx / steps, y + dy / steps
    return x, y, dx, dy
