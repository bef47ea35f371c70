"""The clocks, side by side across the screen."""

from functools import lru_cache

from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Click, Drawing, Line, Size, Span
from hotfoot.tui.panes.colours import outcome_roles
from hotfoot.view.snapshot import Snapshot

_ROOM_BESIDE_A_NAME = len("▸  12 of 24")


def clocks(snapshot: Snapshot, selected: int | None, if_empty: str, size: Size) -> Drawing:
    rows = clock_rows(snapshot, selected, size.width) or [[Span(if_empty, "muted")]]
    click = Click("clock", selected or 0)
    focus = next((at for at, row in enumerate(rows) if any(each.click == click for each in row)), 0)
    shown = scrolling.window(len(rows), size.height, focus)
    race = {"caught", "escaped"} <= {each.ends for each in snapshot.clocks if not each.is_time}
    note = scrolling.out_of_view(shown, len(rows)) or ("the first to fill ends it" if race else "")
    return Drawing(rows[shown.start : shown.stop], "Clocks", note, focused=selected is not None)


@lru_cache(maxsize=4)
def clock_rows(snapshot: Snapshot, selected: int | None, width: int) -> list[Line]:
    """Lay the clocks out, with their segments unless those would take another row.

    The top line has the time limit, so its clock is shown only while one is selected.
    """
    roles = outcome_roles(snapshot)

    def item(index: int, has_segments: bool) -> Line:
        clock, is_selected = snapshot.clocks[index], index == selected
        name = f"{clock.name} (hidden)" if clock.hidden else clock.name
        role = roles.get(clock.ends or "", "warning")
        count = [Span(f"{clock.filled} of {clock.size}", role)]
        segments = [
            Span("●" * clock.filled, role),
            Span("○" * (clock.size - clock.filled), "muted"),
        ]
        line = [
            Span("▸ " if is_selected else "", "accent bold"),
            Span(f"{spans.clip(name, width - _ROOM_BESIDE_A_NAME)} "),
            *(segments if has_segments else count),
        ]
        shade = "selected" if is_selected else ""
        return spans.fit(line, spans.width_of(line), shade, Click("clock", index))

    shown = [
        at for at, each in enumerate(snapshot.clocks) if selected is not None or not each.is_time
    ]
    layouts = (
        spans.flow((item(index, has_segments) for index in shown), width, Span("   "))
        for has_segments in (True, False)
    )
    return min(layouts, key=len)
