"""Bricks in a list that shifts, lives as dots, and a ball that rides before a serve."""

import os
import random

import pygame
from pygame import Rect
from pygame.draw import circle, rect

FAULT = os.environ.get("FAULT")
random.seed(int(os.environ.get("SEED", "1")))
screen = pygame.display.set_mode((640, 480))
COLOURS = ["red", "orange", "yellow", "green"]
bricks = [(Rect(4 + 64 * column, 70 + 28 * row, 56, 22), COLOURS[row]) for row in range(4) for column in range(10)]
paddle, ball = Rect(270, 450, 100, 12), Rect(0, 0, 14, 14)
dx, dy, riding, lives, aim, entered = 3, -4, 40, 3, 0, set()

for frame in range(100_000):
    if riding:
        riding -= 1
        paddle.x += 4 if riding % 20 < 10 else -4
        ball.midbottom, dy = paddle.midtop, -4
    else:
        paddle.x += max(-6, min(6, ball.centerx + aim - paddle.centerx))
        for step in ((dx, 0), (0, dy)):
            ball.move_ip(step)
            solid = [b for b in bricks if not (FAULT and b[1] == "green" and b[0].x > 320)]
            hit = ball.collidelist([box for box, _ in solid])
            if hit >= 0:
                bricks.remove(solid[hit])
                ball.move_ip(-step[0], -step[1])
                dx, dy = (-dx, dy) if step[0] else (dx, -dy)
        inside = {box.topleft for box, _ in bricks if box.collidepoint(ball.center)}
        if inside - entered:
            print("ignored-overlap", frame)
        entered = inside
        if ball.left <= 0 or ball.right >= 640:
            dx = abs(dx) if ball.left <= 0 else -abs(dx)
        if ball.top <= 0:
            dy = abs(dy)
        if dy > 0 and ball.colliderect(paddle):
            dx, dy = (ball.centerx - paddle.centerx) // 10 or 2, -dy
            aim = random.randint(-75, 75)
        if ball.top > 480:
            riding, lives, aim = 40, lives - 1, 20
    if not lives or not bricks:
        break

    screen.fill((15, 15, 40))
    for box, colour in bricks:
        rect(screen, colour, box)
        rect(screen, "white", box, 1)
    for life in range(lives):
        circle(screen, "pink", (20 + 24 * life, 20), 8)
    rect(screen, "white", paddle, border_radius=6)
    circle(screen, "white", ball.center, 7)
    pygame.display.flip()
