"""Modules that the first screen doesn't need, imported only once something in them is called.

Import one as usual under `if TYPE_CHECKING`, and bind its name to `deferred(...)` under `else`.
That serves only for calling its functions and classes.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

NAMES: list[str] = []
"""Of all that have been deferred, so that the app can import them while it is idle."""


class _Deferred:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return lambda *args, **options: getattr(import_module(self._module), name)(*args, **options)


def deferred(module: str) -> Any:
    NAMES.append(module)
    return _Deferred(module)
