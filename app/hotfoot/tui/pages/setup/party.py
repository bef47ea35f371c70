"""Bringing a saved party into a new chase, and keeping one for the next."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hotfoot import notices
from hotfoot.chase.cast import roster
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.language.words import compose
from hotfoot.library import revisions
from hotfoot.library.catalogue import Catalogue
from hotfoot.library.holdings import Holding
from hotfoot.library.store import FIRST_PARTY
from hotfoot.odds.stand_ins import lacks_stats
from hotfoot.refusal import Refusal
from hotfoot.session.chase_files.players import the_other
from hotfoot.text.wording import roll_call
from hotfoot.tui.pages.base.page import Controller
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Reword

if TYPE_CHECKING:
    from hotfoot.tui.pages.setup.page import SetupPage


class FirstParty:
    """Keeps a GM's first party in the library as it is typed, so that nobody types it twice."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.kept: list[Holding] = []

    def follow(self, players: list[Runner]) -> None:
        library = self._catalogue.library
        if library.fault or (library.parties and not self.kept):
            return
        members = [
            Holding(FIRST_PARTY, player.character, position=position)
            for position, player in enumerate(players)
        ]
        typed = [Holding(FIRST_PARTY), *members] if members else []
        if typed != self.kept:
            revisions.correct(self.kept, typed)
            self.kept = typed


def usual(controller: Controller) -> str:
    """The name of the party that played last, or else of the newest. Empty if there is none."""
    parties = [name for name, saved in controller.catalogue.library.parties.items() if saved]
    last = controller.preferences.party
    return last if last in parties else next(reversed(parties), "")


def offer(page: "SetupPage") -> None:
    if not players(page.state) and (name := usual(page.controller)):
        bring(page, name)


def choose(page: "SetupPage") -> None:
    def chosen(party: str) -> None:
        bring(page, party)
        page.changed()

    parties = page.controller.catalogue.library.parties
    if not parties:
        importing, typing = page.keymap.name("lists.import"), page.keymap.name("setup.add_players")
        advice = f"Press {importing} to import one, or {typing} to type in its names."
        raise Refusal(f"No party is saved yet. {advice}")
    choices = [
        Choice(name, name, roll_call([each.name for each in saved], most=6))
        for name, saved in parties.items()
    ]
    page.ask(Picker("Which party? ", choices, chosen))


def bring(page: "SetupPage", party: str) -> None:
    """Replace the saved party that is in the set-up.

    Players who were typed in stay, but for any without stats who is a member of the new party.
    """
    present = players(page.state)
    saved = page.controller.catalogue.library.parties.get(page.saved_party, ())
    old = [each.name for each in present if any(each.name == member.name for member in saved)]
    namesakes = (
        roster.named(page.state, each.name) for each in page.controller.catalogue.party(party)
    )
    old += [each.name for each in namesakes if each and lacks_stats(each) and each.name not in old]
    side = present[0].side if present else page.state.partys_place.side or page.side_names[0]
    leaving = [compose("remove", old)] if old else []
    page.preparation.do(*leaving, *_freeing_names(page, party), compose("add", side, party=party))
    page.parties_brought.append(party)


def _freeing_names(page: "SetupPage", party: str) -> Iterator[str]:
    """Commands that rename any of a chase file's cast who would keep a player out."""
    for member in page.controller.catalogue.party(party) if page.state.partys_place.side else ():
        if (namesake := roster.named(page.state, member.name)) and not namesake.profile.pc:
            yield compose("edit", namesake.name, name=the_other(namesake.name))


def keep(page: "SetupPage") -> None:
    def named(name: str) -> None:
        page.first_party.follow([])
        try:
            reply = page.preparation.session.execute(compose("party save", name))
            page.parties_brought.append(page.controller.catalogue.library.party_named(name))
        finally:
            page.changed()
        page.say(reply.message if reply else "")

    page.ask(Reword("The party's name: ", named, page.saved_party or FIRST_PARTY))


def remember(page: "SetupPage") -> str:
    """Have the next set-up offer this party. Returns what to say."""
    party, preferences = page.saved_party, page.controller.preferences
    if party and party != preferences.party:
        preferences.party = party
        try:
            preferences.save()
        except Refusal as refusal:
            notices.post(str(refusal))
    return "Your party is in the library for next time." if page.first_party.kept else ""


def players(state: State) -> list[Runner]:
    return [runner for runner in state.runners.values() if runner.profile.pc]
