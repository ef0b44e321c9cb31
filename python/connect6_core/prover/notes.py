"""The prover's notes and hints as JSON, for a store or for the way back from a cluster."""

from __future__ import annotations

import json

from connect6_core import _native


def dump_notes(prover: _native.Prover, least_nodes: int) -> bytes:
    """Its hints, and the notes that took at least so many nodes."""
    notes = [
        [
            [note.key.attacker, note.key.defender, note.key.attacking],
            [
                *(note.difficulty, note.nodes, note.expansion_nodes, note.expansions),
                note.unanswered,
                list(zip(note.turns, note.difficulties, strict=True)),
            ],
        ]
        for note in prover.notes_from(least_nodes)
    ]
    hints = [[hint.attacker, hint.defender, hint.turn, hint.nodes] for hint in prover.hints()]
    return json.dumps([notes, hints]).encode()


def load_notes(prover: _native.Prover, data: bytes) -> None:
    """Gives `prover` what `dump_notes` wrote."""
    notes, hints = json.loads(data)
    for key, (difficulty, nodes, expansion_nodes, expansions, unanswered, listed) in notes:
        turns, difficulties = [turn for turn, _ in listed], [first for _, first in listed]
        counts = nodes, expansion_nodes, expansions, unanswered
        prover.add_notes(
            [_native.Note(_native.Key(*key), difficulty, *counts, turns, difficulties)]
        )
    prover.add_hints([_native.Hint(*hint) for hint in hints])
