import re
from pathlib import Path

import hotfoot

PACKAGE = Path(hotfoot.__file__).parent


def test_what_every_rule_set_shares_uses_no_one_rule_sets_words():
    shared = [
        path for each in ("chase", "view", "storage") for path in (PACKAGE / each).rglob("*.py")
    ]
    own_word = re.compile(r"\b(band|gap|step|hurdle)s?\b", re.IGNORECASE)
    using = [path.name for path in shared if own_word.search(path.read_text("utf-8"))]
    assert using == ["format1.py"]
