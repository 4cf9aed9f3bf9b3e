"""The judge beside its peers: a call against CPython's, and a whole run against Hypothesis.

Run it from the project's root, with a Python that has hypothesis and pygame:

    python benches/judge.py [--profile dev]

Hypothesis gets the exact test as its oracle, sizes up to 300, and no shrinking, which only makes it faster.
Each tool runs as a process of its own, turn about, and is timed by the CPU time that it uses.
"""

from __future__ import annotations

import argparse
import json
import random
import re
import resource
import runpy
import statistics
import subprocess
import sys
import tempfile
import textwrap
import timeit
from pathlib import Path
from typing import NamedTuple

USUAL = {
    "vertical": ("hits_vertical", "cx, cy, r, x, y1, y2"),
    "horizontal": ("hits_horizontal", "cx, cy, r, y, x1, x2"),
    "rect": ("hits_rect", "cx, cy, r, x, y, w, h"),
    "circles": ("hits_circle", "x1, y1, r1, x2, y2, r2"),
    "boxes": ("hits_box", "x1, y1, w1, h1, x2, y2, w2, h2"),
}
FAULTS = ("wrong", "error")
PEER = Path(__file__).with_name("judge_peer.py")


class Sample(NamedTuple):
    title: str
    test: str
    is_faulty: bool
    source: str

    @property
    def call(self) -> str:
        return "{}({})".format(*USUAL[self.test])


def bodies() -> list[Sample]:
    found = []
    for entry in Path("tests/fixtures/bodies.txt").read_text(encoding="utf-8").split("\n== ")[1:]:
        heading, body = entry.split("\n", 1)
        test, finding, _, title = heading.split(" ", 3)
        imports = "".join(f"import {module}\n" for module in ("math", "pygame") if f"{module}." in body)
        source = "{}def {}({}):\n{}\n".format(imports, *USUAL[test], textwrap.indent(body, "    "))
        found.append(Sample(f"{test}: {title}", test, finding in FAULTS, source))
    return found


def homework() -> list[Sample]:
    """The files whose function takes flat numbers, each with a function of the usual name that calls it."""
    folder, found = Path("tests/fixtures/homework"), []
    for row in (folder / "labels.txt").read_text(encoding="utf-8").splitlines():
        if flat := re.fullmatch(r"(\w+) \| (\w+) \| ([\w-]+) \| (\w+\([\w, ]+\))", row):
            name, test, finding, call = flat.groups()
            own = textwrap.dedent((folder / f"{name}.py").read_text(encoding="utf-8-sig"))
            source = "import math\n{}\ndef {}({}):\n    return {}\n".format(own, *USUAL[test], call)
            found.append(Sample(f"{test}: {name}", test, finding in FAULTS, source))
    return found


def run(command: list[str]) -> tuple[str, float]:
    """What a process prints, and its CPU time in milliseconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return printed, 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def build(profile: str) -> dict[str, str]:
    """The path of each program, by its name."""
    cargo = ["cargo", "build", "--profile", profile, "--bin", "nearmiss", "--bench", "judge_call"]
    printed = subprocess.run([*cargo, "--message-format", "json"], stdout=subprocess.PIPE, check=True).stdout
    built = [json.loads(line) for line in printed.splitlines()]
    return {item["target"]["name"]: item["executable"] for item in built if item.get("executable")}


def time_calls(program: str, sample: Sample, file: Path) -> None:
    roll = random.Random(1).randint
    scenes = [[roll(50, 390), roll(0, 310), roll(10, 60), 150, 100, 140, 110] for _ in range(1000)]
    file.write_text(sample.source, encoding="utf-8")
    names = {**runpy.run_path(str(file)), "scenes": scenes}
    loop = f"for {USUAL['rect'][1]} in scenes: "
    whole, empty = (
        min(timeit.repeat(loop + body, globals=names, number=1, repeat=200)) for body in (sample.call, "pass")
    )
    theirs = (whole - empty) * 1e9 / len(scenes)
    request = json.dumps([sample.source, scenes])
    ours, hits = subprocess.check_output([program, "--from-standard-input"], input=request, text=True).split()
    assert int(hits) == sum(bool(names["hits_rect"](*scene)) for scene in scenes)
    print(f"A call, {sample.title}: {float(ours):.0f} ns, CPython {theirs:.0f} ns, {float(ours) / theirs:.2f} times")


def compare(program: str, all_samples: list[Sample], file: Path) -> None:
    tools = ["Nearmiss", "Hypothesis, 100", "Hypothesis, 2000"]
    times: dict[str, list[float]] = {tool: [] for tool in tools}
    accused: dict[str, set[Sample]] = {tool: set() for tool in tools}
    for sample in all_samples:
        file.write_text(sample.source, encoding="utf-8")
        peer = [sys.executable, str(PEER), str(file), sample.test, USUAL[sample.test][0]]
        for tool, command in zip(tools, [[program, "judge", str(file), "--json"], [*peer, "100"], [*peer, "2000"]]):
            printed, time = run(command)
            times[tool].append(time)
            if json.loads(printed.splitlines()[-1])["finding"] in FAULTS:
                accused[tool].add(sample)
    faulty = {sample for sample in all_samples if sample.is_faulty}
    for tool in tools:
        print(
            f"{tool:<17} median {statistics.median(times[tool]):7.1f} ms   most {max(times[tool]):8.1f} ms   "
            f"found {len(accused[tool] & faulty)} of {len(faulty)}   "
            f"accused {len(accused[tool] - faulty)} of {len(all_samples) - len(faulty)}"
        )
    ratios = [ours / theirs for ours, theirs in zip(times[tools[0]], times[tools[1]])]
    print(f"Against Hypothesis at 100: median {statistics.median(ratios):.3f} times, most {max(ratios):.3f} times")
    print("Found only by Hypothesis:", [sample.title for sample in accused[tools[2]] - accused[tools[0]]])


def main() -> None:
    parser = argparse.ArgumentParser(description="Times the judge beside CPython and Hypothesis.")
    parser.add_argument("--profile", default="release", help="the Cargo profile to build")
    programs = build(parser.parse_args().profile)
    print(f"CPython {sys.version.split()[0]}")
    # A loop over the pixels of 300 by 300 would time the function, and not the tool.
    quick = [sample for sample in bodies() if "pixel" not in sample.title]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "sample.py"
        for sample in quick:
            if sample.test == "rect" and not sample.is_faulty:
                time_calls(programs["judge_call"], sample, file)
        compare(programs["nearmiss"], quick + homework(), file)


if __name__ == "__main__":
    main()
