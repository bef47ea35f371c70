"""A prepared chase as a page of Markdown, with all that it takes to run it from paper."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from hotfoot.chase.contract import phrases
from hotfoot.chase.endings import clocks
from hotfoot.chase.engine.history import History
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Logged
from hotfoot.chase.flow import passing
from hotfoot.chase.model.cues import Cue
from hotfoot.chase.model.records import Clock
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.scene import ObstacleTable
from hotfoot.chase.model.setup import SetUp
from hotfoot.chase.moves import rolls, words
from hotfoot.chase.prepared import cues, references
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.known_moves import moves_in_words
from hotfoot.dnd.moves import Move
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.session.chase_files import opening
from hotfoot.text.units import Unit, feet
from hotfoot.text.wording import capital, dotted, roll_call, signed, stem_and_number
from hotfoot.view.builder import take_snapshot, ways
from hotfoot.view.builder.log import log_lines
from hotfoot.view.plain import stat_line
from hotfoot.view.recap import escape

_PARTY_SIZE = 4
_TOLD_AS_IT_HAPPENS = ("add", "note", "reveal", "clock", "hook", "prize", "status")
"""The cued verbs that roll nothing, so that their lines in the log say what they will do."""
_TICKS = {"success": "for each player's success", "failure": "for each player's failure"}
_ENDINGS = {"caught": "Full, it catches the quarry.", "escaped": "Full, it lets the quarry go."}
_WHOM = {"quarry": "The quarry: ", "hunters": "The hunters: ", "everyone": "Everyone: "}
_PASSING = (
    f"Once a round, on their turn, the prize's holder may throw it to an ally within "
    f"{feet(passing.FARTHEST)}. It takes Acrobatics DC {passing.CATCH_DC} to catch, unless "
    "they are level."
)
_SENSES = ("stealth", "perception")
_DICE = (4, 6, 8, 10, 12, 20, 100)


def markdown(setup: SetUp, unit: Unit) -> Iterator[str]:
    """The sheet's lines. A leg leaves out any section that is just as it was in an earlier one."""
    leg, said = opening.with_stand_ins(setup, _PARTY_SIZE), set[tuple[str, ...]]()
    while True:
        page = _Page(leg, unit)
        yield from page.heading()
        for heading, section in page.sections().items():
            if (lines := tuple(section)) and lines not in said:
                said.add(lines)
                yield from ("", f"## {heading}", "", *lines)
        if not leg.legs:
            return
        leg = opening.next_leg(opening.after(leg), leg.legs)
        yield from ("", "---", "")


def _bullets(lines: Iterable[str], indent: str = "") -> list[str]:
    return [f"{indent}- {escape(line)}" for line in lines]


def _entry(label: object, text: str, parts: Iterable[str] = ()) -> list[str]:
    return [f"- **{escape(str(label))}.** {escape(text)}".rstrip(), *_bullets(parts, "  ")]


