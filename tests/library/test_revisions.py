"""Nothing leaves the library without a way back, and undo keeps to one program's own changes."""

import shutil
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from hotfoot import notices
from hotfoot.dnd.creature import Creature
from hotfoot.importers.found import Found, FoundCreature
from hotfoot.library import importing, scenes, store, trash
from hotfoot.library.catalogue import Catalogue
from hotfoot.library.revisions import Revisions
from hotfoot.refusal import Refusal
from hotfoot.storage import files
from tests.cli.program import hotfoot

NAMES = ["Ash", "Bo", "Cy", "ASH"]
PARTIES = [None, "Owls", "Larks", "OWLS"]


def start():
    return Catalogue().revisions


def put(program, party, *names, speed=30):
    with program.editing("putting") as edit:
        edit.library.put(party, [Creature(name, {"walk": speed}) for name in names])


def delete_party(program, party):
    with program.editing("deleting") as edit:
        edit.library.parties.pop(party, None)


def everything():
    """Each creature and scene on disk, as (where, name, what)."""
    library = store.read()
    groups = {None: library.creatures, **library.parties}
    found = {
        (party and party.lower(), each.name, each.speed())
        for party, members in groups.items()
        for each in members
    }
    return found | {
        ("scene", path.name, path.read_text()) for path in scenes.own_folder().glob("*")
    }


def test_undo_keeps_what_another_program_added_or_changed():
    put(mine := start(), "Owls", "Ash", "Bo")
    put(start(), "Owls", "Bo", "Cy", speed=40)
    assert "stays as it is" in mine.undo()
    assert everything() == {("owls", "Bo", 40), ("owls", "Cy", 40)}


def test_undo_never_brings_back_what_another_program_has_just_deleted():
    put(start(), "Owls", "Ash")
    put(mine := start(), "Owls", "Ash", speed=40)
    delete_party(start(), "Owls")
    mine.undo()
    with pytest.raises(Refusal, match="nothing to undo"):
        mine.undo()
    assert store.read().parties == {}


def test_a_party_comes_back_in_its_place_after_a_restart_and_leaves_the_trash():
    put(first := start(), "Owls", "Bo", "Ash")
    put(first, "Larks", "Cy")
    before = store.path().read_bytes()
    delete_party(first, "Owls")
    assert start().undo() == "Undid deleting Owls."
    assert (store.path().read_bytes(), trash.contents()) == (before, [])


def test_a_scene_edited_by_hand_can_be_brought_back_after_its_table_is_imported_again(tmp_path):
    (table := tmp_path / "Farm.txt").write_text("1. A goose.\n2. A gate.\n3. A cart.\n4. Mud.\n")
    hotfoot("import", table)
    path = scenes.own_folder() / "farm.toml"
    path.write_bytes(edited := path.read_bytes().replace(b"goose", b"dragon") + b"# caf\xe9\n")
    assert "trash" in hotfoot("import", table).out
    assert b"goose" in path.read_bytes()
    assert "trash" not in hotfoot("import", table).out
    (discarded,) = trash.contents()
    start().bring_back(discarded)
    assert path.read_bytes() == edited


def test_nothing_is_deleted_if_the_trash_cant_take_it(home):
    put(start(), "Owls", "Ash")
    (home / "trash").touch()
    with pytest.raises(Refusal, match="trash"):
        delete_party(start(), "Owls")
    assert everything() == {("owls", "Ash", 30)}


def test_a_damaged_file_in_the_trash_is_named_and_hides_no_other(home):
    put(start(), "Owls", "Ash")
    delete_party(start(), "Owls")
    (home / "trash" / "library" / "1.json").write_text("{")
    assert [each.title for each in trash.contents()] == ["Owls"]
    assert "1.json is damaged" in notices.take()[0]


def change_something(program, dice, serial):
    """Every creature and scene that it makes is told from all others by its serial number.

    Returns what the library must then hold, worked out from what it held before.
    """
    held = everything()
    party, name = dice.choice(PARTIES), dice.choice(NAMES)
    where = party and party.lower()

    def without(where, *names):
        keys = {(where, name.lower()) for name in names}
        return {each for each in held if (each[0], each[1].lower()) not in keys}

    match dice.choice(["put", "put", "import", "delete", "delete party", "rename", "scene"]):
        case "put":
            put(program, party, name, speed=serial)
            return without(where, name) | {(where, name, serial)}
        case "import":
            found = [FoundCreature(Creature(each, {"walk": serial})) for each in NAMES[:3]]
            importing.keep(Found(found), party, program)
            return without(where, *NAMES) | {(where, each, serial) for each in NAMES[:3]}
        case "delete":
            with program.editing("deleting") as edit:
                group = edit.library.group(party)
                group[:] = [each for each in group if each.name.lower() != name.lower()]
            return without(where, name)
        case "delete party":
            delete_party(program, store.read().party_named(party or "Nobody"))
            return {each for each in held if not party or each[0] != where}
        case "rename":
            with program.editing("renaming") as edit:
                group = edit.library.group(party)
                group[:] = [replace(each, name=each.name.swapcase()) for each in group]
            return {(at, each.swapcase() if at == where else each, it) for at, each, it in held}
        case _:
            path, text = scenes.own_folder() / "bog.toml", dice.choice([None, f"# {serial}"])
            with program.editing("a scene") as edit:
                edit.files[path] = text and text.encode()
            return without("scene", path.name) | ({("scene", path.name, text)} if text else set())


@pytest.mark.parametrize("seed", range(20))
def test_all_that_wasnt_deleted_is_there_and_all_that_was_can_be_brought_back(seed):
    dice, programs = Random(seed), [start(), start()]
    ever, author = set(), {}
    for serial in range(1, 41):
        index, before = dice.randrange(2), everything()
        program = programs[index]
        step = dice.choices(["change", "undo", "redo", "restart"], [12, 5, 2, 1])[0]
        if step == "change":
            expected = change_something(program, dice, serial)
            assert everything() == expected
        elif step == "restart":
            programs[index] = start()
        else:
            with suppress(Refusal):
                getattr(program, step)()
            assert all(program in author[each] for each in before - everything())
        for each in everything() - before:
            author.setdefault(each, []).append(program)
        ever |= everything()
    restarted, recovered = start(), everything()
    for discarded in trash.contents():
        restarted.bring_back(discarded)
        recovered |= everything()
    assert recovered == ever


@pytest.mark.parametrize("seed", range(10))
def test_undo_retraces_each_change_and_redo_each_undo(seed, home):
    dice, program, libraries = Random(seed), Revisions(), [(store.read(), everything())]
    for serial in range(1, 16):
        change_something(program, dice, serial)
        if (now := (store.read(), everything())) != libraries[-1]:
            libraries.append(now)
    for earlier in libraries[-2::-1]:
        program.undo()
        assert (store.read(), everything()) == earlier
    shutil.rmtree(home / "trash")
    for later in libraries[1:]:
        program.redo()
        assert (store.read(), everything()) == later


def test_a_scene_that_0_2_0_put_in_the_trash_can_be_brought_back(home):
    holding = '{"party":null,"creature":null,"scene":"fair.toml","content":"","position":0}'
    listed = f'{{"moment":7,"reason":"deleted","holdings":[{holding}]}}'
    files.write_whole(home / "trash" / "library" / "7.json", listed.encode())
    files.write_whole(home / "trash" / "library" / "7-fair.toml", b'hooks = ["A rope."]')
    Revisions().bring_back(*trash.contents())
    assert scenes.find("fair").hooks == ("A rope.",)
