import pytest

from hotfoot.dnd.known_moves import known_moves_text, read_known_moves
from hotfoot.dnd.moves import KnownMove
from hotfoot.refusal import Refusal


@pytest.mark.parametrize(
    "text",
    [
        "misty step:2,web",
        '“Misty Step” (2), "web"',
        "Misty Step (2/day); Web",
        "MISTY STEP: 2 | web.",
        "misty step x2\n- web (at will)\n",
        "Misty Step 2/day, Web (2nd level, concentration)",
        "Misty Step (2/long rest, from her boots), , Web",
        "Cantrips: none; 2nd level: misty step [2], web",
        "misty step:1, web, misty step (2 per day)",
    ],
)
def test_a_list_of_moves_reads_the_same_however_it_is_typed(text):
    assert read_known_moves(text) == (KnownMove("misty step", uses=2), KnownMove("web"))


def test_a_recharge_is_its_lowest_face():
    assert read_known_moves("Web (Recharge 5–6)") == (KnownMove("web", recharge=5),)


@pytest.mark.parametrize("text", ["", "None", " - "])
def test_a_creature_may_have_no_moves(text):
    assert read_known_moves(text) == ()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("web:lots", "like misty step:2"),
        ("web:-1", "like misty step:2"),
        ("web:100", "from 0 to 99"),
        (":2", "can't be empty"),
        (",".join(f"move {n}" for n in range(201)), "200 moves at most"),
    ],
)
def test_a_list_that_cant_be_read_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_known_moves(text)


def test_the_text_of_moves_reads_back_as_them():
    moves = (
        KnownMove("hunter's mark", by_slot=True),
        KnownMove("blindness/deafness", uses=0),
        KnownMove("fire breath", recharge=5),
        KnownMove("bite"),
    )
    assert read_known_moves(known_moves_text(moves)) == moves
    assert read_known_moves(known_moves_text(())) == ()
