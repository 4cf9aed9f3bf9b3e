"""Plays a game's file beside a lesson. The evaluator keeps nothing between calls, so the game travels as numbers."""

from pong import BALL, HEIGHT, PADDLE_H, PADDLE_W, PLAYER_SPEED, WIDTH, Game, play_frame, towards


def as_numbers(game: Game) -> list[float]:
    left, right = game.paddles
    sizes: list[float] = [0, WIDTH, HEIGHT, BALL, PADDLE_W, PADDLE_H, left.x, right.x]
    counts: list[float] = [game.score[0], game.score[1], game.glow[0], game.glow[1], game.serves]
    return sizes + [left.y, right.y, game.x, game.y, game.dx, game.dy] + counts


def first_frame() -> list[float]:
    return as_numbers(Game())


def next_frame(frame: int, is_steered: int, push: float, numbers: list[float]) -> list[float]:
    game = Game()
    left, right = game.paddles
    left.y, right.y = int(numbers[8]), int(numbers[9])
    game.x, game.y, game.dx, game.dy = numbers[10:14]
    counts = [int(number) for number in numbers[14:]]
    game.score, game.glow, game.serves = counts[0:2], counts[2:4], counts[4]
    play_frame(game, towards(left, left.centery + push if is_steered else game.y + BALL / 2, PLAYER_SPEED))
    return as_numbers(game)
