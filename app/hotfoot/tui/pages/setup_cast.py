"""The new-chase screen's keys for who runs on which side."""

from contextlib import suppress
from typing import TYPE_CHECKING

from hotfoot.chase import sides
from hotfoot.chase.state import Runner
from hotfoot.language.words import compose
from hotfoot.library.importing import FIRST_PARTY
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.text import as_name, fold, roll_call
from hotfoot.tui.pages.chase_dialogues import goal_prompt, mount_picker, newcomer_picker
from hotfoot.tui.prompts.creatures import ask_for_stats, edit_a_stat
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt, Reword

if TYPE_CHECKING:
    from hotfoot.tui.pages.setup import SetupPage


def _chain(page: "SetupPage") -> list[str]:
    return [side.name for side in sides.front_to_back(page.draft.state)]


def _side(page: "SetupPage") -> str:
    """The side under the cursor, or else the first that is empty."""
    if side := getattr(page.row, "side", None):
        return str(side.name)
    return next(
        (each for each in _chain(page) if not page.draft.state.members(each)), _chain(page)[-1]
    )


def _runner(page: "SetupPage") -> Runner:
    runner = getattr(page.row, "runner", None)
    assert isinstance(runner, Runner)
    return runner


def _players(page: "SetupPage") -> list[Runner]:
    return [runner for runner in page.draft.state.runners.values() if runner.profile.pc]


def add(page: "SetupPage") -> None:
    page.ask(newcomer_picker(page.draft.session, _side(page), page.do))


def add_player(page: "SetupPage") -> None:
    def named(text: str) -> None:
        name = as_name(text)
        page.do(f"{compose('add', side, name)} pc")
        sheet = page.draft.session.scope.runners[name].character
        ask_for_stats(
            page.ask, sheet, lambda stat, value: page.do(compose("edit", name, **{stat: value}))
        )

    side = _side(page)
    page.ask(Prompt(f"A player character for {side}. Name? ", named))


def edit(page: "SetupPage") -> None:
    runner = _runner(page)

    def change(stat: str, value: int) -> None:
        page.do(compose("edit", runner.name, **{stat: value}))

    edit_a_stat(page.ask, runner.character, change)


def mount(page: "SetupPage") -> None:
    page.ask(mount_picker(page.draft.session, [_runner(page).name], page.do))


def remove(page: "SetupPage") -> None:
    page.do(compose("remove", _runner(page).name))


def toggle_absent(page: "SetupPage") -> None:
    runner = _runner(page)
    page.do(compose("away", runner.name) + " off" * runner.profile.away)


def toggle_hidden(page: "SetupPage") -> None:
    runner = _runner(page)
    page.do(compose("edit", runner.name, hidden=not runner.profile.hidden))


def change_side(page: "SetupPage", by: int) -> None:
    if getattr(page.row, "runner", None):
        chain, runner = _chain(page), _runner(page)
        page.do(
            compose("edit", runner.name, side=chain[(chain.index(runner.side) + by) % len(chain)])
        )


def swap_sides(page: "SetupPage") -> None:
    chain = _chain(page)
    opposite = dict(zip(chain, reversed(chain), strict=True))
    runners = page.draft.state.runners.values()
    page.do(*(compose("edit", each.name, side=opposite[each.side]) for each in runners))
    page.select_empty_side()


def next_rules(page: "SetupPage") -> None:
    names = list(RULE_SETS)
    page.set("rules", names[(names.index(page.draft.state.rules) + 1) % len(names)])


def set_goal(page: "SetupPage") -> None:
    page.ask(goal_prompt(page.draft.state, _side(page), page.do))


def add_side(page: "SetupPage") -> None:
    def named(name: str) -> None:
        if fold(name) in map(fold, _chain(page)):
            raise Refusal(f"There is already a side called {name}.")
        page.do(compose("side", as_name(name), hunts=last))
        page.select_empty_side()

    last = _chain(page)[-1]
    page.ask(
        Prompt(f"Who hunts {last}? ", named, about="A name for the side, such as watch or party.")
    )


def offer_party(page: "SetupPage") -> None:
    """The party that played last, or else the newest."""
    parties = [name for name, members in page.desk.catalogue.shelf.parties.items() if members]
    if parties and not _players(page):
        last = page.desk.preferences.party
        bring(page, last if last in parties else parties[-1])


def choose_party(page: "SetupPage") -> None:
    parties = page.desk.catalogue.shelf.parties
    if not parties:
        raise Refusal("No party is saved yet. Press i to import one, or p to type a player in.")
    choices = [
        Choice(name, name, roll_call([each.name for each in members], most=6))
        for name, members in parties.items()
    ]
    page.ask(Picker("Which party? ", choices, lambda name: bring(page, name)))


def party_members(page: "SetupPage") -> list[Runner]:
    """Those who came with the party, rather than being typed in."""
    saved = page.desk.catalogue.shelf.parties.get(page.party, []) if page.party else []
    return [runner for runner in _players(page) if any(runner.name == e.name for e in saved)]


def bring(page: "SetupPage", party: str) -> None:
    """In place of the party that is there."""
    players, old = _players(page), party_members(page)
    side = players[0].side if players else _chain(page)[0]
    leaving = [compose("remove", [each.name for each in old])] if old else []
    page.do(*leaving, compose("add", side, party=party))
    page.party = party


def keep_party(page: "SetupPage") -> None:
    def named(name: str) -> None:
        reply = page.draft.session.execute(compose("party save", name))
        page.party = as_name(name)
        page.say(reply.message if reply else "")

    page.ask(Reword("The party's name: ", named, page.party or FIRST_PARTY))


def remember_party(page: "SetupPage") -> str:
    """A first party is kept without asking, so that nobody types it twice."""
    said = ""
    with suppress(Refusal):
        if _players(page) and not page.desk.catalogue.shelf.parties:
            page.draft.session.execute(compose("party save", FIRST_PARTY))
            page.party, said = FIRST_PARTY, "Your party is in the library for next time."
        if page.party and page.party != page.desk.preferences.party:
            page.desk.preferences.party = page.party
            page.desk.preferences.save()
    return said
