"""A file's path, as it is typed or as a terminal spells one that is dropped on it."""

import os
import platform
import re
import shlex
from contextlib import suppress
from glob import escape, glob
from pathlib import Path
from urllib.parse import unquote, urlsplit

from hotfoot.refusal import Refusal
from hotfoot.text.cleaning import printable


def path_in(text: str) -> Path:
    text = text.strip()
    if text.lower().startswith("file:/"):
        with suppress(ValueError):
            return _path_of_url(text)
    plain = text if os.path.lexists(text) else _unquoted(text)
    return Path(plain).expanduser() if plain.startswith(("~/", f"~{os.sep}")) else Path(plain)


def _path_of_url(url: str) -> Path:
    """The path of a file:// address. One on another machine is a share, as in //nas/share/a.json.

    The standard library's `url2pathname` treats a host differently in each version of Python.
    """
    host, path = urlsplit(url)[1:3]
    if host.lower() not in ("", "localhost", platform.node().lower()):
        path = f"//{host}{path}"
    path = re.sub(r"^/+(?=[A-Za-z]:/)", "", unquote(path))  # A Windows drive has no / before it.
    return Path(printable(re.sub(r"^///+", "//", path)))


def _unquoted(text: str) -> str:
    if text.startswith("& '"):  # How PowerShell writes a dropped file.
        return text[3:-1].replace("''", "'")
    words = _shell_words(text)
    if words[1:] and all(map(os.path.lexists, words)):
        raise Refusal("Drop one file at a time, or give them all to hotfoot import.")
    # An apostrophe inside a path that was typed is only an apostrophe.
    if words and ("\\" in text or text.startswith(("'", '"'))):
        return " ".join(words)
    return text.strip("'\"")


def _shell_words(text: str) -> list[str]:
    """The text as a shell splits it. Nothing on Windows, or if a quote is left open."""
    try:
        return shlex.split(text) if os.sep == "/" else []
    except ValueError:
        return []


def completed(text: str) -> str:
    """Extend a path as far as all the paths that begin with it agree."""
    start = str(path_in(text))
    if text.endswith(("/", os.sep)):
        start += os.sep
    matches = glob(f"{escape(start)}*")  # noqa: PTH207 - Path.glob can't begin at a root.
    if len(matches) == 1 and Path(matches[0]).is_dir():
        return matches[0] + os.sep
    return os.path.commonprefix(matches) or text  # noqa: RUF071 - by letter, not by folder.
