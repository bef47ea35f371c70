"""Whatever is typed, the worst answer is a refusal."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hotfoot.language import grammar
from hotfoot.language.completion import complete
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.text.cleaning import printable
from tests.table import Chase

CAST = "add quarry Ash pc ; add quarry Bo pc ; add hunter Guard x2 ; clock Gate 4"
SENSE = """Ash Bo Ash,Bo g Gate quarry hunter steps bands save Wolf long prone caught off adv x2
0 1 4 -1 +2 n20 6/12 14+d4 3,,n1 dc+2 none city stealth ² ٣ 1e9 99999999999999999999999"""
VALUES = st.one_of(
    st.sampled_from([*SENSE.split(), '"Guard 1"', '""']),
    st.text('"“”,=# \t\\x1-+d/n\x1b\ud800', max_size=5),
    st.text(max_size=5),
)


def lines_of(verb):
    keys = st.sampled_from([each.name for each in verb.options] or ["x"])
    words = st.lists(VALUES, max_size=len(verb.words) + 1)
    options = st.lists(st.builds("{}={}".format, keys, VALUES), max_size=2)
    return st.builds(lambda w, o: " ".join([verb.name, *w, *o]), words, options)


LINES = {
    rules: st.text() | st.sampled_from(list(grammar.verbs(rules).values())).flatmap(lines_of)
    for rules in RULE_SETS
}


@pytest.mark.parametrize("rules", RULE_SETS)
@settings(max_examples=60)
@given(data=st.data())
def test_any_line_is_played_or_refused_in_one_plain_line(rules, data):
    session = Chase(f"new {rules} scene=none seed=1 ; {CAST}").session
    for line in data.draw(st.lists(LINES[rules], min_size=4, max_size=8)):
        before = session.state.copy()
        try:
            session.execute(line)
        except Refusal as refusal:
            assert str(refusal) == printable(str(refusal))
            assert session.state == before


@pytest.mark.parametrize("rules", RULE_SETS)
@settings(max_examples=60)
@given(data=st.data())
def test_any_start_of_a_line_can_be_completed(rules, data):
    session = Chase(f"new {rules} scene=none seed=1 ; {CAST}").session
    line = data.draw(LINES[rules])
    for end in range(len(line) + 1):
        assert 0 <= complete(line[:end], session.scope).start <= end


@given(st.text())
def test_any_line_before_the_first_chase_is_at_worst_refused(line):
    with suppress(Refusal):
        Chase().session.execute(line)
