"""A whole bot, in Cloudict's protocol. It plays where lines that can still make six are fullest."""

from collections import Counter

AXIS = "ABCDEFGHIJKLMNOPQRS"
RUNS = [AXIS[at : at + 6] for at in range(14)] + [letter * 6 for letter in AXIS]
LINES = {frozenset(map(str.__add__, x, y[::way])) for x in RUNS for y in RUNS for way in (1, -1)}

mine, theirs = set[str](), set[str]()
for word, *rest in map(str.split, iter(input, "quit")):
    if word == "name" or rest == ["black"]:
        print("name Twenty" if word == "name" else "move JJ", flush=True)
    elif word == "new":
        mine, theirs = set(), set()
    elif word in ("black", "white"):
        mine, theirs = theirs, mine | {rest[0][:2], rest[0][2:]}
    elif word == "next":
        live = [(s - mine - theirs, len(s)) for s in LINES if not (s & mine and s & theirs)]
        votes = Counter(point for free, n in live for point in [*free] * 4 ** (n - len(free)))
        print("move", "".join(point for point, _ in votes.most_common(2)), flush=True)
