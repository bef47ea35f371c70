"""Effects landing on a runner, from a test, a move or the GM's hand."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from hotfoot.chase.contract import phrases
from hotfoot.chase.contract.meanings import as_bearer, meaning
from hotfoot.chase.effects import dismounting, height, hit_points, lasting
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import LastingSet, LineKind
from hotfoot.chase.model.records import LastingEffect
from hotfoot.chase.model.runners import Runner, mounts_of
from hotfoot.chase.model.state import State
from hotfoot.dnd.abilities import SIZES
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.effects import NOTHING, PRONE, SHAPES, Effect, Effects
from hotfoot.dnd.notation import read_amount
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.record import Record
from hotfoot.text.wording import capital, counted


class EffectSource(Record):
    """Where effects come from, which settles how long they last."""

    source: str = ""
    turns: int | None = None
    of_obstacle: bool = False
    test: str = ""
    """The test that it followed from, which tells whether a rider or its mount suffers it."""
    user: int | None = None
    concentration: bool = False
    repeat: Obstacle | None = None
    is_mid_turn: bool = False
    """The bearer is spending this turn on it, so this turn isn't one of its `turns`."""

    is_underfoot: bool = False
    """It is something that a move has left on the ground, which a mount treads on."""
    level: int | None = None
    after: Effects = ()
    shape: Creature | None = None

    def turns_for(self, effect: Effect) -> int | None:
        if effect.is_at_once:
            return None
        if self.of_obstacle and (effect.until or (self.repeat and effect.holds)):
            return None
        passing = effect == PRONE or (self.of_obstacle and not effect.is_on_a_roll)
        return self.turns or (1 if passing else None)


class LogWording(Record):
    """How the log tells of effects landing."""

    words: str = "{who} OUTCOME."
    """The effects in words take the place of OUTCOME."""
    otherwise: str = ""
    """The outcome if there are none to speak of. Without it, there is then no line."""
    quote: str = ""
    detail: str = ""
    kind: LineKind = "plain"
    despite: str = ""
    """What the runner did that didn't spare it: "saves" makes the outcome "saves, but …"."""


def apply(
    play: Play, runner: Runner, effects: Sequence[Effect], cause: EffectSource, line: LogWording
) -> None:
    """Land some effects on a runner or a mount, and log what they do."""
    if runner.is_a_mount and (shared := [each for each in effects if _moves_the_rider(each)]):
        apply(play, play.state.mover_of(runner), shared, cause, line)
        effects, line = [each for each in effects if each not in shared], LogWording(kind=line.kind)
    for effect in effects:
        if effect.kind == "teleport":
            _leave_all_behind(play, runner)
    meant = _as_they_land(play, runner, effects, cause)
    if play.is_logging:
        _log(play, runner, meant, cause, line)
    for effect in meant:
        if not is_immune(bearer := _falls_on(runner, effect, cause), effect):
            _HANDLERS.get(effect.kind, _make_last)(play, bearer, effect, cause)
    if play.state.falling:
        height.land_the_falling(play)


def _leave_all_behind(play: Play, runner: Runner) -> None:
    """Part one who teleports from all that it rides or carries, and from what holds it."""
    dismounting.get_off(play, [runner, *play.state.passengers(runner)])
    dismounting.dismount(play, runner)
    lasting.end(play, runner, lambda each: each.effect.word in ("grappled", "restrained"))


def _as_they_land(
    play: Play, runner: Runner, effects: Sequence[Effect], cause: EffectSource
) -> list[Effect]:
    """Work out what some effects amount to here. Several may be ground, which is summed."""
    referee, state = play.referee, play.state
    user = state.runners.get(cause.user) if cause.user else None
    is_a_zone = user and cause.of_obstacle and referee.ground.is_feet
    bearer, meant, ground = as_bearer(state, runner), [], 0
    for effect in effects:
        effect = as_pushed_by(state, user, runner, effect) if user else effect
        if is_a_zone and effect.kind == "feet" and effect.amount < 0:
            effect = Effect("difficult", -effect.amount)  # What lies ahead sends nobody backwards.
        if effect.kind == "difficult" and _ignores_the_ground(runner, effect):
            continue
        its = meaning(referee, bearer, effect, of_obstacle=cause.of_obstacle)
        if its.kind == "ground":
            ground += its.amount
        else:
            meant.append(its)
    if ground and user:
        ground = referee.ground_from_move(play, ground, user.id, cause.source)
    return [Effect("ground", ground), *meant] if ground else meant


