"""Showing part of a list that is too long for its pane."""


def window(count: int, room: int, focus: int) -> range:
    """Which of `count` rows to show. It moves by half a pane, to keep row `focus` in view."""
    stride = max(1, room // 2)
    wanted = (focus - room // 4) // stride * stride
    first = max(0, min(count - room, wanted))
    return range(first, min(count, first + max(0, room)))


def out_of_view(shown: range, count: int, *, across: bool = False) -> str:
    """Say how many lie before and after the window, such as "3 more above, 12 more below"."""
    ways = ("to the left", "to the right") if across else ("above", "below")
    hidden = zip((shown.start, count - shown.stop), ways, strict=True)
    return ", ".join(f"{rows} more {way}" for rows, way in hidden if rows)
