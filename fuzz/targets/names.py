"""People's text in every field of a record: it stays text in each format, whatever it imitates."""

from connect6_core import Game, Record
from targets import records

SEEDS = ["A]|王 W|2024-01-02|here|{[C6]|(;FF[4]\\|a:b".encode(), b"|||||"]
WORDS = [*records.WORDS, "|", "] B (", "][", "]}", " W", "（", "\t", "\n", "\ufeff", "\x1b$"]


def check(data: bytes) -> bool:
    try:
        black, white, date, place, event, comment, *label = data.decode().split("|")
    except ValueError:
        return False
    record = Record(Game("J10 K11 K9" if len(label) % 2 else ""), black=black, white=white)
    record.date, record.place, record.event = date, place, event
    # Carriage returns are read back as line feeds.
    if comment:
        record.tree.root.end().comment = comment.replace("\r", "")
        record.tree.root.properties["LB"] = ("".join(label).replace("\r", ""),)
    records.check_record(record)
    return True
