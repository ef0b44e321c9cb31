"""Keeps a Python process from reaching any other machine.

tests/conftest.py runs this, and puts its folder on PYTHONPATH, where every child finds it as it
starts. Python raises these audit events before it makes the system call.
"""

import ipaddress
import os
import sys

_LOOKUPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")
_SENDS = ("socket.connect", "socket.sendto", "socket.sendmsg")


def _is_here(host):
    host = os.fsdecode(host or "localhost")
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def _refuse_other_hosts(event, arguments):
    if event in _LOOKUPS:
        host = arguments[0]
    elif event in _SENDS and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if not _is_here(host):
        raise PermissionError(f"the tests stay on loopback, and may not reach {host}")


sys.addaudithook(_refuse_other_hosts)
