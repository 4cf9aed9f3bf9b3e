"""Faulty: asks only whether the centre is level with the edge."""


def hits_vertical(cx: float, cy: float, r: float, x: float, y1: float, y2: float) -> bool:
    if abs(cx - x) > r:  # @strip
        return False  # @strip
    return y1 <= cy <= y2  # @slide @root @limits


def hits_horizontal_direct(cx: float, cy: float, r: float, y: float, x1: float, x2: float) -> bool:  # @direct
    if abs(cy - y) > r:  # @strip @direct
        return False  # @strip @direct
    return x1 <= cx <= x2  # @slide @root @limits @direct
