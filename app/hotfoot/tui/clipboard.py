"""Copying text, for the GM to paste into another program."""

from contextlib import suppress
from threading import Thread

from textual._context import active_app


def copy(text: str) -> None:
    """Put text on the clipboard, both through the terminal and through the system.

    Only the terminal can reach the GM's clipboard over ssh, and some terminals ignore the request.
    """
    active_app.get().copy_to_clipboard(text)
    # On most systems the library runs a program, which no key should have to wait for.
    Thread(target=_copy_through_system, args=(text,), daemon=True).start()


def _copy_through_system(text: str) -> None:
    import pyperclip

    with suppress(pyperclip.PyperclipException, OSError):
        pyperclip.copy(text)
