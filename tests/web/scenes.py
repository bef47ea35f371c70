"""Chases in mid-flight, with something for every part of the players' view to show."""

_PARTY = "Ash pc hp=24 athletics=+3", "Bo pc athletics=+1", "Cinder pc dex=16", "Dara pc speed=35"


def under_way(rules, party="quarry", others="Guard x3"):
    """The party has met an obstacle, Bo is poisoned and a clock is half full."""
    other_side = "hunter" if party == "quarry" else "quarry"
    return " ; ".join(
        [
            f'new {rules} "Out of the watch house" scene=market seed=4',
            *(f"add {party} {member}" for member in _PARTY),
            f"add {other_side} {others}",
            f'side {party} goal="Reach the river gate"',
            f'side {other_side} goal="Bring them in alive"',
            "clock Alarm 6 ; start ; tick Alarm +3",
            "condition Bo poisoned turns=3",
            'note "A bell starts ringing in the tower."',
            'obstacle "A fruit cart tips over." test=athletics,acrobatics dc=12',
        ]
    )


LONG_NAMES = (
    "Lyra Brightwood",
    "Thorin Oakenshield",
    "Seraphina Moonwhisper",
    "Sir Bartholomew Quickfoot III",
    "Grukk the Unwashed",
)
HORDE = ("Guard x12", "Goblin x10", "Wolf x3", "Worg", "Mastiff x3", '"Bandit Captain"')
STRANGERS = tuple(
    f'"{first} {last}" athletics=+{at} perception=+{at}'
    for at, first in enumerate(("Mad", "Mean", "Wily", "Wild", "Black", "Bloody"))
    for last in ("Meg", "Mike", "Morgan", "Tom", "Tess")
)


def crowded(rules, opponents=HORDE, prepared=()):
    """Five long names flee from thirty opponents."""
    return " ; ".join(
        [
            f'new {rules} "Out of the watch house" scene=market seed=4',
            *(f'add quarry "{name}" pc hp=24 athletics=+5' for name in LONG_NAMES),
            *(f"add hunter {each}" for each in opponents),
            'side quarry goal="Reach the river gate" ; side hunter goal="Bring them in alive"',
            *prepared,
            "clock Alarm 6 ; start",
        ]
    )


CANAL = (
    'obstacle "The canal cuts across the street." round=1',
    'way "Leap it where the banks are closest" round=1 test=athletics,acrobatics dc=17 fail=prone',
    'way "Talk a bargeman into ferrying you, quickly" round=1 test=persuasion dc=19 fail=prone',
    'way "Swing over on the crane" round=1 test=dex_save dc=23 fail=prone',
    'way "Go round by the bridge" round=1 effect=ground-',
)
"""An obstacle in the first round, with as many ways past it as one may have."""
