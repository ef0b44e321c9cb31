"""What labels, tags and columns mean: `Black:`, `[Player 1 "Ada"]` and `黑方` name one field."""

from __future__ import annotations

import re
from functools import lru_cache

from connect6_core.records.notation import BLACK, WHITE, bare_word

_OF_PLAYER = "(?:player|team|name|[选選棋]手|参赛队|[队隊方]|姓?名称?)*"
_NAMES = {
    "black": f"(?:player|team)?(?:{BLACK}|p1|pb){_OF_PLAYER}",
    "white": f"(?:player|team)?(?:{WHITE}|p2|pw){_OF_PLAYER}",
    "outcome": "(?:game)?(?:result|outcome)|(?:比赛|对局)?[结結]果|[胜勝][负負]",
    "winner": "winner|[获獲]?[胜勝][者方]",
    "date": "date|(?:比赛|对局)?(?:日期|[时時][间間])",
    "event": "event|tournament|(?:[赛賽]事|比[赛賽])(?:名[称稱])?",
    "place": "place|site|venue|location|(?:比赛|对局)?地[点點]",
    "size": "(?:board)?size|sz|棋[盘盤](?:大小|尺寸)|路[数數]",
    "lettering": "lettering",
    "id": "id|(?:game|match)(?:id|no|number|#)|game|(?:对局)?[编編][号號]|局[号號数]|对局",
    "moves": "moves|stones|points|棋[谱譜]|[着著招走]法|落子",
    "turn": "(?:turn|move)(?:no|number|#)?|ply|回合数?|手[数數]|步数",
    "note": "comments?|notes?|remarks?|opening|next|(?:side)?to(?:move|play)|[备備][注註]|注释",
}
_NAME = re.compile("|".join(f"(?P<{field}>{names})" for field, names in _NAMES.items()))
#: The fields that a game has once.
ONCE = frozenset(("black", "white", "outcome", "winner", "date", "event", "place", "size", "id"))
#: A line that names a player, a result or a size.
LABELLED = re.compile(r"(?im)^(black|white|result|(?:board )?size|[黑白]方|结果) ?[:：]")
#: A size that explains itself, in a title or under any label: 15x15, 15路 or "size 15".
SIZE = re.compile(r"(?<![\d.])([6-9]|[1-9]\d) ?(?:[xX×] ?\1(?!\d)|路)|(?<=[Ss]ize )\d\d?\b")


@lru_cache(maxsize=256)
def field_of(label: str) -> str:
    """The field that `label` names, which is a key of `_NAMES`, or else "other"."""
    parts = re.split(r"[()]", re.sub(r"[-*`]", "", bare_word(label[:40])))
    found = map(_NAME.fullmatch, reversed(parts))  # As in "Player 1 (White)".
    return next((name.lastgroup for name in found if name and name.lastgroup), "other")
