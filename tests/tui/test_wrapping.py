from random import Random

import pytest

from hotfoot.tui.drawing.spans import Click, Span, fit, width_of, wrap

WORDS = ["a", "barrow", "[bold]", "盗賊", "x" * 30, "  ", " ", " ", ""]


def letters(lines):
    spans = (span for line in lines for span in line)
    return [(each, span.role, span.click) for span in spans for each in span.text if each != " "]


def test_wrapping_fits_the_width_and_keeps_each_letter_with_its_role_and_click():
    random = Random(1)
    for _ in range(500):
        width, indent = random.randint(6, 40), random.choice([0, 2])
        texts = ("".join(random.choices(WORDS, k=random.randint(0, 6))) for _ in range(4))
        line = [Span(text, f"role{at}", Click("row", at)) for at, text in enumerate(texts)]
        lines = wrap(line, width, indent)
        assert max(map(width_of, lines)) <= width
        assert letters(lines) == letters([line])


def test_lines_after_the_first_are_indented():
    lines = wrap([Span("Ash vaults "), Span("the barrow and runs", "bold")], 14, indent=2)
    assert ["".join(span.text for span in line) for line in lines] == [
        "Ash vaults the",
        "  barrow and",
        "  runs",
    ]


@pytest.mark.parametrize(
    ("texts", "fitted"),
    [
        (["3 Dashes  "], "3 Dashes"),
        (["3 Dashes", "  ", ""], "3 Dashes"),
        (["3 Dashes", "  ", "prone"], "3 Dashe…"),
        (["3 Dashes left"], "3 Dashe…"),
    ],
)
def test_an_ellipsis_stands_only_for_words_that_were_cut(texts, fitted):
    assert "".join(span.text for span in fit([Span(text) for text in texts], 8)) == fitted
