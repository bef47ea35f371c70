"""Average stats, which a forecast assumes for player characters who have none entered."""

from msgspec.structs import replace

from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import edited
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.abilities import ABILITIES, SKILLS

AVERAGE_MODIFIER = 2
"""The standard array's mean score gives +1, and being proficient half of the time another."""
BEST_SKILL = {"performance": 5}
"""A score of 16, and proficiency. Which skill it is doesn't matter."""
SPELL_DC = 13
"""That same score and proficiency, for a caster whose DC hasn't been asked yet."""


def lacks_stats(runner: Runner) -> bool:
    sheet = runner.profile.sheet
    return runner.profile.pc and not (sheet.scores or sheet.skills or sheet.saves)


def are_needed(state: State) -> bool:
    return any(map(lacks_stats, state.runners.values()))


def fill_in(play: Play, *, skilled: bool = False) -> None:
    """Make an average adventurer of each player character who has no stats."""
    skills = dict.fromkeys(SKILLS, AVERAGE_MODIFIER) | (BEST_SKILL if skilled else {})
    saves = dict.fromkeys(ABILITIES, AVERAGE_MODIFIER)
    for runner in list(filter(lacks_stats, play.state.runners.values())):
        play.do(edited(runner, sheet=replace(runner.profile.sheet, skills=skills, saves=saves)))
    for runner in play.state.runners.values() if skilled else ():
        if runner.profile.pc and runner.stats.tricks and not runner.profile.sheet.spell_dc:
            play.do(edited(runner, sheet=replace(runner.profile.sheet, spell_dc=SPELL_DC)))
