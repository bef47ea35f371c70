"""Splitting a line into words, and writing a word so that it reads back the same."""

import re
from dataclasses import dataclass, field

from hotfoot import limits
from hotfoot.refusal import Refusal
from hotfoot.text import fold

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
_KEY = re.compile(r"([^\W\d][\w-]*)=(.*)", re.DOTALL)
_PLAIN = re.compile(r"[^\s,\"“”„=#]+")


@dataclass(slots=True)
class Word:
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
    def lists_on(self) -> bool:
        """Whether it ends in a comma, as "Ash, Bo" is still one list."""
        return not self.key and len(self.parts) > 1 and not self.parts[-1]


def split(line: str) -> list[Word]:
    if len(line) > limits.COMMAND_LENGTH:
        raise Refusal(f"A command can have {limits.COMMAND_LENGTH:,} characters at most.")
    words: list[Word] = []
    word = None
    for piece in _PIECE.finditer(line):
        if piece.lastgroup == "comment":
            break
        if piece.lastgroup == "space" and not (word and word.lists_on):
            word = None
        else:
            if word is None:
                words.append(word := Word(piece.start(), piece.start()))
            _extend(word, piece)
    return words


def _extend(word: Word, piece: re.Match[str]) -> None:
    kind = piece.lastgroup or "bare"
    text, word.end = piece[kind], piece.end()
    if kind in ("comma", "space"):
        word.parts += [""] if kind == "comma" else []
        word.text, word.part_start = word.text + text, piece.end()
        return
    if kind != "bare":
        text = text.replace('""', '"') if kind == "straight" else text
        word.quoted, word.unclosed = True, kind == "unclosed"
    elif piece.start() == word.start and (option := _KEY.fullmatch(text)):
        word.key, text = option[1], option[2]
        word.part_start += option.start(2)
    word.text += text
    word.parts[-1] += text


def quote(text: str) -> str:
    """A name that could pass for a roll's flag needs quotes too."""
    plain = _PLAIN.fullmatch(text) and fold(text) not in ("adv", "dis")
    return text if plain else in_quotes(text)


def in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def compose(verb: str, *words: str | list[str], **options: object) -> str:
    """The command that a key stands for. A list is several names, or several rolls."""
    pairs = [f"{key}={_written(value)}" for key, value in options.items()]
    return " ".join([verb, *filter(None, map(_written, words)), *pairs])


def _written(value: object) -> str:
    return ",".join(map(_written, value)) if isinstance(value, list) else quote(str(value))
