"""One runner, as the roster shows it."""

from collections.abc import Iterator

from hotfoot.chase import complications
from hotfoot.chase.ruleset import Guide
from hotfoot.chase.state import Runner, State
from hotfoot.dnd.dice import ADVANTAGE, DISADVANTAGE
from hotfoot.view.builder.secrets import Knowledge
from hotfoot.view.snapshot import ComplicationView, ExhaustionView, RunnerView, Tag

_EDGE_MARKS = {ADVANTAGE: "▲", DISADVANTAGE: "▼"}


def runner_view(known: Knowledge, guide: Guide, runner: Runner) -> RunnerView:
    state, gm = known.state, known.gm
    profile, form, tired = runner.profile, runner.form, runner.exhaustion
    running, status, trouble = state.field.runs(runner), state.status(runner), runner.complication
    collapsed = form.held_by == "unconscious" and "unconscious" not in form.conditions
    return RunnerView(
        id=known.ids[runner.id],
        name=profile.name,
        side=profile.side,
        pc=profile.pc,
        status=status,
        running=running,
        acted=runner.acted,
        due=running and profile.side == state.phase and not runner.acted,
        held=bool(runner.held_by),
        away=profile.away,
        hidden=profile.hidden,
        mount=profile.mount.name if profile.mount else None,
        conditions=(*form.conditions, "unconscious") if collapsed else tuple(form.conditions),
        exhaustion=ExhaustionView(form.exhaustion, tired.own, tired.gained, tired.mount),
        standing=guide.standing(state, runner) if running else _why_not_running(runner, status),
        tags=(*_afflictions(runner, running, gm), *_remarks(runner, running, gm)),
        roll=_usual_roll(state, guide, runner) if gm else "",
        speed=form.speed if gm else None,
        complication=ComplicationView(trouble.text, trouble.effect) if trouble and gm else None,
    )


def _why_not_running(runner: Runner, status: str) -> str:
    if runner.profile.away:
        return "away"
    return "" if status == "running" else status


def _usual_roll(state: State, guide: Guide, runner: Runner) -> str:
    test = guide.usual_test(state, runner)
    if isinstance(test, int):
        return f"DC {test}"
    return test.formula + _EDGE_MARKS.get(test.edge, "")


def _afflictions(runner: Runner, running: bool, gm: bool) -> Iterator[Tag]:
    if runner.complication:
        words = complications.in_brief(runner.complication.effect) if gm else "complication"
        yield Tag(f"!{words}", "trouble")
    held_by = runner.held_by
    if held_by and held_by not in runner.form.conditions and running:
        yield Tag(held_by, "affliction")
    for condition in runner.conditions:
        turns = f" ({condition.turns})" if condition.turns else ""
        yield Tag(condition.name + turns, "affliction")
    if runner.form.exhaustion:
        yield Tag(f"exhausted {runner.form.exhaustion}", "affliction")


def _remarks(runner: Runner, running: bool, gm: bool) -> Iterator[Tag]:
    profile = runner.profile
    if runner.advantage and gm:
        yield Tag("advantage", "remark")
    if profile.hidden:
        yield Tag("hidden", "remark")
    if profile.stays and gm:
        yield Tag("stays", "remark")
    if profile.mount:
        yield Tag(f"on {profile.mount.name}", "remark")
    if profile.mode != "walk":
        yield Tag(profile.mode, "remark")
    if runner.fleeing == "escaped" and running:
        yield Tag("clear of pursuit", "remark")
