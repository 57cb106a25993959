"""Drills on landings, and on each campaign's own rules."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.grid import Hex
from tutor.engine.words import counted, listed, spelled
from tutor.games.macarthur.model.counters import BLUE, RED, Force
from tutor.games.macarthur.model.state import Reserve
from tutor.games.macarthur.model.words import casualty_count
from tutor.games.macarthur.rules.bataan import AIRFIELDS
from tutor.games.macarthur.rules.battles import MOST_DICE
from tutor.games.macarthur.rules.movement import MOST_ON_ROAD
from tutor.games.macarthur.teaching.drills.battles import assault
from tutor.games.macarthur.teaching.drills.country import ROWS, Cell, Country

_SUPPLY = (
    "Start at each road north, and follow every road that is free of Blue units.",
    "Blue units in a neighbouring town do not matter. A cut-off force throws one die less, in attack or defence.",
)
_BEACHES = (
    "Zone I is closed to the Allies, and Port Moresby to the Japanese.",
    "The number in a landing area is the most that it handles in a turn.",
)
_WAYS = "second-allowance-needs-both way-back-from-bataan manila-is-fought-for"
_WAY_HINTS = (
    "No unit comes back from Bataan, and the Allies never attack Manila.",
    "With Olongapo or Layac, the Allies have their points once for the main map and once more for Bataan.",
)
_ARMIES = {BLUE: "Allies (Blue)", RED: "Japanese (Red)"}
_GATES = ("Olongapo", "Layac")


def _korea(brief: Brief) -> Country:
    """Roads north from the top row, and Blue units astride the country."""
    country = Country(brief, "korea", 4)
    country.side, country.foe = BLUE, RED
    country.mark("north", *(country.towns[column, 0] for column in country.shuffled(range(4))[: 1 + (brief.level > 2)]))
    return country


def _blockers(country: Country, count: int) -> None:
    for town in country.shuffled(t for t in country.empty() if t not in country.places["north"])[:count]:
        country.put(BLUE, town, country.force(1, 2, 0.1))


@maker("cut-off", "hexes", "supply-slips-past zones-cut-supply", *_SUPPLY, tries=8)
def who_is_cut_off(brief: Brief) -> Iterator[Draft]:
    country = _korea(brief)
    for town in country.shuffled(town for (_, row), town in country.towns.items() if row)[: 1 + country.level]:
        country.put(RED, town, country.force(1, 3, 0.1))
    _blockers(country, 2 + (country.level > 1))
    north = listed(sorted(country.places["north"]))
    yield (
        country.position(),
        {},
        f"Korea. The way north is by {north}. Pick every Red town that is out of supply, or none.",
    )


@maker("attack", "defence", "supply-slips-past zones-cut-supply supply-only-for-attack", *_SUPPLY)
def dice_in_korea(brief: Brief) -> Iterator[Draft]:
    country = _korea(brief)
    town, force = country.towns[country.random.randrange(4), ROWS - 1], country.force(3, 7, 0.15)
    country.put(RED, town, force)
    arguments, _ = assault(country, town, [country.force(2, 4, 0.15)])
    _blockers(country, country.level)
    north = listed(sorted(country.places["north"]))
    prompt = f"Korea. The way north is by {north}. Red defends {town} with {force}. How many dice does Red throw?"
    yield country.position("battles"), arguments, prompt


def _jungle_force(country: Country, side: str, least: int, most: int) -> Force:
    """Only the Allies have Large units in New Guinea."""
    return country.force(least, most, 0.3 if side == BLUE else 0)


@maker(
    "attack",
    "attack",
    "pairs-in-new-guinea",
    "New Guinea has its own rule for dice.",
    f"Every unit throws one, up to {spelled(MOST_DICE)}.",
)
def dice_in_new_guinea(brief: Brief) -> Iterator[Draft]:
    country = Country(brief, "new-guinea")
    town = country.crossroads(3)
    country.put(country.foe, town, _jungle_force(country, country.foe, 1, 4))
    stacks = [_jungle_force(country, country.side, 2, 4) for _ in range(1 + (country.level > 1))]
    arguments, words = assault(country, town, stacks)
    yield country.position("battles"), arguments, f"New Guinea. {words} How many dice does {country.side} throw?"


@maker(
    "losses",
    "units",
    "airborne-covers-two",
    "New Guinea has its own rule for casualties.",
    "Each costs one unit, of either size.",
)
def losses_in_new_guinea(brief: Brief) -> Iterator[Draft]:
    country = Country(brief, "new-guinea")
    country.side, country.foe = RED, BLUE
    town, force = country.crossroads(2), Force(country.random.randint(2, 3), country.random.randrange(country.level))
    country.put(BLUE, town, force)
    assault(country, town, [Force(0, 5)])
    count = country.random.randint(2, 4)
    prompt = f"New Guinea. Blue defends {town} with {force}, and suffers {casualty_count(count)}. How many units does it lose?"
    yield country.position("battles"), {"hex": town, "casualties": count}, prompt


@maker(
    "strips",
    "hexes",
    "drop-on-any-empty-strip enemy-closes-held-strip",
    "A strip that the Allies occupy can be used.",
    "An empty one can be used only if no Japanese unit is in a town next to it.",
    tries=24,
)
def open_strips(brief: Brief) -> Iterator[Draft]:
    country = Country(brief, "new-guinea", 4)
    country.side = BLUE
    strips = country.shuffled(country.towns.values())[: 3 + (country.level > 1)]
    country.mark("airfield", *strips)
    country.put(BLUE, strips[0], Force(0, country.random.randint(1, 2)))
    for town in country.shuffled(country.empty())[: 1 + country.level]:
        country.put(RED, town, Force(0, country.random.randint(1, 3)))
    prompt = f"New Guinea. The air strips are at {listed(sorted(strips))}. Pick every one where Blue may drop an airborne unit."
    yield country.position(reserves=(Reserve(BLUE, large=1),)), {}, prompt


def _papua(brief: Brief) -> tuple[Country, dict[Cell, int], dict[Cell, int], dict[Cell, Hex]]:
    """A beach of each kind. For each coastal town: its zone, how many it lands, and its landing area."""
    country = Country(brief, "new-guinea", 4)
    country.towns[0, ROWS - 1] = "Port Moresby"
    coasts = {(0, ROWS - 1): 0, (country.pick((0, 1)), 0): 1, (3, 0): 2}
    lands = {cell: country.pick((2, 3, 4, 6)) for cell in coasts}
    areas = {cell: country.beach(cell, lands[cell], zone) for cell, zone in coasts.items()}
    country.put(BLUE, country.towns[1, ROWS - 1], Force(0, 2))
    country.put(RED, country.towns[1, 1], Force(0, 2))
    return country, coasts, lands, areas


@maker("beaches", "hexes", "any-beach-will-do every-beach-lands-five", *_BEACHES, tries=8)
def open_beaches(brief: Brief) -> Iterator[Draft]:
    country, _, lands, areas = _papua(brief)
    cell = (3, 0)
    count = min(lands[cell], MOST_ON_ROAD) if country.needs("every-beach-lands-five", otherwise=0.2) else 1
    country.put(country.side, country.towns[cell], Force(0, count), landed=True)
    prompt = (
        f"New Guinea. The {_ARMIES[country.side]} have landed {counted(count, 'unit')} at {country.towns[cell]} this turn. "
        "Pick every landing area where they may try to land one more."
    )
    position = country.position(reserves=(Reserve(country.side, small=2),), arrivals={areas[cell]: count})
    yield position, {"side": country.side}, prompt


@maker("landing", "legal", "every-beach-lands-five any-beach-will-do", *_BEACHES)
def may_they_land(brief: Brief) -> Iterator[Draft]:
    country, coasts, lands, areas = _papua(brief)
    position = country.position(reserves=(Reserve(country.side, small=7),))
    for cell in country.shuffled(coasts):
        count, zone = lands[cell] + country.pick((0, 0, 1)), ("", ", in Zone I", ", in Zone II")[coasts[cell]]
        prompt = (
            f"New Guinea. The {_ARMIES[country.side]} have reserves and points to spare. "
            f"May they try to land {counted(count, 'unit')} this turn at {country.towns[cell]}{zone}?"
        )
        yield position, {"side": country.side, "hex": areas[cell], "count": count}, prompt


def _luzon(brief: Brief) -> Country:
    """Bataan lies down the west side, and only Olongapo and Layac lead into it."""
    country = Country(brief, "bataan", 4)
    peninsula = {(0, 0): "Moron", (0, 1): "Abucay", (0, 2): "Mariveles"}
    country.towns |= {**peninsula, (1, 0): "Olongapo", (1, 1): "Layac", (3, 2): "Manila"}
    country.roads = {
        (a, b): kind for (a, b), kind in country.roads.items() if a not in peninsula and b not in peninsula
    }
    ways = [((0, 0), (1, 0)), ((0, 1), (1, 1)), ((0, 0), (0, 1)), ((0, 1), (0, 2)), ((1, 0), (1, 1))]
    for a, b in [*ways, ((1, 1), (1, 2)), ((1, 1), (2, 1))]:
        country.join(a, b)
    country.mark("bataan", *peninsula.values())
    return country


def _mainland(country: Country) -> list[Hex]:
    return [town for town in country.empty() if town not in (*country.places["bataan"], *_GATES, "Manila")]


@maker(
    "attack",
    "attack",
    "one-airfield-is-enough air-control-over-bataan",
    f"Air control needs Japanese units in all {spelled(AIRFIELDS)} airfield towns.",
    f"It adds one die, up to {spelled(MOST_DICE)}, but never on Bataan.",
)
def air_control(brief: Brief) -> Iterator[Draft]:
    country = _luzon(brief)
    country.side, country.foe = RED, BLUE
    fields = [country.towns[cell] for cell in ((2, 0), (3, 0), (3, 1))]
    country.mark("airfield", *fields)
    for town in country.shuffled(fields)[: country.pick((2, 3))]:
        country.put(RED, town, Force(0, 1))
    town = country.pick(("Abucay", "Layac"))
    country.put(BLUE, town, country.force(2, 4))
    force, home = country.force(2, 2 + country.level), "Layac" if town == "Abucay" else country.towns[2, 1]
    stack = country.put(RED, home, force, attacking=town)
    prompt = (
        f"Bataan Retreat. The airfields are at {listed(sorted(fields))}. Red attacks {town}, "
        f"which is {'not on' if town == 'Layac' else 'on'} Bataan, with {force}. How many dice does Red throw?"
    )
    yield country.position("battles"), {"attackers": stack, "targets": (town,)}, prompt


@maker(
    "attack",
    "defence",
    "one-gate-costs-a-die manila-is-fought-for",
    "The Allies never fight for Manila.",
    "Elsewhere outside Bataan they lose a die only while the Japanese occupy both Olongapo and Layac.",
)
def allied_dice(brief: Brief) -> Iterator[Draft]:
    country = _luzon(brief)
    country.side, country.foe = RED, BLUE
    for gate in country.shuffled(_GATES)[: country.pick((1, 1, 2))]:
        country.put(RED, gate, country.force(1, 2))
    town = "Manila" if brief.aim[0].name == "manila-is-fought-for" else country.pick(_mainland(country))
    force = country.force(2, 3 + country.level)
    country.put(BLUE, town, force)
    home = country.pick(other for other in _mainland(country) if other in country.near(town))
    arguments = {"attackers": country.put(RED, home, country.force(2, 4), attacking=town), "targets": (town,)}
    prompt = f"Bataan Retreat. Red attacks {town}, where Blue has {force}. How many dice does Blue throw?"
    yield country.position("battles"), arguments, prompt


@maker("reach", "hexes", _WAYS, *_WAY_HINTS, tries=24)
def allied_reach(brief: Brief) -> Iterator[Draft]:
    country = _luzon(brief)
    country.side, points = BLUE, country.random.randint(6, 12)
    country.put(RED, "Manila", country.force(1, 3))
    start = "Abucay" if brief.aim[0].name == "way-back-from-bataan" else country.pick(("Layac", country.towns[2, 1]))
    (unit,) = country.put(BLUE, start, Force(1, 0))
    if start != "Layac":
        country.put(BLUE, country.pick(_GATES), country.force(1, 2))
    spent = points - country.random.randint(1, 3)
    prompt = (
        f"Bataan Retreat. Blue's cards give {points} Movement Points, and it has spent {spent} on the main map. "
        f"The units shown have not moved. Pick every town that {unit}, in {start}, could move to or attack."
    )
    yield country.position(points=points, spent=spent), {"unit": unit}, prompt


@maker("move", "legal", _WAYS, *_WAY_HINTS)
def allied_move(brief: Brief) -> Iterator[Draft]:
    country, first = _luzon(brief), brief.aim[0].name
    country.side, points = BLUE, country.random.randint(6, 12)
    country.put(RED, "Manila", country.force(1, 3))
    gate, inside = country.pick(zip(_GATES, ("Moron", "Abucay"), strict=True))
    start, to, spent = gate, inside, points - country.pick((0, 1))
    if first == "way-back-from-bataan":
        start, to, spent = inside, gate, 0
    elif first == "manila-is-fought-for":
        start, to, spent = country.pick(country.near("Manila")), "Manila", 0
    force = country.force(2, 2)
    stack = country.put(BLUE, start, force)
    used = f", and it has spent {spent} on the main map" if spent else ""
    prompt = (
        f"Bataan Retreat. Blue's cards give {points} Movement Points{used}. "
        f"Its {force} in {start} have not moved. May they go {route_words((start, to))}?"
    )
    yield country.position(points=points, spent=spent), {"unit": stack[0], "path": (to,), "with_": stack[1:]}, prompt


@maker(
    "reach",
    "hexes",
    "land-and-march large-pays-double",
    "Look at when the unit arrived.",
    "A unit takes no road on the turn that it lands. From the next, it pays like any other, whatever its size.",
    tries=2,
)
def after_landing(brief: Brief) -> Iterator[Draft]:
    country = _korea(brief)
    cell, points = (country.random.randrange(4), ROWS - 1), country.random.randint(3, 6)
    area, town = country.beach(cell, country.random.randint(2, 4)), country.towns[cell]
    fresh = brief.aim[0].name == "land-and-march"
    (unit,) = country.put(BLUE, town, Force(1, 0), landed=fresh)
    country.put(BLUE, town, Force(0, 1), landed=not fresh)
    for other in country.shuffled(country.empty())[: country.level]:
        country.put(RED, other, country.force(1, 3, 0.1))
    turns = ("this turn", "last turn") if fresh else ("last turn", "this turn")
    prompt = (
        f"Korea. The Large unit {unit} came ashore at {town} {turns[0]}, and the Small one {turns[1]}. "
        f"Blue has {points} Movement Points left. Pick every town that {unit} could still move to or attack this turn, or none."
    )
    yield country.position(points=points + 1, spent=1, arrivals={area: 1}), {"unit": unit}, prompt


TOPICS = (
    Topic("korea", "Korea", (after_landing, who_is_cut_off, dice_in_korea)),
    Topic(
        "new-guinea", "New Guinea", (may_they_land, open_beaches, dice_in_new_guinea, losses_in_new_guinea, open_strips)
    ),
    Topic("bataan", "Bataan", (air_control, allied_dice, allied_move, allied_reach)),
)
