"""Faulty: takes a full step and then tests equalities, with too short a paddle."""

from ball import Paddles, X, Y, h, s, w


def bounce(bx: int, by: int, dx: int, dy: int, paddles: Paddles) -> tuple[int, int, bool]:
    if by == 0 and dy < 0:  # @top
        dy = -dy  # @top
    if by == Y - s and dy > 0:  # @bottom
        dy = -dy  # @bottom
    px, py = paddles[0 if dx < 0 else 1]
    level = py <= by <= py + h  # @paddle-right @paddle-left @paddle-end
    if bx == (px + w if dx < 0 else px - s) and level:  # @paddle-right @paddle-left
        dx = -dx  # @paddle-right @paddle-left
    goal = bx == (0 if dx < 0 else X - s)  # @goal
    return dx, dy, goal
