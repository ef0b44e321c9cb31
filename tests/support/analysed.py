"""Games whose right analysis follows from the rules alone, whatever the engine's taste."""

from connect6_core import Game

# Black has three in row 10 and three in column E; White's stones are out of play.
# To play, it wins in 2 with two open fours, as by I10 E6.
WIN_IN_2 = "J10 A1 S1 K10 L10 A19 S19 E3 E4 A12 S12 E5 Q16 H19 N1"
# White to play against an open four in row 10.
OPEN_FOUR = "J10 A1 S1 K10 L10 A19 S19 M10 C16"
# White to play against a four in row 10 that N10 or O10 blocks.
CLOSED_FOUR = "J10 I10 S1 K10 L10 A19 S19 M10 C16"
# The same four, in a game that White can hold.
ONE_FOUR = "J10 I10 K11 K10 L10 L11 L9 M10 C16"
ONE_FOUR_IGNORED = f"{ONE_FOUR} A7 S7 N10 O10"
# White ignores the open four, and Black makes six.
IGNORED_FOUR = f"{OPEN_FOUR} A7 S7 N10 O10"
# Black blocks nothing and overlooks its six; White then blocks.
OVERLOOKED_SIX = f"{CLOSED_FOUR} A7 S7 C1 Q1 N10 Q17"
# White is lost against an open four in column H, whose two outer points do not block together.
LOST_BUT_CAN_BLOCK = "J10 H12 I12 K9 K10 K12 K14 I10 L8 H10 J12 G12 L12 G9 I11 F8 K13 H11 H13"


def game(*parts):
    return Game(" ".join(parts))
