"""`hotfoot serve`."""

import asyncio
import gc
import sys
from argparse import Namespace
from contextlib import suppress

from rich.console import Console

from hotfoot.cli import output
from hotfoot.refusal import Refusal
from hotfoot.storage import saves
from hotfoot.web import addresses
from hotfoot.web.feed import Feed
from hotfoot.web.server import serve

_USUAL_GC_THRESHOLD = 700
"""Collection is put off while the program starts, but this call runs for hours."""


def main(arguments: Namespace) -> int:
    feed = Feed(saves.find(arguments.file) if arguments.file else None)
    try:
        sockets = addresses.listen(addresses.hosts(arguments.lan), arguments.port)
    except addresses.PortTaken as taken:
        raise Refusal(
            f"{taken} Choose another with --port, or any free one with --port 0."
        ) from None
    token = addresses.token(renew=arguments.new_address)
    with suppress(KeyboardInterrupt):
        _announce([addresses.address(each, token) for each in sockets], arguments.lan)
        gc.set_threshold(_USUAL_GC_THRESHOLD)
        asyncio.run(serve(feed, sockets, token))
    return 0


def _announce(where: list[str], lan: bool) -> None:
    first, *others = where
    output.say([first])
    if lan:
        Console().out("\n".join(addresses.qr_code(first)), style="#ffffff on #000000")
        output.say(f"Also at {each}" for each in others)
    reach = "Anyone on the local network with that address can watch."
    output.say([reach if lan else "Only this computer can open it: add --lan for phones."])
    output.say(["Press Ctrl+C to stop."])
    sys.stdout.flush()
