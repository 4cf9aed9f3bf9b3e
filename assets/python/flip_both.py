"""Faulty: any bounce flips both parts of the heading."""

from ball import Paddles, X, Y, h, s, w, wedged


def bounce(bx: int, by: int, dx: int, dy: int, paddles: Paddles) -> tuple[int, int, bool]:
    old_dy = dy
    old_dx = dx
    if by == 0 and dy < 0:  # @top
        dy = -dy  # @top
    if by == Y - s and dy > 0:  # @bottom
        dy = -dy  # @bottom
    for px, py in paddles:
        level = py - s <= by <= py + h  # @paddle-right @paddle-left
        if bx == px + w and level and dx < 0:  # @paddle-right
            dx = -dx  # @paddle-right
        if bx + s == px and level and dx > 0:  # @paddle-left
            dx = -dx  # @paddle-left
        end = py - s if dy > 0 else py + h  # @paddle-end
        if by == end and px - s < bx < px + w:  # @paddle-end
            dy = -dy  # @paddle-end
    if wedged(bx, by, paddles):
        dy = old_dy
    goal = bx == (0 if dx < 0 else X - s)  # @goal
    if (dx, dy) != (old_dx, old_dy):
        dx, dy = -old_dx, -old_dy
    return dx, dy, goal
