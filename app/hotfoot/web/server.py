"""The server. It answers only under the token, and has no way to change a chase."""

import asyncio
import logging
import secrets
import socket
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from aiohttp import web

from hotfoot import limits
from hotfoot.web.feed import Feed

POLL_SECONDS = 0.02
PULSE_SECONDS = 5.0
"""How often a quiet server shows that it is alive. `page/connection.js` listens for that."""
PATIENCE_SECONDS = 10.0
"""How long a connection may stall or stand idle."""

PAGE = Path(__file__).with_name("page")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Server": "Hotfoot",
    "X-Content-Type-Options": "nosniff",
}


class _Server(web.Server):
    def __init__(self, feed: Feed, token: str) -> None:
        # A stranger's malformed request is nothing to print among the GM's own output.
        silent = logging.Logger(__name__, logging.CRITICAL)
        super().__init__(
            self._answer,
            handler_cancellation=True,
            access_log=None,
            logger=silent,
            keepalive_timeout=PATIENCE_SECONDS,
            auto_decompress=False,
        )
        self._feed, self._token = feed, token
        # Read once, so that no request ever names a path on disk.
        self._files = {
            path.name: (path.read_bytes(), _TYPES[path.suffix])
            for path in PAGE.iterdir()
            if path.suffix in _TYPES
        }
        self._viewers: set[web.RequestHandler] = set()

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        """Take a connection. At the limit, drop the oldest that isn't a viewer to make room."""
        others = [each for each in self.connections if each.transport]
        if len(others) >= limits.CONNECTIONS:
            _drop(next(each for each in others if each not in self._viewers))
        super().connection_made(handler, transport)

    async def poll_feed(self) -> None:
        while True:
            if self._viewers:
                self._feed.refresh()
            await asyncio.sleep(POLL_SECONDS)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        token, slash, name = request.path.removeprefix("/").partition("/")
        if not secrets.compare_digest(token.encode(errors="replace"), self._token.encode()):
            return _empty_response(404)
        if request.method not in ("GET", "HEAD"):
            return _empty_response(405, Allow="GET, HEAD")
        if not slash:
            return _empty_response(
                307, Location=str(request.rel_url.with_path(f"/{token}/", keep_query=True))
            )
        self._feed.refresh()
        if name == "events" and request.method == "GET":
            return await self._stream_to_viewer(request)
        files = {**self._files, "state.json": (self._feed.latest["chase"], "application/json")}
        if not (found := files.get(name.lstrip("/") or "index.html")):
            return _empty_response(404)
        return web.Response(body=found[0], content_type=found[1], charset="utf-8", headers=_HEADERS)

    async def _stream_to_viewer(self, request: web.BaseRequest) -> web.StreamResponse:
        if len(self._viewers) >= limits.VIEWERS:
            return _empty_response(503)
        stream = web.StreamResponse(headers={**_HEADERS, "Content-Type": "text/event-stream"})
        self._viewers.add(request.protocol)
        try:
            await stream.prepare(request)
            await self._send_events(stream)
        except (TimeoutError, ConnectionError):
            _drop(request.protocol)
        finally:
            self._viewers.discard(request.protocol)
        return stream

    async def _send_events(self, stream: web.StreamResponse) -> None:
        """Send each change to one viewer. There is no queue, so a slow one skips to the latest."""
        sent: dict[str, bytes] = {}
        while True:
            latest, changed = self._feed.latest, self._feed.changed
            await _send(
                stream, {kind: data for kind, data in latest.items() if sent.get(kind) != data}
            )
            sent = latest
            while not await _is_set_within(changed, PULSE_SECONDS):
                await _send(stream, {"pulse": b"null"})


async def _send(stream: web.StreamResponse, events: dict[str, bytes]) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        for kind, data in events.items():
            await stream.write(b"event: %s\ndata: %s\n\n" % (kind.encode(), data))


async def _is_set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
    return event.is_set()


def _empty_response(status: int, **headers: str) -> web.Response:
    return web.Response(status=status, headers=_HEADERS | headers)


def _drop(connection: web.RequestHandler) -> None:
    """Cut a connection off at once. An orderly close would wait for a stalled reader."""
    if connection.transport:
        connection.transport.abort()
    connection.force_close()


async def serve(feed: Feed, sockets: Sequence[socket.socket], token: str) -> None:
    """Serve the page on these sockets until the task is cancelled."""
    server = _Server(feed, token)
    runner = web.ServerRunner(server)
    await runner.setup()
    try:
        for each in sockets:
            await web.SockSite(runner, each).start()
        await server.poll_feed()
    finally:
        for connection in server.connections:
            _drop(connection)
        await runner.cleanup()


def run(feed: Feed, sockets: Sequence[socket.socket], token: str) -> None:
    """Serve until the process is interrupted."""
    # Windows' usual loop stops listening for good when a phone hangs up while it is being accepted:
    # https://github.com/python/cpython/issues/93821
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.get_loop().set_exception_handler(_report_unless_the_network)
        runner.run(serve(feed, sockets, token))


def _report_unless_the_network(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not isinstance(context.get("exception"), OSError):
        loop.default_exception_handler(context)
