"""Finding what a word stands for, whatever its case, accents or length."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from hotfoot import limits
from hotfoot.refusal import Refusal
from hotfoot.text.wording import listed, quoted

T = TypeVar("T")
_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")
_ALIKE = str.maketrans(
    dict.fromkeys("’‘ʼ`′", "'")
    | dict.fromkeys("“”„", '"')
    | {"_": " ", "ø": "o", "ł": "l", "đ": "d"}
)
_PLURAL_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("i", "us")),
    *(("men", "man"), ("ice", "ouse"), ("eese", "oose"), ("en", ""), ("ae", "a")),
)


@lru_cache(maxsize=32768)
def fold(text: str) -> str:
    """The form in which words are compared: no case, accents or style of apostrophe."""
    decomposed = unicodedata.normalize("NFKD", text.replace("´", "'")).casefold()
    return " ".join(_LATIN_ACCENTS.sub("", decomposed).translate(_ALIKE).split())


def singulars(word: str) -> set[str]:
    """A folded word, and every singular that it could be the English plural of."""
    endings = (each for each in _PLURAL_ENDINGS if word.endswith(each[0]))
    return {word, *(word.removesuffix(plural) + singular for plural, singular in endings)}


def look_up(word: str, known: Mapping[str, T], what: str) -> T:
    """Find a word by itself or by any unique start. An exact match wins."""
    if word in known:
        return known[word]
    key = fold(word)
    starts = [name for name in known if key and fold(name).startswith(key)]
    found = [name for name in starts if fold(name) == key] or starts
    if not found:
        raise Refusal(f"There is no {what} {quoted(word)}.{did_you_mean(word, list(known))}")
    if any(known[name] != known[found[0]] for name in found):
        raise Refusal(f"{quoted(word)} could be {listed(found, 'or', most=6)}.")
    return known[found[0]]


def choose(word: str, choices: Iterable[str], what: str) -> str:
    return look_up(word, {choice: choice for choice in choices}, what)


def similar(word: str, known: Sequence[str], least: int = 60) -> list[int]:
    """Find the indexes of the three closest matches that score at least `least` percent."""
    from rapidfuzz import fuzz, process

    key, keys = fold(word[: limits.NAME_LENGTH]), list(map(fold, known))
    found = process.extract(key, keys, scorer=fuzz.ratio, limit=3, score_cutoff=least)
    return [at for _, _, at in found]


def did_you_mean(word: str, known: Sequence[str]) -> str:
    """Suggest known words, in a sentence to follow "There is no …". It starts with a space."""
    key = fold(word[: limits.NAME_LENGTH])
    # "dexterity" is too unlike "dex" to be a close match.
    abbreviations = [name for name in known if len(fold(name)) > 2 and key.startswith(fold(name))]
    close = dict.fromkeys(abbreviations + [known[at] for at in similar(word, known)])
    if close:
        return f" Did you mean {listed(list(close)[:3], 'or')}?"
    return f" Try {listed(known, 'or', most=9)}." if known else ""
