"""Faulty: takes a full step, then flips for as long as there is overlap."""

from ball import Paddles, X, Y, h, s, w


def bounce(bx: int, by: int, dx: int, dy: int, paddles: Paddles) -> tuple[int, int, bool]:
    if by < 0 or by > Y - s:  # @top @bottom
        dy = -dy  # @top @bottom
    for px, py in paddles:
        if px - s < bx < px + w and py - s < by < py + h:  # @paddle-right @paddle-left @paddle-end
            dx = -dx  # @paddle-right @paddle-left @paddle-end
    goal = bx <= 0 or bx >= X - s  # @goal
    return dx, dy, goal
