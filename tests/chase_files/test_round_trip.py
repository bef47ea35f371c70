"""Exporting a prepared chase and opening the file gives the same set-up, less its players."""

import json
import shutil
from random import Random

import pytest
from msgspec.structs import replace

from hotfoot import notices
from hotfoot.chase.endings import prizes
from hotfoot.chase.model.setup import SetUp
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.current_stats import EDITIONS
from hotfoot.library import bestiary, moves, scenes
from hotfoot.library.chase_files import CreatureEntry
from hotfoot.library.chase_writing import Dependencies, move_keys
from hotfoot.library.moves import MoveEntry
from hotfoot.session.chase_files import opening, writing
from hotfoot.storage import files
from hotfoot.storage.documents import checked
from tests.examples import EXAMPLES, begun, legs_of
from tests.rule_sets import in_every_rule_set
from tests.table import Chase
from tests.test_properties import OPENINGS, WORDS, accepts, some_of

PREPARING = (
    *("add SIDE Imp STAT", "add SIDE Rat x2", "add SIDE Zed from=Spy hp=9 STAT", "edit FOE STAT"),
    *("edit FOE name=Quill", 'edit FOE moves="misty step:2, web"', "edit FOE tactics=run"),
    *("remove FOE", "side SIDE goal=Win", "mount WHO Pony", "mount WHO ONE", "mount WHO off"),
    *("hide FOE", "move WHO BY", "gap WHO WHO PLACE", "stay WHO", "follow WHO WHO", "set SETTING"),
    *("condition FOE STATE", "effect FOE speed/2 turns=2", "damage FOE 3", "hook Rope"),
    *("clock CLOCK 4 TRAIT TRAIT", "tick Bell", "note Rain", "note Fog hidden pinned"),
    *("cue WHEN add hunter Ogre", "cue WHEN damage ONE 2", "cue WHEN set scene=docks"),
    *("obstacle Trap ROUTED fail=EFFECT", "obstacle Pit ROUTED hits=WHO test=int,dex_save air"),
    *("way Ledge NUMBERED success=EFFECT", "way Detour NUMBERED effect=EFFECT", "route remove 2"),
    *("prize Gem ONE", "prize Gem ONE hidden"),
)


def prepared(rules, seed):
    random = Random(seed)
    opening_ = random.choice(
        ["fleeing", "hunting", "aboard"] + ["chain", "split"] * (rules != "hurdles")
    )
    chase = Chase(f"new {rules} Heist ; {OPENINGS[opening_]}")
    for _ in range(30):
        everyone = list(chase.session.state.runners.values())
        foes = [each for each in everyone if not each.profile.pc]
        people = {"WHO": (everyone, 2), "ONE": (everyone, 1), "FOE": (foes, 1)}
        words = []
        for word in random.choice(PREPARING).split(" "):
            key, equals, value = word.rpartition("=")
            if value in people:
                value = some_of(people[value][0], random, people[value][1])
            value = random.choice(WORDS.get(value, [value]))
            words.append("" if value.startswith(("pc", "exhaustion=6")) else key + equals + value)
        accepts(chase, " ".join(words))
    return chase


def reopened(setup, path, party):
    files.write_whole(path, writing.file_text(setup).encode())
    return opening.open_file(path, party)


def as_played(sheet):
    """A stat block, less what a file needs to tell two of one name apart."""
    known = tuple(replace(each, is_copy=False) for each in sheet.moves)
    return replace(sheet, name=sheet.name.partition(" (")[0], moves=known)


def described(setup):
    """All of a set-up, by names where it has ids."""
    chase = Chase(session=begun(setup))
    state, data = chase.session.state, chase.data
    data["participants"].sort(key=lambda each: each["name"])
    data["clocks"].sort(key=lambda each: each["name"])
    data["gaps"].sort(key=str)
    data["cues"] = sorted((each["when"], each["command"]) for each in data["cues"])
    data["route"] = [(each["when"], each["text"]) for each in data["route"]]
    route = [
        (
            replace(stop, only=()),
            {state.cast[key].name for key in stop.only if key in state.runners},
        )
        for stop in state.route
    ]
    profiles = {
        each.name: replace(
            each.profile, former_names=(), at=None, sheet=as_played(each.profile.sheet)
        )
        for each in state.runners.values()
        if not each.profile.pc
    }
    rest = {"scene": state.scene, "hooks": state.hooks, "notes": set(state.notes)}
    return data | profiles | rest | {"stops": route, "about": state.about}


