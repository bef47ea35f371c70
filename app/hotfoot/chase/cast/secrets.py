"""Finding the titles and goals that would give a secret away.

A secret is a hidden runner, a hidden clock, or someone whom a cue has yet to bring. Words are
compared whatever their case or number, so "Wolves and Ghouls" names a hidden Ghoul 2. Any one word
of a runner's name gives it away, unless someone in view has that word too. A clock's name is a
phrase, so it takes all of its words.
"""

import re
from collections.abc import Collection, Iterator

from hotfoot.chase.model.records import Clock, Profile
from hotfoot.chase.model.state import State
from hotfoot.text.lookup import fold, singulars
from hotfoot.text.wording import stem_and_number

_WORD = re.compile(r"(\w+)(…|, leg \d+$)?")
"""An earlier version cut long titles in the middle of a word, and ended them in these ways."""
_SMALL_WORDS = {"a", "an", "and", "at", "in", "of", "on", "s", "the", "to"}


def withheld(state: State) -> dict[str, str]:
    """Each title or goal that the players don't get, with the secret that it names."""
    secrets = [each for each in state.cast.values() if each.hidden]
    runners = [name for each in secrets if isinstance(each, Profile) for name in each.names]
    runners += [name for cue in state.cues for name in cue.arrivals]
    clocks = [each.name for each in secrets if isinstance(each, Clock)]
    if not runners and not clocks:
        return {}
    seen = (each for each in state.cast.values() if isinstance(each, Profile) and not each.hidden)
    public = {word for each in seen for word in _words(each.name)}
    found = {}
    for text in filter(None, [state.title, *(side.goal for side in state.sides)]):
        named = [name for name in runners if _names_runner(text, name, public)]
        if named := named or [name for name in clocks if _names_clock(text, name)]:
            found[text] = named[0]
    return found


def _words(name: str) -> list[str]:
    return [word for word in re.findall(r"[^\W\d]+", fold(name)) if word not in _SMALL_WORDS]


def _names_clock(text: str, name: str) -> bool:
    words = _words(name)
    return bool(words) and all(_has_word(text, word) for word in words)


def _names_runner(text: str, name: str, public: Collection[str]) -> bool:
    if any(_has_word(text, word) for word in _words(name) if word not in public):
        return True
    # Guard 2 is named by "Guard 1–3" too, even while other guards are in view.
    stem, number = stem_and_number(fold(name))
    spans = re.findall(rf"(?<!\w){re.escape(stem)} (\d{{1,9}})(?:[–-](\d{{1,9}}))?", fold(text))
    return bool(number) and any(int(low) <= int(number) <= int(high or low) for low, high in spans)


def _has_word(text: str, word: str) -> bool:
    if not word.isascii() and word in fold(text):  # Many scripts put no space between words.
        return True
    return any(
        singulars(each) & singulars(word) or (was_cut and word.startswith(each))
        for each, was_cut in _WORD.findall(fold(text).replace("...", "…"))
    )


def warnings(state: State) -> Iterator[str]:
    """Tell the GM of each title or goal that the players don't get."""
    for text, secret in withheld(state).items():
        what = "title" if text == state.title else "goal"
        yield f"The players aren't shown the {what} “{text}”, since it names a secret: {secret}."
