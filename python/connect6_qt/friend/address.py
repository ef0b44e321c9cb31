"""The two things that a player types to reach a friend: a code, and perhaps a server."""

from __future__ import annotations

import os
import re
import unicodedata
from urllib.parse import urlsplit

PUBLIC_SERVER = "ws://relay.magic-wormhole.io:4000/v1"
VARIABLE = "CONNECT6_MAILBOX"


def server_in_use(chosen: str) -> str:
    """The environment's mailbox server, or else the `chosen` one, or else the public one."""
    return os.environ.get(VARIABLE, "").strip() or chosen.strip() or PUBLIC_SERVER


def host_of(server: str) -> str | None:
    """The host's name in a server's address; None if that is not like ws://host:4000/v1."""
    try:
        parts = urlsplit(server)
        proper = parts.scheme in ("ws", "wss") and parts.port != 0 and not parts.fragment
    except ValueError:
        return None
    return parts.hostname if proper and re.fullmatch(r"[!-~]+", server) else None


def read_code(typed: str) -> str | None:
    """The code in `typed`, whatever its case, dashes, spaces or quotes; None if there is none."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", typed).lower())
    code = "-".join(words)
    return code if re.fullmatch(r"[0-9]{1,6}(-[a-z]{1,20}){2}", code) else None
