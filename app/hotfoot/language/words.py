"""Splitting a line into words, and writing a word so that it reads back the same."""

import re
from dataclasses import dataclass, field

from hotfoot import limits
from hotfoot.refusal import Refusal

_PIECE = re.compile(
    r"""
      (?P<space>\s+)
    | "(?P<straight>(?:[^"]|"")*+)"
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
    parts: list[str] = field(default_factory=lambda: [""])
    quoted: bool = False
    unclosed: bool = False
    end: int = 0

    @property
    def text(self) -> str:
        return ",".join(self.parts)


def split(line: str) -> list[Word]:
    if len(line) > limits.COMMAND_LENGTH:
        raise Refusal(f"A command can have {limits.COMMAND_LENGTH:,} characters at most.")
    words: list[Word] = []
    word = None
    for piece in _PIECE.finditer(line):
        if piece.lastgroup == "space":
            # "Ash, Bo" is still one list.
            listing = word and not word.key and len(word.parts) > 1 and not word.parts[-1]
            word = word if listing else None
        elif word is None and piece[0].startswith("#"):
            break
        else:
            if word is None:
                words.append(word := Word(piece.start(), piece.start()))
            _extend(word, piece)
    return words


def _extend(word: Word, piece: re.Match[str]) -> None:
    kind = piece.lastgroup or "bare"
    text, word.end = piece[kind], piece.end()
    if kind == "comma":
        word.parts.append("")
        word.part_start = piece.end()
        return
    if kind != "bare":
        text = text.replace('""', '"') if kind == "straight" else text
        word.quoted, word.unclosed = True, kind == "unclosed"
    elif piece.start() == word.start and (option := _KEY.fullmatch(text)):
        word.key, text = option[1], option[2]
        word.part_start += option.start(2)
    word.parts[-1] += text


def quote(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else in_quotes(text)


def in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def compose(verb: str, *words: str | list[str], **options: object) -> str:
    """The command that a key stands for. A list is several names."""
    names = [",".join(map(_name, [word] if isinstance(word, str) else word)) for word in words]
    pairs = [f"{key}={quote(str(value))}" for key, value in options.items()]
    return " ".join([verb, *filter(None, names), *pairs])


def _name(text: str) -> str:
    return in_quotes(text) if text.lower() in ("adv", "dis") else quote(text)
