"""A creature with all that its traits and actions give it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.dnd.creature import BASE_DC, Creature
from hotfoot.dnd.moves import KnownMove, Move, Takes
from hotfoot.importers.dash import grants_dash
from hotfoot.importers.features import spells, traits
from hotfoot.importers.features.actions import ATTACK, read_action
from hotfoot.importers.features.feature import Feature
from hotfoot.importers.features.outcomes import Unread
from hotfoot.refusal import Refusal

_NO_MOVES = ("multiattack", "nimble escape", "none")
_AS_A_BONUS_ACTION = "as a bonus action, "
_OPTION = re.compile(
    r"\s([a-z]+ breath|[a-z]+ [a-z]+(?=[.:]))[.:]? (?=the \w+ \w+s |\w+ saving throw)"
)
_RUN_UP = re.compile(r" and the [a-z ]+ moved \d+\+ feet straight toward it [a-z ]+ the hit")
_INSTEAD = re.compile(
    r"(?P<attack>.*? hit:)(?P<damage>[^.]*\.) instead of dealing damage, [a-z ]+ can grapple"
    r" the target (?P<escape>\(escape dc \d+\))\."
)
_CHARGE = re.compile(
    r"if [a-z' -]+ moves at least \d+ feet straight toward [a-z ]+ hits it with (?:an?|its) "
    r"(?P<attack>[a-z ]+?)(?: attack)? on the same turn, (?P<rider>.*)"
)


def with_features(creature: Creature, features: Iterable[Feature]) -> Creature:
    """Give a creature the moves, traits and spells of its features.

    Spells are only named, whether or not Hotfoot has them. Of two moves with one name, the first
    counts.
    """
    tidied = _joined(each.tidied() for each in features)
    read = (move for each in tidied for move in _moves_of(each, tidied, creature.name))
    moves: dict[str, KnownMove] = {}
    for move in (*read, *creature.moves):
        moves.setdefault(move.name, move)
    spell_dc = spells.spell_dc_in(tidied) or creature.spell_dc
    if not spell_dc and (ability := spells.casting_ability_in(tidied)):
        spell_dc = BASE_DC + creature.prof + creature.modifier(ability)
    return replace(
        creature,
        attacks=max(creature.attacks, traits.attacks_in(tidied)),
        traits=tuple(sorted({*creature.traits, *traits.traits_in(tidied)})),
        legendary_resistance=traits.legendary_resistance_in(tidied),
        spell_dc=spell_dc,
        slots=spells.slots_in(tidied) or creature.slots,
        moves=tuple(each for each in moves.values() if each.name),
    )


def _joined(features: Iterable[Feature]) -> list[Feature]:
    """Rejoin what only passes for a feature: a list of spells, a breath or a wrapped line."""
    joined: list[Feature] = []
    for each in features:
        is_cut = re.search(r"^(?:saving )?throw$|^failure or success$|\bdamage$", each.name)
        stop = "." if each.name.endswith("damage") else ":"
        line, last = f"{each.name}{stop} {each.text}", joined[-1] if joined else Feature("")
        is_an_option = each.name.endswith("breath") and "following breath" in last.text
        if joined and (is_cut or is_an_option or spells.HEADING.match(line) or ATTACK.match(line)):
            joined[-1] = replace(last, text=f"{last.text}\n{line}".strip())
        else:
            joined.append(each)
    return joined


def _moves_of(feature: Feature, all_: Sequence[Feature], owner: str) -> Iterator[KnownMove]:
    known, text = feature.as_known_move(), " ".join(feature.text.split())
    takes: Takes = "free" if feature.section == "trait" else feature.section
    if takes == "free" and ATTACK.match(text):  # A note may have no headings.
        takes = "action"
    if "bonus action" in feature.name or text.startswith(_AS_A_BONUS_ACTION):
        takes, text = "bonus", text.removeprefix(_AS_A_BONUS_ACTION)
    if known.name in _NO_MOVES or grants_dash(feature):
        return
    if not ATTACK.match(text) and (cast := list(spells.spells_in(feature))):
        yield from cast
    elif charge := _CHARGE.fullmatch(text):
        attack = next((each.text for each in all_ if each.name.startswith(charge["attack"])), "")
        yield _read(known, f"{attack} {charge['rider']}", "action", owner, charges=True)
    elif takes != "free" or re.search("starts its turn .* can force", text):
        ways = _ways_to_use(known.name, text)
        pool = known.name if len(ways) > 1 and (known.uses or known.recharge) else ""
        for name, way in ways.items():
            own = replace(known, name=name[: limits.NAME_LENGTH], pool=pool)
            yield _read(own, way, takes, owner, charges=name == f"charging {known.name}")


def _ways_to_use(name: str, text: str) -> dict[str, str]:
    """The text of each move that an action offers, by its name. Most offer one."""
    if "one of the following" in text and (parts := _OPTION.split(text)[1:]):
        return dict(zip(parts[::2], parts[1::2], strict=True))
    if _RUN_UP.search(text):
        standing = re.sub(rf" if [^.]*{_RUN_UP.pattern}[^.]*\.", "", text)
        return {name: standing, f"charging {name}": _RUN_UP.sub("", text)}
    if grip := _INSTEAD.fullmatch(text):
        grappling = f"{grip['attack']} grappled {grip['escape']}"
        return {name: grip["attack"] + grip["damage"], f"grappling {name}": grappling}
    return {name: text}


def _read(known: KnownMove, text: str, takes: Takes, owner: str, *, charges: bool) -> KnownMove:
    """Read an action's text as a move. Only a hunter runs straight at anyone, and so can charge."""
    try:
        move = read_action(known.name, text, owner.lower().replace(",", "").split())
    except (Unread, Refusal):
        move = Move(known.name, is_unread=True)
    spends = bool(known.uses or known.recharge)
    move = replace(
        move,
        takes=takes,
        spends=spends,
        is_one_attack=move.attack and takes == "action" and not spends,
        only="hunter" if charges else move.only,
    )
    return replace(known, move=move)
