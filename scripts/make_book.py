"""Makes the opening book, from the prover and the search alone.

    python scripts/make_book.py --book new.c6book

It saves as it goes, so it may be killed at any time; the same command goes on from there. A new
book starts with the proofs of the one that ships. Each of White's first turns that is still open
gets a quick try of the prover, and then rounds of longer ones, the likeliest to be lost first.
After each round it searches the positions that play is most likely to reach, proves those that
seem won, and works the scores out again. A proof counts once the verifier has accepted it.
"""

from __future__ import annotations

import heapq
import json
import math
import time
from collections.abc import Iterator
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import click

from connect6_core import Engine, Game, Stop, _native
from connect6_core.files import write_atomically
from connect6_core.game import Turn, after, all_stones
from connect6_core.goals import MEMORY_MB, Goal, Limits, prove
from connect6_core.jobs import run_jobs
from connect6_core.locks import reserved
from connect6_core.opening import file
from connect6_core.opening.file import Book, BookEntry, BookPage, game_named
from connect6_core.opening.lookup import MOST_STONES
from connect6_core.point import CENTRE, Point, points_at
from connect6_core.prover.store import opened
from connect6_core.symmetry import key_of

START = f"{CENTRE}/"
SAVE_SECONDS = 15
SUREST = 0.99
BATCH = 20
"""Positions that are searched before the scores are worked out again."""
TURNS_A_PROVER = 400
ROUNDS = (0.05, 0.2, 1.0)
"""The share of its time that each open first turn has had after each round."""
SLICE_SECONDS = 120.0
"""The most of the prover's work that a kill can lose."""
FAVOURITES, FAVOURITE_NODES = 2, 50_000
"""How many of the turns that won most recently are tried first, and for how long."""
HINT_NODES = 8_000
"""A turn that took less work is found again at once, and is not kept."""
LINES = 4
WORTH_TRYING, WORTH_PROVING = 0.7, 0.9
"""The scores from which the prover gets a first turn, and a later position."""
DECIDED = 0.95
"""A line with such a score is followed no further."""
SCORE_PER_TURN = 0.07
"""A line that is worse by this much is followed one turn less far."""


class Effort(NamedTuple):
    """The long work on one first turn so far."""

    seconds: float = 0.0
    """Of the processor."""
    difficulty: float = math.inf
    """The prover's guess at the logarithm of the nodes that a proof will take."""


