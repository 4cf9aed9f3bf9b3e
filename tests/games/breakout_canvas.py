"""Drawn small on a surface of its own, which is scaled up. Bricks take two hits."""

import os
import random

import pygame as pg

FAULT = os.environ.get("FAULT")
random.seed(int(os.environ.get("SEED", "1")))
window = pg.display.set_mode((640, 600))
canvas = pg.Surface((320, 300))
tiles = {hits: pg.Surface((30, 10)) for hits in (1, 2)}
tiles[1].fill("orchid")
tiles[2].fill("purple")
wall = {(x, y): 2 for x in range(1, 320, 32) for y in range(40, 76, 12)}
bat = pg.Rect(130, 280, 60, 5)
ball = {"x": 100.0, "y": 150.0, "dx": 2.3, "dy": 2.9}
turns = []

for frame in range(900):
    bat.centerx = ball["x"] + 9 * random.random()
    ball["x"] += ball["dx"]
    ball["y"] += ball["dy"]
    box = pg.Rect(ball["x"] - 3, ball["y"] - 3, 6, 6)
    if box.left < 0 or box.right > 320:
        away = 1 if box.left < 0 else -1
        # The wall takes some speed, so a plain flip may not get the ball out.
        if FAULT:
            ball["dx"] *= -0.5 if abs(ball["dx"]) > 2 else -1
            turns.append(frame)
            if turns[2:] == [turns[0] + 2]:
                print("stuck", turns[0])
        else:
            ball["dx"] = away * abs(ball["dx"])
    else:
        turns = []
    if box.colliderect(bat):
        ball["dy"] = -abs(ball["dy"])
        ball["dx"] = random.choice((-3.7, 3.4))
    if box.top < 0:
        ball["dy"] = abs(ball["dy"])
    for place in [place for place in wall if box.colliderect(place, (30, 10))][:1]:
        ball["dy"] = abs(ball["dy"]) * (1 if ball["y"] > place[1] + 5 else -1)
        wall[place] -= 1
        if not wall[place]:
            del wall[place]

    canvas.fill((20, 10, 30))
    canvas.blits((tiles[hits], place) for place, hits in wall.items())
    pg.draw.rect(canvas, "white", bat)
    pg.draw.rect(canvas, "yellow", box)
    window.blit(pg.transform.scale(canvas, window.get_size()), (0, 0))
    pg.display.flip()
