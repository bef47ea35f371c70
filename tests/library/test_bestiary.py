import pytest

from hotfoot.library import bestiary
from hotfoot.library.catalogue import Catalogue
from hotfoot.text.lookup import fold
from tests.cli.program import hotfoot, save
from tests.table import Chase


@pytest.mark.parametrize(("edition", "size"), [("2014", 322 + 12), ("2024", 330 + 12)])
def test_every_creature_of_each_edition_is_found_by_its_own_name(edition, size):
    names, catalogue = bestiary.names(edition), Catalogue()
    assert len({fold(name) for name in names}) == size
    assert [catalogue.namesake(name, edition).name for name in names] == names


def test_a_creature_has_its_printed_stats_and_the_defaults_for_the_rest():
    dragon = bestiary.creature("Adult Black Dragon", "2014")
    assert [dragon.speed(mode) for mode in ("walk", "fly", "swim", "climb")] == [40, 80, 40, 0]
    assert (dragon.score("str"), dragon.prof) == (23, 5)
    assert (dragon.skill("stealth"), dragon.skill("athletics")) == (7, 6)
    assert (dragon.save("con"), dragon.save("int")) == (10, 2)


@pytest.mark.parametrize(("edition", "dashes"), [("2014", False), ("2024", True)])
def test_the_bestiary_follows_the_chases_edition(edition, dashes):
    chase = Chase(f"new bands edition={edition} ; add hunter Assassin")
    assert chase.session.scope.runners["Assassin"].profile.sheet.bonus_dash is dashes


def test_a_creature_of_the_other_edition_is_unknown():
    chase = Chase("new steps edition=2024")
    assert "no creature" in chase.refuses("add hunter Gil from=Thug")
    chase.do("set edition=2014 ; add hunter Gil from=Thug")


def test_a_mount_comes_from_the_bestiary():
    chase = Chase('new steps ; add quarry Ash ; mount Ash "riding horse"')
    assert (chase["Ash"]["speed"], chase["Ash"]["mount"]) == (60, "Riding Horse")


def test_a_creature_that_cant_walk_has_no_walking_speed():
    assert bestiary.creature("Specter", "2014").speed() == 0


def test_the_bestiary_isnt_read_to_resume_and_play(monkeypatch):
    path = save()
    monkeypatch.setattr(bestiary, "_rows", lambda edition: pytest.fail("The bestiary was read."))
    save("run Ash ; undo ; edit Bo speed=40")
    save("new bands", "fresh")
    assert hotfoot("show", path).status == 0


@pytest.mark.parametrize(
    ("edition", "name", "stats"),
    [
        ("2014", "Wolf", {"type": "beast", "attacks": 1, "traits": ("keen_senses",)}),
        ("2014", "Orc", {"type": "humanoid", "bonus_dash": True, "traits": ("aggressive",)}),
        ("2014", "Adult Red Dragon", {"attacks": 3, "blindsight": 60, "legendary_resistance": 3}),
        ("2014", "Specter", {"type": "undead", "traits": ("hover", "incorporeal")}),
        ("2014", "Giant Spider", {"traits": ("spider_climb", "web_walker")}),
        ("2024", "Goblin Warrior", {"type": "fey", "traits": ("nimble_escape",)}),
        ("2024", "Pit Fiend", {"attacks": 4, "truesight": 120, "traits": ("magic_resistance",)}),
        ("2024", "Hydra", {"attacks": 5}),
        ("2014", "Sled", {"type": "construct", "traits": (), "moves": ()}),
    ],
)
def test_a_creature_has_its_type_senses_traits_and_attacks(edition, name, stats):
    creature = bestiary.creature(name, edition)
    assert {stat: getattr(creature, stat) for stat in stats} == stats
