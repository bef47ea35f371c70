"""Bringing a saved party into a new chase, and keeping one for the next."""

from contextlib import suppress
from functools import partial

from hotfoot.chase.state import Runner
from hotfoot.language.words import compose
from hotfoot.library.importing import FIRST_PARTY
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_name
from hotfoot.text.wording import roll_call
from hotfoot.tui.pages.setup.form import Form
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Reword


def offer(form: Form) -> None:
    """The party that played last, or else the newest."""
    parties = [name for name, saved in form.desk.catalogue.shelf.parties.items() if saved]
    if parties and not _players(form):
        last = form.desk.preferences.party
        bring(form, last if last in parties else parties[-1])


def choose(form: Form) -> None:
    parties = form.desk.catalogue.shelf.parties
    if not parties:
        raise Refusal("No party is saved yet. Press i to import one, or p to type a player in.")
    choices = [
        Choice(name, name, roll_call([each.name for each in saved], most=6))
        for name, saved in parties.items()
    ]
    form.ask(Picker("Which party? ", choices, partial(bring, form)))


def bring(form: Form, party: str) -> None:
    """In place of the party that is there."""
    players, old = _players(form), members(form)
    side = players[0].side if players else form.chain[0]
    leaving = [compose("remove", [each.name for each in old])] if old else []
    form.do(*leaving, compose("add", side, party=party))
    form.draft.party = party


def members(form: Form) -> list[Runner]:
    """Those who came with the party, rather than being typed in."""
    try:
        saved = form.desk.catalogue.shelf.parties.get(form.draft.party, [])
    except Refusal:
        return []  # With the library damaged, they are as much worth saving as anyone.
    names = {each.name for each in saved}
    return [player for player in _players(form) if player.name in names]


def keep(form: Form) -> None:
    def named(name: str) -> None:
        form.say(_save(form, name))

    form.ask(Reword("The party's name: ", named, form.draft.party or FIRST_PARTY))


def remember(form: Form) -> str:
    """A first party is kept without asking, so that nobody types it twice. Returns what to say."""
    said, preferences = "", form.desk.preferences
    with suppress(Refusal):
        if _players(form) and not form.desk.catalogue.shelf.parties:
            _save(form, FIRST_PARTY)
            said = "Your party is in the library for next time."
        if form.draft.party and form.draft.party != preferences.party:
            preferences.party = form.draft.party
            preferences.save()
    return said


def _save(form: Form, name: str) -> str:
    reply = form.draft.session.execute(compose("party save", name))
    form.draft.party = as_name(name)
    return reply.message if reply else ""


def _players(form: Form) -> list[Runner]:
    return [runner for runner in form.state.runners.values() if runner.profile.pc]
