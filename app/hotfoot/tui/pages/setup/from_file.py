"""Opening a chase file with the usual party: to set it up, or to play an example at once."""

from pathlib import Path

from hotfoot.dnd.creature import Creature
from hotfoot.session.chase_files import opening
from hotfoot.session.preparing import Preparation
from hotfoot.tui.pages.base.page import Controller
from hotfoot.tui.pages.setup import party
from hotfoot.tui.pages.setup.page import SetupPage


def page_for(controller: Controller, path: Path) -> SetupPage:
    page = SetupPage(controller, opening.open_file(path, _usual_party(controller)))
    page.parties_brought.append(party.usual(controller))
    return page


def play_example(controller: Controller, path: Path) -> None:
    """Start an example at once, with the GM's party or else the examples' own."""
    setup = opening.open_file(path, _usual_party(controller) or opening.sample_party())
    controller.open_chase(Preparation.new(controller.catalogue, setup).save_to_play(), start=True)


def _usual_party(controller: Controller) -> list[Creature]:
    return controller.catalogue.library.parties.get(party.usual(controller), [])
