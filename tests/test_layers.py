import re
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import hotfoot

PACKAGE = Path(hotfoot.__file__).parent


def test_what_every_rule_set_shares_uses_no_one_rule_sets_words():
    shared = [
        path for each in ("chase", "view", "saving") for path in (PACKAGE / each).rglob("*.py")
    ]
    own_word = re.compile(r"\b(band|gap|step|hurdle)s?\b", re.IGNORECASE)
    using = [path.name for path in shared if own_word.search(path.read_text("utf-8"))]
    assert using == ["format1.py"]


def test_no_modules_import_each_other_in_a_circle_but_for_annotations():
    graph = grimp.build_graph("hotfoot", exclude_type_checking_imports=True, cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_no_rooms_or_pages_of_the_app_import_each_other_in_a_circle_even_for_annotations():
    graph = grimp.build_graph("hotfoot", cache_dir=None)
    room = re.compile(r"hotfoot\.tui\.(pages\.)?\w+")
    rooms = {each: found[0] for each in graph.modules if (found := room.match(each))}
    imports = defaultdict(set)
    for module, own in rooms.items():
        imported = graph.find_modules_directly_imported_by(module) & rooms.keys()
        imports[own] |= {rooms[each] for each in imported} - {own}
    assert set(TopologicalSorter(imports).static_order()) >= set(imports)
