import pytest

from tests.cli.program import WATCH_HOUSE, hotfoot, save
from tests.table import Chase

OUTCOMES = ["escaped", "caught", "split", "undecided"]
PAIR = "add quarry Ash pc ; add hunter Gil"


def odds(path, *options):
    return hotfoot("odds", path, "--json", "--runs", 40, *options).json


@pytest.mark.parametrize("rules", ["steps", "bands"])
@pytest.mark.parametrize("plan", ["run", "dash", "best"])
def test_the_shares_of_the_endings_make_a_whole(rules, plan):
    forecast = odds(save(f"new {rules} rounds=4 ; {PAIR}"), "--plan", plan)
    assert sum(forecast[outcome] for outcome in OUTCOMES) == pytest.approx(1)
    assert forecast["runs"] == 40
    assert 1 <= forecast["rounds"] <= 4
    assert 0 < forecast["margin"] < 0.2


def test_a_finished_chase_is_certain():
    forecast = odds(save(f"new steps ; {PAIR} ; start ; status Ash caught"))
    assert (forecast["caught"], forecast["rounds"]) == (1, 0)


def test_a_chase_that_cant_end_is_undecided():
    path = save("new steps scene=none ; add quarry Ash pc speed=0 ; add hunter Gil speed=0")
    assert odds(path, "--runs", 3)["undecided"] == 1


def test_a_chase_that_cant_start_has_no_odds():
    status, out, err = hotfoot("odds", save("new steps ; add quarry Ash"))
    assert (status, out) == (1, "")
    assert err


def test_the_report_has_the_shares_a_histogram_and_the_margin():
    status, out, err = hotfoot("odds", save(), "--runs", 30)
    assert (status, err) == (0, "")
    assert all(outcome.title() in out for outcome in OUTCOMES)
    assert "█" in out.partition("Rounds still to play")[2]
    assert "30 runs. Margin of error" in out


def test_a_recap_is_the_story_round_by_round():
    script = f"""{WATCH_HOUSE}
    note "The gate looms." ; status Ash escaped ; status Bo caught"""
    status, out, _ = hotfoot("recap", save(script))
    assert status == 0
    assert [line for line in out.splitlines() if line.startswith("#")] == [
        "# Out of the watch house",
        "## Round 2",
        "## How it ended",
        "## Exhaustion carried away",
    ]
    assert "## Round 2\n\n- The gate looms.\n" in out
    assert "- Ash got away.\n" in out
    assert out.endswith("\n\n- Bo: exhaustion 1\n")


STORY = """
new steps "Stop, thief" scene=none seed=1 lead=3 ; add quarry Spy
add hunter Vex pc spell_dc=13 ; add hunter Bo pc ; add hunter Lurker hidden at=2
run Spy roll=8 ; run Vex roll=16 ; run Bo roll=8 ; run Lurker roll=8
run Spy roll=8 ; use Vex command save=3 ; act Bo "vaults a stall" ; skip
dash Vex roll=11 save=20 ; skip
"""


def test_a_recap_has_what_players_tried_and_the_turning_points_but_no_plain_turn():
    assert hotfoot("recap", save(STORY)).out.strip().split("\n\n")[2:] == [
        "## Round 2",
        "- Vex uses command on Spy. Spy is unable to move or act for a turn.\n- Bo vaults a stall.",
        "## Round 3",
        "- Spy is caught!",
        "## How it ended",
        "- Spy is caught, and in a fight with Vex.",
    ]


def test_the_gms_recap_keeps_every_line():
    assert hotfoot("recap", save(STORY), "--gm").out.count("holds the pace") == 4


def test_a_short_recap_fits_a_chat_message_and_keeps_what_matters_most():
    chatter = " ; ".join(f'hook "Stall {number} {"🍎*" * 200}"' for number in range(30))
    script = STORY.replace("dash Vex", f"{chatter} ; dash Vex")
    out = hotfoot("recap", save(script), "--short").out
    assert 1500 < len(out.encode("utf-16-le")) // 2 <= 2000
    assert all(each in out for each in ("Vex uses command", "vaults a stall", "Spy is caught, and"))
    assert "Lurker" not in out


def test_a_recap_of_an_unfinished_chase_says_where_it_stands():
    out = hotfoot("recap", save()).out
    assert "## Where things stand\n\n- Round 2 · Quarry to move\n" in out
    assert "\n\n\n" not in out


def test_a_recap_leaves_out_undone_and_rerolled_turns():
    path = save(f"new steps scene=none ; {PAIR} ; act Ash Fireball ; undo ; check Ash ; reroll")
    for out in (hotfoot("recap", path).out, hotfoot("recap", path, "--gm").out):
        assert "Fireball" not in out
        assert out.count("Ash tries") == 1


def test_only_the_gms_recap_has_secrets_and_arithmetic():
    path = save(f"{WATCH_HOUSE}note Ambush hidden ; add hunter Lurker hidden ; clock Doom 4 hidden")
    players, gm = hotfoot("recap", path).out, hotfoot("recap", path, "--gm").out
    for secret in ("Ambush (secret)", "Lurker", "Doom", "DC 11"):
        assert secret in gm
        assert secret.removesuffix(" (secret)") not in players