def _ignores_the_ground(runner: Runner, difficult: Effect) -> bool:
    """Whether difficult ground costs a runner nothing: it flies, is held, or is never slowed."""
    return bool(runner.stats.flies or runner.held_by) or is_immune(runner.mount_or_self, difficult)


def _moves_the_rider(effect: Effect) -> bool:
    """Whether an effect is on a place or a roll, neither of which a mount has of its own."""
    return effect.is_on_a_roll or effect.kind in ("ground", "feet", "push", "rout", "difficult")


def _falls_on(runner: Runner, effect: Effect, cause: EffectSource) -> Runner:
    """Whom an effect falls on. An obstacle slows or trips a mount, and not its rider."""
    if not runner.mount or _moves_the_rider(effect):
        return runner
    slows = effect.kind.startswith("speed") or effect.word in ("prone", "restrained", "grappled")
    on_mount = runner.stats.falls_on_mount(cause.test) or (cause.of_obstacle and slows)
    on_mount = on_mount or cause.is_underfoot
    return runner.mount_or_self if on_mount else runner


def as_pushed_by(state: State, user: Runner, runner: Runner, effect: Effect) -> Effect:
    """Turn a hunter's push into a gain for its quarry, and its rout into nothing."""
    if effect.kind not in ("push", "rout") or not state.is_behind(user, runner):
        return effect
    return Effect("feet", effect.amount) if effect.kind == "push" else NOTHING


def is_immune(runner: Runner, effect: Effect) -> bool:
    return runner.stats.own.is_immune(effect)


