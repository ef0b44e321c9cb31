"""A second reader and writer of proof files, from the manual's description, to tamper with them."""

import zlib
from dataclasses import dataclass
from itertools import combinations

HEADER = b"Connect6 proof 1\n"


@dataclass
class Step:
    attacker: set
    defender: set
    turn: set
    answers: list


def parse(data):
    """The line that names the position, and the steps."""
    position, _, body = zlib.decompress(data.removeprefix(HEADER)).partition(b"\n")
    numbers, number, shift = [], 0, 0
    for byte in body:
        number, shift = number | (byte & 127) << shift, shift + 7
        if byte < 128:
            numbers.append(number)
            number = shift = 0
    numbers, steps, attacker, defender = iter(numbers), [], set(), set()

    def counted(count):
        return [next(numbers) for _ in range(count)]

    for count in numbers:
        attacker = attacker ^ set(counted(count))
        defender = defender ^ set(counted(next(numbers)))
        turn = set(counted(next(numbers)))
        answers = [len(steps) - 1 - back for back in counted(next(numbers))]
        steps.append(Step(attacker, defender, turn, answers))
    return position.decode(), steps


def build(position, steps):
    """The contents of a file, with a good checksum."""
    body, before = bytearray(), Step(set(), set(), set(), [])
    for at, step in enumerate(steps):
        changes = step.attacker ^ before.attacker, step.defender ^ before.defender
        for part in (*changes, step.turn):
            _add(body, sorted(part))
        _add(body, [at - 1 - answer for answer in step.answers])
        before = step
    return HEADER + zlib.compress(f"{position}\n".encode() + body)


def _add(body, numbers):
    for number in (len(numbers), *numbers):
        while number >= 128:
            body.append(number & 127 | 128)
            number >>= 7
        body.append(number)


def play_every_defence(proof, rules, turns):
    """Play a native proof out against every defence that leaves no six; count those.

    The proof only says which turn comes next. Whether that wins is left to the rules.
    """
    attacker, rules = rules.to_move(), rules.copy()
    rules.play(proof.turn)
    assert turns > 1 and rules.outcome() is None and not rules.six()
    threats = rules.threats(attacker)
    needed, pairs = threats.stones_to_block, threats.blocks
    if needed == 0:
        pairs = combinations(rules.empty_points(), 2)
    elif needed == 1:
        pairs = {(a, b) for [a] in pairs for b in rules.empty_points() if a != b}
        # Two stones may also block where neither does alone.
        gaps = {p for window in threats.windows for p in window if rules.get(p) is None}
        pairs |= set(combinations(gaps, 2))
    count = 0
    for pair in pairs:
        defended = rules.copy()
        defended.play(pair)
        if not defended.six():
            count += 1 + play_every_defence(proof.reply(pair), defended, turns - 1)
    return count
