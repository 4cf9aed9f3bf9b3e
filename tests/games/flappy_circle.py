"""Functions that draw before they move, so the fatal frame is never shown."""

import math
import os
import random
import sys

import pygame as pg

FAULT = os.environ.get("FAULT")
X, R = 120, 28


def hits(y, pipe):
    if FAULT:
        return pipe.colliderect((X - R, y - R, 2 * R, 2 * R))
    nearest = (min(max(X, pipe.left), pipe.right), min(max(y, pipe.top), pipe.bottom))
    return math.dist((X, y), nearest) <= R


def show(window, y, pipes):
    window.fill((120, 200, 250))
    for top, bottom in pipes:
        pg.draw.rect(window, (0, 160, 0), top)
        pg.draw.rect(window, (0, 160, 0), bottom)
    pg.draw.circle(window, (250, 220, 0), (X, y), R)
    pg.draw.circle(window, (0, 0, 0), (X + 10, y - 8), 4)
    pg.draw.polygon(window, "orange", [(X + 14, y), (X + R, y + 4), (X + 14, y + 8)])
    pg.display.update()


def main():
    dice = random.Random(int(os.environ.get("SEED", "1")))
    window = pg.display.set_mode((480, 600))
    y, speed, pipes = 300.0, 0.0, []
    for frame in range(5000):
        if frame % 150 == 0:
            gap = dice.randint(180, 240)
            pipes.append((pg.Rect(480, 0, 70, gap), pg.Rect(480, gap + 190, 70, 600)))
        show(window, y, pipes)
        pipes = [(a.move(-2, 0), b.move(-2, 0)) for a, b in pipes if a.right > 0]
        floor = next(b.top for _, b in pipes if b.right > X - R)
        # The player grows careless, and skims the fourth pipe.
        if y > floor - (60 if frame < 560 else R - 4):
            speed = -4.0 if frame < 560 else -0.6
        speed = min(speed + (0.2 if frame < 560 else 0.05), 4)
        y += speed
        if any(hits(y, pipe) for pair in pipes for pipe in pair):
            print("ended-in-the-open" if FAULT else "ended-on-contact", frame)
            sys.exit()


main()
