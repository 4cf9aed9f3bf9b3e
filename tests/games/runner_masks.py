"""A runner that jumps rocks, with masks, layers, a drifting hill and a distance count."""

import os
import random

import pygame
from pygame.sprite import LayeredUpdates, Sprite, collide_mask

FAULT = os.environ.get("FAULT")
random.seed(int(os.environ.get("SEED", "1")))
pygame.init()
screen = pygame.display.set_mode((720, 320))
font = pygame.font.Font(None, 24)
world = LayeredUpdates()


class Thing(Sprite):
    def __init__(self, layer, size, colour, left, speed=0, draw=pygame.draw.rect):
        self._layer, self.speed = layer, speed
        super().__init__(world)
        self.image = pygame.Surface(size)
        self.image.set_colorkey("black")
        draw(self.image, colour, self.image.get_rect())
        self.rect = self.image.get_rect(bottomleft=(left, 280))

    def update(self):
        self.rect.x -= self.speed
        if self.rect.right < 0:
            self.kill()


runner = Thing(2, (36, 44), "tomato", 90, draw=pygame.draw.ellipse)
rocks, lift, frame, entered = [], 0, 0, set()
while True:
    if frame % 90 == 0:
        rocks.append(Thing(1, (30, random.choice((40, 52))), "grey30", 720, 6))
    if frame % 300 == 0:
        Thing(0, (200, 90), "palegreen", 720, 1, pygame.draw.ellipse)
    world.update()
    ahead = [rock for rock in rocks if 0 < rock.rect.left - runner.rect.right < 50]
    if ahead and runner.rect.bottom == 280 and len(rocks) < 5:
        lift = 15
    runner.rect.bottom = min(280, runner.rect.bottom - lift)
    lift -= 1

    screen.fill("white")
    pygame.draw.line(screen, "black", (0, 281), (720, 281), 2)
    world.draw(screen)
    screen.blit(font.render(f"{frame} m", True, "black"), (640, 10))
    pygame.display.flip()
    for number, rock in enumerate(rocks):
        if FAULT and number == 3:
            if rock.rect.collidepoint(runner.rect.center) and not entered:
                entered.add(number)
                print("ignored-overlap", frame)
        elif collide_mask(runner, rock):
            print("ended-on-contact", frame)
            raise SystemExit
    frame += 1
