"""Corrections to the way that Textual turns a terminal's escape sequences into keys.

Left alone, its parser types out a sequence that it doesn't know, takes part of a paste for keys,
and loses or garbles an Esc that comes in one read with the next key. The parser is private, so
pyproject.toml pins Textual's version.
"""

import re
import sys
from collections.abc import Iterable

from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._keyboard_protocol import FUNCTIONAL_KEYS
from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, XTermParser
from textual.events import Key, Paste
from textual.keys import Keys
from textual.message import Message

_MARK_LENGTH = len(BRACKETED_PASTE_END)
_COLOUR_OR_ESCAPE = re.compile(r"\x1b(?:\[[\d;]*m)?")
_ESCAPE_AND_ARROW = re.compile(r"\x1b\x1b[\[O]([A-D])")
"""How some terminals send Alt with an arrow."""
_ESCAPE_AND_KEY = re.compile(r"\x1b[^\[Obf\t\x7f]")
"""Esc and then a key. The exceptions start a sequence, or are Alt with arrow, Tab or Backspace."""
_WHOLE_SEQUENCE = re.compile(r"\x1b(?:\[(?![M\[]$)[0-?]*[ -/]*|O[\d;]*)[@-~]")
_REPORT = re.compile(r"\x1b\[(?:<?[-\d;]+[mM]|\?\d+;\d\$y)")
"""A report of the mouse or a mode. Textual sees one only if it isn't taken for a key."""
_NUMBERED_KEY = re.compile(r"\x1b\[(\d*)[\d:;]*([~A-FHP-S])")
_BARE_CHARACTER = re.compile(r"\x1b\[(\d+)(?:;(?:1|65|129|193))?u")
"""A character's number with no text, and nothing held but Caps Lock or Num Lock."""


class Parser(XTermParser):
    _pasted: list[str] | None = None
    """The text so far, while a paste is coming in."""

    def feed(self, data: str) -> Iterable[Message]:
        if not data:  # The end of the input.
            yield from super().feed(data)
        while data:
            if self._pasted is None:
                typed, started, data = data.partition(BRACKETED_PASTE_START)
                self._pasted = [""] if started else None
                if typed:
                    yield from super().feed(_ESCAPE_AND_ARROW.sub("\x1b[1;3\\1", typed))
            else:
                last, ended, data = (self._pasted.pop() + data).partition(BRACKETED_PASTE_END)
                # A read can stop inside the closing mark, so its last letters are searched again.
                self._pasted += [last[:-_MARK_LENGTH], last[-_MARK_LENGTH:]]
                if ended:
                    text, self._pasted = "".join(self._pasted), None
                    yield Paste(_COLOUR_OR_ESCAPE.sub("", text).replace("\0", ""))

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[Key]:
        """The keys that a sequence stands for. It is asked again as the sequence grows."""
        if sequence == "\x1b\x08":
            return [Key("alt+backspace", None)]
        if _ESCAPE_AND_KEY.fullmatch(sequence):
            return [Key("escape", None), *super()._sequence_to_key_events(sequence[1])]
        if _WHOLE_SEQUENCE.fullmatch(sequence) and not _REPORT.fullmatch(sequence):
            return self._keys_of(sequence) or [Key(Keys.Ignore, None)]
        return super()._sequence_to_key_events(sequence, alt)

    def _keys_of(self, sequence: str) -> list[Key]:
        numbered = _NUMBERED_KEY.fullmatch(sequence)
        if numbered and f"{numbered[1] or 1}{numbered[2]}" not in FUNCTIONAL_KEYS:
            # Textual would take the key's number for a character's, so that F18 typed a space.
            listed = ANSI_SEQUENCES_KEYS.get(sequence)
            return [Key(listed[-1].value, None)] if isinstance(listed, tuple) else []
        try:
            # With the kitty protocol off, Textual ignores its keys, yet asks for them on Windows.
            extended = self._parse_extended_key(sequence) or ()
            keys = [each.copy() for each in extended] or [
                *super()._sequence_to_key_events(sequence)
            ]
        except (ValueError, OverflowError):  # Such as a key's release, which was never asked for.
            return []
        if keys and (bare := _BARE_CHARACTER.fullmatch(sequence)):
            return [Key(keys[0].key, chr(int(bare[1])))]
        # Textual's own table spells Alt as a first Esc.
        return [] if keys[1:] and keys[0].key == "escape" else keys


def install() -> None:
    """Put this parser in place of the driver's own, since a driver can't be handed one."""
    if sys.platform == "win32":
        from textual.drivers import win32 as driver
    else:
        from textual.drivers import linux_driver as driver
    vars(driver)["XTermParser"] = Parser
