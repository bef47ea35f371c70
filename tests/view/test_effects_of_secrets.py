"""The players get the same whatever a secret is called, wherever it is and whoever's turn it is."""

from random import Random

import pytest

from hotfoot.chase.cast import secrets
from hotfoot.text import units
from hotfoot.view.builder.story import story
from hotfoot.view.recap import chat_message, markdown
from tests.examples import EXAMPLES, played
from tests.rule_sets import except_in, in_every_rule_set
from tests.table import Chase, statuses
from tests.test_properties import accepts, any_command

CAST = "add quarry Ash pc ; add quarry Bo pc ; add hunter Gil ; add hunter Hal"


def all_they_get(chase):
    """The players' snapshot, and both of their recaps."""
    snapshot = chase.snapshot(gm=False)
    beats = list(story(chase.session.state, chase.session.history, units.FEET))
    return snapshot.as_data(), list(markdown(snapshot, beats)), chat_message(snapshot, beats)


def as_text(chase):
    return str(all_they_get(chase)).lower()


SECRETS = """
add hunter {0} hidden spell_dc=13 ; add quarry {1} hidden ; clock {2} 4 hidden on=round
cue round=900 add hunter {3} ; obstacle {4} round=30 hits={0}
"""


@pytest.mark.parametrize("seed", range(4))
@in_every_rule_set
def test_what_secrets_are_called_changes_no_byte_whatever_is_played(rules, seed):
    ones, others = ("Kraal", "Quill", "Doom", "Vorn", "Maw"), ("Zed", "Yew", "Woe", "Xan", "Rift")
    one, other = (
        Chase(f"new {rules} seed={seed} ; {CAST} ; {SECRETS.format(*names)}")
        for names in (ones, others)
    )
    random = Random(seed)
    for _ in range(50):
        line = twin = any_command(one.session.state, random)
        for old, new in zip(ones[:2], others, strict=False):
            twin = twin.replace(old, new)
        # Hiding is by hand: so is telling the players, or naming a carrier that a mount copies.
        if not line.startswith(("reveal", "undo", "mount")):
            assert accepts(one, line) == accepts(other, twin)
            assert all_they_get(one) == all_they_get(other), line


UNTOUCHING = (
    *("add hunter Kraal hidden", "add quarry Quill hidden", "add hunter Ghast hidden at=2"),
    *("edit Kraal name=Vorn", "move Ghast -1", "remove Quill", "condition Ghast poisoned"),
    *("clock Doom 6 hidden on=round", "tick Doom", "note Ambush hidden"),
    *("cue round=900 add hunter Ogre", "obstacle Maw round=900", "side cult hunts=hunter"),
    "add cult Zealot hidden",
)


@pytest.mark.parametrize("seed", range(6))
@in_every_rule_set
def test_a_secret_that_touches_nobody_changes_no_byte_whenever_it_comes(rules, seed):
    chase, random = Chase(f"new {rules} seed={seed} ; {CAST}"), Random(seed)
    for _ in range(5):
        before, length = all_they_get(chase), len(chase.session.history.revisions)
        for line in UNTOUCHING:
            if rules == "hurdles" and "Ghast" in line:
                continue  # There a hunter catches whoever it is put beside, at once.
            if "cult" in line and "engaged" in statuses(chase):
                continue  # Those who are fighting would be on the run again.
            accepts(chase, line)
            assert all_they_get(chase) == before, line
        chase.do(f"undo {len(chase.session.history.revisions) - length}")
        for _ in range(random.randint(1, 3)):
            accepts(chase, "auto") or accepts(chase, "skip")


@pytest.mark.parametrize(
    ("title", "secret"),
    [
        ("Ghoul ambush", "add hunter Ghoul x2 hidden"),
        ("The assassin on the roof", "add hunter Assassin hidden"),
        ("The assassin on the roof", "add hunter Stranger from=Assassin hidden"),
        ("Wolves and Ghouls", "add hunter Wolf hidden"),
        ("Spiders!", 'add hunter "Giant Spider" hidden'),
        ("Vane’s revenge", 'add hunter "Vane the Black" hidden'),
        ("食屍鬼の夜", "add hunter 食屍鬼 hidden"),
        ("Guard 1–3 after Ash", 'add hunter Guard x3 ; hide "Guard 2"'),
        ("Ancient Bro… after Ash", "add hunter Brontotherium hidden"),
        ("Ghoul ambush", "add hunter Ghoul hidden ; edit Ghoul name=Bob from=Guard"),
        ("Ghoul ambush", "add hunter Ghoul hidden ; remove Ghoul"),
        ("Before the ritual", "clock Ritual 4 hidden"),
        ("Here come the ogres", "cue round=3 add hunter Ogre x2"),
        ("Here come the ogres", "cue round=2 cue round=3 add hunter Grum from=Ogre"),
    ],
)
def test_a_title_or_goal_that_names_a_secret_is_withheld_and_the_gm_is_told(title, secret):
    chase = Chase(
        f'new steps "{title}" scene=none ; side quarry goal="{title}." ; {CAST} ; {secret}'
    )
    seen = chase.snapshot(gm=False)
    assert (seen.title, seen.sides[0].goal) == ("Chase", "")
    assert title.lower() not in as_text(chase)
    assert sum("players aren't shown" in line for line in chase.log) == 2
    assert chase.data["title"] == title


