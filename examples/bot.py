"""A whole bot, in Cloudict's protocol. It plays where lines that can still make six are fullest."""

AXIS = "ABCDEFGHIJKLMNOPQRS"
POINTS = {column + row for column in AXIS for row in AXIS}
RUNS = [AXIS[at : at + 6] for at in range(14)] + [letter * 6 for letter in AXIS]
LINES = {frozenset(map(str.__add__, x, y[::way])) for x in RUNS for y in RUNS for way in (1, -1)}
mine, taken = set[str](), set[str]()
for word, *rest in map(str.split, iter(input, "quit")):
    if word == "name" or rest == ["black"]:
        print("name Twenty" if word == "name" else "move JJ", flush=True)
    elif word == "new":
        mine, taken = set(), set()
    elif word in ("black", "white"):  # After each turn the other side is to play.
        mine, taken = taken - mine, taken | {rest[0][:2], rest[0][2:]}
    elif word == "next":
        for form in ("move {}", "{}\n"):
            live = [(s, 30 ** len(s & taken)) for s in LINES if s & taken <= mine or not s & mine]
            best = max(sorted(POINTS - taken), key=lambda p: sum(n for s, n in live if p in s))
            mine, taken = mine | {best}, taken | {best}
            print(form.format(best), end="", flush=True)
