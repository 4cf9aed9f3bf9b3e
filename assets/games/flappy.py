# @about-flappy

import math
import random

import pygame
from yours import BIRD_X, HEIGHT, OPENING, PIPE_W, WIDTH, R, crashed, fall, move_pipes, renew_pipes

# @the-rest


class Game:
    def __init__(self) -> None:
        self.y = HEIGHT / 2
        self.speed = 0.0
        self.pipes: list[list[float]] = [[WIDTH - 150, 130]]
        self.score = 0
        self.over = False


def count_passed(pipes: list[list[float]]) -> int:
    return len([x for x, gap in pipes if x + PIPE_W < BIRD_X - R])


# @frame
def play_frame(game: Game, flapping: bool, gap: float) -> None:
    game.y, game.speed = fall(game.y, game.speed, flapping)
    passed = count_passed(game.pipes)
    game.pipes = move_pipes(game.pipes)
    game.score += count_passed(game.pipes) - passed
    game.pipes = renew_pipes(game.pipes, gap)
    game.over = bool(crashed(game.y, game.pipes))
    # @keep-bird
    if game.y < R or game.y > HEIGHT - R:
        game.y = min(max(game.y, R), HEIGHT - R)
        game.speed = 0


def draw(screen: pygame.Surface, font: pygame.font.Font, game: Game) -> None:
    screen.fill("lightskyblue")
    for x, gap in game.pipes:
        pygame.draw.rect(screen, "forestgreen", (x, 0, PIPE_W, gap))
        pygame.draw.rect(screen, "forestgreen", (x, gap + OPENING, PIPE_W, HEIGHT - gap - OPENING))
    pygame.draw.circle(screen, "red" if game.over else "gold", (BIRD_X, game.y), R)
    screen.blit(font.render(str(game.score), True, "black"), (20, 15))
    pygame.display.flip()


def main() -> None:
    pygame.init()
    pygame.display.set_caption("Flappy")
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    font = pygame.font.Font(None, 48)
    clock = pygame.time.Clock()
    game = Game()
    started = False
    while True:
        flapping = False
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                pygame.quit()
                return
            if event.type == pygame.MOUSEBUTTONDOWN or (event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE):
                flapping = True
        if flapping and game.over:
            game = Game()
            started = False
        elif flapping:
            started = True
        if started and not game.over:
            play_frame(game, flapping, random.randint(40, 220))
        draw(screen, font, game)
        clock.tick(60)


if __name__ == "__main__":
    main()
