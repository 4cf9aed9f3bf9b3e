"""Never clears the window, updates it twice a turn, and serves before it draws."""

import os

import pygame

FAULT = os.environ.get("FAULT")
BLACK, WHITE = pygame.Color("black"), pygame.Color("white")
pygame.display.init()
pygame.display.set_mode((640, 400))
screen = pygame.display.get_surface()
pygame.draw.rect(screen, WHITE, (0, 0, 640, 20))
pygame.draw.rect(screen, WHITE, (0, 380, 640, 20))
pygame.draw.rect(screen, WHITE, (0, 0, 20, 400))
x, y, dx, dy, bat, frame = 300, 200, 9, 4, 200, 0


def paint(colour):
    pygame.draw.circle(screen, colour, (x, y), 6)
    pygame.draw.line(screen, colour, (622, bat - 45), (622, bat + 45), 6)


while True:
    paint(BLACK)
    bat = max(65, min(335, y))
    x, y = x + dx, y + dy
    if not 26 <= y <= 374:
        y, dy = max(26, min(374, y)), -dy
    if x < 26:
        x, dx = 26, min(7 - dx, 44)
    if x >= 614 and (x <= 631 or not FAULT):
        x, dx = 614, -dx
    elif x > 631:
        print("passed-through", frame)
        x, y, dx = 300, 200, -9
    paint(WHITE)
    pygame.display.update()
    pygame.display.update()
    frame += 2
