"""Start a program so that it, and whatever it starts, cannot outlive this process."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Sequence

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel32.CreateJobObjectW.restype = wintypes.HANDLE
    _CREATE_SUSPENDED = 0x4
    _EXTENDED_LIMIT_INFORMATION = 9
    # Without the second, a crash would wait in a dialog box until the turn's time is up.
    _KILL_ON_JOB_CLOSE, _DIE_ON_UNHANDLED_EXCEPTION = 0x2000, 0x400

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are used."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("basic_limits", ctypes.c_size_t * 4),
            ("classes", wintypes.DWORD * 2),
            ("counters", ctypes.c_uint64 * 6),
            ("memory_limits", ctypes.c_size_t * 4),
        )

    def _checked(result: int | None) -> int:
        if not result:
            raise ctypes.WinError(ctypes.get_last_error())
        return result

    class Family:
        """A program and its descendants, to be ended together.

        They share a Job Object. Windows ends them when its one handle closes, as it does even if
        this process is killed; Cloudict would otherwise spin for ever.
        """

        def __init__(self) -> None:
            self._job = wintypes.HANDLE(_checked(_kernel32.CreateJobObjectW(None, None)))
            limits = _Limits(flags=_KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION)
            data = ctypes.byref(limits), ctypes.sizeof(limits)
            _checked(
                _kernel32.SetInformationJobObject(self._job, _EXTENDED_LIMIT_INFORMATION, *data)
            )

        def start(
            self, arguments: Sequence[str], directory: str | None, source: int
        ) -> subprocess.Popen[bytes]:
            """Start the program, with the descriptor `source` as its input."""
            pipe = subprocess.PIPE
            # Held until it is in the job, so that it can start nothing outside.
            flags = _CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW
            child = subprocess.Popen(
                arguments, 0, stdin=source, stdout=pipe, stderr=pipe, cwd=directory,
                creationflags=flags | subprocess.CREATE_NEW_PROCESS_GROUP,
            )  # fmt: skip
            try:
                handle = wintypes.HANDLE(child._handle)  # type: ignore[attr-defined]
                _checked(_kernel32.AssignProcessToJobObject(self._job, handle))
                ctypes.WinDLL("ntdll").NtResumeProcess(handle)
            except BaseException:
                child.kill()
                raise
            return child

        def end(self) -> None:
            """End them all."""
            if self._job:
                _kernel32.CloseHandle(self._job)
                self._job = wintypes.HANDLE()

else:

    class Family:
        """A program and its descendants, to be ended together.

        They form a process group, led by a shell that kills the group when its input ends. So
        they go even if this process is killed; Cloudict would otherwise spin for ever.
        """

        def __init__(self) -> None:
            self._leader = subprocess.Popen(
                ["/bin/sh", "-c", "trap '' HUP; read _; kill -s KILL -- -$$"],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                process_group=0,
            )

        def start(
            self, arguments: Sequence[str], directory: str | None, source: int
        ) -> subprocess.Popen[bytes]:
            """Start the program, with the descriptor `source` as its input."""
            pipe = subprocess.PIPE
            return subprocess.Popen(
                arguments, 0, stdin=source, stdout=pipe, stderr=pipe, cwd=directory,
                process_group=self._leader.pid,
            )  # fmt: skip

        def end(self) -> None:
            """End them all."""
            if self._leader.returncode is None:
                with contextlib.suppress(OSError):
                    os.killpg(self._leader.pid, signal.SIGKILL)
                self._leader.communicate()
