"""Changing the library, and taking a change back.

A change is known by the holdings that it removed and those that it added. What it removes goes to
the trash before anything is written. Undoing it exchanges the two again, so it touches nothing that
another program has done since. An undo is a change like any other, and redo is undoing that.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from hotfoot.library import store, trash
from hotfoot.library.holdings import Edit, Holding, bytes_on_disk, file_holdings
from hotfoot.library.trash import Discarded
from hotfoot.refusal import Refusal
from hotfoot.storage import files

_LEFT_ALONE = " What has changed since then stays as it is."


@dataclass(slots=True)
class LibraryRevision:
    label: str
    """Such as "deleting Ash"."""
    added: Sequence[Holding] = ()
    removed: Sequence[Holding] = ()
    discarded: Discarded | None = None


class Revisions:
    """The changes that one program has made `since` it started, a time in nanoseconds."""

    def __init__(self, since: int = 0) -> None:
        self._done: list[LibraryRevision] = []
        self._undone: list[LibraryRevision] = []
        self._earlier_than = since

    @contextmanager
    def editing(self, label: str) -> Iterator[Edit]:
        revision = LibraryRevision(label)
        with _recording(revision) as edit:
            yield edit
        if revision.added or revision.removed:
            self._done.append(revision)
            self._undone.clear()

    def undo(self) -> str:
        """Undo this program's last change or, with none left, a deletion from before it."""
        if not self._done:
            self._done += self._earlier_deletion()
        return "Undid " + _reverse_last(self._done, self._undone, "undo")

    def redo(self) -> str:
        return "Redid " + _reverse_last(self._undone, self._done, "redo")

    def bring_back(self, discarded: Discarded) -> None:
        with self.editing(f"bringing back {discarded.title}") as edit:
            edit.overwrite(discarded.holdings)
        trash.forget(discarded)

    def _earlier_deletion(self) -> list[LibraryRevision]:
        for each in trash.contents():
            if each.reason == "deleted" and each.moment < self._earlier_than:
                self._earlier_than = each.moment
                return [LibraryRevision(f"deleting {each.title}", (), each.holdings, each)]
        return []


def correct(old: Sequence[Holding], new: Sequence[Holding]) -> None:
    """Replace holdings with no trash or undo, for a party that is still being typed in."""
    with _recording(LibraryRevision(""), to_trash=False) as edit:
        edit.exchange(old, new)


def _reverse_last(source: list[LibraryRevision], target: list[LibraryRevision], verb: str) -> str:
    if not source:
        raise Refusal(f"There is nothing to {verb}.")
    last = source[-1]
    reverse = LibraryRevision(last.label)
    with _recording(reverse, undoing=verb == "undo") as edit:
        whole = edit.exchange(last.added, last.removed)
        all_back = set(edit.holdings()).issuperset(last.removed)
    source.pop()
    target.append(reverse)
    if all_back and last.discarded:
        trash.forget(last.discarded)
    return f"{last.label}.{'' if whole else _LEFT_ALONE}"


@contextmanager
def _recording(
    revision: LibraryRevision, undoing: bool = False, to_trash: bool = True
) -> Iterator[Edit]:
    """Write an edit, as the only writer, and fill in the revision with what it changed."""
    with files.locked(store.path(), "The library is busy. Try again.", wait=2):
        edit = Edit()
        before = list(edit.holdings())
        yield edit
        before += file_holdings({path: bytes_on_disk(path) for path in edit.files})
        after = list(edit.holdings())
        revision.removed, revision.added = _without(before, after), _without(after, before)
        changed = [*revision.removed, *revision.added]
        data = store.encode(edit.library) if any(not each.file for each in changed) else None
        if revision.removed and to_trash:
            reason: trash.Reason = "replaced" if revision.added else "deleted"
            revision.discarded = trash.put(revision.removed, "undone" if undoing else reason)
        if data:
            files.write_whole(store.path(), data)
        _write_files(edit, {each.path for each in changed if each.file})


def _without(holdings: list[Holding], others: list[Holding]) -> list[Holding]:
    unwanted = set(others)
    return [each for each in holdings if each not in unwanted]


def _write_files(edit: Edit, changed: set[Path]) -> None:
    for path, content in edit.files.items():
        if path not in changed:
            continue
        if content is None:
            files.delete(path)
        else:
            files.write_whole(path, content)
