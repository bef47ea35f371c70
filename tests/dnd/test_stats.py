import pytest

from hotfoot.dnd.creature import Creature
from hotfoot.language.words import compose
from hotfoot.library import bestiary
from hotfoot.refusal import Refusal
from hotfoot.view.data import creature_data
from tests.table import Chase


def test_hit_points_armour_size_immunities_and_a_spell_dc_can_be_typed():
    chase = Chase("new steps ; add quarry Ash hp=22 ac=15 size=Lar spell_dc=13 immune=prone,exh")
    assert chase.sheet("Ash") == Creature(
        "Ash", hp=22, ac=15, size="large", spell_dc=13, immune=("exhaustion", "prone")
    )


def test_none_takes_away_a_stat_that_a_creature_need_not_have():
    chase = Chase("new steps ; add quarry Ash from=Skeleton ; edit Ash hp=none immune=none")
    assert (chase.sheet("Ash").hp, chase.sheet("Ash").immune) == (None, ())


@pytest.mark.parametrize("value", ["+5", "-1", "−1"])
def test_an_armour_class_with_a_sign_meant_acrobatics(value):
    assert "acrobatics=" in Chase("new steps").refuses(f"add quarry Ash ac={value}")


@pytest.mark.parametrize("stats", [{"hp": 0}, {"ac": 100}, {"size": "Big"}, {"immune": ("fire",)}])
def test_a_creature_holds_no_impossible_stat(stats):
    with pytest.raises(Refusal):
        Creature("Odd", **stats)


def test_the_bestiary_has_hit_points_armour_size_and_immunities():
    data = creature_data(bestiary.creature("Skeleton", "2024"))
    assert (data["hp"], data["ac"], data["size"]) == (13, 14, "medium")
    assert data["immune"] == ["exhaustion", "poisoned"]


@pytest.mark.parametrize("immune", [(), ("charmed", "prone")])
def test_immunities_survive_being_written_as_a_command(immune):
    chase = Chase("new steps ; add quarry Ash from=Skeleton")
    assert chase.do(compose("edit", "Ash", immune=immune)).sheet("Ash").immune == immune
