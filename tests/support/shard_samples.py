"""Small shards for tests."""

from functools import cache

from connect6_core import Stop, networks
from connect6_core.training.selfplay import play_game
from connect6_core.training.shards import END, encode_game, encode_start, find_shards, read_shard

NODES = 40
SETTINGS = {"nodes": NODES, "seed": 0, "size": 19, "network": networks.digest(None)}


@cache
def played(count):
    """The first games of a run with SETTINGS."""
    return [play_game(number, Stop(), nodes=NODES, seed=0, network=None) for number in range(count)]


def encoded(games, end=END):
    return encode_start(SETTINGS) + b"".join(map(encode_game, games)) + end


def games_in(folder):
    """The numbers and stones of a folder's games, by number."""
    return outline(game for path in find_shards([folder]) for game in read_shard(path).games)


def outline(games):
    return sorted((game.number, game.stones) for game in games)
