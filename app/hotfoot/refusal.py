"""The one way that Hotfoot says no."""

ANYWAY = " Add anyway to allow it."
"""Ends a refusal that the GM may overrule."""


class Refusal(ValueError):
    """Input that can't be taken. The message tells the GM why, in one line.

    It is a ValueError so that msgspec and Pydantic say where in a file it was raised.
    """
