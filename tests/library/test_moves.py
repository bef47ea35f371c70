import pytest

from hotfoot import notices
from hotfoot.library import moves
from hotfoot.storage import files
from tests.table import Chase

TRIP = """\
[[moves]]
name = "trip wire"
reach = 60
save = "Dexterity save"
dc = 14
effects = ["prone", "damage:3"]
"""
REQUIRED = """misty step, dimension door, haste, slow, expeditious retreat, longstrider, fly, web,
grease, entangle, spike growth, fog cloud, invisibility, hold person, command, ray of frost,
guidance, bless, bardic inspiration, step of the wind, caltrops, net, grapple, shove, attack"""


def write(text, encoding="utf-8"):
    files.write_whole(moves.own_folder() / "mine.toml", text.encode(encoding))


def duel():
    return Chase("new steps scene=none lead=2 ; add quarry Ash pc ; add hunter Rex hp=9 ; start")


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_the_usual_moves_are_bundled_for_each_edition(edition):
    assert moves.by_name(edition).keys() >= {" ".join(e.split()) for e in REQUIRED.split(",")}
    assert not notices.take()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_new_move_is_a_few_lines_of_toml(encoding):
    write(TRIP, encoding)
    chase = duel().do("use Ash trip save=13")
    assert (chase["Rex"]["conditions"], chase["Rex"]["hp"]) == (["prone"], 6)


def test_the_gms_move_takes_the_place_of_its_namesake():
    write('[[moves]]\nname = "Misty Step"\ntakes = "bonus"\neffects = "feet+60"')
    assert duel().do("use Ash misty")["Ash"]["position"] == 4


def test_a_used_move_is_played_again_as_it_was():
    write(TRIP)
    chase = duel().do("use Ash trip save=14")
    write("")
    assert chase.do("amend Rex 13 save")["Rex"]["hp"] == 6


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ('"prone"', '"sleepy"', "moves 1 effects: There is no effect “sleepy”"),
        ("Dexterity save", "Luck", "moves 1 save: There is no skill or save"),
        ("reach = 60", "range = 60", "moves 1 range: There is no such key"),
        ("reach = 60", 'takes = "ages"', "moves 1 takes:"),
        ("dc = 14", 'pool = "5d8"', "only one of"),
        ('effects = ["prone", "damage:3"]', "", "moves 1: A move needs effects"),
        ("[[moves]]", "[[moves]", "isn't valid TOML"),
    ],
)
def test_a_faulty_file_is_named_with_its_entry_and_costs_only_its_own_moves(right, wrong, reason):
    write(TRIP.replace(right, wrong))
    chase = duel()
    assert "There is no move" in chase.refuses("use Ash trip")
    [notice] = notices.take()
    assert notice.startswith("mine.toml") and reason in notice and "\n" not in notice
    assert chase.do("use Ash misty")["Ash"]["position"] == 3
