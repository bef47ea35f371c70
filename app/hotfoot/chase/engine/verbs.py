"""How a command is declared. The language reads, completes and explains it from this alone."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from hotfoot.chase.model.params import DC, ROLLING, Kind, Param, choice
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.abilities import SKILLS
from hotfoot.dnd.obstacles import Way
from hotfoot.record import Record
from hotfoot.refusal import Refusal


class Pick(Record):
    """One answer to a question, which may settle other options too."""

    label: str
    detail: str
    odds: str
    options: Mapping[str, str]


class Question(Record):
    """Something that the app asks before a verb's roll, such as which skill to use."""

    option: str
    label: str
    picks: Callable[[Any, Sequence[Runner], Mapping[str, str]], list[Pick]] | None = None
    """Lists answers, given the state, runners and earlier answers. Without it, one is typed."""
    about: str = ""


class Verb(Record):
    """A command's declaration: its name, its rule and its parameters."""

    name: str
    help: str
    run: Callable[..., None] | None
    """Its rule, which takes the play and each argument by name. None for a session's verb."""
    words: tuple[Param, ...] = ()
    options: tuple[Param, ...] = ()
    is_turn: bool = False
    is_turn_if: Callable[[Mapping[str, Any]], bool] | None = None
    """Says whether it is a turn, for a verb where that depends on the arguments."""
    key: str = ""
    questions: tuple[Question, ...] = ()
    suits: Callable[[Any, Runner], bool] | None = None
    """Says whether the footer should offer it to a runner, for a turn that few can take."""

    def param(self, name: str) -> Param:
        """Find its word or option of that name."""
        for each in (*self.words, *self.options):
            if each.name == name:
                return each
        raise Refusal(f"{self.name} takes no {name}= under these rules.")


class Contest(Record):
    """The options in `CONTEST`: a roll in one skill against opponents' scores in another."""

    skill: str = "athletics"
    against: str | None = None
    vs: Sequence[Runner] = ()
    dc: int | None = None
    way: Way | None = None
    """The way past an obstacle that it is for, in rules where a check can be."""


CONTEST = (
    choice("skill", *SKILLS),
    choice("against", *SKILLS),
    Param("vs", Kind.WHO),
    DC,
    *ROLLING,
)
OWN_DC = Question("dc", "DC", about="Your own DC. Enter alone leaves it to the rules.")
