"""No clock, so less than a pixel a frame. A title, keys, a pause and a last screen."""

import os

import pygame
from pygame.event import Event, post

FAULT = os.environ.get("FAULT")
W, H, SIZE = 320, 240, 10
pygame.init()
screen = pygame.display.set_mode((W, H))
font = pygame.font.Font(None, 30)
SCRIPT = {20: pygame.K_RETURN, 200: pygame.K_p, 260: pygame.K_p}
frame = 0


def turn(words=""):
    """Shows a frame, and gives the keys that were pressed."""
    global frame
    screen.blit(font.render(words, True, "white"), (110, 100))
    pygame.display.update()
    frame += 1
    if frame in SCRIPT:
        post(Event(pygame.KEYDOWN, key=SCRIPT[frame]))
    return [event.key for event in pygame.event.get() if event.type == pygame.KEYDOWN]


def title():
    while pygame.K_RETURN not in turn("Press Enter"):
        screen.fill("navy")


def play():
    x, y, dx, dy, left, right = 150.0, 60.0, 0.8, 0.6, 90.0, 90.0
    while -SIZE < x < W:
        left += 0.7 if y > left + 30 and frame < 500 else -0.7 * (left > 0)
        right += 0.7 if y > right + 30 else -0.7
        x, y = x + dx, y + dy
        if y < 0 or y + SIZE > (H - 30 if FAULT else H):
            dy = -dy
            if FAULT and dy < 0:
                print("turned-in-the-open", frame)
        screen.fill("navy")
        ball = pygame.draw.ellipse(screen, "white", (x, y, SIZE, SIZE))
        bats = [pygame.draw.rect(screen, "white", (at, top, 8, 60)) for at, top in ((10, left), (W - 18, right))]
        if ball.colliderect(bats[dx > 0]):
            dx = -dx
        if pygame.K_p in turn():
            while pygame.K_p not in turn("Paused"):
                pass


title()
play()
while True:
    screen.fill("black")
    turn("Game over")
