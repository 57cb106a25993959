"""Drills on stacking."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.grid import Hex
from tutor.engine.words import listed, spelled
from tutor.games.inchon.model.counters import NKPA, UN, Unit, enemy_of
from tutor.games.inchon.rules.stacking import COMPANY_SHARE, STACKING_LIMIT
from tutor.games.inchon.teaching.drills.table import Table

_COMPANIES = ("stack-by-counters", "company-is-half", "companies-stack-free")
_WEIGHTS = " ".join((*_COMPANIES, "regiment-is-three", "reduced-stacks-as-half", "guns-stack-free"))
_HINTS = (
    "Go by the mark over each symbol: I is a company, II a battalion and III a regiment.",
    f"A company counts {COMPANY_SHARE}, and any other ground unit one. "
    f"The limit is {spelled(STACKING_LIMIT)}, and ships are counted apart.",
)


def _crowd(table: Table, afloat: bool) -> Hex:
    if afloat:
        side = UN
    elif table.needs("regiment-is-three"):
        side = NKPA
    else:
        side = table.side()
    hex_ = table.pick(table.coast()) if afloat else table.spot((3, 4))
    table.way_across()
    table.scenery(hills=1)
    tanks = table.random.randint(1, 4 if table.level > 1 else 3)
    kinds = ["tank"] * tanks if table.needs(*_COMPANIES, otherwise=0.3) else []
    if table.needs("guns-stack-free", otherwise=0.2):
        kinds.append("gun")
    if side == NKPA and table.needs("regiment-is-three", otherwise=0.2):
        kinds.append("regiment")
    whole = len(kinds) - kinds.count("tank")
    feet = [table.put(side, "foot", hex_) for _ in range(max(table.pick((2, 2, 3, 3, 4)) - whole, 1))]
    if table.needs("reduced-stacks-as-half", otherwise=0.2):
        table.units |= {unit.id: unit.flipped() for unit in feet[: table.random.randint(1, 2)]}
    ships = table.random.randint(1, 2)
    if afloat:
        kinds += ["ship"] * ships
        table.places["deep-coast"] = frozenset([hex_])
    for kind in kinds:
        table.put(side, kind, hex_)
    if table.level > 1:
        table.put(enemy_of(side), "foot", table.pick(table.ring(hex_, 2, 3)))
    return hex_


def _roll_call(table: Table, hex_: Hex) -> str:
    """A closed stack shows only its top counter, so the prompt lists them all."""

    def kind(unit: Unit) -> str:
        if unit.is_ship:
            return "destroyer" if unit.type == "dd" else "cruiser"
        words = f"{unit.type.replace('-', ' ')} {unit.size}"
        return f"reduced {words}" if unit.reduced else words

    kinds = [kind(unit) for unit in table.units.values() if unit.hex == hex_]
    plural = {one: one.replace("company", "companie") + "s" for one in kinds}
    return f"{hex_} holds {listed(f'{kinds.count(one)} {plural[one] if kinds.count(one) > 1 else one}' for one in plural)}."


@maker("stack", "legal", f"{_WEIGHTS} ships-share-the-limit", *_HINTS, tries=6)
def within_the_limit(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 7, 5)
    hex_ = _crowd(table, brief.aim[0].name == "ships-share-the-limit")
    prompts = ("The Movement Phase ends. May they all stay?", "Is that within the stacking limit?")
    yield table.position(), {"hex": hex_}, f"{_roll_call(table, hex_)} {table.pick(prompts)}"


@maker("stack", "battalions", _WEIGHTS, *_HINTS, tries=4)
def size_of_a_stack(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 7, 5)
    hex_ = _crowd(table, afloat=False)
    ask = "How many battalions does that count as, for stacking? Give any fraction exactly, as in 9/4."
    yield table.position(), {"hex": hex_}, f"{_roll_call(table, hex_)} {ask}"


def _traffic(table: Table, **mover: int) -> tuple[Unit, Hex]:
    road, side = table.way_across(), table.side()
    road = road if side == UN else road[::-1]
    table.scenery(table.ring(road[0], 0, 3), hills=1)
    for _ in range(STACKING_LIMIT):
        table.put(side, "foot", road[1])
    return table.put(side, "foot", road[0], **mover), road[1]


@maker(
    "reach",
    "hexes",
    "full-hex-blocks",
    "When is stacking checked?",
    "Only at the end of the phase. A moving unit may enter a full hex, and go on through it.",
    tries=1,
)
def through_the_crowd(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 7, 5)
    unit, full = _traffic(table, ma=2)
    prompt = f"{_roll_call(table, full)} Say that {unit.id} has only 2 movement points, at 1 a hex."
    yield table.position(unit.side), {"unit": unit.id}, f"{prompt} Pick every hex that it can enter, even in passing."


TOPIC = Topic("stacking", "Stacking", (within_the_limit, size_of_a_stack, through_the_crowd))
