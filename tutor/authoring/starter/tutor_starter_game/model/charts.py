"""The shape of each chart. Its values are in scenarios/starter-game/charts/, and an owner can replace them."""

from tutor.engine.chart import ChartSpec, cell_number


def parse_cost(text: str) -> int:
    cost = cell_number(text)
    if cost is None or cost < 1 or cost.denominator != 1:
        raise ValueError(f"'{text}' is not a movement cost: write a whole number from 1 up")
    return int(cost)


TERRAIN = ChartSpec(
    name="terrain",
    title="Terrain Chart",
    corner="terrain",
    columns=("cost",),
    parse=parse_cost,
    rows=("clear", "rough"),
    printed=frozenset({("clear", "cost"), ("rough", "cost")}),  # Any other cell would be marked as a stand-in.
)
CHARTS = {TERRAIN.name: TERRAIN}
