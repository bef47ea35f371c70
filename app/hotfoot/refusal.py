"""The one way that Hotfoot says no."""


class Refusal(ValueError):
    """Input that can't be taken. The message tells the GM why, in one line.

    It is a ValueError so that Pydantic reports one that a model raises while it is validated.
    """
