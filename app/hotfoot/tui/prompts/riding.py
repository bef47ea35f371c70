"""Choosing what to ride: an ally, a new vehicle, or a mount each."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from operator import call

from hotfoot.chase.cast import riding
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.abilities import SIZES
from hotfoot.dnd.creature import Creature
from hotfoot.language.scope import Scope
from hotfoot.language.words import compose
from hotfoot.library.catalogue import Listing
from hotfoot.text.lookup import fold
from hotfoot.text.wording import roll_call
from hotfoot.tui.prompts.creatures import describe
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.runners import fastest_mode, listings_of
from hotfoot.tui.prompts.stats import OpenPrompt

_USUAL = (
    *("Riding Horse", "Carriage", "Cart", "Rowboat"),
    *("Warhorse", "Draft Horse", "Pony", "Camel", "Mastiff", "Griffon"),
)

_Pick = Choice[Callable[[], object]]


class Mounting:
    """Asks what some runners are to ride, and hands `run` the commands for it."""

    def __init__(
        self, scope: Scope, riders: Sequence[Runner], ask: OpenPrompt, run: Callable[..., object]
    ) -> None:
        self.scope, self.state, self.riders = scope, scope.state, riders
        self.ask, self.run = ask, run
        self.side, self.names = riders[0].side, [each.name for each in riders]

    def begin(self) -> None:
        """Offer the likeliest first: getting off, an ally with room, and the usual mounts."""
        allies = [each for each in self.state.present(self.side) if self._could_carry(each)]
        large = [each for each in allies if _has_room(each.profile.sheet, self.riders)]
        small = [each for each in allies if each not in large]
        listings = sorted(listings_of(self.scope), key=_usual_first)
        mounts: list[_Pick] = [
            Choice(each.name, partial(self._take, each), partial(describe, each, self.scope.unit))
            for each in listings
        ]
        choices: list[_Pick] = [
            *self._all_aboard(),
            *(self._ally(each, "carries them") for each in large),
            *mounts[: len(_USUAL)],
            *(self._ally(each, "carries them, at half speed") for each in small),
            *mounts[len(_USUAL) :],
        ]
        off: _Pick = Choice(
            "off", partial(self.run, compose("mount", self.names, "off")), "on foot"
        )
        is_riding = any(each.mount or each.stats.is_passenger for each in self.riders)
        choices.insert(0 if is_riding else len(choices), off)
        self._pick(f"{roll_call(self.names, most=3)} on what? ", choices)

    def _pick(self, label: str, choices: Sequence[_Pick], about: str = "") -> None:
        self.ask(Picker(label, choices, call, about))

    def _could_carry(self, ally: Runner) -> bool:
        return not any(riding.why_not_aboard(self.state, each, ally) for each in self.riders)

    def _all_aboard(self) -> list[_Pick]:
        """The choice that puts the side on a vehicle, when that is what is selected."""
        vehicle = self.riders[0]
        if not vehicle.profile.sheet.vehicle or not (rest := self._on_foot(vehicle.profile.sheet)):
            return []
        names = [each.name for each in rest]
        board = partial(self.run, compose("mount", names, vehicle.name))
        return [Choice("all aboard", board, roll_call(names, most=4))]

    def _ally(self, ally: Runner, detail: str) -> _Pick:
        return Choice(ally.name, partial(self._board, ally.name, ally.profile.sheet), detail)

    def _take(self, listing: Listing) -> None:
        mount = listing.creature
        can_walk = mount.speed() and mount.speed() >= mount.speed("fly")
        mode = {} if can_walk else {"mode": fastest_mode(mount)}
        taken = {fold(name) for name in self.scope.runners}
        if mount.vehicle and not self.riders[0].profile.sheet.vehicle:
            names = (f"{mount.name} {n}" if n > 1 else mount.name for n in count(1))
            name = next(each for each in names if fold(each) not in taken)
            self._board(
                name, mount, compose("add", self.side, name, **{"from": mount.name}, **mode)
            )
        else:
            own = ["own"] if fold(mount.name) in taken else []
            self.run(compose("mount", self.names, mount.name, *own, **mode))

    def _board(self, name: str, carrier: Creature, *first: str) -> None:
        def choice(label: str, names: list[str], detail: str = "") -> _Pick:
            return Choice(label, partial(self.run, *first, compose("mount", names, name)), detail)

        only = choice(f"only {roll_call(self.names, most=3)}", self.names)
        rest = [each.name for each in self._on_foot(carrier) if each.name != name]
        if not rest or len(self.riders) > 1 or not _has_room(carrier, self.riders):
            only.value()
            return
        everyone = [*self.names, *rest]
        choices = [choice("everyone", everyone, roll_call(everyone, most=5)), only]
        about = "The first aboard drives." if carrier.vehicle else ""
        self._pick(f"Who rides {name}? ", choices, about)

    def _on_foot(self, carrier: Creature) -> list[Runner]:
        """The rest of the side who could get on it too."""
        first = self.riders[0]
        return [
            each
            for each in self.state.present(self.side)
            if each not in self.riders
            and (each.fleeing, each.hunting) == (first.fleeing, first.hunting)
            and not (each.stats.is_passenger or each.mount or each.has_pace)
            and not self.state.passengers(each)
            and _has_room(carrier, [each])
        ]


def _has_room(carrier: Creature, riders: Sequence[Runner]) -> bool:
    return all(SIZES.index(carrier.size) > SIZES.index(each.profile.sheet.size) for each in riders)


def _usual_first(listing: Listing) -> int:
    return _USUAL.index(listing.name) if listing.name in _USUAL else len(_USUAL)
