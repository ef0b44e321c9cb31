"""A second reader and writer of proof files, from the manual's description, to tamper with them."""

import zlib
from dataclasses import dataclass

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
