"""The `connect6` command."""

import sys
from types import TracebackType

_usual_hook = sys.excepthook


def _quiet_at_ctrl_c(
    kind: type[BaseException], error: BaseException, traceback: TracebackType | None
) -> None:
    """Covers the imports, which come before `main` can catch anything."""
    if not issubclass(kind, KeyboardInterrupt):
        _usual_hook(kind, error, traceback)


sys.excepthook = _quiet_at_ctrl_c
