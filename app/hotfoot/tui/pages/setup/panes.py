"""The new-chase page's settings, sides and forecast."""

from collections.abc import Iterator, Mapping, Sequence

from hotfoot.chase.model.records import Side
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.odds.stand_ins import lacks_stats
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import Unit
from hotfoot.text.wording import capital
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.lists import listing
from hotfoot.tui.drawing.spans import Drawing, Line, Size, Span
from hotfoot.tui.pages.setup.rows import HOUSE_RULES, CastRow, SettingRow
from hotfoot.view.builder.runners import company
from hotfoot.view.plain import speed_column, stat_line

_LABEL_WIDTH = 14


def settings(
    rows: Sequence[SettingRow | CastRow], selected: int, unit: Unit, size: Size
) -> Drawing:
    setting_rows = [row for row in rows if isinstance(row, SettingRow)]

    def draw(index: int, width: int) -> Line:
        setting = setting_rows[index]
        if setting.name == "title":
            return [Span(f"{setting.label}  ", "muted"), Span(setting.value, "bold")]
        left, right = ("‹ ", " ›") if index == selected and setting.choices else ("", "")
        if setting.name == HOUSE_RULES:
            right = " …" if setting is setting_rows[-1] else ""
        return [
            Span(f"{setting.label} ".ljust(_LABEL_WIDTH - len(left)), "muted"),
            Span(left, "accent"),
            Span(setting.shown(unit), "bold"),
            Span(right, "accent"),
            Span(" (auto)" if setting.is_picked and index != selected else "", "muted"),
        ]

    return listing("Settings", range(len(setting_rows)), selected, size, draw, {})


def cast(
    state: State, rows: Sequence[SettingRow | CastRow], selected: int, unit: Unit, size: Size
) -> Drawing:
    cast_rows = {index: row for index, row in enumerate(rows) if isinstance(row, CastRow)}
    filled = {row.side for row in cast_rows.values() if row.runner}

    def draw(index: int, width: int) -> Line:
        side, runner = cast_rows[index].side, cast_rows[index].runner
        if runner:
            return _runner(state, runner, unit, width)
        return [Span("+ add", "accent") if side in filled else Span(_question(side), "accent bold")]

    return listing("Who runs", list(cast_rows), selected, size, draw, _headings(cast_rows))


def _headings(cast_rows: Mapping[int, CastRow]) -> dict[int, list[Line]]:
    headings: dict[int, list[Line]] = {}
    side = None
    for index, row in cast_rows.items():
        if row.side != side:
            side = row.side
            headings[index] = [[], *_heading(side)] if headings else _heading(side)
    return headings


def _heading(side: Side) -> list[Line]:
    part = f"after {side.hunts}" if side.hunts else "runs away"
    name = [Span(capital(side.name), "bold"), Span(f" · {part}", "muted")]
    return [name, [Span(f"  {side.goal}", "italic")]] if side.goal else [name]


def _question(empty: Side) -> str:
    return "+ From whom?" if empty.hunts else "+ Who is running?"


def known_stats(runner: Runner, unit: Unit) -> str:
    sheet = runner.profile.sheet
    return (
        f"{speed_column(sheet, unit)}  no stats yet"
        if lacks_stats(runner)
        else stat_line(sheet, unit)
    )


def _runner(state: State, runner: Runner, unit: Unit, width: int) -> Line:
    profile, column = runner.profile, max(10, width // 4)
    name = spans.pad(spans.clip_name(runner.name, column), column + 1)
    if profile.away:
        return [Span(name, "muted"), Span("absent tonight", "muted italic")]
    return [
        Span(name, "bold" if profile.pc else ""),
        Span("hidden  " if profile.hidden else "", "warning"),
        Span(f"on {runner.mount.name}  " if runner.mount else "", "warning"),
        *(Span(f"{words}  ", "warning") for words in (*company(state, runner), *_wear(runner))),
        Span(_stats(state, runner, unit), "muted"),
    ]


def _wear(runner: Runner) -> Iterator[str]:
    """The wounds, exhaustion and conditions that a runner brings from the last leg."""
    if runner.damage and runner.hp is not None:
        yield f"{runner.hp}/{runner.profile.sheet.hp} hp"
    if runner.stats.exhaustion:
        yield f"exhausted {runner.stats.exhaustion}"
    yield from sorted(runner.stats.conditions)


def _stats(state: State, runner: Runner, unit: Unit) -> str:
    profile = runner.profile
    if profile.pace is not None:
        return unit.fill(RULE_SETS[state.rules].referee.pace_in_words(profile.pace))
    return (
        stat_line(runner.mount.profile.sheet, unit) if runner.mount else known_stats(runner, unit)
    )
