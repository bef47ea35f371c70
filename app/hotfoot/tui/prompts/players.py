"""Typing in the player characters, all on one line."""

import re
from collections.abc import Callable

from hotfoot.language.scope import Scope
from hotfoot.language.words import compose
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_name
from hotfoot.text.lookup import fold
from hotfoot.tui.prompts.prompt import Prompt, split_secret

_QUOTED = r'"[^"]*"|“[^“”]*”'
_SEPARATOR = r"[,;，、]|\s(?:and|&)\s"
_PIECE = re.compile(rf"{_QUOTED}|(?P<separator>{_SEPARATOR})|.")
_FIRST_STAT = re.compile(r"\s\w+=|\sbonus_dash\b|$")


class PlayersPrompt(Prompt):
    """Asks for the players' names, and hands `run` a command for each of them."""

    def __init__(self, scope: Scope, side: str, run: Callable[..., object]) -> None:
        def accept(text: str) -> None:
            if not (players := _split(text)):
                raise Refusal("Type a name, or several with commas.")
            run(*(_add_command(scope, side, player) for player in players))

        about = "Names, with commas. Stats can wait, or follow a name: Ash, Bo speed=25"
        super().__init__(f"Player characters for {side}: ", accept, about=about)

    def paste(self, text: str) -> None:
        """Take pasted text, reading a column or a row of a spreadsheet as a list."""
        super().paste(re.sub(r"[\r\n\t]+", ", ", text.strip()))


def _split(text: str) -> list[str]:
    """Split text at each separator that isn't inside quotes."""
    players = [""]
    for piece in _PIECE.finditer(text):
        if piece["separator"]:
            players.append("")
        else:
            players[-1] += piece[0]
    return [player for player in players if player.strip()]


def _add_command(scope: Scope, side: str, player: str) -> str:
    words, hidden = split_secret(player)
    name = _FIRST_STAT.split(words, maxsplit=1)[0]
    stats = words.removeprefix(name)
    if re.fullmatch(_QUOTED, name):
        name = name[1:-1]
    namesake = scope.catalogue.listings(scope.edition).get(fold(name))
    if namesake and not namesake.own and "from=" not in stats:  # A rogue called Raven is no bird.
        stats += " from=none"
    return f"{compose('add', side, as_name(name))} pc{hidden}{stats}"
