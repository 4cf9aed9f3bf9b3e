"""A bird that stands still while pipes, clouds and coins go by. Then all freezes."""

import os
import random

import pygame

FAULT = os.environ.get("FAULT")
random.seed(int(os.environ.get("SEED", "1")))
screen = pygame.display.set_mode((600, 400))
bird = pygame.Rect(100, 185, 30, 30)
clouds = [pygame.Rect(x, random.randint(120, 220), 90, 44) for x in (200, 450, 700)]
pipes = [[600 + 260 * n, random.randint(120, 150)] for n in range(3)]
coins = [730 + 260 * n for n in range(6)]
is_over, passed, frame = False, 0, 0

while True:
    if not is_over:
        for cloud in clouds:
            cloud.x = cloud.x - 1 if cloud.right > 0 else 650
        coins = [x - 4 for x in coins if x > bird.right]
        for pipe in pipes:
            pipe[0] -= 4
            if pipe[0] < -60:
                passed += 1
                pipe[:] = [pipe[0] + 780, 200 if passed == 2 else random.randint(120, 150)]
            is_level = bird.right > pipe[0] and bird.left < pipe[0] + 60
            is_outside = bird.top < pipe[1] or bird.bottom > pipe[1] + 130
            if is_level and (is_outside or (FAULT and passed == 2)):
                is_over = True
                print("ended-on-contact" if is_outside else "ended-in-the-open", frame)

    screen.fill("lightblue")
    pygame.draw.circle(screen, "yellow", (520, 50), 30)
    for cloud in clouds:
        pygame.draw.ellipse(screen, "white", cloud)
    for x, gap in pipes:
        pygame.draw.rect(screen, "darkgreen", [x, 0, 60, gap])
        pygame.draw.rect(screen, "darkgreen", [x, gap + 130, 60, 270 - gap])
    for x in coins:
        pygame.draw.circle(screen, "gold", (x, 200), 9)
    pygame.draw.rect(screen, "red", bird)
    pygame.display.flip()
    frame += 1