def _hurt(play: Play, runner: Runner, effect: Effect, _: EffectSource) -> None:
    amount = read_amount(effect.word)
    hit_points.hurt(play, runner, hit_points.rolled(play, amount) // (effect.amount or 1), amount)


def _dispel(play: Play, runner: Runner, effect: Effect, cause: EffectSource) -> None:
    """End the spells on a runner. One above the dispeller's level takes a check."""
    caster = play.state.runners.get(cause.user or 0)
    levels = {each.source: each.level for each in runner.lasting if each.level is not None}
    for spell, level in levels.items():
        if caster and level > (cause.level or 0):
            test = D20Test((("spellcasting", caster.sheet.spellcasting_modifier),))
            if not play.roll(caster, test, "dispels", needs=f"DC {10 + level}").meets(10 + level):
                play.log("{quote} holds.", quote=capital(spell), kind="bad")
                continue
        lasting.clear_by_name(play, runner, spell)


_Handler = Callable[[Play, Runner, Effect, EffectSource], object]
_HANDLERS: dict[str, _Handler] = {
    "ground": lambda play, runner, effect, _: play.referee.shift(play, runner, effect.amount),
    "feet": lambda play, runner, effect, _: play.referee.travel(play, runner, effect.amount),
    "difficult": lambda play, runner, effect, _: play.referee.take_movement(
        play, runner, effect.amount
    ),
    "unseat": lambda play, runner, *_: dismounting.dismount(play, runner),
    "damage": _hurt,
    "heal": lambda play, runner, effect, _: hit_points.heal(
        play, [runner], read_amount(effect.word)
    ),
    "temp_hp": lambda play, runner, effect, _: hit_points.give_temporary(
        play, runner, hit_points.rolled(play, read_amount(effect.word))
    ),
    "clear": lambda play, runner, effect, _: lasting.clear_by_name(play, runner, effect.word),
    "dispel": _dispel,
    "gives_up": lambda play, runner, *_: fates.drop_out(
        play, [play.state.mover_of(runner)], "{who} {gives|give} up the chase."
    ),
    "none": lambda *_: None,
}
"""What each kind of effect that happens at once does."""


def _make_last(play: Play, runner: Runner, effect: Effect, cause: EffectSource) -> None:
    turns = cause.turns_for(effect)
    if cause.is_mid_turn and (turns or _ends_with_a_turn(play, runner, effect)):
        turns = (turns or 1) + 1
    shape = cause.shape if effect.kind in SHAPES else None
    rider = play.state.runners[abs(runner.id)]
    if shape and rider is not runner and SIZES.index(shape.size) <= SIZES.index(rider.sheet.size):
        dismounting.dismount(play, rider)
        return
    if effect == PRONE and runner.mount and dismounting.stays_on(play, runner):
        return
    if shape or effect == PRONE or effect.kind == "fly":
        dismounting.dismount(play, runner)
    active = LastingEffect(
        replace(effect, until=""),
        turns,
        cause.source,
        cause.user,
        cause.concentration,
        cause.repeat if not cause.of_obstacle or effect.holds else None,
        cause.level,
        effect.until,
        cause.after,
        shape,
    )
    lasting.add(play, runner, active)
    if shape and shape.hp and effect.until == "spent":
        hit_points.give_temporary(play, runner, shape.hp)


def _ends_with_a_turn(play: Play, runner: Runner, effect: Effect) -> bool:
    return effect.is_on_a_roll and play.state.never_rolls(runner)


def _log(
    play: Play, runner: Runner, effects: Sequence[Effect], cause: EffectSource, line: LogWording
) -> None:
    """Log what some effects do, but for those that write their own lines."""
    referee, state = play.referee, play.state

    def in_words(effect: Effect) -> str:
        if is_immune(_falls_on(runner, effect, cause), effect):
            return f"can't be {effect.word or 'slowed'}"
        if effect.kind in SHAPES:
            return "{takes|take} the shape of a beast"
        if effect.nature.secrecy == "figure":  # That goes in the detail, for the GM alone.
            return "{has|have} it harder"
        return phrases.outcome_for(referee, (state, runner), effect, cause.turns_for(effect))

    to_log = [each for each in effects if not each.nature.logs_itself]
    outcomes = [in_words(each) for each in to_log]
    if outcomes and line.despite and any(each.hinders for each in to_log):
        outcomes[0] = f"{line.despite}, but {outcomes[0]}"
    if outcome := phrases.together(outcomes) or line.otherwise:
        words = line.words.replace("OUTCOME", outcome)
        harder = [each.in_brief for each in effects if each.nature.secrecy == "figure"]
        detail = " · ".join(filter(None, [line.detail, *harder]))
        is_of_the_place = effects and cause.of_obstacle and not cause.user
        play.log(
            words,
            [runner],
            quote=line.quote,
            detail=detail,
            kind=line.kind,
            routine=not effects and (cause.of_obstacle or line.kind == "bad"),
            user=cause.user,
            cause=cause.source if is_of_the_place else "",
        )


def give(
    play: Play,
    who: Sequence[Runner],
    effects: Sequence[Effect],
    turns: int | None = None,
    mount: bool = False,
) -> None:
    has_own_lines = all(each.nature.logs_itself and each != NOTHING for each in effects)
    line = LogWording(otherwise="" if has_own_lines else "comes to no harm", detail="by hand")
    for runner in mounts_of(who) if mount else who:
        apply(play, runner, effects, EffectSource(turns=turns), line)


def give_condition(
    play: Play, who: Sequence[Runner], name: Effect, turns: int | None = None, mount: bool = False
) -> None:
    """Give a condition by hand. It overrides an immunity, and replaces the same from any source."""
    who = mounts_of(who) if mount else who
    lasts = f" for {counted(turns, 'turn')}" if turns else ""
    detail = "only a label: it changes no roll" if name.kind == "label" else ""
    play.log(
        f"{{who}} {{is|are}} {{quote}}{lasts}.", who, quote=name.word, detail=detail, kind="bad"
    )
    for runner in who:
        others = tuple(each for each in runner.lasting if each.effect != name)
        if others != runner.lasting:
            play.do(LastingSet(runner.id, others))
        lasting.add(play, runner, LastingEffect(name, EffectSource(turns=turns).turns_for(name)))
