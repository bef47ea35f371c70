import pytest

from tests.examples import EXAMPLES, begun, forecast_of, legs_of


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_every_example_is_even_by_its_cast_and_distances(example):
    """If a change of rules has tipped one, `python -m tests.examples` shows by how much."""
    for setup in legs_of(example):
        state = begun(setup).state
        forecast = forecast_of(state)
        assert not state.settings.house_rules()
        assert 0.4 <= forecast.party_chance <= 0.6
        assert 3 <= forecast.rounds <= 6
        assert forecast.lengths[1] < forecast.runs / 10
