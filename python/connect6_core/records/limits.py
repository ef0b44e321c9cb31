"""The sizes past which a file is neither read nor written. All are far above real files'."""

from connect6_core.errors import RecordError

MAX_FILE_BYTES = 256 * 2**20
#: In one file, bad ones included.
MAX_GAMES = 1_000_000
MAX_LINES = 20_000_000
#: Of one game's text, with its variations and comments: some 60,000 games merged into one tree.
MAX_GAME_CHARACTERS = 16 * 2**20
#: Of one game in plain text: its lines of words, comments, numbers and runs of stones.
MAX_GAME_PARTS = 100_000
#: Of SGF variations inside one another. A full board nested stone by stone needs 362.
MAX_NESTING = 2_000
#: Of points named by one game's AB, AW and AE, where a short value can name the whole board.
MAX_SET_UP_POINTS = 2_000

TOO_LARGE = f"the file is larger than the limit of {MAX_FILE_BYTES // 2**20} MB"
TOO_MANY_GAMES = f"the file has more games than the limit of {MAX_GAMES:,}"
TOO_LARGE_SET_UP = f"the set-up names more points than the limit of {MAX_SET_UP_POINTS:,}"
TOO_DEEP = f"the variations are nested deeper than the limit of {MAX_NESTING:,}"
TOO_MANY_PARTS = f"the game has more lines or comments than the limit of {MAX_GAME_PARTS:,}"
TOO_LONG = f"the game is longer than the limit of {MAX_GAME_CHARACTERS:,} characters"


def check(content: str | bytes) -> None:
    """Raises RecordError if this is too much for one file."""
    if len(content) > MAX_FILE_BYTES:
        raise RecordError(TOO_LARGE)
    if isinstance(content, str) and content.count("\n") > MAX_LINES:
        raise RecordError(f"the file has more lines than the limit of {MAX_LINES:,}")
