"""Random play full of secrets, and a search for them in whatever the players are sent."""

import re
from random import Random

from hotfoot.rules import RULE_SETS
from tests.table import Chase
from tests.test_properties import accepts, any_command

SEED = "5ec4e75eed"
_OPENING = """
new {rules} seed={seed} ; side {secret} hunts={prey} ; add quarry Ash pc athletics=+7
add quarry Bo pc ; add quarry Shade pc hidden ; add hunter Rex from=Assassin
add hunter Lurker hidden ; add {secret} Stalker hidden ; side {secret} goal={goal}
clock Doom 6 hidden on=round ; note Ambush hidden ; note Ambush hidden pinned
cue round=900 add hunter Ambush ; cue round=900 note "Ambush at the gate"
"""
_A_ROUTE = """
obstacle Quicksand round=2 ; obstacle Portcullis round=4 test=arcana ; obstacle Landslide round=6
cue round=3 note Trumpets ; cue clock=Doom note Earthquake
"""
_A_SECRET_SIDE = {"secret": "watch", "prey": "hunter", "goal": "Sacrifice"}
_TWO_SIDES = {"secret": "hunter", "prey": "quarry", "goal": "Win"}
_NEVER_PUBLIC = re.compile(
    rf"{SEED}|Assassin|Ambush|\bDC\b|\bdc[+=]|\bd20\b|\d%|(?<![\w-])[+−]\d+ (?!to AC)[a-z]",
    re.IGNORECASE,
)


def secretive_play(rules, seed, session=None, length=40):
    """Yields the chase after each command that it accepts. A session with a file keeps a save."""
    sides = _TWO_SIDES if RULE_SETS[rules].referee.two_sides_only else _A_SECRET_SIDE
    chase = Chase(_OPENING.format(rules=rules, seed=f"{SEED}{seed}", **sides), session)
    chase.do(_A_ROUTE)
    random = Random(seed)
    yield chase
    for _ in range(length):
        line = any_command(chase.session.state, random)
        # Going back into the opening would take the secrets away.
        if not line.startswith("undo 3") and accepts(chase, line):
            yield chase


def assert_no_secret(sent, chase):
    """`sent` is bytes: no hidden name, seed, DC, modifier or odds may be among them."""
    text = sent.decode()
    assert not (found := _NEVER_PUBLIC.search(text)), text[found.start() - 80 : found.end() + 80]
    for word in (*_hidden_words(chase.session.state), *_still_to_come(chase)):
        assert not re.search(rf"\b{re.escape(word)}\b", text), word


def _still_to_come(chase):
    """The words of each obstacle and cue that the GM is shown, but for any that came up before."""
    route, cues, *_ = chase.snapshot().prepared
    told = {line.quote for line in chase.session.history.log_backwards() if not line.secret}
    coming = [each.text for each in route] + [each.command for each in cues]
    return [text.rstrip(".") for text in coming if text not in told]


def _hidden_words(state):
    """But for a name that someone in plain view has had too."""
    public = " ".join(each.name for each in state.cast.values() if not each.hidden)
    public += " ".join(each.name for each in state.with_mounts() if each.is_a_mount)
    yield from (
        each.name for each in state.cast.values() if each.hidden and each.name not in public
    )
    if all(runner.profile.hidden for runner in state.members("watch")):
        yield "Sacrifice"
