"""Splitting a line into words, and writing a word so that it reads back the same."""

import re

from msgspec import Struct, field

from hotfoot import limits
from hotfoot.refusal import Refusal
from hotfoot.text.quoting import quote

_PIECE = re.compile(
    r"""
      (?P<space>\s+)
    | (?P<comment>(?<!\S)\#)
    | "(?P<straight>(?:[^"]|"")*+)"
    | “(?P<typeset>[^“”]*)”
    | ["“”„](?P<curly>[^"“”]*)["“”]
    | ["“”„](?P<unclosed>.*)
    | (?P<comma>,)
    | (?P<bare>[^\s,"“”„]+)
    """,
    re.VERBOSE | re.DOTALL,
)
_OPTION = re.compile(r"(?P<key>[^\W\d][\w-]*)=(?P<value>.*)", re.DOTALL)


class Word(Struct):
    """One word of a command, such as `dash`, `Ash,Bo` or `roll=16`."""

    start: int
    part_start: int
    """Where its last comma-separated part begins."""
    key: str | None = None
    text: str = ""
    parts: list[str] = field(default_factory=lambda: [""])
    quoted: bool = False
    unclosed: bool = False
    end: int = 0

    @property
    def is_list(self) -> bool:
        return len(self.parts) > 1

    @property
    def is_open_list(self) -> bool:
        """Whether it ends in a comma, and so goes on past a space, as "Ash, Bo" does."""
        return not self.key and self.is_list and not self.parts[-1]


def split(line: str) -> list[Word]:
    if len(line) > limits.COMMAND_LENGTH:
        raise Refusal(f"A command can have {limits.COMMAND_LENGTH:,} characters at most.")
    words: list[Word] = []
    word = None
    for piece in _PIECE.finditer(line):
        if piece.lastgroup == "comment":
            break
        if piece.lastgroup == "space" and not (word and word.is_open_list):
            word = None
            continue
        if word is None:
            word = Word(start=piece.start(), part_start=piece.start())
            words.append(word)
        _extend(word, piece)
    return words


def _extend(word: Word, piece: re.Match[str]) -> None:
    kind = piece.lastgroup or "bare"
    text = piece[kind]
    word.end = piece.end()
    if kind in ("comma", "space"):
        word.text += text
        word.part_start = piece.end()
        if kind == "comma":
            word.parts.append("")
    elif kind != "bare":
        word.quoted = True
        word.unclosed = kind == "unclosed"
        _add_text(word, text.replace('""', '"') if kind == "straight" else text)
    elif piece.start() == word.start and (option := _OPTION.fullmatch(text)):
        word.key = option["key"]
        word.part_start += option.start("value")
        _add_text(word, option["value"])
    else:
        _add_text(word, text)


def _add_text(word: Word, text: str) -> None:
    word.text += text
    word.parts[-1] += text


def compose(verb: str, *words: str | list[str], **options: object) -> str:
    """Write a command as the GM would type it. A list is several names, or several rolls."""
    pairs = [f"{key}={_written(value)}" for key, value in options.items()]
    return " ".join([verb, *filter(None, map(_written, words)), *pairs])


def _written(value: object) -> str:
    return ",".join(map(_written, value)) if isinstance(value, list | tuple) else quote(str(value))
