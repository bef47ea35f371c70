"""The tags that Foundry, 5etools and Obsidian put in text, as the words that they show."""

import re

from hotfoot.dnd.abilities import ABILITIES, SKILLS, title_of
from hotfoot.importers.phrases import ABILITY_NAMES, SKILL_NAMES

FOUNDRY_SKILLS = {skill: skill[:3] for skill in SKILLS} | {
    "intimidation": "itm",
    "perception": "prc",
    "performance": "prf",
    "sleight_of_hand": "slt",
}
NAMELESS_LINK = "(link)"

_SKILLS = SKILL_NAMES | {key: skill for skill, key in FOUNDRY_SKILLS.items()}
_DEEPEST_TAG = 4

_OPENER = re.compile(r"\[|\{@|%%|==|`|<%")
# No pattern's run can cross the character that opens it, so each takes linear time.
_LABEL = r"(?:\{(?P<label>[^{}]*)\})?"
_FOUNDRY_ROLL = re.compile(
    rf"\[\[/(?P<command>\w{{1,20}}) ?(?P<terms>(?:[^\[\]]|\[[^\[\]]*\])*)\]\]{_LABEL}"
    r"(?P<noun> (?:saving throw|save|check|damage)\b)?"
)
_FOUNDRY_REFERENCE = re.compile(rf"&(?:amp;)?[Rr]eference\[(?:\w+=)?(?P<to>[^\[\]]*)\]{_LABEL}")
_FOUNDRY_LINK = re.compile(rf"@(?P<kind>[A-Z]\w{{1,20}})\[(?P<to>[^\[\]]*)\]{_LABEL}")
_FIVETOOLS_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_OBSIDIAN_DICE = re.compile(
    r"`dice(?:-mod|[+-])?: ?(?P<formula>[^`]*)`(?: \(`(?P<shown>[^`]*)`\))?"
)
_OBSIDIAN_UNSEEN = re.compile(r"!\[\[[^\[\]]*\]\]|%%[^%]*%%|`\$?=[^`]*`|<%[^<>]*%>")
_OBSIDIAN_HIGHLIGHT = re.compile(r"==(\w[^=]*)==")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]]*[|#]\^?)?([^\[\]|#]*)\]\]")

_FIVETOOLS_WORDS = {
    "dc": "DC {}",
    "recharge": "(Recharge {})",
    "chance": "{} percent",
    "atk": "Attack:",
    "atkr": "Attack Roll:",
    "h": "Hit: ",
    "hom": "Hit or Miss: ",
    "actSaveFailBy": "Failure by {} or More:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actSaveFail": "Failure:",
    "actSaveSuccess": "Success:",
}
# Which part of a tag, between its bars, is the text to show. For any other tag it is the third.
_FIVETOOLS_SHOWN = {
    **dict.fromkeys(("book", "adventure", "filter", "link", "color", "footnote", "5etools"), 0),
    **dict.fromkeys(("dice", "damage", "d20", "hit", "dc", "chance"), 1),
    "quickref": 4,
}


def without_tags(text: str) -> str:
    if not _OPENER.search(text):
        return text
    for _ in range(_DEEPEST_TAG if "{@" in text else 0):
        text = _FIVETOOLS_TAG.sub(_fivetools_tag, text)
    text = _FOUNDRY_ROLL.sub(_foundry_roll, text)
    text = _FOUNDRY_REFERENCE.sub(_foundry_reference, text)
    text = _FOUNDRY_LINK.sub(_foundry_link, text)
    text = _OBSIDIAN_DICE.sub(_obsidian_dice, _OBSIDIAN_UNSEEN.sub("", text))
    return _WIKI_LINK.sub(r"\1", _OBSIDIAN_HIGHLIGHT.sub(r"\1", text))


def _fivetools_tag(tag: re.Match[str]) -> str:
    name, parts = tag[1], tag[2].split("|")
    if name == "actSave":
        return f"{ABILITIES.get(parts[0], parts[0])} saving throw:"
    at = _FIVETOOLS_SHOWN.get(name, 2)
    shown = (parts[at] if at < len(parts) else "") or parts[0]
    if name == "actSaveFail" and shown == "2":
        return "Second Failure:"
    if name == "recharge" and not shown:
        return "(Recharge 6)"
    if name == "hit" and shown.isdigit():
        return f"+{shown}"
    return _FIVETOOLS_WORDS.get(name, "{}").format(shown)


def _foundry_roll(roll: re.Match[str]) -> str:
    command, noun = roll["command"].lower(), roll["noun"] or ""
    if command in ("save", "check", "skill", "tool"):
        usual_noun = " saving throw" if command == "save" else " check"
        return _foundry_test(roll["terms"]) + (noun or usual_noun)
    if roll["label"]:
        return roll["label"] + noun
    terms = re.sub(r"\b(?:formula|type)=|\baverage\S*|\b\w+=\S*|#.*|[\"\]]", "", roll["terms"])
    words = " ".join(terms.replace("[", " ").split())
    return words + noun


def _foundry_test(terms: str) -> str:
    """Write terms such as `dex dc=13` or `skill=acr/ath 14` as a test."""
    words = re.findall(r"[a-z]+|\d+", terms.lower())
    skills = [title_of(_SKILLS[word]) for word in words if word in _SKILLS]
    abilities = [ABILITIES[ABILITY_NAMES[word]] for word in words if word in ABILITY_NAMES]
    dc = next((f"DC {word} " for word in words if word.isdigit()), "")
    return dc + (" or ".join(skills or abilities) or "tool")


def _foundry_reference(reference: re.Match[str]) -> str:
    name = re.sub(r" \w+=\S*|\"", "", reference["to"])
    return reference["label"] or re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)


def _foundry_link(link: re.Match[str]) -> str:
    """The words of a link. Only Foundry can look up the name of one that goes by an id."""
    if link["kind"] == "Check":
        return _pathfinder_check(link["to"])
    by_name = link["kind"] not in ("UUID", "Embed") and not re.search(r"\w{16}", link["to"])
    return link["label"] or (link["to"].rpartition(".")[2] if by_name else NAMELESS_LINK)


def _pathfinder_check(terms: str) -> str:
    """Write terms such as `type:reflex|dc:14` or `athletics|dc:20` as a test."""
    test, dc = terms.removeprefix("type:").partition("|")[0], re.search(r"\bdc:(\d+)", terms)
    return f"{f'DC {dc[1]} ' if dc else ''}{test.replace('-', ' ').title()}"


def _obsidian_dice(dice: re.Match[str]) -> str:
    formula = dice["formula"]
    if table := re.search(r"\^([\w-]+)|\[\[([^\[\]|#^]+)\]\]", formula):
        return f"Roll on {table[1] or table[2]}"
    return dice["shown"] or formula.partition("|")[0].rstrip("\\ ")
