"""A table's row as an obstacle: its test, its DC and what comes of it, read from its words.

The row's test is the first demand that has an effect, along with any that "or" offers in its place.
The words after it are cut into clauses. A clause that speaks of failing or succeeding says whose
effects it holds, and any other goes with the clause before it.
"""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.model.scene import says_nothing_happens
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.effects import HALF
from hotfoot.importers.consequences import effects_in, turns_in
from hotfoot.importers.demands import DC, NEAREST_SKILLS, Demand, demands_in, with_dc_named
from hotfoot.importers.found import USUAL_DC, TableRow
from hotfoot.importers.ways import OR, choices_among, with_ways
from hotfoot.text.cleaning import plain_dashes

_MOST_DEMANDS = 20
_MOST_EFFECTS = 10
_HELD_UP = ("ground-",)

_QUIET = re.compile(
    r"(?:there(?: is| are|'s) |you (?:encounter|meet|face) )?"
    r"(?:no (?:\w+ )?(?:complication|obstacle|event|encounter|effect|incident|hazard|trouble"
    r"|problem|issue|hindrance|mishap)s?|nothing(?: \w+(?= happens| occurs))?(?= ))"
    r"(?: (?:happens?|occurs?|arises?|here|ahead|at all|this \w+|for now|of (?:note|interest)"
    r"|unusual|special|out of the ordinary|(?:\w+ )?(?:in|blocks?) (?:your|the) (?:way|path)"
    r"|(?:slows|stops|hinders) you))*"
    r"|all(?: is|'s)? (?:clear|quiet)|(?:smooth|clear|plain) (?:sailing|going|running)|uneventful"
    r"|(?:an? )?(?:clear|open) (?:path|road|run|way)(?: ahead)?"
    r"|(?:the )?\w+(?: ahead)? is (?:clear|empty)"
)
_BLANK = re.compile(r"(?:clear|quiet|n/a|-+)[.!]?")
_UNCERTAIN = re.compile(
    r"\b(?:if|unless|or|may|might|can|could|when|who|attacks?|hits?|roll|check|save|chance)\b"
)
_OF_THE_RUNNER = re.compile(r"\b(?:your?|failure:|difficult terrain)|(?:^|[.:!] )(?:lose|take) ")
_NOTE = re.compile(r"\(?(?!dc|effect|result|outcome|consequence|penalty|damage|condition)\w+: ")
_FAILURE = re.compile(r"\bfail(?:s|ed|ure|ures|ing)?\b|\botherwise\b|\bon a miss\b|\bif not\b")
_SUCCESS = re.compile(r"\bsuccess(?:ful)?\b|\bsucceeds?\b|\bon a pass\b|\bpass:|\bif you pass\b")
_BY_A_MARGIN = re.compile(r"\bby (?:\d+(?: or more|\+)|more than \d)|\bnat(?:ural)? (?:1|20)\b")
_CLAUSE_END = re.compile(
    r"(?<!\bft)[.!] |\. (?=on |if )|; ?|,? (?:or|and) (?=half\b(?! (?:your )?(?:speed|move)))"
    r"|, (?:and |but )?(?=on an? |if )|(?<! a) (?=(?:success|failure|fail|pass):|\(\w+:)"
)
_PRICE = re.compile(r"\b(?:or|else|avoid(?:ing)?|lest|taking|against|vs)\b|[:,→]|->| - ")
_AVERTS = re.compile(r"\W*(?:for half|halves|negates|avoids|to avoid\W*$)")
_HALF_DAMAGE = re.compile(
    r"\bhalf (?:as much|(?:the |that |of (?:the|that) )?damage|on an? (?:succe|save|pass))"
    r"|\b(?:for|success:|takes?) half\b(?! (?:your |their )?(?:speed|move))|^\W*halves\b"
)
_PAID_INSTEAD = re.compile(r"\bor (?:use|spend) [^.]{0,40}\(your choice\)")
_DC_AS_WRITTEN = re.compile(
    rf"(?P<article>\ban? )?(?P<lead>(?:,? (?:vs\.?|against|at|with)(?: an?)? |, |; )?)"
    rf"(?:{DC})(?P<tail>\)?[:;,]? ?)",
    re.IGNORECASE,
)


