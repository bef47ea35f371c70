"""When Python looks for garbage: a full search can take several frames, so no key waits for one."""

import gc

_YOUNG_OBJECTS, _NEVER = 2000, 2**31 - 1
_WORTH_A_SEARCH = 10
"""Collections of the middle generation since the last full one. Python's own limit is the same."""


def leave_the_start_behind() -> None:
    """Collection was put off for a faster start. Resume it, for new objects only."""
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS, 10, _NEVER)


def collect_if_due() -> None:
    """Call this while no key is being pressed."""
    if gc.get_count()[2] >= _WORTH_A_SEARCH:
        gc.collect()
