"""The checks on a ball at contact, as equalities. They are only shown: what is handed out is in pong/."""

X, Y, s, w, h = 320, 240, 8, 8, 48
Paddles = list[tuple[int, int]]


def bounce(bx: int, by: int, dx: int, dy: int, paddles: Paddles) -> tuple[int, int, bool]:
    old_dy = dy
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
    return dx, dy, goal


def wedged(bx: int, by: int, paddles: Paddles) -> bool:
    return any(px - s < bx < px + w and (by == py - s == 0 or by == py + h == Y - s) for px, py in paddles)