class Maker:
    """The book, with the file that it is saved to and a folder for the prover's work."""

    def __init__(self, path: Path, book: Book, threads: int, memory_mb: int) -> None:
        self.path, self.book, self.threads, self.memory_mb = path, book, threads, memory_mb
        self.folder = path.with_name(f"{path.name}.work")
        self.ledger = self.folder / "efforts.json"
        kept = json.loads(self.ledger.read_text()) if self.ledger.exists() else {}
        self.efforts = {name: Effort(**effort) for name, effort in kept.items()}
        self.saved = time.process_time()

    def save(self, *, if_due: bool = False) -> None:
        """Writes the book, with every score worked out again from the positions after it."""
        if not if_due or time.process_time() - self.saved > SAVE_SECONDS:
            self.back_up()
            write_atomically(self.path, self.book.encode())
            lost = sum(map(self.is_won, first_turns()))
            pages, hints = len(self.book.pages), len(self.book.hints)
            click.echo(f"{lost} of {len(first_turns())} lost, {pages} positions, {hints} hints")
            self.saved = time.process_time()

    def is_won(self, name: str) -> bool:
        """Whether the side to move is proved to win."""
        return is_won(self.book.page(name))

    def new_prover(self, threads: int) -> _native.Prover:
        """A prover that has the book's hints."""
        prover = _native.Prover(threads, self.memory_mb)
        prover.add_hints(self.book.hints_after(()))
        return prover

    def try_first_turns(self, nodes: int) -> None:
        """In their order each is much like the last, and reuses most of its proof."""
        names = [n for n in first_turns() if not self.is_won(n) and self.book.page(n).tried < nodes]
        favourites: list[Turn] = []
        for count, name in enumerate(names):
            if count % TURNS_A_PROVER == 0:
                prover = self.new_prover(self.threads)
            game = game_named(name)
            free = [turn for turn in favourites if not any(game[point] for point in turn)]
            if not any(self.prove(prover, name, FAVOURITE_NODES, t) for t in free[:FAVOURITES]):
                if self.score(name) >= WORTH_TRYING:
                    self.prove(prover, name, nodes)
                self.note_tried(name, nodes)
            if self.is_won(name):
                turn = self.book.page(name).entries[0].turn
                favourites = [turn, *(other for other in favourites if other != turn)]
            self.save(if_due=True)

    def score(self, name: str) -> float:
        """The book's score for the side to move, or else that of a short search."""
        entries = self.book.page(name).entries or search(name, Stop(), FAVOURITE_NODES, 1)[1]
        return entries[0].score

    def prove(self, prover: _native.Prover, name: str, nodes: int, turn: Turn = ()) -> bool:
        """Looks for a win for the side to move, by `turn` if there is one, and enters it."""
        game = game_named(name)
        if proof := prove(prover, [Goal(game, game.to_move, turn)], Limits(nodes=nodes)).proof:
            self.enter(prover, name, proof)
        return proof is not None

    def note_tried(self, name: str, nodes: int) -> None:
        """So that the next run does not try again with as many nodes."""
        self.book.set_page(name, self.book.page(name)._replace(tried=nodes))

    def enter(self, prover: _native.Prover, name: str, proof: _native.Proof) -> None:
        """Enters a win, with the hard turns from which its steps are found again."""
        win = BookEntry(points_at(proof.turn), 1.0, proof.win_in)
        self.book.set_page(name, BookPage(entries=(win,)))
        hints = prover.hints(proof)
        self.book.add_hints(h for h in hints if len(h.attacker) > 1 and h.nodes >= HINT_NODES)

    def work_at_open_turns(self, seconds: float) -> None:
        """Brings each open first turn up to so many seconds, the likeliest to be lost first."""
        names = (name for name in first_turns() if not self.is_won(name))
        waiting = [name for name in names if self.effort(name).seconds < seconds]
        for name in sorted(waiting, key=lambda n: (self.effort(n).difficulty, -self.score(n))):
            self.work_at(name, seconds)

    def effort(self, name: str) -> Effort:
        """The long work that a first turn has had."""
        return self.efforts.get(name, Effort())

    def work_at(self, name: str, seconds: float) -> None:
        """Goes on from the first turn's store until it is proved lost, or has had its time."""
        game, prover = game_named(name), self.new_prover(self.threads)
        goal, path = Goal(game, game.to_move), self.folder / f"{name.partition('/')[2]}.sqlite"
        self.folder.mkdir(exist_ok=True)
        proof, is_full = None, False
        with opened(path, game) as store:
            store.load_work(prover)
            while not (proof or is_full) and (left := seconds - self.effort(name).seconds) > 0:
                limit = min(SLICE_SECONDS, left / self.threads + seconds / 100)
                began, used = time.monotonic(), time.process_time()
                proof = prove(prover, [goal], Limits(limit)).proof
                total = self.effort(name).seconds + time.process_time() - used
                if proof is None:
                    is_full = time.monotonic() - began < limit
                    store.save_work(prover)
                    note = prover.note(goal.key())
                    self.note_effort(name, Effort(total, note.difficulty if note else math.inf))
        if proof is not None:
            self.enter(prover, name, proof)
            self.save()
            path.unlink()
        state = "lost" if proof else "open; it needs more --memory" if is_full else "open"
        click.echo(f"{path.stem}, after {total:.0f} s: {state}")

    def note_effort(self, name: str, effort: Effort) -> None:
        """Saves how far the work on a first turn has come."""
        self.efforts[name] = effort
        efforts = {name: effort._asdict() for name, effort in self.efforts.items()}
        write_atomically(self.ledger, json.dumps(efforts, indent=1).encode())

    def grow(self, positions: int, nodes: int, proving: int) -> None:
        """Searches the likeliest new positions, until so many have been searched."""
        while True:
            self.prove_likely_wins(proving)
            room = positions - sum(1 for _ in self.searched())
            unsearched = [n for n in first_turns() if not self.book.page(n).entries]
            names = (unsearched or self.frontier())[: max(0, min(room, BATCH))]
            if not names:
                return
            work = partial(search, nodes=nodes)
            with closing(run_jobs(work, names, workers=self.threads)) as results:
                for name, entries in results:
                    self.book.set_page(name, BookPage(nodes, self.book.page(name).tried, entries))
            self.save(if_due=True)

    def prove_likely_wins(self, nodes: int) -> None:
        """Tries each position that seems won. A proof may make one above it seem so."""
        self.back_up()
        while likely := [name for name in self.searched() if self.is_worth_proving(name, nodes)]:
            for name in likely:
                if not self.prove(self.new_prover(self.threads), name, nodes):
                    self.note_tried(name, nodes)
                self.save(if_due=True)
            self.back_up()

    def is_worth_proving(self, name: str, nodes: int) -> bool:
        """Whether a searched position seems won, and has not had so many nodes of the prover."""
        page = self.book.page(name)
        return bool(page.entries) and page.tried < nodes and page.entries[0].score >= WORTH_PROVING

    def searched(self) -> Iterator[str]:
        """The positions that have been searched, and are not proved."""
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
                if child is not None and child not in seen and abs(entry.score) < DECIDED:
                    seen.add(child)
                    worse = (entries[0].score - entry.score) / SCORE_PER_TURN
                    heapq.heappush(waiting, (cost + 1 + worse, child))
        return found

    def back_up(self) -> None:
        """Gives each turn the score of the best reply, from the deepest positions up."""
        unscored = (BookEntry(turn, 0.0, None) for turn in first_turns().values())
        self.book.set_page(START, BookPage(entries=tuple(unscored)))
        self.drop_unreachable()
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

    def drop_unreachable(self) -> None:
        """Drops the searched positions below those that have since been proved."""
        searched = set(self.searched())
        waiting = [name for name in first_turns() if name in searched]
        while waiting:
            if (name := waiting.pop()) in searched:
                searched.remove(name)
                waiting += (following(name, e.turn) or "" for e in self.book.page(name).entries)
        for name in searched:
            del self.book.pages[name]


