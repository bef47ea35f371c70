"""What the GM should hear of that stops nothing, such as a damaged file or a save that has moved.

Any layer may post a notice. The app shows them after each key, and the command line prints them.
"""

_waiting: list[str] = []


def post(message: str) -> None:
    if message not in _waiting:
        _waiting.append(message)


def take() -> list[str]:
    taken = _waiting.copy()
    _waiting.clear()
    return taken
