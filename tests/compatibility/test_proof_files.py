"""Proofs and the prover's store, in the versions after the first."""

import connect6_core as c6

WON = c6.Game("H8 A1 O2 G7 I7 A3 O4", size=15)


def test_a_proof_of_version_2(samples):
    proof = c6.verify("size15.c6proof")
    assert (proof.game, proof.verdict, proof.win_in) == (WON, "win", 5)


def test_a_proof_of_version_3(samples):
    proof = c6.verify("mirrored.c6proof")
    assert (proof.game, proof.verdict, proof.win_in) == (WON.transformed(5), "win", 5)


def test_a_store_of_version_2(samples):
    options = {"kind": "any", "nodes": 1, "threads": 1, "store": "prover2.sqlite"}
    assert c6.solve(WON, **options).win_in == 5
    assert c6.solve(c6.Game("H8 H12 I12", size=15), **options).tried
    assert not c6.solve(c6.Game("H8 H12 I12"), **options).tried
