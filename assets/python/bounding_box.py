"""Faulty: tests the circle's square."""


def hits_vertical(cx: float, cy: float, r: float, x: float, y1: float, y2: float) -> bool:
    if abs(cx - x) > r:  # @strip
        return False  # @strip
    d = r  # @slide @root
    return y1 - d <= cy <= y2 + d  # @limits


def hits_horizontal_direct(cx: float, cy: float, r: float, y: float, x1: float, x2: float) -> bool:  # @direct
    if abs(cy - y) > r:  # @strip @direct
        return False  # @strip @direct
    d = r  # @slide @root @direct
    return x1 - d <= cx <= x2 + d  # @limits @direct
