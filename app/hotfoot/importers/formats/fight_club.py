"""The XML of Fight Club 5 and Game Master 5: compendiums, campaigns and characters."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import get_args
from xml.etree.ElementTree import Element, ParseError, XMLPullParser
from xml.parsers.expat import errors

from hotfoot.dnd.abilities import ABILITIES, SKILLS
from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.features.classes import class_moves
from hotfoot.importers.features.feature import Feature, Section
from hotfoot.importers.findings import Finding, attempt
from hotfoot.importers.found import FoundCreature
from hotfoot.importers.phrases import total_level
from hotfoot.refusal import Refusal
from hotfoot.text.wording import quoted

_CREATURES = ("monster", "npc", "pc", "character")
_DEEPEST = 30
_MOST_ELEMENTS = 1_000_000
_CHUNK = 64 * 1024
_CUT_SHORT = (
    errors.XML_ERROR_NO_ELEMENTS,
    errors.XML_ERROR_UNCLOSED_TOKEN,
    errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
)
_RECHARGES = {"SHORT": "1/rest", "LONG": "1/day", **{f"D{n}": f"recharge {n}" for n in range(2, 7)}}
# A character sheet numbers its saves from 0, and its skills from 100 in alphabetical order.
_SAVE_CODES = {str(code): ability for code, ability in enumerate(ABILITIES)}
_SKILL_CODES = {str(code): skill for code, skill in enumerate(sorted(SKILLS), 100)}


def read(text: str, title: str) -> Iterator[Finding]:
    root = _parsed(text.lstrip())
    creatures = list(_creatures(root))
    if not creatures:
        raise Refusal(
            f"This XML, which opens with {quoted(root.tag)}, holds no monster or character "
            "in Fight Club's format."
        )
    for number, creature in enumerate(creatures, 1):
        # A player's `name` is their race and class.
        name = _text(creature, "label") or _text(creature, "name")
        read_one = _sheet if creature.find("abilities") is not None else _stat_block
        yield attempt(name or f"Entry {number}", read_one, creature, name)


def _parsed(text: str) -> Element:
    if "<!ENTITY" in text:
        raise Refusal("The XML declares entities, which can expand without end. Remove them.")
    if text.count("<") > 2 * _MOST_ELEMENTS:
        raise Refusal(f"The XML is over the limit of {_MOST_ELEMENTS:,} elements. Split the file.")
    depth, last = 0, None
    try:
        for event, *element in _events(text):
            depth, last = depth + (1 if event == "start" else -1), element[0]
            if depth > _DEEPEST:
                raise Refusal(f"The XML is nested more than {_DEEPEST} deep.")
    except ParseError as error:
        cause = str(error).partition(":")[0]
        if cause in _CUT_SHORT:
            raise Refusal("The XML ends early: the file is cut short.") from None
        raise Refusal(f"The XML is damaged on line {error.position[0]}: {cause}.") from None
    assert isinstance(last, Element)
    return last


def _events(text: str) -> Iterator[tuple[object, ...]]:
    """Parse XML a chunk at a time. The parser may hold back events until it is closed."""
    parser: XMLPullParser[Element] = XMLPullParser(("start", "end"))
    for start in range(0, len(text), _CHUNK):
        parser.feed(text[start : start + _CHUNK])
        yield from parser.read_events()
    parser.close()
    yield from parser.read_events()


def _creatures(element: Element) -> Iterator[Element]:
    """Find the creatures in an element, except in encounters, which only repeat them."""
    if element.tag in _CREATURES and (_text(element, "name") or _text(element, "label")):
        yield element
    elif element.tag != "encounter":
        for child in element:
            yield from _creatures(child)


def _text(element: Element, path: str) -> str:
    return (element.findtext(path) or "").strip()


def _texts(element: Element, path: str) -> list[str]:
    return [text for each in element.iterfind(path) if (text := (each.text or "").strip())]


def _stat_block(creature: Element, name: str) -> FoundCreature:
    builder = CreatureBuilder(name, pc=creature.tag == "pc")
    builder.read_scores({ability: _text(creature, ability) or None for ability in ABILITIES})
    builder.read_speeds(_text(creature, "speed"))
    builder.read_skills(", ".join(_texts(creature, "skill")))
    builder.read_saves(", ".join(_texts(creature, "save")))
    level = total_level(_text(creature, "level") or _text(creature, "name")) if builder.pc else None
    builder.read_proficiency(level or _text(creature, "cr") or _text(creature, "level") or None)
    builder.read_body(*(_text(creature, tag) for tag in ("hp", "ac", "size", "conditionImmune")))
    builder.read_nature(*(_text(creature, tag) for tag in ("type", "senses", "speed")))
    for section in get_args(Section):
        builder.read_features(_features(creature, section, section=section))
    return builder.finish()


def _sheet(character: Element, name: str) -> FoundCreature:
    """Read a character sheet from the apps, which holds no totals and names things by number."""
    builder = CreatureBuilder(name, pc=character.tag in ("pc", "character"))
    scores = re.findall(r"[^,\s]+", _text(character, "abilities"))
    builder.read_scores(dict(zip(ABILITIES, scores, strict=False)))
    builder.read_speeds(_text(character, "speed") or _text(character, "race/speed"))
    levels = [total_level(_text(each, "level")) or 1 for each in character.iterfind("class")]
    builder.read_proficiency(sum(levels) or _text(character, "cr") or None)
    for code in _texts(character, ".//proficiency"):
        if skill := _SKILL_CODES.get(code):
            builder.skills[skill] = builder.trained(SKILLS[skill])
        elif ability := _SAVE_CODES.get(code):
            builder.saves[ability] = builder.trained(ability)
    builder.read_body(_text(character, "hpMax"), _text(character, "ac"))
    builder.read_features(_features(character, "feat", "*/feat", "trait"))
    builder.read_features(_features(character, "action", section="action"))
    builder.moves += class_moves(dict.fromkeys(_texts(character, ".//feat/name"), 0))
    builder.doubts.append(
        "This export holds no totals; any bonuses from race, feats and items are left out."
    )
    return builder.finish()


def _features(creature: Element, *paths: str, section: Section = "trait") -> Iterator[Feature]:
    for each in chain.from_iterable(map(creature.iterfind, paths)):
        name, recharge = _text(each, "name"), _text(each, "recharge")
        limit = _RECHARGES.get(recharge, recharge)
        yield Feature(f"{name} ({limit})", "\n".join(_texts(each, "text")), section, bool(recharge))