@in_every_rule_set
@pytest.mark.parametrize("seed", [*range(25), 73, 109, 112, 132, 141, 166, 288, 416])
def test_a_chase_comes_back_from_its_file_the_same(rules, seed, tmp_path):
    chase = prepared(rules, seed)
    for cue in chase.session.state.cues:
        if any(f"Cue {cue.number} is left without" in line for line in chase.log):
            chase.do(f"uncue {cue.number}")
    if prizes.warnings(chase.session.state):
        chase.do("unprize")
    setup = SetUp.of(chase.session.state)
    party = [each.character for each in setup.runners.values() if each.profile.pc]
    assert described(reopened(setup, tmp_path / "out.toml", party)) == described(setup)
    text = (tmp_path / "out.toml").read_text("utf-8")
    assert "Ash" not in text and setup.seed not in text and not notices.take()


def test_a_prize_that_no_quarry_has_is_left_out_with_a_word():
    chase = Chase("new steps ; add quarry Rex ; add quarry Sid ; prize Gem Rex ; add hunter Ash pc")
    setup = SetUp.of(chase.do("edit Rex side=hunter").session.state)
    assert "Gem" not in writing.file_text(setup)
    assert "The prize is left out" in str(notices.take())


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_every_leg_of_an_example_comes_back_though_it_is_exported_with_no_party(example, tmp_path):
    reopened(opening.open_file(example), tmp_path / "out.toml", ())
    assert list(map(described, legs_of(tmp_path / "out.toml"))) == list(
        map(described, legs_of(example))
    )


def test_a_file_brings_the_gms_own_creature_move_and_scene_to_an_empty_folder(home, tmp_path):
    move = '[[moves]]\nname = "ink cloud"\nsave = "con_save"\ndc = 12\neffects = "blinded"'
    scene = 'hooks = ["A rope."]\n[[incidents]]\ntext = "Bats."'
    files.write_whole(moves.own_folder() / "mine.toml", move.encode())
    files.write_whole(scenes.own_folder() / "caves.toml", scene.encode())
    files.write_whole(scenes.own_folder() / "city.toml", scene.replace("Bats", "Rats").encode())
    squid = {"name": "Squid", "speeds": {"walk": 45}, "moves": [{"name": "ink cloud", "uses": 1}]}
    guard = {"name": "Guard", "speeds": {"walk": 5}}
    files.write_whole(home / "library.json", json.dumps({"creatures": [squid, guard]}).encode())
    chase = Chase("new steps scene=caves ; add quarry Squid ; add hunter Guard ; add hunter Ash pc")
    chase.do("cue round=2 add hunter Kraken from=Squid ; cue round=2 set scene=city")
    setup = SetUp.of(chase.session.state)
    files.write_whole(tmp_path / "out.toml", writing.file_text(setup).encode())
    shutil.rmtree(home)
    again = opening.open_file(tmp_path / "out.toml", [Creature("Ash")])
    assert described(again) == described(setup)
    played = Chase(session=begun(again)).do("use Squid ink on=Ash save=1")
    assert played["Ash"]["conditions"] == ["blinded"]
    played.stand_still()
    assert played["Kraken"]["speed"] == 45
    assert played.session.state.scene.incidents[0].obstacle.text == "Rats."


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_bundled_move_and_stat_block_can_be_written_out_whole(edition):
    for move in moves.by_name(edition).values():
        assert checked(json.loads(json.dumps(move_keys(move))), MoveEntry).move() == move
    brought = Dependencies(edition)
    names = bestiary.names(edition)
    own = [replace(bestiary.creature(name, edition), name=f"My {name}") for name in names]
    for creature in own:
        brought.creature(creature)
    written = json.loads(json.dumps(brought.keys()["creatures"]))
    for keys, creature in zip(written, own, strict=True):
        assert checked(keys, CreatureEntry).creature() == creature
