"""A sketch of the objectives, and of Seoul, for drills on victory."""

from tutor.engine.grid import Hex
from tutor.engine.words import listed
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.teaching.drills.table import Table

CITY = ("0702", "0703", "0802", "0803", "0804")
"""The capitol first."""
SOGANG = "0603"


def lay_objectives(table: Table) -> str:
    """Hands out the five hexes of 15.4. Says which is which, since counters cover their names."""
    table.name(table.spot((3, 4), (3, 3)), "kimpo-airfield", "Kimpo")
    table.name(table.spot((3, 4), (6, 6)), "suwon-airfield", "Suwon Airfield")
    table.name(table.spot((6, 7), (6, 6)), "suwon", "Suwon")
    (suwon,), (field,), north = table.places["suwon"], table.places["suwon-airfield"], ("0101", "0401")
    table.terrain[suwon] = "urban"
    table.places["objective"] = frozenset((*north, suwon))
    table.labels |= dict.fromkeys(north, "Ford")
    hexes = table.random.sample([*north, *table.places["kimpo-airfield"], field, suwon], 5)
    if table.needs("airfields-score-alike"):
        table.put(UN, "foot", hexes.pop(hexes.index(field)))
    if table.needs("zones-take-hexes", otherwise=0.3):
        watched = hexes.pop(hexes.index(table.pick(h for h in hexes if h != suwon)))
        table.put(UN, "foot", table.pick(h for h in table.around(watched) if h not in table.labels and h not in CITY))
    empty = hexes.pop()
    left = [empty] if table.needs("control-needs-a-garrison", otherwise=0.3) else []
    for hex_ in hexes:
        table.put(table.pick((UN, NKPA)), "foot", hex_)
    table.control |= dict.fromkeys(left, UN)
    (kimpo,) = table.places["kimpo-airfield"]
    story = f"Kimpo is {kimpo}, Suwon {suwon} and its airfield {field}; the northern hexes are {listed(north)}."
    return f"{story} UN troops have passed through {empty}." if left else story


def lay_seoul(table: Table, held: list[Hex]) -> None:
    table.terrain |= dict.fromkeys((*CITY, SOGANG), "urban")
    table.places |= {"seoul": frozenset(CITY), "capitol": frozenset(CITY[:1])}
    table.labels |= {CITY[-1]: "Seoul", SOGANG: "Sogang"}
    for hex_ in held:
        table.put(UN, "foot", hex_)


def lay_ending(table: Table, turn: int) -> str:
    """Seoul has fallen. Gives the story."""
    lay_seoul(table, list(CITY[:4]))
    worth = table.brief.blank.charts["turn-track"].rows[str(turn)]["seoul"].value
    return f"Seoul has just fallen, on a turn when it is worth {worth}. {lay_objectives(table)}"
