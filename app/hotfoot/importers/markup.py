"""The words of Markdown and HTML, without their formatting."""

import re
from functools import cache
from typing import TYPE_CHECKING

from hotfoot import limits
from hotfoot.dnd.abilities import ABILITIES, SKILLS
from hotfoot.dnd.conditions import CONDITIONS
from hotfoot.importers.tags import without_tags

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_FORMATTING = re.compile(r"[`<\\]|&#?\w+;|_(?<![^\W_]_)")
# Emphasis that breaks Markdown's rules, as in "**Speed:**30", was still meant as such.
_EMPHASIS = re.compile(r"\*\*+|\*(?<![\d)]\*)|\*(?!\d)|__+")
# Links are taken out here, since the parser searches on from every bracket, which can take seconds.
_LINK = (
    r"\[(?P<words>(?:[^\[\]]|\[[^\[\]]*\])*)\]"
    r"""\( *+(?:<[^<>]*>|(?:[^()\s]|\([^()\s]*\))*)(?: +(?:"[^"]*"|'[^']*'))? *\)"""
)
_IMAGE, _TEXT_LINK = re.compile(f"!{_LINK}"), re.compile(rf"(?<!\\){_LINK}")
# Other words in angle brackets are the writer's own, as in "<Boss>", and a tag may hold scores.
_HTML = re.compile(
    r"<!--|(?P<line_end><(?:br|/p|/li|/div|/tr|/h\d)\b)|(?P<cell_end></t[dh]\b)"
    r"|</|<(?![^<>]*\bdex=)(?:\w+-|[^<>]*(?:=|/>))"
    r"|<(?:a|b|i|u|p|em|strong|span|div|section|hr|[ou]l|li|h\d|table|t[rdh]|thead|tbody|su[bp]"
    r"|blockquote|code|details|summary|center)\b",
    re.IGNORECASE,
)
# YAML, TOML or JSON, as the makers of web sites have it.
_FRONT_MATTER = re.compile(
    r'\A\s*(?:(---|\+\+\+)[ \t]*\n(?P<fenced>(?:\s|#[^\n]*\n)*+"?[\w -]+"? ?[:=].*?\n)'
    r"(?:\1|\.\.\.)[ \t]*(?:\n|\Z)"
    r'|(?P<json>\{\s*".{0,9999}?\})[ \t]*\n(?=\s*[\w#|*>]))',
    re.DOTALL,
)
_TITLE = re.compile(r'(?:^|^\{?\s*")(?:title|name)"? ?[:=] *("[^"]*|\S.*)', re.M | re.IGNORECASE)
_BROKEN_WORD = re.compile(
    r"\b(?!(?i:half|well|self|one|two|three)\b)([A-Za-z][a-z]+|[A-Z]{2,}(?=.\s[A-Z]{2}))"
    r"[-‐¬]( *\n *| )([a-z]+|[A-Z]{2,})([^\s‐¬-]* ?)"
)
RULES_WORDS = {"saving", "damage", "difficult", "terrain", "handling", "failure", "movement"}
RULES_WORDS |= {*SKILLS, *CONDITIONS, *map(str.lower, ABILITIES.values())}


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt().disable(["link", "image"])


def plain(text: str) -> str:
    """Strip Markdown, HTML and tags from a text. One too long to be kept is left as it is."""
    if len(text) > limits.MARKUP_LENGTH:
        return text
    text = without_tags(text)
    if "](" in text:
        text = _TEXT_LINK.sub(r"\g<words>", _IMAGE.sub("", text))
    if not _FORMATTING.search(text):
        return _EMPHASIS.sub("", text)
    (line,) = _parser().parseInline(text)
    return "".join(_words(token, text) for token in line.children or [])


def _words(token: "Token", text: str) -> str:
    if token.type == "text":
        return _EMPHASIS.sub("", token.content)
    if token.type.endswith("break"):
        return "\n"
    if token.type != "html_inline":
        return token.content
    if tag := _HTML.match(token.content):
        return "\n" if tag["line_end"] else " " if tag["cell_end"] else ""
    return "" if f"</{token.content[1:]}" in text else token.content


def with_words_whole(text: str) -> str:
    """Mend the words that a PDF broke with a hyphen. Every line keeps its number."""
    return _BROKEN_WORD.sub(_mended, text) if re.search(r"[-‐¬](?<=\w.)\s", text) else text


def _mended(broken: re.Match[str]) -> str:
    start, gap, end, after = broken.groups("")
    if "\n" in gap:
        return start + end + after.rstrip() + gap
    # Where the lines were joined before they came here, only a known word shows a break.
    return start + end + after if (start + end).lower() in RULES_WORDS else broken[0]


def split_front_matter(text: str) -> tuple[str, str]:
    """A note's opening data, if any, and its body."""
    matter = _FRONT_MATTER.match(text)
    return (matter["fenced"] or matter["json"], text[matter.end() :]) if matter else ("", text)


def title_of_note(text: str) -> str:
    title = _TITLE.search(split_front_matter(text)[0])
    return title[1].strip("\"' \t") if title else ""


def is_title(line: str) -> bool:
    """Whether a line of plain text could be a heading: a few words that end no sentence."""
    words = line.split()
    return 0 < len(words) <= 8 and not line[0].islower() and not line.endswith(tuple(".,;"))


def is_lore(text: str) -> bool:
    """Whether a line is prose and not a name, which has capitals on most of its long words."""
    words = re.findall(r"[^\W\d]{3,}", text.partition("(")[0])
    has_few = sum(map(str.islower, words)) > max(1, len(words) * 2 / 3)
    return has_few or bool(re.match(r'An? [a-z]|["“].*["”]$', text))