def test_a_recap_tells_exhaustion_from_the_chase_apart():
    out = hotfoot("recap", save("new steps ; add quarry Ash pc exhaustion=1 ; exhaust Ash +2")).out
    assert "- Ash: exhaustion 3 (2 from the chase)" in out


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("*a* _b_ `c` ~d~", r"\*a\* \_b\_ \`c\` \~d\~"),
        ("![map](a.png)", r"!\[map\](a.png)"),
        ("<b>a</b> &amp;", r"\<b\>a\</b\> \&amp;"),
        ("# a | b \\", r"\# a \| b \\"),
        ("- a", r"\- a"),
        ("1. a", r"1\. a"),
    ],
)
def test_a_recap_shows_markdown_as_it_was_typed(text, written):
    out = hotfoot("recap", save(f'new steps "{text}" ; note "{text}"')).out
    assert out.startswith(f"# {written}\n")
    assert f"\n- {written}\n" in out


def test_a_recap_has_a_sprint_and_trouble_that_told_but_no_hooks_or_bookkeeping():
    script = """new feet scene=city seed=1 complications=0 lead=20 sight=999
    add quarry Mei pc speed=45 bonus_dash ; add hunter Dru pc ; initiative Mei,Dru roll=20,5 ; start
    obstacle "A cart is across the lane." test=athletics dc=10 fail=prone at=200
    dash Mei twice ; test Dru athletics dc=10 roll=3 ; run Dru ; dash Mei roll=2"""
    lines = [each for each in hotfoot("recap", save(script)).out.splitlines() if each[:2] == "- "]
    assert lines[2] == "- Mei sprints 135 ft."
    assert "A cart is across the lane. Mei falls prone." in " ".join(lines).replace("- ", "")
    assert not any(each in " ".join(lines) for each in ("fails", "nothing", "none", "dray"))


def test_a_short_recap_never_cuts_the_ending_in_the_middle_of_a_sentence():
    pairs = (f'add quarry "Runner of the {n}th house" pc' for n in range(4, 14))
    script = f"new steps ; {' ; '.join(pairs)} ; add hunter Rex ; start ; status quarry caught"
    assert hotfoot("recap", save(script), "--short").out.endswith("13th house are caught.\n")


def story_of(script):
    return " ".join(hotfoot("recap", save(script), "--short").out.splitlines()[2:])


IN_FEET = """new feet scene=none seed=1 complications=0 lead=30 ; add quarry Dru pc {}
add hunter Rex ; initiative Dru,Rex roll=20,5 ; start ; """


@pytest.mark.parametrize(
    ("commands", "told"),
    [
        ("use Dru grease dc=25 ; dash Rex roll=1", "loses 10 ft, thanks to the grease."),
        ('use Dru "wall of fire" dc=15 ; dash Rex roll=1', "Rex runs into the wall of fire."),
        (
            'obstacle "Over go the cabbages, by the dozen." by=Dru ; face Rex roll=1',
            "thanks to Dru",
        ),
        ('use Dru "hold person" dc=11 save=1 ; edit Rex wis=30 ; skip Dru', "off the hold person."),
        ('use Dru "ray of frost" roll=1', "on Rex. It misses."),
        ('act Dru "A mighty shout"', "Dru acts: A mighty shout."),
    ],
)
def test_a_recap_tells_what_a_deed_did_in_whole_sentences(commands, told):
    assert told in story_of(IN_FEET.format("") + commands)


def test_a_recap_never_thanks_someone_hidden():
    told = story_of(IN_FEET.format("hidden") + "use Dru grease dc=25 ; dash Rex roll=1")
    assert "Rex falls prone" in told
    assert not any(secret in told.lower() for secret in ("dru", "grease"))


def test_a_recap_has_no_turning_point_in_a_lead_that_a_capture_leaves():
    script = """new steps scene=none lead=1 ; add quarry Ash pc ; add quarry Bo pc at=5
    add hunter Rex ; add hunter Fang ; start ; status Ash caught ; skip quarry ; skip hunter"""
    assert "The lead" not in story_of(script)


def test_a_recap_tells_a_wound_once():
    told = story_of(IN_FEET.format("") + 'edit Rex hp=50 ; use Dru "fire bolt" roll=25')
    assert ("Rex is hurt." in told, "is hit" in told) == (True, False)


def test_a_recap_says_how_someone_got_away():
    script = "new steps scene=none ; add quarry Ash pc ; add hunter Rex ; start ; move Ash +5"
    assert "Ash outruns the hunt, and gets away!" in story_of(f"{script} ; run Ash roll=12")


@pytest.mark.parametrize(("then", "is_told"), [("skip", False), ("face Ash roll=1", True)])
def test_a_recap_leaves_out_an_incident_that_came_to_nothing(then, is_told):
    script = "new steps scene=city seed=4 ; add quarry Ash pc ; add hunter Rex ; start"
    (incident,) = Chase(script).snapshot().troubles
    assert (incident.text in story_of(f"{script} ; {then}")) == is_told


def test_a_recap_of_hurdles_counts_no_points():
    script = "new hurdles scene=none ; add quarry Ash pc ; add hunter Rex ; start"
    assert "Ash makes short work of it with" in story_of(f"{script} ; check Ash roll=25")
