"""One trait or action of a stat block, as any format gives it."""

import re
from typing import Literal

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.dnd.abilities import ABILITIES
from hotfoot.dnd.known_moves import with_limit
from hotfoot.dnd.moves import KnownMove
from hotfoot.importers.markup import plain
from hotfoot.record import Record
from hotfoot.text.cleaning import one_line, plain_dashes

Section = Literal["trait", "action", "bonus", "reaction"]

ABILITY = "|".join(ABILITIES.values()).lower()
"""A pattern for any ability's name in a tidied feature."""
_ASIDE = re.compile(r"\(([^()]*)\)")


class Feature(Record):
    name: str
    """As a stat block prints it, with any limit: "Web (Recharge 5-6)"."""
    text: str = ""
    section: Section = "trait"
    limited: bool = False
    """It spends something, which its name need not say."""

    def tidied(self) -> "Feature":
        """The feature in plain, lower-case words, spelled as the readers' patterns expect."""
        return replace(self, name=_tidy(self.name[: limits.TEXT_LENGTH]), text=_tidy(self.text))

    def as_known_move(self) -> KnownMove:
        """A move with this tidied feature's name and its limit on uses."""
        name = one_line(re.sub(r"[,;:|]", " ", re.split(r"[(\[]", self.name)[0]))
        name = name[: limits.NAME_LENGTH].strip(" .")
        stated = (with_limit(name, aside) for aside in _ASIDE.findall(self.name))
        return next(filter(None, stated), KnownMove(name))


def _tidy(text: str) -> str:
    words = plain(text[: limits.MARKUP_LENGTH]).lower().replace("—", ", ").replace("’", "'")
    # The stop of "ft." ends a sentence only before the result of an attack.
    words = re.sub(r"\bft\b(?:\.(?! (?:\d|hit|the target)))?", "feet", plain_dashes(words))
    lines = filter(None, map(one_line, words.replace("_", "").splitlines()))
    return "\n".join(lines)[: 2 * limits.TEXT_LENGTH]
