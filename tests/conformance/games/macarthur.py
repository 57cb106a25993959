"""MacArthur's place in the conformance suite."""

from dataclasses import replace

from tests.games.macarthur.questions.pairings import AGREEMENT
from tutor.conformance import Contest, Entrant, Match
from tutor.games.macarthur.model.charts import whole_deck
from tutor.games.macarthur.model.counters import BLUE, RED
from tutor.games.macarthur.model.state import Reserve
from tutor.games.macarthur.model.towns import garrison, held_by, is_sea, zone_of
from tutor.games.macarthur.rules import bataan, landings, movement, reserves
from tutor.games.macarthur.rules.allocation import is_secret
from tutor.games.macarthur.rules.deck import allowance
from tutor.games.macarthur.rules.victory import objectives

PACKS = {"korea": (15, 8), "new-guinea": (10, 13), "bataan": (12, 11)}


def strength(position, side):
    return len(position.of(side)) + reserves.waiting(position, side).total


def off_zone(position, zone):
    """Red's units that are tied to a zone of Bataan, whether waiting or in a landing area."""
    landing = (unit for unit in position.of(RED) if is_sea(position, unit.hex) and not unit.late)
    return reserves.waiting(position, RED, zone).total + sum(zone_of(position, unit.hex) == zone for unit in landing)


def invariants(before, after):
    state = after.state
    if shared := held_by(after, BLUE) & held_by(after, RED):
        yield f"both sides are in {sorted(shared)}"
    if max(movement.traffic(after).values(), default=0) > 5:
        yield "a road has carried more than five"
    if after.phase == "movement" and max(state.spent, state.spent_on_bataan) > allowance(after):
        yield "more points are spent than the cards give"
    for place, count in state.arrivals.items():
        if count > (landings.capacity(after, place) if is_sea(after, place) else 1):
            yield f"too many have arrived at {place}"
    for unit in after.units.values():
        if (unit.attacking or unit.sheltering or is_sea(after, unit.hex)) and after.phase not in (
            "movement",
            "battles",
        ):
            yield f"{unit.id} is still in a battle"
        was = before.units.get(unit.id)
        if (
            was
            and "set-up" not in before.phase
            and bataan.on_bataan(before, was.hex) > bataan.on_bataan(after, unit.hex)
        ):
            yield f"{unit.id} has left Bataan"
        if unit.side == BLUE and unit.attacking == "Manila":
            yield f"{unit.id} attacks the open city"
        if was and was.landed and before.phase == "movement" and unit.hex != was.hex:
            yield f"{unit.id} took a road on the turn that it landed"
    if state.retreated:
        yield "a retreat outlasted its battle"
    if state.campaign == "bataan" and "set-up" not in before.phase and before.phase != "allocation":
        for zone in range(1, 6):
            if off_zone(after, zone) > off_zone(before, zone):
                yield f"the army off zone {zone} has grown"
    if before.phase == "end" and any(len(garrison(after, town)) > 10 for town in held_by(after, before.side)):
        yield "the turn ended with more than ten in a town"
    for side in (BLUE, RED):
        change = strength(after, side) - strength(before, side)
        if change > (before.phase == "end") or (change and before.phase not in ("movement", "battles", "end")):
            yield f"{side}'s army changed by {change}"
    packs = list(zip((state.blue_cards, state.red_cards), PACKS[state.campaign], strict=True))
    dealt = [card for cards, size in packs for card in cards[:size]]
    if any(dealt.count(card) > whole_deck(after)[card] for card in dealt):
        yield "a card was dealt twice"
    if any(card != cards[n % size] for cards, size in packs for n, card in enumerate(cards)):
        yield "a pack was shuffled"


def disguise(position, side, random):
    """Red's army off other zones."""
    if side == RED or not is_secret(position):
        return position
    pools = [replace(pool, zone=pool.zone % 5 + 1) for pool in position.state.reserves]
    army = reserves.waiting(position, RED)
    return position.with_state(reserves=tuple(random.choice([pools, [Reserve(RED, *army, random.randint(1, 5))]])))


def towns_of(side):
    return lambda position: len(held_by(position, side).intersection(objectives(position)))


KOREA, NEW_GUINEA, BATAAN = (f"macarthur/{name}" for name in PACKS)
ENTRANT = Entrant(
    scenarios=(KOREA, NEW_GUINEA, BATAAN),
    ci=(
        Match(KOREA, 1),
        Match(KOREA, 2, ("breakout",), ("practice", "practice")),
        Match(NEW_GUINEA, 3, ("breakout",), ("practice", "random")),
        Match(BATAAN, 4, ("breakout",), ("random", "practice")),
    ),
    contests=(
        Contest(KOREA, BLUE, towns_of(BLUE), ci_seeds=(0, 1)),
        Contest(NEW_GUINEA, BLUE, towns_of(BLUE), ci_seeds=(0, 1)),
        Contest(BATAAN, RED, towns_of(RED)),
    ),
    agreement=AGREEMENT,
    invariants=invariants,
    disguise=disguise,
    most_steps=10_000,
)
