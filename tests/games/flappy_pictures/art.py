"""Pictures with clear margins, and the functions that draw them."""

import pygame

SIZE = (288, 512)
GROUND = 420


def picture(size, *shapes):
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for draw, colour, box in shapes:
        draw(surface, colour, box)
    return surface


oval, block = pygame.draw.ellipse, pygame.draw.rect
SKY = picture(SIZE, (block, "skyblue", (0, 0, *SIZE)), (oval, "white", (30, 90, 99, 40)))
BASE = picture((336, 92), (block, "tan", (0, 0, 336, 92)))
PIPE = picture((52, 320), (block, "green", (3, 0, 46, 320)), (block, "green", (0, 0, 52, 24)))
WINGS = [picture((76, 64), (oval, "gold", (21, 20, 34, 24)), (oval, "white", (19, y, 14, 8))) for y in (22, 28, 34)]


def scene(screen, scroll, pipes, bird, at):
    for x in (0, SIZE[0]):
        screen.blit(SKY, (x - scroll // 4 % SIZE[0], 0))
    for upper, lower in pipes:
        screen.blits([(pygame.transform.flip(PIPE, False, True), upper), (PIPE, lower)])
    screen.blit(BASE, (-(scroll % 48), GROUND))
    screen.blit(bird, at)


def words(screen, text, y):
    label = pygame.font.Font(None, 36).render(text, True, "white")
    screen.blit(label, label.get_rect(center=(144, y)))
