"""Judges one function with Hypothesis, for judge.py: FILE TEST FUNCTION EXAMPLES."""

from __future__ import annotations

import json
import runpy
import sys

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

PLACE = st.integers(-100, 400)
SIZE = st.integers(1, 300)
CIRCLE = (PLACE, PLACE, SIZE)
BOX = (PLACE, PLACE, SIZE, SIZE)
EDGE = st.tuples(*CIRCLE, PLACE, PLACE, SIZE).map(lambda scene: (*scene[:5], scene[4] + scene[5]))
SCENES: dict[str, st.SearchStrategy[tuple[int, ...]]] = {
    "vertical": EDGE,
    "horizontal": EDGE,
    "rect": st.tuples(*CIRCLE, *BOX),
    "circles": st.tuples(*CIRCLE, *CIRCLE),
    "boxes": st.tuples(*BOX, *BOX),
}


def gap(test: str, scene: tuple[int, ...]) -> int:
    """Positive for a miss, zero for a touch, and negative for an overlap."""
    if test == "boxes":
        x1, y1, w1, h1, x2, y2, w2, h2 = scene
        return max(x1 - x2 - w2, x2 - x1 - w1, y1 - y2 - h2, y2 - y1 - h1)
    cx, cy, r, a, b, c = scene[:6]
    if test == "circles":
        return (cx - a) ** 2 + (cy - b) ** 2 - (r + c) ** 2
    bounds = {"vertical": (a, b, a, c), "horizontal": (b, a, c, a), "rect": (a, b, a + c, b + scene[-1])}
    left, top, right, bottom = bounds[test]
    return max(left - cx, 0, cx - right) ** 2 + max(top - cy, 0, cy - bottom) ** 2 - r * r


def main() -> None:
    file, test, name, examples = sys.argv[1:]
    function = runpy.run_path(file)[name]
    faults = []

    @settings(max_examples=int(examples), database=None, derandomize=True, deadline=None, phases=[Phase.generate])
    @given(SCENES[test])
    def agrees(scene: tuple[int, ...]) -> None:
        room = gap(test, scene)
        faults.append(scene)
        says_hit = bool(function(*scene))
        assert room == 0 or says_hit == (room < 0)
        faults.pop()

    try:
        agrees()
    except Exception:
        if not faults:
            raise
    print(json.dumps({"finding": "wrong" if faults else "right"}))


if __name__ == "__main__":
    main()
