"""Plays a game's file beside a lesson. The evaluator keeps nothing between calls, so the game travels as numbers."""

from flappy import Game, play_frame
from yours import BIRD_X, HEIGHT, OPENING, PIPE_W, WIDTH, R


def as_numbers(game: Game) -> list[float]:
    # A list that is never emptied loses its oldest.
    pipes = [number for x, gap in game.pipes[-12:] for number in (x, gap)]
    return [int(game.over), WIDTH, HEIGHT, BIRD_X, R, PIPE_W, OPENING, game.y, game.speed, game.score] + pipes


def first_frame() -> list[float]:
    return as_numbers(Game())


def next_frame(frame: int, is_steered: int, push: float, numbers: list[float]) -> list[float]:
    game = Game()
    game.y, game.speed, game.score = numbers[7], numbers[8], int(numbers[9])
    game.pipes = [numbers[at : at + 2] for at in range(10, len(numbers), 2)]
    ahead = [gap for x, gap in game.pipes if x + PIPE_W > BIRD_X - R] + [130]
    is_low = game.y > ahead[0] + OPENING - R - 25 and game.speed > -3
    play_frame(game, push != 0 if is_steered else is_low, 40 + frame * 37 % 181)
    return as_numbers(game)
