"""Makes the opening book, from the prover and the search alone.

    python scripts/make_book.py --prove 4000000 --positions 1500

It goes on from what the book holds, and saves it as it goes, so it may be killed at any time.
First it tries to prove each of White's first turns lost; a proof counts once the verifier has
accepted it. Then it searches the positions that play is most likely to reach.
"""

from __future__ import annotations

import heapq
import time
from collections.abc import Iterator
from contextlib import closing
from functools import cache, partial
from pathlib import Path

import click

from connect6_core import Engine, Game, Stop, _native
from connect6_core.files import write_atomically
from connect6_core.game import Turn, after, all_stones
from connect6_core.goals import MEMORY_MB, Goal, prove
from connect6_core.jobs import run_jobs
from connect6_core.locks import reserved
from connect6_core.opening import file
from connect6_core.opening.file import RANK, Book, BookEntry, BookPage, game_named, name_of
from connect6_core.opening.lookup import MOST_STONES
from connect6_core.point import CENTRE, points_at

START = f"{CENTRE}/"
SAVE_SECONDS = 15
SUREST = 0.99
BATCH = 40
"""Proofs that are checked together, so that what they share is checked once."""
TURNS_A_PROVER = 10 * BATCH
FAVOURITES, FAVOURITE_NODES = 2, 50_000
"""How many of the turns that won most recently are tried first, and for how long."""
HINT_NODES = 8_000
"""A turn that took less work is found again at once, and is not kept."""
LINES = 4
WORTH_TRYING, WORTH_PROVING = 0.7, 0.95
"""The scores from which the prover gets a first turn, and a later position."""
SCORE_PER_TURN = 0.07
"""A line that is worse by this much is followed one turn less far."""


