"""The real mailbox server and relay on loopback, and a line to one that can be slow or break."""

import contextlib
import socket
import subprocess
import sys
import threading
import time

HERE = "127.0.0.1"


def mailbox_url(port):
    return f"ws://{HERE}:{port}/v1"


def relay_url(port):
    return f"tcp:{HERE}:{port}"


def free_port():
    with socket.create_server((HERE, 0)) as listener:
        return listener.getsockname()[1]


class _Server:
    """When it is started again it has its port, and remembers nothing."""

    def __init__(self, plugin, listen, *options):
        self.port = free_port()
        self._command = [sys.executable, "-m", "twisted", "--log-level=error", plugin, *options]
        self._command.append("--port=" + listen.format(f"{self.port}:interface={HERE}"))
        self.start()

    def start(self):
        self._process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        while True:
            assert self._process.poll() is None, "the server did not start"
            with contextlib.suppress(ConnectionError), socket.create_connection((HERE, self.port)):
                return
            time.sleep(0.05)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


class MailboxServer(_Server):
    def __init__(self, *options, database=":memory:", listen="tcp:{}"):
        super().__init__("wormhole-mailbox", listen, f"--channel-db={database}", *options)
        self.url = mailbox_url(self.port)


class RelayServer(_Server):
    def __init__(self):
        super().__init__("transitrelay", "tcp:{}")
        self.url = relay_url(self.port)


class Line:
    """Passes connections on to a server, `lag` seconds late. While it is `down` it refuses them."""

    def __init__(self, server):
        self.lag, self.down, self.calls = 0.0, False, 0
        self.answers = bytearray()
        """All that the server has sent."""
        self._port, self._open = server.port, []
        self._listener = socket.create_server((HERE, 0))
        self.url = server.url.replace(f":{server.port}", f":{self._listener.getsockname()[1]}")
        threading.Thread(target=self._serve, daemon=True).start()

    def cut(self):
        ends, self._open = self._open, []
        for end in ends:
            _hang_up(end)

    def close(self):
        _hang_up(self._listener)
        self.cut()

    def _serve(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                self.calls += 1
                try:
                    if self.down:
                        raise ConnectionRefusedError
                    far = socket.create_connection((HERE, self._port))
                except OSError:
                    _hang_up(near)
                    continue
                self._open += [near, far]
                for ends in ((near, far, bytearray()), (far, near, self.answers)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target, copy):
        with contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                time.sleep(self.lag)
                target.sendall(data)
                copy += data
        _hang_up(target)


def _hang_up(end):
    with contextlib.suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
