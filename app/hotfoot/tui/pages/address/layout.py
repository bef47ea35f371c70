"""The code, with the list of networks beside it and the address under it."""

from typing import TYPE_CHECKING

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Size, Span
from hotfoot.tui.widgets.canvas import Canvas
from hotfoot.tui.widgets.layout import Layout
from hotfoot.web.qr import qr_code

if TYPE_CHECKING:
    from hotfoot.tui.pages.address.page import AddressPage

_LEAST_NOTES_WIDTH = 24
_GAP = Span("  ")


class AddressLayout(Layout):
    def __init__(self, page: "AddressPage") -> None:
        super().__init__(Canvas("address", lambda size: _drawing(page, size)))


def _drawing(page: "AddressPage", size: Size) -> list[Line]:
    address = spans.wrap([Span(page.place.address, "accent bold")], size.width)
    if not page.place.network:
        return [[], *address, [], *spans.wrap_each(_notes(page), size.width)]
    cells = qr_code(page.place.address, size.width - _LEAST_NOTES_WIDTH, size.height - len(address))
    code = [[Span(text, "qr-light" if light else "qr") for text, light in row] for row in cells]
    width = spans.width_of(code[0])
    if width > size.width or len(code) + len(address) > size.height:
        advice = spans.wrap([Span("Make this window larger to see the code.")], size.width)
        return [*address, *advice]
    notes = spans.wrap_each([[], *_notes(page)], size.width - width - len(_GAP.text))
    beside = zip(code, spans.fit_height(notes, len(code)), strict=True)
    return [*([*row, _GAP, *note] for row, note in beside), *address]


def _notes(page: "AddressPage") -> list[Line]:
    networks = [
        [Span(f"▸ {name}", "bold") if place == page.place else Span(f"  {name}", "muted")]
        for place in page.places
        for name in [place.network or "This computer only"]
    ]
    advice = ["The address has been copied."]
    if sum(bool(place.network) for place in page.places) > 1:
        key = page.keymap.name("reading.down")
        advice.append(f"If phones can't open it, press {key} for another network's code.")
    if not page.place.network and len(page.places) == 1:
        advice.append(f"Press {page.keymap.name('everywhere.serve_lan')} to let phones watch too.")
    return [*networks, *(line for words in advice for line in ([], [Span(words)]))]
