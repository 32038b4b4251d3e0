"""The registry: the one place that names the games."""

from pygame_core import age_of_war, to_war
from pygame_core.game import Game

GAMES: dict[str, Game] = {game.name: game for game in (age_of_war.GAME, to_war.GAME)}
