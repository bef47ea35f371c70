"""Writing out the creatures, moves and scenes that a chase file must bring along."""

from itertools import count

from msgspec.structs import replace

from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.scene import Scene
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.known_moves import known_moves_text
from hotfoot.dnd.moves import KnownMove, Move
from hotfoot.dnd.stats import stated_stats
from hotfoot.library import bestiary, moves, scenes
from hotfoot.library.scene_writing import (
    Keys,
    escape_keys,
    obstacle_keys,
    scene_keys,
    spelled,
    stated,
    without_blanks,
)

_LISTS_OF_A_MOVE = (
    "save",
    "check",
    "hit",
    "effects",
    "success",
    "failure",
    "user_effects",
    "after",
)


class Dependencies:
    """Collects whatever a file names that isn't bundled, so that it plays in an empty folder."""

    def __init__(self, edition: str) -> None:
        self._edition = edition
        self._bundled_moves = moves.by_name(edition, only_bundled=True)
        self._creatures: dict[str, Creature] = {}
        self._in_use: set[str] = set()
        """The names that already stand for a stat block, be it the bestiary's."""
        self._moves: dict[str, Move] = {}
        """The move that each name stands for, be it bundled."""
        self._scenes: dict[str, Scene] = {}

    def keys(self) -> Keys:
        own = (each for name, each in self._moves.items() if each != self._bundled_moves.get(name))
        return {
            "creatures": list(map(_creature_keys, self._creatures.values())),
            "moves": list(map(move_keys, own)),
            "scenes": [{"name": name} | scene_keys(each) for name, each in self._scenes.items()],
        }

    def scene(self, scene: Scene | None) -> str:
        """The name that will find a scene."""
        if scene and not scene.bundled:
            self._scenes[scene.name] = scene
        return scene.name if scene else scenes.NONE

    def copies(self, copies: Copies) -> None:
        """Bring whatever a cue has taken from the library."""
        for creature in filter(None, copies.creatures.values()):
            self.creature(creature)
        for scene in copies.scenes.values():
            self.scene(scene)
        for move in copies.moves.values():
            self._moves.setdefault(move.name, move)

    def creature(self, sheet: Creature) -> str:
        """The name that will find exactly this stat block."""
        sheet = self._without_copies(sheet)
        if self._named(sheet.name) != sheet:
            if sheet.name in self._in_use:
                copies = (replace(sheet, name=f"{sheet.name[:50]} ({nth})") for nth in count(2))
                sheet = next(each for each in copies if self._named(each.name) in (None, each))
            self._creatures[sheet.name] = sheet
        self._in_use.add(sheet.name)
        return sheet.name

    def stats(self, sheet: Creature, name: str) -> Keys:
        """The keys that give a stat block to someone of that name: `from`, and what differs."""
        sheet = self._without_copies(sheet)
        base = self._named(sheet.name)
        if (
            not base
            and sheet.name == name
            and (stats := changed_stats(Creature(name), sheet)) is not None
        ):
            return stats
        if not base or (stats := changed_stats(base, sheet)) is None:
            return {"from": self.creature(sheet)}
        self._in_use.add(base.name)
        return {"from": base.name} | stats

    def _named(self, name: str) -> Creature | None:
        if name not in self._creatures and name in bestiary.names(self._edition):
            return bestiary.creature(name, self._edition)
        return self._creatures.get(name)

    def _without_copies(self, sheet: Creature) -> Creature:
        return replace(sheet, moves=tuple(map(self._without_copy, sheet.moves)))

    def _without_copy(self, known: KnownMove) -> KnownMove:
        """Leave a move to its name, unless that stands for another, such as another edition's."""
        move = known.move if known.is_copy and not known.takes else None
        if move and self._moves.setdefault(move.name, move) != move:
            return replace(known, is_copy=False)
        return known.without_copy()


def changed_stats(base: Creature, sheet: Creature) -> Keys | None:
    """The stats to type over one stat block to make another, or None if no typing would."""
    before, after = stated_stats(base), stated_stats(sheet)
    own = {each.name: _but_for_its_limit(each) for each in base.moves}
    can_type_moves = all(
        _but_for_its_limit(each) == own.get(each.name, KnownMove(each.name)) for each in sheet.moves
    )
    if before.keys() - after.keys() or base.slots != sheet.slots or not can_type_moves:
        return None
    changes = {stat: _written(value) for stat, value in after.items() if before.get(stat) != value}
    old, new = known_moves_text(base.moves), known_moves_text(sheet.moves)
    return changes | ({"moves": new} if new != old else {})


def _but_for_its_limit(known: KnownMove) -> KnownMove:
    return replace(known.without_copy(), uses=None, recharge=None, by_slot=False)


def _written(stat: object) -> object:
    return "none" if stat in (None, ()) else stat


def _creature_keys(creature: Creature) -> Keys:
    stats = changed_stats(Creature(creature.name), replace(creature, moves=(), slots=())) or {}
    own = [
        stated(each) | ({"move": move_keys(each.move)} if each.move else {})
        for each in creature.moves
    ]
    return without_blanks(
        {"name": creature.name, **stats, "slots": creature.slots, "own_moves": own}
    )


def move_keys(move: Move) -> Keys:
    """A move as a move file states it."""
    parts = ("aim", "targeting", "escape", "is_one_attack", "is_common", "is_unread")
    keys = stated(move, *parts, *_LISTS_OF_A_MOVE) | stated(move.targeting)
    keys |= {"for": move.aim, "targets": move.targets, "one_attack": move.is_one_attack}
    keys |= {key: True for key in ("common", "unread") if getattr(move, f"is_{key}")}
    keys |= spelled(**{key: getattr(move, key) for key in _LISTS_OF_A_MOVE})
    if move.escape:
        keys["escape"] = escape_keys(move.escape)
    if move.obstacle:
        zone = obstacle_keys(move.obstacle).items()
        keys["obstacle"] = {
            key.replace("effect", "fail"): each for key, each in zone if key != "dc"
        }
    return keys
