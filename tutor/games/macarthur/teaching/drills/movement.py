"""Drills on the cards, the roads and the limit on a town."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.grid import hexside
from tutor.engine.words import card, counted, listed, spelled
from tutor.games.macarthur.model.campaigns import CAMPAIGNS
from tutor.games.macarthur.model.charts import whole_deck
from tutor.games.macarthur.model.counters import BLUE, RED, Force
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.questions.general import March
from tutor.games.macarthur.rules.movement import COSTS, MOST_ON_ROAD, price
from tutor.games.macarthur.rules.positioning import MOST_IN_TOWN
from tutor.games.macarthur.teaching.drills.country import Country

_COSTS = "every-road-costs-one dashes-for-dots stack-pays-once large-pays-double"
_TRAFFIC = "roads-never-fill five-at-a-time large-fills-two-places"
_PRICES = (
    f"Solid roads cost {COSTS['solid']}, dashed roads {COSTS['dashed']} and dotted roads {COSTS['dotted']}, "
    "for each unit of either size."
)


def dealt(country: Country, blue: int, red: int) -> dict[str, tuple[int, ...]]:
    """So many cards turned by each side, in a game that has reached them."""
    deck, packs = country.shuffled(whole_deck(country.brief.blank).elements()), CAMPAIGNS[country.campaign].packs
    blues, reds = deck[: packs[BLUE]], deck[packs[BLUE] :]
    return {"blue_cards": tuple((blues * 3)[:blue]), "red_cards": tuple((reds * 3)[:red])}


def _facing(country: Country) -> None:
    country.put(BLUE, country.towns[0, 1], country.force(2, 4))
    country.put(RED, country.towns[country.columns - 1, 1], country.force(2, 4))
    country.bystanders()


@maker(
    "points",
    "points",
    "own-card-only own-last-two-cards",
    "Each side has one card face up: the last that it turned.",
    "Add those two cards.",
)
def points_from_cards(brief: Brief) -> Iterator[Draft]:
    country = Country(brief)
    _facing(country)
    turn = max(country.level, 2)
    cards = dealt(country, turn, turn - (country.side == BLUE))
    order = [
        f"{side} {card(n)}"
        for t in range(turn)
        for side in (BLUE, RED)
        for n in cards[f"{side.lower()}_cards"][t : t + 1]
    ]
    prompt = f"The cards so far, in order: {', '.join(order)}. How many Movement Points has {country.side} this turn?"
    yield country.position("movement", turn, **cards), {}, prompt


@maker(
    "card",
    "card",
    "pack-runs-backwards",
    "A used pile is turned over, and not shuffled.",
    "The card at the bottom of the face-up pile becomes the top of the pack.",
)
def next_card(brief: Brief) -> Iterator[Draft]:
    country = Country(brief, "korea")
    _facing(country)
    country.mark("north", country.towns[country.columns - 1, 0])
    country.side, size, again = RED, CAMPAIGNS["korea"].packs[RED], country.level - 1
    cards = dealt(country, size + again + 1, size + again)
    since = f" Red has since turned {counted(again, 'card')} more." if again else ""
    prompt = (
        f"In Korea, Red's {size} cards came up as {' '.join(map(card, cards['red_cards'][:size]))}, and the pack ran out."
        f"{since} Which card does Red turn next?"
    )
    yield country.position("card", size + again + 1, **cards), {"side": RED}, prompt


def _march(country: Country) -> tuple[Pos, dict[str, object], str, int]:
    """A stack and a path, in words too, with what it costs."""
    start = country.pick(country.towns.values())
    path = country.walk(start, country.random.randint(2, 2 + country.level // 2 + country.level // 3))
    force = country.force(1 + (country.level > 1), country.level + 1)
    stack = country.put(country.side, start, force)
    through = country.brief.wants("march-through-enemy")
    if through or country.needs("attack-road-is-free", otherwise=0.25):
        country.put(country.foe, path[-2 if through else -1], country.force(1, 2))
    if path[-1] not in country.empty() and force == (0, 1):
        stack += country.put(country.side, start, Force(0, 1))
    country.bystanders(path)
    position = country.position()
    words = f"{Force.of(position.named(stack))} along {route_words((start, *path))}"
    return (
        position,
        {"unit": stack[0], "path": path, "with_": stack[1:]},
        words,
        sum(price(position, position.named(stack), path)),
    )


@maker("move", "cost", f"{_COSTS} attack-road-is-free", _PRICES, "Attackers pay for their last road in full.")
def cost_of_a_move(brief: Brief) -> Iterator[Draft]:
    position, arguments, words, _ = _march(Country(brief))
    yield position, arguments, f"{position.side} sends {words}. How many Movement Points does that take?"


@maker(
    "move",
    "legal",
    f"{_COSTS} attack-road-is-free march-through-enemy",
    _PRICES,
    "A move ends outside the first enemy town that it meets.",
)
def can_it_go(brief: Brief) -> Iterator[Draft]:
    country = Country(brief)
    position, arguments, words, cost = _march(country)
    for points in country.shuffled(points for points in (cost - 1, cost, cost + 1) if 1 < points <= 20):
        prompt = f"{position.side} has {counted(points, 'Movement Point')}. May it send {words}?"
        yield position.with_state(points=points), arguments, prompt


@maker(
    "reach",
    "hexes",
    f"{_COSTS} march-through-enemy {_TRAFFIC}",
    _PRICES,
    "Share the points among the units, then follow each road. An enemy town can be attacked, but not passed.",
    f"A road carries {spelled(MOST_ON_ROAD)} units in the whole turn, of either size.",
)
def where_to(brief: Brief) -> Iterator[Draft]:
    country = Country(brief)
    start, force = country.pick(country.towns.values()), country.force(2, 2 + (country.level > 2))
    # Only a stack too big for any road tells "no limit" from "five at a time".
    crowd = brief.aim[0].name == "roads-never-fill" and country.chance(0.5)
    if crowd:
        force = country.force(MOST_ON_ROAD + 1, MOST_ON_ROAD + 1)
    stack = country.put(country.side, start, force)
    earlier = ""
    if not crowd and country.needs(*_TRAFFIC.split(), otherwise=0.2):
        ahead, room = country.pick(country.near(start)), brief.aim[0].name == "large-fills-two-places"
        gone = Force(0, MOST_ON_ROAD - force.total + (not room))
        country.put(country.side, ahead, gone, used=(hexside(start, ahead),))
        earlier = f" This turn, {gone} have already gone from {start} to {ahead}."
    if country.needs("march-through-enemy", otherwise=0.4):
        country.put(country.foe, country.pick(country.empty(country.near(start))), country.force(1, 2))
    country.bystanders()
    points = force.total * country.random.randint(2, 4) + country.random.randrange(force.total)
    prompt = (
        f"{country.side} has {points} Movement Points left.{earlier} The {force} in {start} stay together. "
        "Pick every town that they could move to or attack, or none."
    )
    yield country.position(points=points), {"unit": stack[0], "with_": stack[1:]}, prompt


@maker(
    "moves",
    "legal",
    _TRAFFIC,
    "Find the road that both stacks take.",
    f"Count every unit that uses it this turn, Large and Small alike. It carries {spelled(MOST_ON_ROAD)}.",
)
def room_on_the_road(brief: Brief) -> Iterator[Draft]:
    country = Country(brief)
    middle = country.crossroads(3)
    back, on, *_ = country.shuffled(country.near(middle))
    total = country.pick((4, 5, 5, 6, 6, 7))
    ahead = country.random.randint(2, total - 2)
    marches, words = [], []
    for start, size, path in ((middle, ahead, (on,)), (back, total - ahead, (middle, on))):
        force = country.force(size, size)
        marches.append(March(country.put(country.side, start, force), path))
        words.append(f"{force} along {route_words((start, *path))}")
    country.bystanders([on])
    prompt = f"{country.side} has points to spare. In one turn, may it send {listed(words, 'and then')}?"
    yield country.position(), {"moves": tuple(marches)}, prompt


@maker(
    "stack",
    "excess",
    "five-to-a-town large-fills-two-places",
    "Large and Small units count alike.",
    f"A town may hold {spelled(MOST_IN_TOWN)} when its owner's turn ends.",
)
def too_many_in_town(brief: Brief) -> Iterator[Draft]:
    country = Country(brief)
    town, force = country.crossroads(3), country.force(8, 12)
    country.put(country.side, town, force)
    country.bystanders()
    yield (
        country.position("end"),
        {"hex": town},
        f"{country.side} ends its turn with {force} in {town}. How many must it remove?",
    )


TOPICS = (
    Topic("towns", "Towns", (too_many_in_town,)),
    Topic("cards", "The movement cards", (points_from_cards, next_card)),
    Topic("movement", "Movement", (cost_of_a_move, can_it_go, where_to, room_on_the_road)),
)
