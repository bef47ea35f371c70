"""What a run of questions needs of the page that asks them."""

from typing import Protocol

from hotfoot.session import Session
from hotfoot.tui.prompts.prompt import Prompt


class Asker(Protocol):
    @property
    def session(self) -> Session: ...

    def ask(self, prompt: Prompt) -> None: ...
