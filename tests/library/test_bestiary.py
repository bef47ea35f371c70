import pytest

from hotfoot import limits
from hotfoot.dnd.current_stats import EDITIONS
from hotfoot.dnd.effects import PRONE, effects_text
from hotfoot.dnd.moves import KnownMove
from hotfoot.library import bestiary, moves, store
from hotfoot.library.catalogue import Catalogue
from hotfoot.session import Session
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


def moves_of(name, edition):
    return {each.name: each for each in bestiary.creature(name, edition).moves}


def test_a_wolfs_bite_trips_on_a_failed_save_in_2014_and_by_size_in_2024():
    old, new = (moves_of("Wolf", edition)["bite"].move for edition in EDITIONS)
    assert (old.to_hit, effects_text(old.hit)) == (4, "damage:2d4+2")
    assert (old.save, old.dc, old.effects) == (("str_save",), 11, (PRONE,))
    assert (new.save, new.targeting.largest, new.effects) == ((), "medium", (PRONE,))


def test_a_mage_has_only_the_spells_that_there_are_moves_for():
    mage = bestiary.creature("Mage", "2014")
    assert (mage.spell_dc, mage.slots) == (14, (4, 3, 3, 3, 1))
    assert moves_of("Mage", "2014")["misty step"] == KnownMove("misty step", by_slot=True)
    assert moves_of("Mage", "2024")["misty step"].uses == 3
    assert "mage hand" not in moves_of("Mage", "2014")


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_move_that_the_bestiary_only_names_is_in_the_library(edition):
    named = {each.name for its in everyone(edition) for each in its.moves if not each.move}
    assert named and named <= moves.by_name(edition).keys()


def everyone(edition):
    return [bestiary.creature(name, edition) for name in bestiary.names(edition)]


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_creatures_moves_come_back_from_the_library_and_from_a_party(edition):
    library = store.Library(everyone(edition), {"All": everyone(edition)})
    store.path().parent.mkdir(parents=True, exist_ok=True)
    store.path().write_bytes(store.encode(library) + b"\n")  # So that it isn't just remembered.
    assert store.read() == library


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_creatures_moves_come_back_from_a_save(edition):
    creatures = everyone(edition)
    for at in range(0, len(creatures), limits.PARTICIPANTS):
        some = creatures[at : at + limits.PARTICIPANTS]
        adds = (f'add hunter "{each.name}"' for each in some)
        path = save(" ; ".join([f"new steps edition={edition}", *adds]), f"from-{at}")
        runners = Session.open(path).state.runners.values()
        assert [each.character.moves for each in runners] == [each.moves for each in some]
