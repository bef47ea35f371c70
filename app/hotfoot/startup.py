"""Putting off garbage collection while the program starts.

Starting makes many objects and next to no garbage, so looking for it is time lost. A program that
runs for long calls `end` once it has loaded all that it needs.
"""

import gc

_USUAL_THRESHOLDS = gc.get_threshold()


def begin() -> None:
    gc.set_threshold(500_000)


def end() -> None:
    """Collect garbage as usual from now on, but never search what has been loaded so far."""
    gc.freeze()
    gc.set_threshold(*_USUAL_THRESHOLDS)
