"""One loop and globals. The ball speeds up at each hit, and is drawn after it moves."""

import os

import pygame

FAULT = os.environ.get("FAULT")
WHITE, GREY = (255, 255, 255), (90, 90, 90)

pygame.init()
win = pygame.display.set_mode((800, 560))
font = pygame.font.Font(None, 40)
left, right = pygame.Rect(64, 220, 10, 110), pygame.Rect(726, 220, 10, 110)
x, y, dx, dy = 400, 280, 7, 5
frame = goals = 0

while True:
    pygame.event.pump()
    for paddle in (left, right):
        paddle.y += max(-6, min(6, y - paddle.centery))
    before = x
    x, y = x + dx, y + dy
    if y < 7 or y > 553:
        y, dy = max(7, min(553, y)), -dy

    paddle = left if dx < 0 else right
    ball = pygame.Rect(x - 7, y - 7, 14, 14)
    swept = ball.union(ball.move(before - x, 0))
    if paddle.colliderect(ball if FAULT else swept):
        x = paddle.right + 7 if dx < 0 else paddle.left - 7
        dx = min(abs(dx) + 6, 49) * (1 if dx < 0 else -1)
    elif paddle.colliderect(swept) and (before - paddle.centerx) * dx < 0:
        print("passed-through", frame)
    if not -60 < x < 860:
        x, y, dx, goals = 400, 280, 7, goals + 1

    win.fill((0, 0, 0))
    for top in range(10, 560, 50):
        pygame.draw.rect(win, GREY, (395, top, 10, 26))
    pygame.draw.rect(win, WHITE, left)
    pygame.draw.rect(win, WHITE, right)
    pygame.draw.circle(win, WHITE, (x, y), 7)
    win.blit(font.render(str(goals), True, WHITE), (340, 20))
    pygame.display.flip()
    frame += 1
