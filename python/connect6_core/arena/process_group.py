"""Start a program so that it, and whatever it starts, cannot outlive this process."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Sequence

if sys.platform == "win32":
    import psutil
    import win32con
    import win32job

    class ProcessGroup:
        """A program and its descendants, to be ended together.

        They share a Job Object. Windows ends them when its one handle closes, as it does even if
        this process is killed; Cloudict would otherwise spin for ever.
        """

        def __init__(self) -> None:
            self._job = win32job.CreateJobObject(None, "")
            kind = win32job.JobObjectExtendedLimitInformation
            limits = win32job.QueryInformationJobObject(self._job, kind)
            # Without the second, a crash would wait in a dialog box until the turn's time is up.
            limits["BasicLimitInformation"]["LimitFlags"] = (
                win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
                | win32job.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            )
            win32job.SetInformationJobObject(self._job, kind, limits)

        def start(
            self, arguments: Sequence[str], directory: str | None, source: int
        ) -> subprocess.Popen[bytes]:
            """Start the program, with the descriptor `source` as its input."""
            pipe = subprocess.PIPE
            # Held until it is in the job, so that it can start nothing outside.
            flags = win32con.CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW
            child = subprocess.Popen(
                arguments, 0, stdin=source, stdout=pipe, stderr=pipe, cwd=directory,
                creationflags=flags | subprocess.CREATE_NEW_PROCESS_GROUP,
            )  # fmt: skip
            try:
                handle = int(child._handle)  # type: ignore[attr-defined]
                win32job.AssignProcessToJobObject(self._job, handle)
                # pywin32 resumes only a thread, and Popen has closed that handle.
                psutil.Process(child.pid).resume()
            except win32job.error as error:
                child.kill()
                raise OSError(None, error.strerror, None, error.winerror) from None
            except psutil.Error:
                child.kill()
                raise OSError(None, "it was ended or blocked as it started") from None
            except BaseException:
                child.kill()
                raise
            return child

        def end(self) -> None:
            """End them all."""
            self._job.Close()

else:

    class ProcessGroup:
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