def test_the_title_is_shown_once_its_secret_is_out():
    chase = Chase(f'new steps "Ogres!" scene=none ; {CAST} ; cue round=1 add hunter Ogre')
    assert chase.do("start").snapshot(gm=False).title == "Ogres!"


def test_a_word_that_someone_in_view_has_gives_nothing_away():
    chase = Chase(f'new steps "Guards at the gate" ; {CAST} ; add hunter Guard x3')
    chase.do('hide "Guard 3" ; cue round=2 add hunter Guard ; clock "The gate closes" 4 hidden')
    assert chase.snapshot(gm=False).title == "Guards at the gate"


FEET = (
    "new feet scene=none ; add quarry Ash pc ; add hunter Gil ; add quarry Familiar hidden speed=60"
)


def test_what_a_hidden_scout_finds_on_the_route_stays_a_secret_until_the_rest_come_to_it():
    chase = Chase(f"{FEET} ; obstacle Quicksand round=1 ; obstacle Portcullis round=2")
    chase.do("initiative Familiar,Ash,Gil roll=20,10,5 ; dash Familiar roll=20,20")
    assert chase["Familiar"]["position"] == 180
    assert "quicksand" not in as_text(chase) and "portcullis" not in as_text(chase)
    chase.do("dash Ash roll=20")
    assert "quicksand" in as_text(chase) and "portcullis" not in as_text(chase)


def test_the_route_is_not_measured_from_a_hidden_runner():
    chase = Chase(f"{FEET} ; edit Familiar at=500 ; obstacle Quicksand round=1")
    assert chase.data["route"][0]["when"] == "120 ft"


@pytest.mark.parametrize("where", ["", "round=1"])
@except_in(hurdles="its obstacles are the whole party's")
def test_an_obstacle_that_hits_only_the_hidden_is_a_secret(rules, where):
    chase = Chase(f"new {rules} scene=none ; {CAST} ; add hunter Stalker hidden speed=99")
    chase.do(f'obstacle "A tile slips under the stalker" hits=Stalker {where}')
    for _ in range(8):
        accepts(chase, "auto") or accepts(chase, "auto quarry")
        assert "tile" not in as_text(chase)
    assert any("tile" in line for line in chase.log)


def test_chance_never_picks_a_hidden_runner_in_place_of_one_in_view():
    chase = Chase("new steps scene=none ; add quarry Ash pc ; add hunter Rat x30 hidden ; start")
    assert chase.do("obstacle Tile hits=one")["Ash"]["owes"] == ["Tile"]


def test_a_hidden_casters_spell_shows_by_its_effect_and_not_by_its_name():
    chase = Chase(f"new steps scene=none lead=1 ; {CAST} ; add hunter Mage x2 hidden ; skip")
    chase.do('use "Mage 1" "hold person" on=Ash dc=15 save=2 ; use "Mage 2" haste on=Gil ; skip')
    for line in ("skip Ash", "face Ash roll=3"):
        seen = as_text(chase.do(line))
        assert "paralyzed" in seen and "double speed" in seen
        assert "hold person" not in seen and "haste" not in seen
    assert "haste" in as_text(chase.do('reveal "Mage 2"'))


@pytest.mark.parametrize(
    ("initiative", "round", "due"), [(30, 1, "Ash"), (7, 1, "Gil"), (1, 2, "Ash")]
)
def test_while_a_hidden_runner_is_due_the_players_wait_for_the_next_in_view(initiative, round, due):
    chase = Chase(f"{FEET} ; initiative Familiar,Ash,Gil roll={initiative},10,5 ; start")
    while chase.data["turn"] != ["Familiar"]:
        chase.do("skip")
    seen = chase.snapshot(gm=False)
    assert (seen.progress, seen.phase) == (f"Round {round} · {due} to move", chase[due]["side"])


def test_a_hunter_who_follows_someone_hidden_is_not_drawn_behind_anyone_else():
    chase = Chase("""new bands scene=none ; add quarry Magpie hidden ; add quarry Ox
    add hunter Ash pc ; add hunter Bo pc ; follow Ash Magpie ; follow Bo Ox ; start""")
    seen = chase.snapshot(gm=False)
    tracks = [{seen.by_id[spot.runner].name for spot in each.spots} for each in seen.lane.tracks]
    assert sorted(tracks, key=len) == [{"Ash"}, {"Ox", "Bo"}]
    assert "follow" not in str(all_they_get(chase.do("status Magpie escaped"))[1:])
    assert chase["Ash"]["status"] == "out"


def test_a_hidden_side_at_the_back_moves_nobodys_starting_place():
    chase = Chase(f"new steps ; {CAST} ; side cult hunts=hunter ; add cult Zealot hidden")
    assert [chase[name]["position"] for name in ("Ash", "Gil", "Zealot")] == [3, 0, -3]


def test_no_example_has_to_withhold_its_words_or_labels_a_side_with_a_disguised_creature():
    for script in EXAMPLES:
        state = played(script).state
        assert not secrets.withheld(state)
        disguised = [
            each for each in state.runners.values() if each.profile.sheet.name not in each.name
        ]
        assert all(each.side != each.profile.sheet.name.lower() for each in disguised)
