"""Sprite groups, a square ball, a net, a score and a wait before each serve."""

import os
import random

from pygame import Surface, display, draw, event, font, init, sprite

FAULT = os.environ.get("FAULT")
random.seed(int(os.environ.get("SEED", "1")))
init()
screen = display.set_mode((700, 500))
digits = font.SysFont(None, 60)


class Block(sprite.Sprite):
    def __init__(self, size, centre, colour):
        super().__init__(everything)
        self.image = Surface(size)
        self.image.fill(colour)
        self.rect = self.image.get_rect(center=centre)


class Paddle(Block):
    def update(self):
        self.rect.y += max(-3, min(3, ball.rect.centery - self.rect.centery))
        self.rect.clamp_ip(screen.get_rect())


class Ball(Block):
    def serve(self):
        self.rect.center, self.wait = (350, 250), 30
        self.dx, self.dy = random.choice((-6, 6)), random.choice((-4, -2, 3, 5))
        self.turns = []

    def update(self):
        self.wait -= 1
        if self.wait > 0:
            return
        self.rect.move_ip(self.dx, self.dy)
        if self.rect.top <= 0:
            self.dy = abs(self.dy)
        if self.rect.bottom >= 500:
            self.dy = -abs(self.dy)
        for paddle in sprite.spritecollide(self, paddles, False):
            away = 1 if paddle.rect.x < 350 else -1
            if FAULT or self.dx * away < 0:
                self.dx = (3 if FAULT and abs(self.dx) > 3 else 6) * (1 if self.dx < 0 else -1)
                self.dy = random.choice((-5, -4, 4, 5)) if away * self.dx > 0 else 1
                self.turns.append(frame)
                if [n for n in self.turns if n > frame - 4] == [frame - 2, frame - 1, frame]:
                    print("stuck", frame - 2)
        if not 0 < self.rect.centerx < 700:
            score[self.dx < 0] += 1
            self.serve()


everything, score, frame = sprite.Group(), [0, 0], 0
paddles = [Paddle((20, 100), (30, 250), "red"), Paddle((20, 100), (670, 250), "blue")]
ball = Ball((12, 12), (350, 250), "white")
ball.serve()
while True:
    event.get()
    everything.update()
    screen.fill("black")
    draw.line(screen, "white", (349, 0), (349, 500), 5)
    everything.draw(screen)
    for side, points in enumerate(score):
        screen.blit(digits.render(str(points), True, "white"), (250 + 170 * side, 10))
    display.flip()
    frame += 1