def read_row(written: str, weight: int = 1) -> TableRow:
    """Read a row's words for its test, its DC and its effects."""
    text = with_dc_named(written)
    words = plain_dashes(text).lower().replace("’", "'")
    row = TableRow(_without_dcs(text), weight, written=written)
    demands = _joined(demands_in(words)[:_MOST_DEMANDS], words)
    if not demands:
        if re.search(r"\bdc\b", words):
            return replace(row, doubts=("has a DC that can't be read; it stays as text",))
        return replace(row, quiet=True) if _is_quiet(words) else _without_test(row, words)
    ends = [*(each.start for each in demands[1:]), len(words)]
    readings = [
        _with_test(row, demand, words[: demand.start], words[demand.end : end])
        for demand, end in zip(demands, ends, strict=True)
    ]
    choices = [with_ways(each, text) for each in choices_among(demands, readings, words)]
    row = max(choices, key=lambda each: (bool(each.fail or each.success), bool(each.test)))
    if _names_no_price(row, words, demands):
        ways = tuple(replace(way, fail=_HELD_UP) for way in row.ways)
        row = replace(row, fail=_HELD_UP, ways=ways)
    return replace(row, doubts=(*_doubts_of_row(row, words, len(choices)), *row.doubts))


def _names_no_price(row: TableRow, words: str, demands: list[Demand]) -> bool:
    """Whether a row only says how to get past it, as Pathfinder's do, and names no price."""
    rest_of_sentence = words[demands[-1].end :].partition(". ")[0]
    has_price = _has_effect(row) or _FAILURE.search(words) or " or " in rest_of_sentence
    return bool(row.ways or (row.test and "overcome" in words)) and not has_price


def _has_effect(row: TableRow) -> bool:
    return any(each.fail or each.success for each in row.ways or [row])


def _doubts_of_row(row: TableRow, words: str, tests: int) -> Iterator[str]:
    if tests > 1:
        yield "has a second test, which is left out"
    for theirs, ours in NEAREST_SKILLS.items():
        if re.search(rf"\b{theirs}\b", words) and any(
            ours in way.test for way in row.ways or [row]
        ):
            yield f"asks for {theirs.title()}, which is no skill here; {title_of(ours)} stands in"
    is_left_out = _BY_A_MARGIN.search(words) or "exhaustion" in words
    if row.test and not _has_effect(row) and not is_left_out:
        yield "has a test, but no effect of it can be read"


def _without_test(row: TableRow, words: str) -> TableRow:
    """Give a row without a test the effects that it plainly has. The GM rules on the rest."""
    if _UNCERTAIN.search(words) or not _OF_THE_RUNNER.search(words):
        return row
    fail = tuple(effects_in(words)[:_MOST_EFFECTS])
    return replace(row, fail=fail, turns=turns_in(words) if fail else None)


def _with_test(row: TableRow, demand: Demand, before: str, after: str) -> TableRow:
    """Give a row one demand's test, with the effects in the words before and after it."""
    if not demand.tests:
        doubt = f"has DC {demand.dcs[0]} but no skill, ability or save; it stays as text"
        return replace(row, dc=demand.dcs[0], doubts=(doubt,))
    fail, success = _outcomes(before, after)
    dc = min(demand.dcs[0], limits.DC_RANGE[1]) if demand.dcs else USUAL_DC
    row = replace(row, test=demand.tests, dc=dc, fail=fail, success=success, turns=turns_in(after))
    return replace(row, doubts=tuple(_doubts(row, demand, after)))


def _is_quiet(words: str) -> bool:
    """Whether a row says that nothing happens, in more wordings than a scene file allows."""
    if says_nothing_happens(words) or _BLANK.fullmatch(words):
        return True
    clauses = (clause.strip() for clause in re.split(r"[.,;:!()]| - ", words))
    has_a_catch = re.search(r"\b(?:but|yet|except|until|unless|if|however)\b", words)
    return any(map(_QUIET.fullmatch, clauses)) and not has_a_catch and not effects_in(words)


def _joined(demands: list[Demand], words: str) -> list[Demand]:
    """Make one demand of a test and a DC that stand apart, and of tests with "or" between."""
    has_dc = any(demand.dcs for demand in demands)
    joined: list[Demand] = []
    for demand in demands:
        if joined and _belong_together(joined[-1], demand, words):
            first = joined.pop()
            demand = Demand(
                first.start,
                # What follows the test may come before its DC: "Dex save or fall (DC 12)".
                demand.end if demand.tests else first.end,
                tuple(dict.fromkeys(first.tests + demand.tests)),
                first.dcs + demand.dcs,
                first.is_sure or demand.is_sure,
                first.varies or demand.varies,
            )
        joined.append(demand)
    return [each for each in joined if each.dcs or (each.is_sure and not has_dc)]


