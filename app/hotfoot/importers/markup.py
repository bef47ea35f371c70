"""The words of Markdown and HTML, without their formatting."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from hotfoot.importers.tags import without_tags

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_TAGS_OR_LINKS = re.compile(r"\[|\{@|%%|==|`")
_FORMATTING = re.compile(r"[*_`<&\\]")
# Links are taken out here, since the parser searches on from every bracket, which can take seconds.
_LINK = (
    r"\[(?P<words>(?:[^\[\]]|\[[^\[\]]*\])*)\]"
    r"""\( *+(?:<[^<>]*>|(?:[^()\s]|\([^()\s]*\))*)(?: +(?:"[^"]*"|'[^']*'))? *\)"""
)
_IMAGE, _TEXT_LINK = re.compile(f"!{_LINK}"), re.compile(rf"(?<!\\){_LINK}")
# Other words in angle brackets are the writer's own, as in "<Boss>".
_HTML = re.compile(
    r"<!--|(?P<line_end><(?:br|/p|/li|/div|/tr|/h\d)\b)"
    r"|</?(?:a|b|i|u|p|em|strong|span|div|section|img|hr|[ou]l|li|h\d|table|t[rdh]|thead|tbody"
    r"|su[bp]|font|blockquote|code)\b",
    re.IGNORECASE,
)
_FRONT_MATTER = re.compile(r'\A\s*---[ \t]*\n("?[\w-]+"?:.*?\n)---[ \t]*(?:\n|\Z)', re.DOTALL)
_TITLE = re.compile(r"^(?:title|name): *(\S.*)", re.MULTILINE | re.IGNORECASE)
_HEADING = re.compile(r" {0,3}#{1,6} +(\S.*)")


@cache
def _parser() -> "MarkdownIt":
    """Notes hold tables when indented, fenced or inside HTML, so those blocks aren't set apart."""
    from markdown_it import MarkdownIt

    left_out = ["code", "fence", "html_block", "reference", "link", "image"]
    return MarkdownIt().enable("table").disable(left_out)


def blocks_of(text: str) -> list["Token"]:
    """A document's blocks, each with its text still as it was written."""
    tokens: list[Token] = []
    _parser().block.parse(text, _parser(), {}, tokens)
    return tokens


def plain(text: str) -> str:
    if _TAGS_OR_LINKS.search(text):
        text = _TEXT_LINK.sub(r"\g<words>", _IMAGE.sub("", without_tags(text)))
    if not _FORMATTING.search(text):
        return text
    (line,) = _parser().parseInline(text)
    return "".join(_words(line.children or []))


def _words(tokens: list["Token"]) -> Iterator[str]:
    for token in tokens:
        if token.type == "text":
            # Emphasis that breaks Markdown's rules, as in "**Speed:**30", was still meant as such.
            yield re.sub(r"(?<![\d)])\*+|\*+(?!\d)|__+", "", token.content)
        elif token.type.endswith("break"):
            yield "\n"
        elif token.type == "html_inline" and (tag := _HTML.match(token.content)):
            yield "\n" if tag["line_end"] else ""
        else:
            yield token.content


def split_front_matter(text: str) -> tuple[str, str]:
    """A note's opening YAML, if any, and its body."""
    matter = _FRONT_MATTER.match(text)
    return (matter[1], text[matter.end() :]) if matter else ("", text)


def title_of_note(text: str) -> str:
    title = _TITLE.search(split_front_matter(text)[0])
    return title[1].strip("\"' \t") if title else ""


def heading_in(line: str) -> str | None:
    heading = _HEADING.match(line)
    return plain(heading[1]).strip("# ") if heading else None


def is_title(line: str) -> bool:
    """Whether a line of plain text could be a heading: a few words that end no sentence."""
    words = line.split()
    return 0 < len(words) <= 8 and not line[0].islower() and not line.endswith(tuple(".,;"))
