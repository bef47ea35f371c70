"""Whether a creature can Dash as a bonus action on every turn, judged from its features."""

import re

from hotfoot import limits
from hotfoot.importers.features.feature import Feature
from hotfoot.importers.markup import plain
from hotfoot.text.lookup import fold

# Exports often leave out the rules text, and these need none.
_KNOWN = re.compile(r"(?:cunning action|aggressive)\b")
_DASH = re.compile(r"\bdash(?:es)?\b|\bmoves? up to \w+ (?:walking )?speed")
_AS_A_BONUS = re.compile(r"\bbonus action|\bba\b|\bas a bonus\b(?! to)|\(bonus\)")
_COST = re.compile(
    r"recharge|\d ?/ ?(?:day|rest)|\bper day|\b(?:short|long) rest|number of times"
    r"|\b(?:spend|expend)s?\b|\b(?:ki|focus) points?\b|\bspell slot"
)
_CONDITIONAL = re.compile(
    r"\b(?:after|when|whenever|while|if|until|can't|cannot|ally|allies|target|reaction)\b"
)


def grants_dash(feature: Feature) -> bool:
    """Whether a feature gives a Dash as a bonus action, with no cost or condition."""
    name = fold(feature.name[: limits.TEXT_LENGTH])
    if name.startswith("monk's focus"):  # It has uses, but its Dash spends none.
        return True
    if feature.limited or _COST.search(name):
        return False
    written = feature.text[: limits.TEXT_LENGTH]
    if not re.search("dash|speed", written, re.IGNORECASE):
        return bool(_KNOWN.match(name)) and not written.strip()
    text = " ".join(plain(written).lower().replace("’", "'").split())
    if _KNOWN.match(name) and _DASH.search(text):
        return True
    return _says_so(text, feature.section == "bonus" or bool(_AS_A_BONUS.search(name)))


def _says_so(text: str, bonus_action: bool) -> bool:
    free_use = text.partition("alternatively")[0]
    return not _COST.search(free_use) and any(
        _DASH.search(sentence)
        and (bonus_action or _AS_A_BONUS.search(sentence))
        and not _CONDITIONAL.search(sentence)
        for sentence in free_use.split(". ")
    )
