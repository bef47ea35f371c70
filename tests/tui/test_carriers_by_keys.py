"""Carriers, paces and splitting up, from the new-chase screen to the ending card."""

from tests.examples import forecast_of
from tests.table import column
from tests.tui.seat import sitting

PLAYERS = "pBo, Ash, Cinder, Dara⏎"
CHASE = """
new steps scene=none seed=1 ; add quarry Ash pc ; add quarry Bo pc
add hunter Rex ; add hunter Sid ; start
"""


def next_key(gm):
    """The carriage Dashes, its passengers sit tight, and the app rolls."""
    if "Total?" in gm.screen:
        return "⏎"
    if not gm.data["turn"]:
        return "f"
    [due] = gm.data["turn"]
    return "s" if gm[due]["pc"] else "d" if due == "Carriage" else "g"


def rolling_high(gm):
    return "g" if gm.data["phase"] == "quarry" and "Total?" not in gm.screen else "25⏎"


async def play_out(gm, choose_keys):
    for _ in range(150):
        if gm.data["outcome"]:
            return
        await gm.type(choose_keys(gm))
    raise AssertionError(gm.screen)


def is_even(gm):
    return 0.35 <= forecast_of(gm.app.controller.page.state, runs=600).party_chance <= 0.65


async def test_the_night_mail_is_built_and_played_by_keys():
    async with sitting() as gm:
        await gm.type(
            f"nrr{PLAYERS}aRider x3 from=Bandit⏎" + "<up>m⏎" * 3 + "<up>" * 5 + "mcarriage⏎"
        )
        assert gm.says("The first aboard drives.")
        await gm.type("⏎" + "<down>" * 4 + "⏎⏎55⏎")
        assert gm.says("Bo drives Carriage") and gm.says("Dara on Carriage")
        await gm.type("b⏎")
        await gm.type("⏎s")
        assert is_even(gm)
        await gm.type("⏎" * 4)
        assert column(gm, "mount") == ["Carriage"] * 4 + ["Riding Horse"] * 3 + [None]
        await play_out(gm, next_key)
        assert {gm[name]["status"] for name in ("Bo", "Dara", "Carriage")} == {gm.data["outcome"]}
        assert "drives Carriage" in gm.pane("roster")


async def test_two_ways_out_is_built_and_played_by_keys():
    async with sitting(size=(140, 40)) as gm:
        await gm.type(f"nr{PLAYERS}waMagpie from=Spy⏎aOx from=Thug⏎")
        await gm.type("<down>Yox⏎<down>Y⏎<down>Y⏎<down>Yox⏎")
        await gm.type("s")
        assert is_even(gm)
        assert column(gm, "follows")[:4] == [["Ox"], ["Magpie"], ["Magpie"], ["Ox"]]
        rows = gm.pane("lane").split("\n")
        assert "Ox" in gm.pane("lane") and not any("Ox" in e and "Magpie" in e for e in rows)
        await play_out(gm, rolling_high)
        assert gm.data["outcome"] == "caught"
        assert "after Magpie" in gm.pane("roster")


async def test_a_pace_is_given_on_the_new_chase_screen_and_follows_the_rules():
    async with sitting() as gm:
        await gm.type(f"n{PLAYERS}aBoulder⏎<up>M⏎")
        assert gm.says("moves by itself a step")
        await gm.type("rr")
        assert gm.says("moves by itself 90 ft")
        await gm.type("M⏎")
        assert not gm.says("moves by itself")


async def test_hurdles_goes_without_splitting_up_until_the_rules_come_round_again():
    async with sitting(size=(140, 40)) as gm:
        await gm.type(f"n{PLAYERS}aGuard⏎<up>Y⏎rrr")
        assert not gm.says("after Bo")
        await gm.type("r")
        assert gm.says("after Bo")


async def test_in_play_the_keys_ride_a_friend_give_a_pace_and_split_up():
    async with sitting(CHASE) as gm:
        await gm.type("mbo⏎")
        assert (gm["Ash"]["mount"], gm["Bo"]["speed"]) == ("Bo", 15)
        assert "s Skip" in gm.screen
        await gm.type("m⏎<down><down>M2⏎<down>Ybo⏎")
        assert (gm["Ash"]["mount"], gm["Rex"]["pace"], gm["Sid"]["follows"]) == (None, 2, ["Bo"])


async def test_the_mount_key_on_a_vehicle_puts_its_side_aboard():
    async with sitting(CHASE + "add quarry Rowboat") as gm:
        await gm.type("<down><down>m⏎")
        assert column(gm, "mount") == ["Rowboat", "Rowboat", None, None, None]


async def test_one_undo_takes_back_a_new_vehicle_and_the_boarding():
    async with sitting(CHASE) as gm:
        await gm.type("mrowboat⏎⏎")
        assert column(gm, "mount") == ["Rowboat", "Rowboat", None, None, None]
        await gm.type("u")
        assert column(gm, "name") == ["Ash", "Bo", "Rex", "Sid"]
