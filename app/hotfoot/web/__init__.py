"""The players' view in a browser: a read-only server, and the page in `page/`."""

DEFAULT_PORT = 4683
