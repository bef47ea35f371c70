"""Where the page is: this machine's addresses, a port, and the token that guards it."""

import errno
import io
import re
import secrets
import socket
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address, IPv4Network

from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders

LOOPBACK = "127.0.0.1"

_LOCAL_NETWORKS = tuple(
    map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "100.64.0.0/10"))
)
"""The likeliest to be the table's Wi-Fi comes first. Containers and VPNs favour the later ones."""
_TOKEN_BYTES = 16
_TOKEN = re.compile(rb"[\w-]{22}")


class PortTaken(Refusal):
    pass


def hosts(lan: bool) -> list[str]:
    """The addresses to listen on, with the one to hand out first."""
    return list(dict.fromkeys([*(lan_hosts() if lan else ()), LOOPBACK]))


def lan_hosts() -> list[str]:
    import ifaddr

    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    return local_among(ip for ip in found if isinstance(ip, str))


def local_among(candidates: Iterable[str]) -> list[str]:
    """An address that the whole internet can reach is never one of them."""
    ips = list(map(IPv4Address, candidates))
    if local := [str(ip) for network in _LOCAL_NETWORKS for ip in ips if ip in network]:
        return local
    raise Refusal("This computer is on no local network. Join the players' Wi-Fi and try again.")


def listen(on: Sequence[str], port: int) -> list[socket.socket]:
    """A socket for each host, all with one port."""
    sockets = []
    with ExitStack() as attempt:
        for host in on:
            sockets.append(attempt.enter_context(_listen(host, port)))
            port = sockets[0].getsockname()[1]
        attempt.pop_all()
    return sockets


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortTaken(f"Port {port} is taken, perhaps by another Hotfoot.") from error
        raise Refusal(f"Can't listen on port {port} of {host}: {error.strerror}.") from error


def token(renew: bool = False) -> str:
    """It is kept, so that open pages and bookmarks find their way back after a restart."""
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


def qr_code(address: str) -> list[str]:
    """Lines of blocks, to be drawn light on dark."""
    import segno

    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, border=2, compact=True)
    return drawing.getvalue().splitlines()
