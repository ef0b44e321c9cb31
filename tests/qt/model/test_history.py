"""Whatever the player does, the board, the tree and the stored game agree."""

from hypothesis import given, settings
from hypothesis import strategies as st

from connect6_core import Game
from connect6_core.records import Record, format_games, parse_games
from connect6_qt.model import GameOptions, Session, editing, navigation
from connect6_qt.model.history import History
from qt_driver import points

FEW = points("A1 B1 C1 D1 E1 F1 A2 B2 C2")
DEEDS = ["place"] * 6 + ["undo", "undo", "redo", "step", "visit", "remove", "promote", "resign"]
DEEDS += ["go_on"]


def do(session, deed, number):
    nodes = list(session.record.tree.root.walk())
    node = nodes[number % len(nodes)]
    match deed:
        case "place":
            session.place(FEW[number % len(FEW)])
        case "step":
            navigation.step(session, number % 5 - 2)
        case "visit":
            session.go_to(node)
        case "remove" if node.parent:
            editing.remove(session, node)
        case "promote":
            editing.promote(session, node)
        case "undo" | "redo" | "resign" | "go_on":
            getattr(session, deed)()


@settings(max_examples=150)
@given(st.lists(st.tuples(st.sampled_from(DEEDS), st.integers(0, 99)), min_size=10, max_size=50))
def test_any_sequence_of_deeds_leaves_a_sound_game(qapp, deeds):
    session = Session(GameOptions(computer=None))
    for deed, number in deeds:
        closed, before = session.history.closed, (session.record.game, session.record.result)
        do(session, deed, number)
        if closed and deed not in ("remove", "promote", "go_on"):
            assert (session.record.game, session.record.result) == before
        if session.history.writes_main_line:
            assert session.history.tip is session.record.tree.root.end()
        nodes = list(session.record.tree.root.walk())
        assert session.history.tip in nodes
        assert session.node in session.history.line()
        assert all(node in nodes for node in session.history.line())
        assert session.node.game().key == session.game.key
        if session.kind.can_undo:
            before = session.game.key, session.outcome
            if deed == "place":
                session.undo()
                session.redo()
                assert (session.game.key, session.outcome) == before
    assert parse_games(format_games(session.record), on_warning=print) == [session.record]
    session.close()


def test_undo_in_an_opened_game_with_a_result_keeps_its_main_line():
    game = Game("A1 S1 S3 B1 C1 S5 S7 D1 E1 S9 S11 F1")
    history = History(Record(game))
    history.undo(1)
    history.place(*points("J10"))
    assert history.record.game == game