def is_won(page: BookPage) -> bool:
    """Whether the side to move is proved to win."""
    return any((entry.win_in or 0) > 0 for entry in page.entries[:1])


def proofs_of(book: Book) -> Book:
    """The part of a book that does not depend on the network: its wins and its hints."""
    pages = {name: text for name, text in book.pages.items() if is_won(book.page(name))}
    return Book(pages, book.hints)


def outwards(point: Point) -> tuple[int, Point]:
    """Orders points from the centre outwards."""
    return (point.column - CENTRE.column) ** 2 + (point.row - CENTRE.row) ** 2, point


@cache
def first_turns() -> dict[str, Turn]:
    """White's first turns by their positions' names, from the outermost stones inwards."""
    corner = [p for p in Game([CENTRE]).empty_points() if p.row <= p.column <= CENTRE.column]
    pairs = ((a, b) for a in corner for b in Game([CENTRE, a]).empty_points())
    names = {key_of(Game([CENTRE, *pair])).name for pair in pairs}
    turns = {name: game_named(name).setup[1] for name in names}
    order = sorted(names, key=lambda name: sorted(map(outwards, turns[name])), reverse=True)
    return {name: turns[name] for name in order}


@cache
def following(name: str, turn: Turn) -> str | None:
    """The name of the position after a turn, if the book could hold it."""
    game = after(game_named(name), turn)
    return None if game.outcome or len(all_stones(game)) > MOST_STONES else key_of(game).name


def search(
    name: str, stop: Stop, nodes: int, lines: int = LINES
) -> tuple[str, tuple[BookEntry, ...]]:
    """The best turns, as estimates: only the verifier's word makes a proof in the book."""
    found = (
        Engine(1, 16, seed=0).search(game_named(name), nodes=nodes, lines=lines, stop=stop).lines
    )
    return name, tuple(BookEntry(x.turn, max(-SUREST, min(x.score, SUREST)), None) for x in found)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--book", "path", type=click.Path(dir_okay=False, path_type=Path), required=True)
@click.option("--reuse/--no-reuse", default=True, help="Start with the proofs of the shipped book.")
@click.option("--minutes", default=10.0, help="Of processor time, for each open first turn.")
@click.option("--prove", "proving", default=4_000_000, help="Nodes for a quick try at a proof.")
@click.option("--positions", default=1_500, help="How many positions to search, in all.")
@click.option("--nodes", default=300_000, help="Nodes for each search.")
@click.option("--threads", default=1)
@click.option("--memory", default=3 * MEMORY_MB, help="Megabytes for the prover.")
def main(
    path: Path,
    reuse: bool,
    minutes: float,
    proving: int,
    positions: int,
    nodes: int,
    threads: int,
    memory: int,
) -> None:
    with reserved(path):
        start = proofs_of(file.built_in()) if reuse else Book()
        maker = Maker(path, file.read(path) if path.exists() else start, threads, memory)
        try:
            maker.try_first_turns(proving)
            for share in (0, *ROUNDS):
                maker.work_at_open_turns(60 * minutes * share)
                maker.grow(positions, nodes, proving)
        finally:
            maker.save()


if __name__ == "__main__":
    main()
