"""One creature of Obsidian's Fantasy Statblocks, whether it came as YAML or as JSON."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

from hotfoot.dnd.abilities import ABILITIES
from hotfoot.importers.builder import CreatureBuilder, Modifiers
from hotfoot.importers.features.feature import Feature
from hotfoot.importers.found import FoundCreature
from hotfoot.importers.markup import plain
from hotfoot.importers.schemas import JsonObject, Many, Schema, Trait, WithFeatures, either
from hotfoot.refusal import Refusal
from hotfoot.text.wording import quoted


def _as_traits(stated: object) -> list[JsonObject]:
    """Make a list of traits uniform: accept `[name, text]`, and drop the template's `...`."""
    if isinstance(stated, dict):
        stated = [stated, *stated.values()]
    traits = []
    for each in stated if isinstance(stated, list) else ():
        match each:
            case dict():
                traits.append(each)
            case [str(name), *words]:
                text = ", ".join(part for part in words if isinstance(part, str))
                traits.append({"name": name, "desc": text})
    return traits


Traits = Annotated[Many[Trait], BeforeValidator(_as_traits)]


class Inheritance(Schema):
    parent: str = either("monster", "extends", "creature", default="")
    stats: Any = None


class StatBlock(WithFeatures):
    name: str = either("name", "monster", "creature")
    stats: Many[Any]
    speed: Any = None
    saves: Any = None
    skillsaves: Any = None
    hp: Any = None
    hit_dice: Any = None
    ac: Any = None
    size: Any = None
    condition_immunities: Any = None
    cr: Any = None
    traits: Traits = either("traits", "traits+", default=())
    actions: Traits = ()
    bonus_actions: Traits = either("bonus_actions", "bonus_actions+", default=())
    reactions: Traits = ()
    type: Any = None
    senses: Any = None
    spells: Any = None


def read(record: object, file: object = None) -> FoundCreature:
    doubts = _inherited(Inheritance.of(record))
    block = StatBlock.of(record)
    if len(block.stats) != len(ABILITIES):
        raise Refusal(f"Its “stats” should be six scores, not {len(block.stats)}.")
    builder = CreatureBuilder(plain(block.name), doubts=doubts)
    builder.read_scores(dict(zip(ABILITIES, block.stats, strict=True)))
    builder.read_speeds(block.speed)
    builder.read_skills(_modifiers(block.skillsaves))
    builder.read_saves(_modifiers(block.saves))
    builder.read_proficiency(block.cr)
    builder.read_body(block.hp or block.hit_dice, block.ac, block.size, block.condition_immunities)
    builder.read_nature(block.type, block.senses, block.speed)
    builder.read_features(block.features())
    if isinstance(block.spells, list):  # Each is a line of text, or a heading with its spells.
        lines = (re.sub(r"""[{}"]|'(?!s)|(?<!\w)'""", "", str(each)) for each in block.spells)
        builder.features.append(Feature("Spellcasting", "\n".join(lines)))
    return builder.finish()


def _inherited(block: Inheritance) -> list[str]:
    """The doubt about a block that builds on another. Refuse one with no scores of its own."""
    if not block.parent:
        return []
    source = f"{quoted(block.parent)}, which is not in this file"
    if block.stats is None:
        raise Refusal(f"It takes its scores from {source}.")
    return [f"It builds on {source}; only what it states itself is read."]


def _modifiers(stated: object) -> Modifiers:
    """Read skills or saves: a list of one-key maps, or what converters write instead."""
    if isinstance(stated, str):
        return stated
    modifiers: JsonObject = {}
    for each in stated if isinstance(stated, list) else [stated or {}]:
        if not isinstance(each, dict):
            raise Refusal("Its saves and skills should be written as “- stealth: 4”.")
        name = each.get("name")
        modifiers |= {plain(name): each.get("desc")} if isinstance(name, str) else each
    return modifiers
