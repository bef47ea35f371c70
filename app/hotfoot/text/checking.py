"""Typed names, texts and numbers, checked against the limits."""

import re

from hotfoot import limits
from hotfoot.refusal import Refusal
from hotfoot.text.cleaning import one_line, plain_dashes
from hotfoot.text.lookup import fold
from hotfoot.text.wording import quoted


def as_name(text: str) -> str:
    name = as_text(text, limits.NAME_LENGTH, "name")
    if not fold(name):
        raise Refusal("A name can't be empty.")
    return name


def as_text(text: str, limit: int = limits.TEXT_LENGTH, what: str = "text") -> str:
    line = one_line(text)
    if len(line) > limit:
        raise Refusal(f"A {what} can have {limit:,} characters at most; this has {len(line):,}.")
    return line


def as_number(text: str, what: str, low: int, high: int) -> int:
    digits = plain_dashes(text).strip()
    if not re.fullmatch(r"[+-]?\d{1,20}", digits) or not low <= int(digits) <= high:
        raise Refusal(f"{what} takes a whole number from {low} to {high}, not {quoted(text)}.")
    return int(digits)
