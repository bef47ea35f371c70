"""`hotfoot serve`."""

import sys
from argparse import Namespace
from contextlib import suppress

from rich.console import Console
from rich.text import Text

from hotfoot import startup
from hotfoot.cli import output
from hotfoot.refusal import Refusal
from hotfoot.storage import saves
from hotfoot.web import addresses
from hotfoot.web.feed import Feed
from hotfoot.web.qr import qr_code
from hotfoot.web.server import run

_WHITE_ON_BLACK = "#ffffff on #000000"
_LINES_UNDER_THE_CODE = 3


def main(arguments: Namespace) -> int:
    feed = Feed(saves.find(arguments.file) if arguments.file else None)
    hosts = addresses.hosts(arguments.lan)
    try:
        listening = addresses.listen(list(hosts), arguments.port)
    except addresses.PortTaken as taken:
        raise Refusal(
            f"{taken} Choose another with --port, or any free one with --port 0."
        ) from None
    token = addresses.token(renew=arguments.new_address)
    with suppress(KeyboardInterrupt):
        _announce(listening, hosts, token)
        startup.end()
        run(feed, listening.sockets, token)
    return 0


def _announce(listening: addresses.Listening, networks: dict[str, str], token: str) -> None:
    """Print each address. The likeliest network's code comes last, so that it stays in view."""
    where = {
        addresses.address(each, token): networks[each.getsockname()[0]]
        for each in listening.sockets
    }
    first, *others = where
    output.say([first, *(f"Also at {each}" for each in others)])
    for address, network in reversed(where.items()):
        if network:
            output.say(["", f"On {network}: {address}"])
            _draw_code(address)
    for warning in listening.warnings:
        output.warn(warning)
    reach = "Anyone on the local network with that address can watch."
    is_lan = any(where.values())
    output.say([reach if is_lan else "Only this computer can open it: add --lan for phones."])
    output.say(["Press Ctrl+C to stop."])
    sys.stdout.flush()


def _draw_code(address: str) -> None:
    # The code is made of its colours, so it keeps them through a pipe too.
    console = Console(force_terminal=True)
    for row in qr_code(address, console.width, console.height - _LINES_UNDER_THE_CODE):
        cells = ((text, f"{_WHITE_ON_BLACK} {'reverse' * light}") for text, light in row)
        console.print(Text.assemble(*cells), soft_wrap=True)
