"""How wide text is in a terminal."""

from functools import lru_cache


@lru_cache(maxsize=8192)
def cells(text: str) -> int:
    """How many columns of a terminal some text takes."""
    from rich.cells import cell_len

    return cell_len(text)


def padded(text: str, width: int) -> str:
    return text + " " * (width - cells(text))