class _Page:
    """One leg of the sheet."""

    def __init__(self, setup: SetUp, unit: Unit) -> None:
        self._setup, self._unit, self._rules = setup, unit, RULE_SETS[setup.rules]
        self._state = opening.begun(setup).state
        self._rehearsal = opening.begun(setup)
        """In which the cues are run, to see what they do."""
        self._rehearsal.is_logging = True
        self._snapshot = take_snapshot(self._state, History(self._state), unit, log_lines=0)

    def heading(self) -> Iterator[str]:
        state, settings = self._state, self._state.settings
        yield "# " + (f"Leg {state.leg}: " if state.leg > 1 else "") + escape(state.title)
        if state.about:
            yield from ("", escape(state.about))
        facts = [f"**{self._rules.title}**", escape(state.scene.title) if state.scene else ""]
        for each in settings.declared():
            is_basic = not (each.param.house_rule or settings.is_shared(each.param.name))
            if is_basic or each in settings.changed():
                facts.append(f"{each.label}: {self._unit.fill(each.in_words(settings))}")
        yield from ("", dotted(*facts))
        if self._rules.guide.left_to_pick(state):
            yield from ("", "This is the usual start. On screen, Hotfoot fits it to the party.")
        if state.prize and (shown := self._snapshot.prize):
            secret = " The players don't know who has it." if state.prize.hidden else ""
            prize = escape(f"{shown.name}, {shown.whose}")
            yield from ("", f"**Prize:** {prize}. Its holder's fate decides the chase.{secret}")

    def sections(self) -> dict[str, Iterable[str]]:
        state, guide = self._state, self._rules.guide
        tables = guide.rolled_tables(state, state.scene) if state.scene else {}
        return {
            "Cast": self._cast(),
            "To read aloud": _bullets(self._snapshot.hooks),
            "Clocks": _bullets(map(self._clock, state.clocks.values())),
            "Route": self._track() if self._snapshot.lane.cards else self._route(),
            "Cues": list(self._cues()),  # They bring more runners, whose moves come next.
            "Moves": self._moves(),
            "Notes": _bullets(each.text for each in state.notes),
            f"Rules of {self._rules.title}": _bullets(self._rules_in_brief()),
            **{f"{when} ({_die(each)})": self._table(each) for when, each in tables.items()},
        }

    def _cast(self) -> Iterator[str]:
        """A line for each side, and under it one for each set of runners who are alike."""
        for side in self._snapshot.sides:
            members, lines = self._state.members(side.name), []
            for facts, group in groupby(members, self._facts):
                alike = list(group)
                is_the_party = alike == [each for each in members if each.profile.pc]
                names = "The party" if is_the_party else roll_call([each.name for each in alike])
                lines.append(f"{names}: {facts}")
            yield from _entry(capital(side.name), side.goal, lines)

    def _facts(self, runner: Runner) -> str:
        view, sheet = self._snapshot.by_id.get(runner.id), runner.profile.sheet
        facts = [view.standing, *(tag.text for tag in view.tags)] if view else []
        if runner.profile.pc:
            return dotted(*facts)
        facts.append(view.roll if view else "")
        if not runner.has_pace:
            facts.append(
                re.sub(" {2,}", ", ", stat_line(runner.mount_or_self.profile.sheet, self._unit))
            )
        if not (runner.has_pace or sheet.vehicle):
            facts += [f"AC {sheet.ac}" if sheet.ac else "", f"{sheet.hp} hp" if sheet.hp else ""]
            facts += [f"{title_of(each)} {signed(sheet.skill(each))}" for each in _SENSES]
        return dotted(*facts, *moves_in_words(sheet))

    def _clock(self, clock: Clock) -> str:
        filled, each_round = self._state.ticks[clock.id], f"each {self._state.settings.period}"
        when = each_round if clock.on in ("round", clocks.TIME) else _TICKS.get(clock.on or "")
        name = f"{clock.name} (secret)" if clock.hidden else clock.name
        rule = f"Tick it {when or 'as you see fit'}. {_ENDINGS.get(clock.ends or '', '')}"
        return f"{name} {'☒' * filled}{'☐' * (clock.size - filled)} {rule}".rstrip()

    def _route(self) -> Iterator[str]:
        for number, when, text, terms in self._snapshot.prepared.route:
            if self._state.route.by_number[number].obstacle.ways:
                yield from _entry(capital(when), text, terms.split(ways.BETWEEN))
            else:
                yield from _entry(capital(when), f"{text} {terms}")

    def _track(self) -> Iterator[str]:
        """The route in rules whose whole track is obstacles, with points to clear each."""
        yield f"Each box is a point, for a party of {len(self._state.members(self._state.party))}."
        yield ""
        for number, card in enumerate(self._snapshot.lane.cards, start=1):
            tests = (f"{each.name} {each.needs}" for each in card.approaches if each.is_plain)
            terms = [f"{way.text}: {way.terms}" for way in card.ways]
            terms = terms or [f"{', '.join(tests)}. {card.stakes}".rstrip()]
            yield from _entry(number, f"{'☐' * card.size} {card.text}", terms)

    def _cues(self) -> Iterator[str]:
        """Tell the cues, with one entry for all that comes at one time."""
        play = self._rehearsal
        told = [
            (cues.when(play.state, cue), self._cue(play, cue))
            for cue in cues.soonest_first(play.state)
        ]
        for when, together in groupby(told, itemgetter(0)):
            first, *rest = (words for _, words in together)
            yield from _entry(capital(when), first, rest)

    def _cue(self, play: Play, cue: Cue) -> str:
        state, first_event = play.state, len(play.events)
        command = capital(references.text_of(state, cue.command))
        if scene := cue.copies.scenes.get("scene"):
            return f"The scene changes to {scene.title}."
        if cue.command.verb not in _TOLD_AS_IT_HAPPENS:
            return command
        try:
            brought = cues.run(play, cues.numbered(state, cue.number))
        except Refusal:
            return command
        lines = (each for each in play.events[first_event:] if isinstance(each, Logged))
        told = " ".join(line.text for line in log_lines(lines, state.cast, self._unit))
        new = [state.runners[key] for key in brought if key in state.runners]
        if not new:
            return told
        at, places = new[0].profile.at, self._rules.place.choices
        start = "" if at is None else f"starts at {places[at] if places else at}"
        return f"{told} {capital(new[0].side)}: {dotted(start, self._facts(new[0]))}"

    def _moves(self) -> Iterator[str]:
        """Each move of the cast in figures, once for all who have it alike."""
        users: dict[tuple[str, str], dict[str, None]] = {}
        for runner in self._rehearsal.state.runners.values():
            for known in () if runner.profile.pc else runner.sheet.moves:
                if known.move and not known.move.is_unread:
                    key = known.name, self._unit.fill(self._move(runner, known.move))
                    users.setdefault(key, {})[stem_and_number(runner.name)[0]] = None
        for (name, terms), names in users.items():
            yield from _entry(f"{capital(name)} ({', '.join(names)})", terms)

    def _move(self, user: Runner, move: Move) -> str:
        does = words.does(
            self._rules.referee, self._state, move, rolls.dc_of(user.sheet, move), None
        )
        to_hit = f"{signed(rolls.attack_bonus(user, move))} to hit" if move.attack else ""
        return dotted(words.cost(move), *words.small_print(move), to_hit, does)

    def _rules_in_brief(self) -> Iterator[str]:
        state = self._state
        if state.settings.is_long and not self._snapshot.lane.cards:
            ground, unit = self._rules.referee.ground, self._unit.at(state.settings.scale)
            yield f"{capital(ground.one)} is {unit.length(ground.feet)}."
        yield from map(self._unit.fill, self._rules.guide.summary(state))
        if state.prize and self._rules.referee.allows_passing and not state.settings.is_long:
            yield self._unit.fill(_PASSING)

    def _table(self, table: ObstacleTable) -> Iterator[str]:
        state, unit, face = self._state, self._unit, 0
        for row in table.rows:
            first, face = face + 1, face + row.weight
            terms = ways.in_full(ways.ways_of(state, row.obstacle, unit, is_owed=True))
            terms = terms or unit.fill(phrases.terms(self._rules.referee, row.obstacle))
            text = row.obstacle.text + (f" ({_WHOM.get(row.hits, '')}{terms})" if terms else "")
            yield from _entry(f"{first}–{face}" if face > first else face, text)


def _die(table: ObstacleTable) -> str:
    sides = next((each for each in _DICE if each >= table.faces), table.faces)
    return f"d{sides}" + (f", and again above {table.faces}" if sides > table.faces else "")
