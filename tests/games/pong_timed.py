"""Classes and vectors, uneven time steps, a court inside the window, and a trail."""

import os
import random
from collections import deque

import pygame

FAULT = os.environ.get("FAULT")
COURT = pygame.Rect(20, 70, 860, 510)


class Ball:
    radius = 16

    def __init__(self):
        self.place = pygame.Vector2(COURT.center)
        self.velocity = pygame.Vector2(330, 0).rotate(random.uniform(20, 40))
        self.trail = deque(maxlen=6)

    def move(self, seconds, paddles, frame):
        self.trail.append(self.place.copy())
        self.place += self.velocity * seconds
        for wall, sign in ((COURT.top + 16, 1), (COURT.bottom - 16, -1)):
            if (self.place.y - wall) * sign < 0:
                self.place.y = 2 * wall - self.place.y
                self.velocity.y *= -1
        paddle = paddles[self.velocity.x > 0]
        reach = self.radius * (2 if FAULT else 1)
        if paddle.inflate(2 * reach, 2 * reach).collidepoint(self.place):
            self.velocity.x *= -1
            print("turned-in-the-open" if FAULT else "bounced", frame)

    def draw(self, screen):
        for age, place in enumerate(self.trail):
            pygame.draw.circle(screen, (30 * age, 30 * age, 90), place, 4 + 2 * age)
        box = pygame.Rect(0, 0, 32, 32)
        box.center = self.place
        pygame.draw.ellipse(surface=screen, color="white", rect=box)


class Game:
    def __init__(self):
        self.screen = pygame.display.set_mode((900, 600))
        self.paddles = [pygame.Rect(x, 270, 16, 120) for x in (50, 834)]
        self.ball = Ball()

    def run(self):
        for frame in range(1200):
            for paddle in self.paddles:
                paddle.centery += max(-7, min(7, int(self.ball.place.y) - paddle.centery))
                paddle.clamp_ip(COURT)
            self.ball.move(random.choice((15, 16, 17, 17, 19)) / 1000, self.paddles, frame)
            self.screen.fill("grey10")
            pygame.draw.rect(self.screen, "grey60", COURT.inflate(8, 8), 4)
            pygame.draw.circle(self.screen, "grey60", COURT.center, 70, 2)
            pygame.draw.aaline(self.screen, "grey60", COURT.midtop, COURT.midbottom)
            for paddle in self.paddles:
                self.screen.fill("cyan", paddle)
            self.ball.draw(self.screen)
            pygame.display.flip()


if __name__ == "__main__":
    random.seed(int(os.environ.get("SEED", "1")))
    Game().run()
