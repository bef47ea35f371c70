"""An imported table, from the file to the players' view."""

import re

import pytest

from hotfoot.library import scenes
from hotfoot.library.importing import keep
from tests.importers.examples import read
from tests.table import Chase

EELS = "Eels writhe. Make a DC 17 Acrobatics or Athletics check, or be poisoned for 2 rounds."
CAST = "add quarry Ash pc ; add hunter Guard ; start"


def imported(*rows):
    lines = "".join(f"| {roll} | {text} |\n" for roll, text in enumerate(rows, 1))
    keep(read(f"# Fens\n| d{len(rows)} | Event |\n|-|-|\n{lines}"))


def imported_by_0_1_0(*rows, more=""):
    entries = "".join(
        f'[[{section}]]\ntext = "{text}"\nweight = 1\n{more}\n'
        for section in ("incidents", "complications")
        for text in rows
    )
    scenes.own_folder().mkdir(parents=True, exist_ok=True)
    (scenes.own_folder() / "fens.toml").write_text(f'title = "Fens"\nimported = true\n{entries}')


either_version = pytest.mark.parametrize("import_", [imported, imported_by_0_1_0])


def assert_only_the_gm_sees_the_dc(chase):
    players = repr(chase.snapshot(gm=False))
    assert "Eels writhe" in players
    assert not re.search(r"DC|\b17\b", players)
    assert "DC 17" in repr(chase.snapshot())


@either_version
@pytest.mark.parametrize(("roll", "conditions"), [(16, ["poisoned"]), (18, [])])
def test_a_row_is_an_incident_in_steps(import_, roll, conditions):
    import_(EELS)
    chase = Chase(f"new steps scene=fens seed=1 ; {CAST}")
    assert_only_the_gm_sees_the_dc(chase)
    assert chase.do(f"face Ash roll={roll}")["Ash"]["conditions"] == conditions
    assert_only_the_gm_sees_the_dc(chase)


@either_version
def test_a_row_is_a_complication_in_bands_and_a_quiet_one_never_is(import_):
    import_(EELS, *["All clear."] * 19)
    chase = Chase(f"new bands scene=fens seed=1 ; {CAST} ; complicate Guard ; skip Ash")
    assert_only_the_gm_sees_the_dc(chase)
    assert chase.do("face Guard roll=16")["Guard"]["conditions"] == ["poisoned"]
    assert_only_the_gm_sees_the_dc(chase)


@either_version
def test_an_effect_without_a_test_is_a_complications_own(import_):
    import_("Smoke: you are blinded.")
    (smoke,) = scenes.find("fens").complications
    assert [str(effect) for effect in smoke.obstacle.fail] == ["blinded"]


def test_a_test_that_the_gm_added_to_an_older_import_stands():
    imported_by_0_1_0(EELS, more='test = "stealth"\ndc = 9')
    (eels,) = scenes.find("fens").incidents
    assert (eels.obstacle.tests, eels.obstacle.dc, eels.obstacle.fail) == (("stealth",), 9, ())
    assert "17" not in eels.obstacle.text


def test_a_dc_that_is_no_test_is_kept_for_the_gm_alone():
    imported("A sluice is shut (DC 17).")
    assert scenes.find("fens").incidents[0].obstacle.text == "A sluice is shut."
    assert "# As written: A sluice is shut (DC 17)." in scenes.paths()["fens"].read_text("utf-8")
