"""Games of the engine against itself, labelled by its search."""

from __future__ import annotations

import random
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from connect6_core import networks
from connect6_core.arena.fingerprints import Files, fingerprints, first_changed
from connect6_core.arena.openings import scatter
from connect6_core.checks import whole
from connect6_core.engine import Engine, Stop
from connect6_core.game import Game
from connect6_core.jobs import run_jobs
from connect6_core.locks import reserved
from connect6_core.point import SIZE, centre_of, checked_size
from connect6_core.training.shards import Label, LabelledGame
from connect6_core.training.store import ShardStore

# Long games are nearly always drawn and teach little more, so only some are played far.
_MOST_STONES = (121, 121, 121, 201)
# Now and then a weaker level plays a turn, so that the network also sees what follows a mistake.
_STRAY_CHANCE = 0.06
_STRAY_LEVEL = 4
# It does so more often at first. Games that start alike would else stay alike for dozens of turns.
_EARLY_STONES = 14
_EARLY_STRAY_CHANCE = 0.25
# A few turns get a longer and so a wider search, which shows the policy what it would prune.
_WIDE_CHANCE = 0.03
_WIDE_FACTOR = 5
# A game that is as good as decided teaches less, so its turns get a share of the nodes.
_DECIDED_SCORE = 0.9
_DECIDED_SHARE = 3
# The odds of 0, 1, 2… turns in an opening from the centre. The shortest have few variants.
_OPENING_ODDS = (1, 2, 6, 6, 6, 6)
_MOST_NODES = 10**12


def selfplay(
    folder: Path,
    games: int,
    *,
    nodes: int,
    seed: int,
    size: int = SIZE,
    network: Path | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    on_progress: Callable[[int], object] = lambda done: None,
) -> int:
    """Fill `folder` with shards of `games` games in all, and return how many were played now."""
    # Bad settings are refused before any is written to a shard.
    whole("nodes", nodes, 1, _MOST_NODES)
    size = checked_size(size)
    networks.load(network)
    folder.mkdir(parents=True, exist_ok=True)
    with reserved(folder):
        settings = {"nodes": nodes, "seed": seed, "size": size, "network": networks.digest(network)}
        store = ShardStore(folder, games, settings)
        network = network and network.resolve()
        play = partial(play_game, nodes=nodes, seed=seed, size=size, network=network)
        work = partial(_unless_changed, fingerprints([network] if network else []), play)
        before = store.done
        on_progress(before)
        with closing(run_jobs(work, store.to_play(), workers=workers, cluster=cluster)) as played:
            for game in played:
                store.add(game)
                on_progress(store.done)
    return store.done - before


def _unless_changed(
    files: Files, play: Callable[[int, Stop], LabelledGame], number: int, stop: Stop
) -> LabelledGame:
    """Plays, unless this machine's copy of the network differs from the run's."""
    if changed := first_changed(files):
        raise ValueError(f"{changed} is missing, or is not the network that the run began with")
    return play(number, stop)


def play_game(
    number: int, stop: Stop, *, nodes: int, seed: int, network: Path | None, size: int = SIZE
) -> LabelledGame:
    """Play game `number` of a run. The same arguments always give the same game."""
    chance = random.Random(f"selfplay {seed} {number}")
    engine = Engine(1, 2, seed=chance.getrandbits(64), network=network)
    stray = Engine(1, 1, level=_STRAY_LEVEL, seed=chance.getrandbits(64), network=network)
    game = _opening(chance, stray, size)
    labels: list[Label] = []
    most_stones = chance.choice(_MOST_STONES)
    while game.outcome is None and len(game.stones) < most_stones and not stop.is_set():
        to_block = game.threats(game.to_move.opponent).stones_to_block
        budget = nodes * _WIDE_FACTOR if chance.random() < _WIDE_CHANCE else nodes
        if labels and abs(labels[-1].score) > _DECIDED_SCORE:
            budget = budget // _DECIDED_SHARE + 1
        # A forced turn is not trained on; it only has to be chosen well enough.
        result = engine.search(game, nodes=nodes // 4 + 1 if to_block > 1 else budget, stop=stop)
        labels.append(Label.of(game, result))
        if (result.win_in or 0) > 0:
            game.play(*result.turn)
            break
        stray_chance = _EARLY_STRAY_CHANCE if len(game.stones) < _EARLY_STONES else _STRAY_CHANCE
        strays = chance.random() < stray_chance and not to_block
        game.play(*(stray.search(game) if strays else result).turn)
    return LabelledGame(number, tuple(point.index for point in game.stones), tuple(labels), size)


def _opening(chance: random.Random, stray: Engine, size: int) -> Game:
    """Scattered stones, or a few plausible turns from the centre."""
    if chance.random() < 0.6:
        return scatter(chance, size)
    game = Game([centre_of(size)], size)
    for _ in range(*chance.choices(range(len(_OPENING_ODDS)), _OPENING_ODDS)):
        if game.outcome is None:
            game.play(*stray.search(game).turn)
    return game
