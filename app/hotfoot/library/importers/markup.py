"""The words of Markdown and HTML, without their dress."""

import html
import re

# No pattern's run can cross the character that opens it, so each takes linear time.
_BREAK = re.compile(r"<(?:br|/p|/li|/div|/tr|/h\d) ?/?>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:a|b|i|u|p|em|strong|span|div|section|img|hr|[ou]l|li|h\d|table|t[rdh]|thead|tbody)"
    r"(?: [^<>]*)?/?>",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"<!--[^<>]*-->")
_IMAGE = re.compile(r"!\[\[[^\[\]]*\]\]|!\[[^\[\]]*\]\([^()]*\)")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_FOUNDRY_LINK = re.compile(r"@\w{1,20}\[[^\[\]]*\]\{([^{}]*)\}")
_FOUNDRY_LABELLED_ROLL = re.compile(r"\[\[/[^\[\]]*\]\]\{([^{}]*)\}")
_FOUNDRY_ROLL = re.compile(r"\[\[/\w{1,20} ([^\[\]]*)\]\]")
_LINKS = (_FOUNDRY_LABELLED_ROLL, _FOUNDRY_ROLL, _WIKI_LINK, _LINK, _FOUNDRY_LINK)
_EMPHASIS = re.compile(r"[*`_](?:(?<=[*`])[*`]*|(?<![^\W_]_)_*|_{0,2}(?![^\W_]))")
_ENTITY = re.compile(r"&#?\w{1,8};")
_FRONT_MATTER = re.compile(r'\A\s*---\n("?[\w-]+"?:.*?\n)---(?:\n|\Z)', re.DOTALL)
_HEADING = re.compile(r" {0,3}#{1,6} +(\S.*)")


def plain(text: str) -> str:
    text = _BREAK.sub("\n", text)
    for wordless in (_COMMENT, _TAG, _IMAGE):
        text = wordless.sub("", text)
    for link in _LINKS:
        text = link.sub(r"\1", text)
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _EMPHASIS.sub("", text))


def split_front_matter(text: str) -> tuple[str, str]:
    """A note's opening YAML, if any, and its body."""
    matter = _FRONT_MATTER.match(text)
    return (matter[1], text[matter.end() :]) if matter else ("", text)


def heading_in(line: str) -> str | None:
    heading = _HEADING.match(line)
    return plain(heading[1]).strip("# ") if heading else None


def unquoted(line: str) -> str:
    return line.lstrip("> \t").rstrip()
