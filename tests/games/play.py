"""Plays the four starter files without a display, under the pygame of this Python, and has them judged.

Usage: python tests/games/play.py target/debug/nearmiss
"""

from __future__ import annotations

import collections
import copy
import json
import os
import random
import runpy
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any, Callable
from unittest import mock

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame

NEARMISS = sys.argv.pop(1)
FRAMES = 1500


def starts(game: Any) -> int | None:
    return pygame.K_SPACE if (game.y, game.speed) == (200, 0) else None


def flies(game: Any) -> int | None:
    gap = next(gap for x, gap in game.pipes if x > 45)
    return pygame.K_SPACE if game.y > gap + 100 and game.speed > -3 else starts(game)


def follows(game: Any) -> int:
    """Aims with the paddle's upper half, as someone who wants to win does."""
    return pygame.K_DOWN if game.y > game.paddles[0].y + 15 else pygame.K_UP


class Starters(unittest.TestCase):
    def write(self, *arguments: str) -> Path:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name, "game.py")
        subprocess.run([NEARMISS, "starter", *arguments, "-o", path], check=True)
        return path

    def play(self, path: Path, key_for: Callable[[Any], int | None]) -> list[Any]:
        """Runs the file as a program, and returns the game as each frame drew it."""
        frames: list[Any] = []
        held: dict[int, bool] = collections.defaultdict(bool)

        def flip() -> None:
            frames.append(copy.deepcopy(sys._getframe(1).f_locals["game"]))
            if len(frames) == FRAMES:
                pygame.event.post(pygame.event.Event(pygame.QUIT))
            key = key_for(frames[-1])
            held.clear()
            if key:
                held[key] = True
                pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key))

        random.seed(1)
        keys = mock.patch("pygame.key.get_pressed", return_value=held)
        with keys, mock.patch("pygame.display.flip", flip), mock.patch("pygame.time.Clock"):
            runpy.run_path(str(path), run_name="__main__")
        self.assertEqual(len(frames), FRAMES)
        return frames

    def findings(self, path: Path) -> dict[str, str]:
        judged = subprocess.run([NEARMISS, "judge", path, "--json"], capture_output=True, text=True, check=False)
        return {report["test"]: report["finding"] for report in map(json.loads, judged.stdout.splitlines())}

    def test_finished_flappy_scores_and_crashes(self) -> None:
        path = self.write("flappy", "--solution")
        flown = self.play(path, flies)
        self.assertGreaterEqual(flown[-1].score, 10)
        self.assertLessEqual(max(len(game.pipes) for game in flown), 3)
        dropped = self.play(path, starts)
        self.assertTrue(dropped[-1].over)
        self.assertEqual(self.findings(path), dict.fromkeys(["vertical", "horizontal", "rect"], "right"))

    def test_flappy_of_stubs_runs_and_stands_still(self) -> None:
        path = self.write("flappy", "--lang", "sr")
        self.assertEqual({game.y for game in self.play(path, flies)}, {200})
        self.assertEqual(self.findings(path), dict.fromkeys(["vertical", "horizontal", "rect"], "wrong"))

    def test_finished_pong_bounces_and_scores(self) -> None:
        path = self.write("pong", "--solution")
        frames = self.play(path, follows)
        self.assertTrue(all(-2 < game.y < 390 for game in frames))
        self.assertTrue(any(abs(game.dx) > 4 for game in frames))
        self.assertGreater(frames[-1].score[0], 0)
        self.assertEqual(self.findings(path), {"pong": "right"})

    def test_pong_of_stubs_runs_and_stands_still(self) -> None:
        path = self.write("pong", "--lang", "sv")
        self.assertEqual(len({(game.x, game.y) for game in self.play(path, follows)}), 1)
        self.assertEqual(self.findings(path), {"pong": "wrong"})


if __name__ == "__main__":
    unittest.main()