class Maker:
    """The book, with the file that it is saved to."""

    def __init__(self, path: Path, threads: int) -> None:
        self.path, self.threads = path, threads
        self.book = file.read(path) if path.exists() else Book()
        self.saved = time.process_time()

    def save(self, *, if_due: bool = False) -> None:
        """Writes the book, with every score worked out again from the positions after it."""
        if not if_due or self.is_due():
            self.back_up()
            write_atomically(self.path, self.book.encode())
            lost = sum(map(self.is_won, first_turns()))
            pages, hints = len(self.book.pages), len(self.book.hints)
            click.echo(f"{lost} of {len(first_turns())} lost, {pages} positions, {hints} hints")
            self.saved = time.process_time()

    def is_due(self) -> bool:
        """Whether enough work has been done since the last save."""
        return time.process_time() - self.saved > SAVE_SECONDS

    def is_won(self, name: str) -> bool:
        """Whether the side to move is proved to win."""
        return any((entry.win_in or 0) > 0 for entry in self.book.page(name).entries[:1])

    def prove_first_turns(self, nodes: int) -> None:
        """In their order each is much like the last, and reuses most of its proof."""
        names = [n for n in first_turns() if not self.is_won(n) and self.book.page(n).tried < nodes]
        favourites: list[Turn] = []
        proofs: dict[str, _native.Found] = {}
        for count, name in enumerate(names):
            if count % TURNS_A_PROVER == 0:
                prover = _native.Prover(self.threads, MEMORY_MB)
                prover.add_hints(self.book.hints_after(()))
            game = game_named(name)
            free = [turn for turn in favourites if not any(game[point] for point in turn)]
            tries = (self.prove(prover, name, FAVOURITE_NODES, turn) for turn in free[:FAVOURITES])
            found = next(filter(None, tries), None)
            if found is None and self.seems_won(name):
                found = self.prove(prover, name, nodes)
            if found is not None:
                proofs[name], turn = found, points_at(found.turn())
                favourites = [turn, *(other for other in favourites if other != turn)]
            if (count + 1) % BATCH == 0 or name == names[-1] or self.is_due():
                self.enter(prover, proofs)
                proofs = {}
                self.save(if_due=True)

    def seems_won(self, name: str) -> bool:
        """Whether a short search finds the side to move far enough ahead for a proof."""
        entries = self.book.page(name).entries or search(name, Stop(), FAVOURITE_NODES, 1)[1]
        return entries[0].score >= WORTH_TRYING

    def prove(
        self, prover: _native.Prover, name: str, nodes: int, turn: Turn = ()
    ) -> _native.Found | None:
        """Looks for a win for the side to move, by `turn` if there is one."""
        game = game_named(name)
        found, spent = prove(prover, [Goal(game, game.to_move, turn)], nodes=nodes)
        if found is None and not turn:
            # Less than was allowed if the memory was full; then the next run tries again.
            self.book.set_page(name, self.book.page(name)._replace(tried=spent))
        return found and found[1]

    def enter(self, prover: _native.Prover, proofs: dict[str, _native.Found]) -> None:
        """Raises ProofError unless the verifier accepts them all."""
        steps = _native.write_steps(list(proofs.values()))
        checked = _native.Checked(steps, [game_named(name)._rules for name in proofs], None)
        for at, name in enumerate(proofs, checked.count() - len(proofs)):
            win = BookEntry(points_at(checked.turn(at)), 1.0, checked.win_in(at))
            self.book.set_page(name, BookPage(entries=(win,)))
        hints = prover.hints()
        self.book.add_hints(hint for hint in hints if len(hint[0]) > 1 and hint[3] >= HINT_NODES)

    def grow(self, positions: int, nodes: int) -> None:
        """Searches the likeliest new positions, until so many have been searched."""
        while (room := positions - sum(1 for _ in self.searched())) > 0:
            self.back_up()
            unsearched = [n for n in first_turns() if not self.book.page(n).entries]
            names = (unsearched or self.frontier())[: min(room, BATCH // 2)]
            if not names:
                return
            work = partial(search, nodes=nodes)
            with closing(run_jobs(work, names, workers=self.threads)) as results:
                for name, entries in results:
                    tried = self.book.page(name).tried
                    self.book.set_page(name, BookPage(nodes, tried, entries))
                    if entries[0].score >= WORTH_PROVING and not tried:
                        prover = _native.Prover(1, MEMORY_MB)
                        if found := self.prove(prover, name, nodes):
                            self.enter(prover, {name: found})
            self.save(if_due=True)

    def searched(self) -> Iterator[str]:
        """The positions that have been searched."""
        return (n for n, text in self.book.pages.items() if n != START and text[0] != "0")

    def frontier(self) -> list[str]:
        """The positions just beyond the book, the likeliest first."""
        waiting, seen = [(0.0, START)], {START}
        found: list[str] = []
        while waiting and len(found) < BATCH:
            cost, name = heapq.heappop(waiting)
            entries = self.book.page(name).entries
            if not entries:
                found.append(name)
            for entry in entries:
                child = following(name, entry.turn) if entry.win_in is None else None
                if child is not None and child not in seen and abs(entry.score) < WORTH_PROVING:
                    seen.add(child)
                    worse = (entries[0].score - entry.score) / SCORE_PER_TURN
                    heapq.heappush(waiting, (cost + 1 + worse, child))
        return found

    def back_up(self) -> None:
        """Gives each turn the score of the best reply, from the deepest positions up."""
        unscored = (BookEntry(turn, 0.0, None) for turn in first_turns().values())
        self.book.set_page(START, BookPage(entries=tuple(unscored)))
        for name in sorted([START, *self.searched()], key=lambda name: -name.count(" ")):
            page, entries, below = self.book.page(name), [], 0
            for entry in page.entries:
                reply = self.book.page(following(name, entry.turn) or "")
                below += reply.searched
                for best in reply.entries[:1]:
                    # That the listed replies all lose does not prove that every reply does.
                    win_in = -best.win_in if best.win_in and best.win_in > 0 else None
                    score = -1.0 if win_in else max(-SUREST, min(-best.score, SUREST))
                    entries.append(BookEntry(entry.turn, score, win_in))
                if not reply.entries and name != START:
                    entries.append(entry)
            self.book.set_page(
                name, BookPage(max(page.searched, below), page.tried, tuple(entries))
            )


@cache
def first_turns() -> dict[str, Turn]:
    """White's first turns by their positions' names, from the outermost stones inwards."""
    corner = [p for p in Game([CENTRE]).empty_points() if p.row <= p.column <= CENTRE.column]
    pairs = ((a, b) for a in corner for b in Game([CENTRE, a]).empty_points())
    names = {name_of(Game([CENTRE, *pair]))[0] for pair in pairs}
    turns = {name: game_named(name).setup[1] for name in names}
    order = sorted(names, key=lambda name: sorted(RANK[p] for p in turns[name]), reverse=True)
    return {name: turns[name] for name in order}


@cache
def following(name: str, turn: Turn) -> str | None:
    """The name of the position after a turn, if the book could hold it."""
    game = after(game_named(name), turn)
    return None if game.outcome or len(all_stones(game)) > MOST_STONES else name_of(game)[0]


def search(
    name: str, stop: Stop, nodes: int, lines: int = LINES
) -> tuple[str, tuple[BookEntry, ...]]:
    """The best turns, as estimates: only the verifier's word makes a proof in the book."""
    found = (
        Engine(1, 16, seed=0).search(game_named(name), nodes=nodes, lines=lines, stop=stop).lines
    )
    return name, tuple(BookEntry(x.turn, max(-SUREST, min(x.score, SUREST)), None) for x in found)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--book", "path", type=click.Path(path_type=Path), default=file.BUILT_IN)
@click.option("--prove", "proving", default=4_000_000, help="Nodes for each first turn's proof.")
@click.option("--positions", default=1_500, help="How many positions to search, in all.")
@click.option("--nodes", default=300_000, help="Nodes for each search.")
@click.option("--regrow", is_flag=True, help="Drop the searched lines first, as for a new network.")
@click.option("--threads", default=1)
def main(path: Path, proving: int, positions: int, nodes: int, regrow: bool, threads: int) -> None:
    with reserved(path):
        maker = Maker(path, threads)
        for name in list(maker.searched()) if regrow else ():
            maker.book.set_page(name, BookPage(tried=maker.book.page(name).tried))
        try:
            maker.prove_first_turns(proving)
            maker.grow(positions, nodes)
        finally:
            maker.save()


if __name__ == "__main__":
    main()