def _belong_together(first: Demand, second: Demand, words: str) -> bool:
    between = words[first.end : second.start]
    if first.tests and second.tests:
        is_asked = second.is_sure or second.dcs or first.dcs
        is_a_price = _FAILURE.search(between) or effects_in(between)
        is_a_way = first.dcs and second.dcs
        return bool(is_asked and OR.search(between) and not is_a_price and not is_a_way)
    return bool(first.dcs) != bool(second.dcs) and bool(first.tests) != bool(second.tests)


def _outcomes(before: str, after: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The effects of failing and of succeeding."""
    lead_in = re.split(r"[.!] ", before)[-1]
    rest, *clauses = _CLAUSE_END.split(_PAID_INSTEAD.sub("", after))
    is_averted = "unless" in lead_in or _AVERTS.match(rest)
    fail = (effects_in(lead_in) or effects_in(before)) if is_averted else []
    # The rest of the test's own sentence says what it is for, then the price: "to leap, or fall".
    purpose, *price = ["", rest] if _FAILURE.search(f"{lead_in} {rest}") else _PRICE.split(rest, 1)
    success = _gains(purpose)
    # `effects` is the list that a clause adds to: `fail`, `success`, or one that is thrown away.
    # It starts as the last if the row has yet to speak of failing, and still describes the test.
    has_price = _FAILURE.search(rest) or re.search(r"\bor\b|\bavoid", rest)
    effects = [] if not has_price and any(map(_FAILURE.search, clauses)) else fail
    for clause in price + clauses:
        if _BY_A_MARGIN.search(clause):
            effects = []
        elif _FAILURE.search(clause):
            effects = fail
        elif _SUCCESS.search(clause):
            effects = success
        elif _NOTE.match(clause):
            effects = []
        found = _gains(clause) if effects is success else effects_in(clause)
        effects += [effect for effect in found if effect not in effects]
    if _HALF_DAMAGE.search(after) and any(each.startswith("damage:") for each in fail):
        success.append(str(HALF))
    return tuple(fail[:_MOST_EFFECTS]), tuple(success[:_MOST_EFFECTS])


def _gains(clause: str) -> list[str]:
    """The good effects in a clause. Harm named beside a success is only what it avoids."""
    return [each for each in effects_in(clause) if re.fullmatch(r"advantage|[a-z]+\+\d*", each)]


def _doubts(row: TableRow, demand: Demand, after: str) -> Iterator[str]:
    if not demand.dcs:
        yield f"gives its test no DC; {row.dc} stands in"
    if demand.varies or len(set(demand.dcs)) > 1:
        yield f"has more than one DC; {row.dc} stands in"
    elif demand.dcs and demand.dcs[0] != row.dc:
        yield f"has DC {demand.dcs[0]}, which no test can have; {row.dc} stands in"
    if _BY_A_MARGIN.search(after):
        yield "has an effect that depends on the margin, which is left out"
    elif "exhaustion" in after:
        yield "deals exhaustion, which is left out"


def _without_dcs(text: str) -> str:
    """Remove the DCs from a row's text, which players see, and close up the gaps."""

    def mend(match: re.Match[str]) -> str:
        following = text[match.end() : match.end() + 1]
        if match["article"] and following.isalpha():
            return match["article"][0] + ("n " if following.lower() in "aeiou" else " ")
        closes = ")" if ")" in match["tail"] and match[0].count("(") == 0 else ""
        keeps_its_place = match["lead"].strip() in (",", ";") and following.isalpha()
        if keeps_its_place and not closes:
            return match["lead"]
        follows_a_word = text[: match.start()].rstrip()[-1:].isalpha()
        ends_a_clause = match["tail"].startswith((";", ",") if follows_a_word else ";")
        keeps_its_tail = match["lead"] or closes or ends_a_clause
        return closes + (match["tail"].lstrip(")") if keeps_its_tail else "")

    mended = _DC_AS_WRITTEN.sub(mend, text)
    if mended == text:
        return text
    tidy = re.sub(r" ?\( ?\)|(?<=[.!?]) \.|: ?(?=\.)| (?=[.,;)])|(?<=\() ", "", mended)
    # Closing the gap can put another number beside a stray "DC".
    return _without_dcs(" ".join(tidy.split()).lstrip(".:;, ")) or "An obstacle."
