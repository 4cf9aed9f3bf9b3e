# @about-pong

import math

import pygame
from pygame import Rect
from yours import move_ball, scorer, touches

# @the-rest

WIDTH = 600
HEIGHT = 400
BALL = 12
PADDLE_W = 12
PADDLE_H = 80
PLAYER_SPEED = 7
COMPUTER_SPEED = 4
SPEED_UP = 1.2
SPIN = 0.1
TOP_SPEED = 40
SERVES = [(-4, 3), (4, -3), (-4, -3), (4, 3)]


class Game:
    def __init__(self) -> None:
        top = (HEIGHT - PADDLE_H) // 2
        self.paddles = [Rect(40, top, PADDLE_W, PADDLE_H), Rect(WIDTH - 40 - PADDLE_W, top, PADDLE_W, PADDLE_H)]
        self.score = [0, 0]
        self.glow = [0, 0]
        self.serves = 0
        self.serve()

    def serve(self) -> None:
        self.x = (WIDTH - BALL) / 2
        self.y = (HEIGHT - BALL) / 2
        self.dx: float = SERVES[self.serves % 4][0]
        self.dy: float = SERVES[self.serves % 4][1]
        self.serves += 1


def towards(paddle: Rect, y: float, speed: int) -> int:
    return int(min(max(y - paddle.centery, -speed), speed))


# @frame
def play_frame(game: Game, left_move: int) -> None:
    right_move = towards(game.paddles[1], game.y + BALL / 2, COMPUTER_SPEED)
    for paddle, move in zip(game.paddles, [left_move, right_move]):
        paddle.y = min(max(paddle.y + move, 0), HEIGHT - PADDLE_H)

    old_dx = game.dx
    game.x, game.y, game.dx, game.dy = move_ball(game.x, game.y, game.dx, game.dy, BALL, HEIGHT, game.paddles)
    side = 0 if game.x < WIDTH / 2 else 1
    returned = game.dx * old_dx < 0
    # @spin
    if returned:
        game.dx = min(max(game.dx * SPEED_UP, -TOP_SPEED), TOP_SPEED)
        game.dy = min(max(game.dy + (game.y + BALL / 2 - game.paddles[side].centery) * SPIN, -7), 7)

    game.glow = [max(glow - 1, 0) for glow in game.glow]
    if returned or touches(game.x, game.y, BALL, game.paddles[side]):
        game.glow[side] = 15

    who = scorer(game.x, BALL, WIDTH)
    if who in ("left", "right"):
        game.score[0 if who == "left" else 1] += 1
        game.serve()
    # @lost-ball
    elif not (-60 < game.x < WIDTH + 60 and -60 < game.y < HEIGHT + 60):
        game.serve()


def draw(screen: pygame.Surface, font: pygame.font.Font, game: Game) -> None:
    screen.fill("black")
    for paddle, glow in zip(game.paddles, game.glow):
        pygame.draw.rect(screen, "orange" if glow else "white", paddle)
    pygame.draw.rect(screen, "deepskyblue", (game.x, game.y, BALL, BALL))
    score = font.render(f"{game.score[0]} : {game.score[1]}", True, "gray")
    screen.blit(score, ((WIDTH - score.get_width()) / 2, 15))
    pygame.display.flip()


def main() -> None:
    pygame.init()
    pygame.display.set_caption("Pong")
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    font = pygame.font.Font(None, 48)
    clock = pygame.time.Clock()
    game = Game()
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        keys = pygame.key.get_pressed()
        play_frame(game, (keys[pygame.K_DOWN] - keys[pygame.K_UP]) * PLAYER_SPEED)
        draw(screen, font, game)
        clock.tick(60)
    pygame.quit()


if __name__ == "__main__":
    main()
