"""Where the page is: this machine's addresses, a port, and the token that guards it."""

import errno
import re
import secrets
import socket
from collections.abc import Sequence
from contextlib import suppress

from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.web.adapters import lan_hosts

LOOPBACK = "127.0.0.1"

_SPARE_PORTS, _LAST_PORT = 9, 65535
_TOKEN_BYTES = 16
_TOKEN = re.compile(rb"[\w-]{22}")


class PortTaken(Refusal):
    """Another program is listening on the port."""


class Listening(Record):
    """The sockets that were opened, and why any others weren't."""

    sockets: list[socket.socket]
    warnings: list[str]


def hosts(lan: bool) -> dict[str, str]:
    """The addresses to listen on, the likeliest first, each with the name of its local network."""
    found = lan_hosts() if lan else {}
    return {**found, LOOPBACK: found.get(LOOPBACK, "")}


def listen(on: Sequence[str], port: int) -> Listening:
    """Open a socket on each host, all with one port.

    The last host is this computer's own, and must work. Of the others one is enough, since an
    adapter that is unplugged may keep its address.
    """
    *networks, own = on
    last = _listen(own, port)
    sockets, refusals = [], []
    for host in networks:
        try:
            sockets.append(_listen(host, last.getsockname()[1]))
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals and not sockets:
        last.close()
        raise refusals[0]
    return Listening([*sockets, last], list(map(str, refusals)))


def listen_near(on: Sequence[str], port: int) -> Listening:
    """Listen on the first port that works from this one up, so that it is the same next time."""
    try:
        return listen(on, port)
    except Refusal as refusal:
        for spare in [*range(port + 1, _LAST_PORT + 1)[:_SPARE_PORTS], 0] if port else ():
            with suppress(Refusal):
                found = listen(on, spare)
                return Listening(found.sockets, [str(refusal), *found.warnings])
        raise


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            where = "" if host == LOOPBACK else f" on {host}"
            raise PortTaken(f"Port {port} is taken{where}, perhaps by another Hotfoot.") from error
        raise Refusal(f"Can't listen on port {port} of {host}: {error.strerror}.") from error


def token(renew: bool = False) -> str:
    """Read the secret part of the page's address, or make one.

    It is kept in a file, so that open pages and bookmarks still work after a restart.
    """
    path = folders.home() / "web-token"
    with suppress(OSError):
        if not renew and _TOKEN.fullmatch(kept := path.read_bytes()):
            return kept.decode()
    fresh = secrets.token_urlsafe(_TOKEN_BYTES)
    with files.refusing("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_bytes(fresh.encode())
    return fresh


def address(listener: socket.socket, token: str) -> str:
    host, port = listener.getsockname()
    return f"http://{host}:{port}/{token}/"
