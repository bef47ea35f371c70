"""What must come before the full-screen app is imported."""

import sys

from hotfoot.refusal import Refusal


def prepare() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("The full screen needs a terminal. In a script, use hotfoot run or show.")
    do_without_tls()


def do_without_tls() -> None:
    """asyncio loads OpenSSL's 5 MB unless this import fails, and the app connects to nothing."""
    sys.modules.setdefault("ssl", None)  # type: ignore[arg-type]
