"""The protocols in which we can host a program. To add one, write its module and list it here."""

from connect6_core.arena.protocols.botzone import Botzone, BotzoneJson
from connect6_core.arena.protocols.cloudict import Cloudict
from connect6_core.arena.protocols.gtp import Gtp
from connect6_core.arena.protocols.host import Host
from connect6_core.arena.protocols.sau import Sau

PROTOCOLS: dict[str, type[Host]] = {
    "cloudict": Cloudict,
    "sau": Sau,
    "gtp": Gtp,
    "botzone": Botzone,
    "botzone-json": BotzoneJson,
}
"""By the name that `protocol=` takes."""
