"""How the counters and the sides are drawn."""

import pytest

from tests.games.yalu.table import red, table


def test_the_communists_move_first_but_are_drawn_in_red():
    position = table(red("a", "0403"))
    assert (position.game.sides, position.game.sides_by_colour) == (("Communist", "UN"), ("UN", "Communist"))
    assert {tint for _, tint in position.game.layers["communist-zones"].marks(position, ()).tints} == {"zone-2"}


@pytest.mark.parametrize(("game", "factors"), [("yalu", "G-2"), ("yalu-classic", "G-4")])
def test_a_guerrillas_counter_shows_its_pace(game, factors):
    position = table(red("g", "0202", type="guerrilla"), game=game)
    assert position.game.legend.face(position, position.units["g"]).factors == factors
