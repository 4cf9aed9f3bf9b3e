"""Gravity, a moving board that throws the ball higher each time, sparks and stars."""

import os
import random
from dataclasses import dataclass

import pygame
from pygame import gfxdraw

FAULT = os.environ.get("FAULT")
random.seed(int(os.environ.get("SEED", "1")))


@dataclass
class Dot:
    x: float
    y: float
    dx: float
    dy: float
    r: int
    life: int = 25

    def fly(self):
        self.dy += 0.9
        self.x, self.y, self.life = self.x + self.dx, self.y + self.dy, self.life - 1

    def draw(self, colour):
        gfxdraw.filled_circle(screen, int(self.x), int(self.y), self.r, colour)


screen = pygame.display.set_mode((500, 900))
stars = [Dot(random.randrange(500), random.randrange(900), 0, 0, 2) for _ in range(40)]
board, ball, sparks = pygame.Rect(0, 800, 120, 6), Dot(200, 600, 3, 0, 8), []

for frame in range(10_000):
    was_above = ball.y + ball.r <= board.top
    ball.fly()
    if not ball.r <= ball.x <= 500 - ball.r:
        ball.dx = -ball.dx
    board.centerx = ball.x
    is_past = was_above and ball.y + ball.r > board.top
    if is_past and FAULT and ball.y - ball.r > board.bottom + 1:
        print("passed-through", frame)
    elif is_past:
        ball.y, ball.dy = board.top - ball.r, -min(ball.dy + 2, 36)
        sparks += [Dot(ball.x, board.top, random.uniform(-5, 5), random.uniform(-9, -3), 3) for _ in range(10)]
    if ball.y > 950:
        ball = Dot(200, 600, 3, 0, 8)
    sparks = [spark for spark in sparks if spark.life > 0]

    screen.fill((5, 5, 25))
    for star in stars:
        star.draw((200, 200, 255))
    for spark in sparks:
        spark.fly()
        spark.draw((255, 160, 0))
    gfxdraw.box(screen, board, (0, 255, 120))
    ball.draw((255, 255, 255))
    pygame.display.flip()
