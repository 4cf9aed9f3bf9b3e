"""Two files, a menu, a bird that tilts and drops when it dies, and restarts by key."""

import os
import random

import art
import pygame
from pygame.locals import K_SPACE, KEYDOWN

FAULT = os.environ.get("FAULT")
random.seed(int(os.environ.get("SEED", "1")))
pygame.init()
screen = pygame.display.set_mode(art.SIZE)
state, since, frame, scroll = "menu", 0, 0, 0
y, speed, pipes, score = 240, 0, [], 0


def press():
    pygame.event.post(pygame.event.Event(KEYDOWN, key=K_SPACE))


while True:
    floor = next((low.top for _, low in pipes if low.right > 30), 300)
    if state == "play" and y > floor - 52 and score < 3 and speed > 0:
        press()
    if state == "play" and y > floor + 30 and speed > 0:
        press()
    if state != "play" and frame - since == 70:
        press()
    if any(event.type == KEYDOWN for event in pygame.event.get()):
        if state == "over":
            state, since, pipes, score = "menu", frame, [], 0
        elif state == "menu":
            state, since = "play", frame
        speed = -4

    if state == "menu":
        y, speed = 240 + abs(frame % 32 - 16) // 2, 0
    elif y < art.GROUND - 12:
        speed = min(speed + 0.25, 5)
        y += speed
    bird = pygame.transform.rotate(art.WINGS[frame // 5 % 3], -4 * speed)
    at = bird.get_rect(center=(60, y))
    scroll += 2 * (state != "over")
    if state == "play":
        if (frame - since) % 100 == 0:
            top = random.randint(250, 310)
            pipes.append((pygame.Rect(290, top - 480, 52, 320), pygame.Rect(290, top, 52, 320)))
        pipes = [(a.move(-2, 0), b.move(-2, 0)) for a, b in pipes if a.right > 0]
        score += any(low.right == 30 for _, low in pipes)
        body = at if FAULT else bird.get_bounding_rect().move(at.topleft)
        if any(body.collidelist(pair) >= 0 for pair in pipes):
            state, since = "over", frame
            print("ended-in-the-open" if FAULT else "ended-on-contact", frame)

    art.scene(screen, scroll, pipes, bird, at)
    art.words(screen, str(score), 40)
    if state != "play":
        art.words(screen, "Game over" if state == "over" else "Get ready", 150)
    pygame.display.update()
    frame += 1
