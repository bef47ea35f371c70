"""The keys for what follows a chase: the fight's order, and copies to paste elsewhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotfoot.session import Session
from hotfoot.tui.clipboard import copy
from hotfoot.tui.pages.base.page import Page
from hotfoot.tui.pages.chase import turn_keys
from hotfoot.view.builder import secrets, take_snapshot

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage


def roll_initiative(page: ChasePage) -> None:
    turn_keys.roll_for(page, "fight")


def copy_fight(page: ChasePage) -> None:
    """Copy the card. It may be pasted where the players can read it, so the hidden are left out."""
    from hotfoot.view.plain import fight_card

    hidden = {key for key, each in page.state.runners.items() if each.profile.hidden}
    known = secrets.without(page.state, hidden)
    copy("\n".join(fight_card(take_snapshot(known, page.session.history, page.unit))))
    page.say(f"The card is copied{', without anyone hidden' if hidden else ''}.")


def copy_story(page: Page, session: Session) -> None:
    from hotfoot.view.builder.story import story
    from hotfoot.view.recap import chat_message

    state, history = session.state, session.history
    snapshot = take_snapshot(state, history, page.unit, gm=False, log_lines=0)
    copy("\n".join(chat_message(snapshot, story(state, history, page.unit))))
    page.say("The story is copied, short enough for one chat message.")
