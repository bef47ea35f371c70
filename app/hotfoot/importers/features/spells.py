"""The spells in a stat block, with their DC and their slots or uses. Only their names are read."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from hotfoot.dnd.moves import KnownMove
from hotfoot.importers.features.feature import ABILITY, Feature

HEADING = re.compile(
    r"(?:cantrips?(?: \(at will\))?|at will|(?P<uses>\d) ?/ ?(?:day|[a-z ]*rest)(?: each)?"
    r"|(?:\d\w\w-)?(?P<level>[1-9])\w\w[ -]level \((?P<slots>\d) [^()]*\)) ?:"
)
_CASTS = re.compile(
    r"\bcasts? (?!an? |one |the following|its |these|spells)(?:the )?([a-z/', ]+?)"
    r"(?: spell| on | in response| at will| \(spell save|,? (?:requiring|using|without)|\.)"
)
_CASTING_ABILITY = re.compile(rf"ability is ({ABILITY})|using ({ABILITY}) as")


def spells_in(feature: Feature) -> Iterator[KnownMove]:
    """The spells that a feature casts, each with the limit of the feature or of its list."""
    if feature.section == "trait" and "casting" not in feature.name:
        return
    headings = list(HEADING.finditer(feature.text))
    own = feature.as_known_move()
    if named := _CASTS.search(feature.text[: headings[0].start() if headings else None]):
        names = _names(named[1].replace(" or ", ",").replace(" and ", ","))
        pool = own.name if names[1:] and (own.uses or own.recharge) else ""
        takes = feature.section if feature.section in ("bonus", "reaction") else None
        yield from (replace(own, name=name, pool=pool, takes=takes) for name in names)
    for heading, after in zip(headings, [*headings[1:], None], strict=False):
        listed = feature.text[heading.end() : after.start() if after else None]
        uses = int(heading["uses"]) if heading["uses"] else None
        for name in _names(listed.strip().partition("\n")[0]):
            yield KnownMove(name, uses, by_slot=bool(heading["level"]))


def _names(listed: str) -> list[str]:
    names = (each.strip(" *.:-•") for each in re.split("[,;]", re.sub(r"\([^()]*\)", "", listed)))
    return list(filter(None, names))


def slots_in(features: Sequence[Feature]) -> tuple[int, ...]:
    headings = (each for feature in features for each in HEADING.finditer(feature.text))
    slots = {int(each["level"]): int(each["slots"]) for each in headings if each["level"]}
    return tuple(slots.get(level + 1, 0) for level in range(max(slots, default=0)))


def spell_dc_in(features: Sequence[Feature]) -> int | None:
    stated = (re.search(r"spell save dc (\d\d?)", each.text) for each in features)
    return next((int(each[1]) or None for each in stated if each), None)


def casting_ability_in(features: Sequence[Feature]) -> str | None:
    stated = (_CASTING_ABILITY.search(each.text) for each in features)
    return next(((each[1] or each[2])[:3] for each in stated if each), None)
