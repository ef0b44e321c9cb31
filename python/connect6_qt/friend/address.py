"""What a player types to reach a friend: a code, and perhaps a club's servers."""

from __future__ import annotations

import os
import re
import unicodedata
from typing import NamedTuple
from urllib.parse import urlsplit

PUBLIC_MAILBOX = "ws://relay.magic-wormhole.io:4000/v1"
PUBLIC_RELAY = "tcp:transit.magic-wormhole.io:4001"
MAILBOX_VARIABLE, RELAY_VARIABLE = "CONNECT6_MAILBOX", "CONNECT6_RELAY"
_USUAL_RELAY_PORT = 4001


class Servers(NamedTuple):
    """Friends meet at the mailbox server, and play through the relay. Empty means the default."""

    mailbox: str = ""
    relay: str = ""

    def in_use(self) -> Servers:
        """Each is the environment's, or else this one, or else the default."""
        mailbox = from_environment(MAILBOX_VARIABLE) or self.mailbox or PUBLIC_MAILBOX
        # A relay that was chosen for one mailbox server does not go with another.
        chosen = self.relay if mailbox == (self.mailbox or mailbox) else ""
        return Servers(mailbox, from_environment(RELAY_VARIABLE) or chosen or relay_beside(mailbox))


def from_environment(variable: str) -> str:
    """The address that a variable holds; empty if none."""
    return os.environ.get(variable, "").strip()


def relay_beside(mailbox: str) -> str:
    """The public relay for the public mailbox server, and for any other the one on its host."""
    host = mailbox_host(mailbox)
    if host == mailbox_host(PUBLIC_MAILBOX):
        return PUBLIC_RELAY
    if host is None:
        return ""
    return f"tcp:[{host}]:{_USUAL_RELAY_PORT}" if ":" in host else f"tcp:{host}:{_USUAL_RELAY_PORT}"


def mailbox_host(mailbox: str) -> str | None:
    """The host in a mailbox server's address; None if that is not like ws://host:4000/v1."""
    try:
        parts = urlsplit(mailbox)
        proper = parts.scheme in ("ws", "wss") and parts.port != 0 and not parts.fragment
    except ValueError:
        return None
    return parts.hostname if proper and re.fullmatch(r"[!-~]+", mailbox) else None


def relay_host(relay: str) -> str | None:
    """The host in a relay's address; None if that is not like tcp:host:4001."""
    if not re.fullmatch(r"tcp:([\w.-]+|\[[\w:]+\]):\d+", relay, re.ASCII):
        return None
    return mailbox_host(relay.replace("tcp:", "ws://", 1))


def read_code(typed: str) -> str | None:
    """The code in `typed`, whatever its case, dashes, spaces or quotes; None if there is none."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", typed).lower())
    code = "-".join(words)
    return code if re.fullmatch(r"[0-9]{1,6}(-[a-z]{1,20}){2}", code) else None
