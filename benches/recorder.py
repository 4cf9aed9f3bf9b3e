"""Prints the time of a frame of 50 moving shapes. Run it with the recorder and without."""

import statistics
import time

import pygame

screen = pygame.display.set_mode((800, 600))
picture = pygame.Surface((30, 30))
picture.fill("orange")
times = []
for frame in range(3000):
    start = time.perf_counter()
    screen.fill((0, 0, 0))
    for n in range(50):
        x, y = (n * 97 + frame * 3) % 770, (n * 53 + frame * 2) % 570
        if n % 3 == 0:
            pygame.draw.circle(screen, (255, 255, 255), (x, y), 9)
        elif n % 3 == 1:
            pygame.draw.rect(screen, (0, 200, 0), (x, y, 30, 12))
        else:
            screen.blit(picture, (x, y))
    pygame.display.flip()
    times.append(time.perf_counter() - start)
print(f"median {statistics.median(times) * 1000:.2f} ms a frame")
