"""How the practice opponent makes the booklet's choices."""

from collections.abc import Iterator
from fractions import Fraction

from tutor.engine.advice import Decision
from tutor.engine.grid import Hex
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.engine.search import explore
from tutor.games.forgotten_war.model.booklet.geography import titled
from tutor.games.forgotten_war.model.counters import CRAFT, TOKENS, UN, Unit
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.series.charts import TWELFTHS
from tutor.games.forgotten_war.model.state import Pos, held_by
from tutor.games.forgotten_war.opponent.front import to_enemy
from tutor.games.forgotten_war.rules.booklet.capacities import shipping_capacity
from tutor.games.forgotten_war.rules.booklet.entry import nearest_the_army
from tutor.games.forgotten_war.rules.booklet.intervention import flexibility
from tutor.games.forgotten_war.rules.booklet.landing_table import landing_sheet
from tutor.games.forgotten_war.rules.booklet.landings import approach, judge_landing
from tutor.games.forgotten_war.rules.booklet.schedule import listings
from tutor.games.forgotten_war.rules.booklet.sea_box import load_of
from tutor.games.forgotten_war.rules.booklet.shipping import open_ports
from tutor.games.forgotten_war.rules.booklet.sources import SOURCE_PORT_SP
from tutor.games.forgotten_war.rules.booklet.victory import lines_held
from tutor.games.forgotten_war.rules.series.dumps import fresh_tokens
from tutor.games.forgotten_war.rules.series.ports import all_ports, port_room
from tutor.games.forgotten_war.rules.series.ships import voyages
from tutor.games.forgotten_war.rules.series.terrain import edges
from tutor.games.forgotten_war.variants.options.nuclear import RESPONSE_LEVELS
from tutor.games.forgotten_war.variants.options.variable_intervention import VARIABLE

PATIENCE = 14
"""The turns that China waits, unless the UN gets as far as the Neck."""
LST_PORTS = 2
"""Those that an invasion sets out to open."""
_BUTTONS = {
    "respond-support": f"Soviet support is worth {in_words(RESPONSE_LEVELS['support'])} victory levels.",
    "combat-mode": "They come ashore ready to fight.",
    "stand": "The beach is defended.",
}


def _goal(position: Pos) -> Hex | None:
    """Inchon's hinterland, while the enemy has it."""
    hexes = [h for town in ("inchon", "seoul") for h in sorted(position.board.place(town))]
    wanted = position.state.scenario in ("5.5", "5.6") and (position.turn < 28 or position.state.scenario == "5.5")
    return hexes[0] if hexes and wanted else None


def _voyage(position: Pos, craft: Unit, goal: Hex) -> Iterator[Decision]:
    """To a friendly port or the best beach when loaded, and otherwise back for more."""
    cargo, tree, distance = load_of(position, [craft]), voyages(position, craft), position.board.distance
    as_port = (
        craft.type == "lst"
        and not any(unit.is_combat for unit in cargo)
        and len(position.marked("lst-port")) < LST_PORTS
    )
    if not (cargo or as_port):
        aep = min(position.board.place("aep"), key=lambda h: (distance(h, craft.hex), h))
        yield Decision(Pick("return", (craft.id,)), "The craft go back for another load.")
        end = min(tree.costs, key=lambda h: (distance(h, aep), h))
    else:
        verb = "open-port" if as_port else "land"
        walk = explore(edges(position, "leg"), position.board.place("seoul") or [goal], limit=20 * TWELFTHS).costs

        def merit(hex_: Hex) -> float:
            there = position.updating([craft.id, *(unit.id for unit in cargo)], hex=hex_)
            if hex_ not in walk or any(
                why.fault for why in judge_landing(there, there.named([craft.id]), verb == "open-port")
            ):
                return -100 - distance(hex_, goal)
            chances = landing_sheet(there, approach(there, hex_, cargo)).chances
            return float(chances.get("success", 0) * 3 - chances.get("failure", 0) * 10) - walk[hex_] / TWELFTHS

        end = max(sorted(tree.costs, key=lambda h: (distance(h, goal), h))[:30], key=merit)
        if (end == craft.hex or craft.moved) and craft.hex in walk:
            yield Decision(Pick(verb, (craft.id,)), f"This is the best beach near {titled(position, goal)}.")
    if end != craft.hex and not craft.moved:
        yield Decision(Pick("move", (craft.id,), tree.path(end)[1:]), "The craft sail on.")


def _invasion(position: Pos, goal: Hex) -> Iterator[Decision]:
    for craft in (unit for unit in position.of(UN) if unit.type in CRAFT and not unit.box):
        if not craft.halted:
            yield from _voyage(position, craft, goal)
    waiting = [unit for unit in position.of(UN) if unit.box == "sea" and not unit.moved]
    aep = min(position.board.place("aep"), key=lambda h: (position.board.distance(h, goal), h))
    lsts = [unit for unit in waiting if unit.type == "lst"]
    beached = [u for u in position.of(UN) if u.type == "lst" and not u.box and not load_of(position, [u])]
    if lsts and len(position.marked("lst-port")) + len(beached) < LST_PORTS:
        yield Decision(Pick("put-to-sea", (lsts[0].id,), (aep,)), "An LST goes in empty, to become a port.")
    for unit in sorted((u for u in waiting if u.is_attack_type), key=lambda u: (-u.ar, -u.strength)):
        yield Decision(Pick("put-to-sea", (unit.id,), (aep,)), "The best troops go in first.")


def _shipments(position: Pos, goal: Hex | None) -> Iterator[Decision]:
    quays = [
        h
        for h in open_ports(position)
        if all_ports(position)[h] >= SOURCE_PORT_SP and h not in position.marked("mushroom-cloud")
    ]
    waiting = [
        u for u in position.of(UN) if u.box in ("sea", "japan") and not (u.moved or u.is_ship or u.is_plane or u.aboard)
    ]
    if not (quays and waiting):
        return
    quays = nearest_the_army(position, waiting[0], quays)
    quays.sort(key=lambda h: goal is not None and position.board.distance(h, goal) > 8)
    capacity, spent = shipping_capacity(position).value, position.state.shipped

    def supply(share: Fraction) -> Iterator[Decision]:
        for dump in sorted((u for u in waiting if u.is_dump), key=lambda u: u.box != "sea"):
            for quay in quays[:4]:
                tokens = min(
                    int(min(capacity * share - spent, port_room(position, quay, UN)) * TOKENS), fresh_tokens(dump)
                )
                if tokens > 0:
                    yield Decision(Pick("ship", (dump.id,), (quay,), tokens), "The army needs supply.")

    if sum(unit.sp for unit in position.of(UN) if unit.is_ashore) < (2 if goal else 8):
        yield from supply(Fraction(2, 5))
    for unit in sorted(
        (u for u in waiting if not u.is_dump), key=lambda u: (u.box != "sea", not u.is_hq, u.is_repl, -u.ar)
    ):
        for quay in quays[:4]:
            yield Decision(Pick("ship", (unit.id,), (quay,)), f"{unit.id} is wanted in Korea.")
    yield from supply(Fraction(1))


def _ship_strikes(position: Pos, offer: Offer) -> Iterator[Decision]:
    """Only loaded craft are worth the flak and the fighters."""
    for pick in offer.options():
        if any(unit.aboard and not unit.is_plane for unit in position.at(pick.hexes[0])):
            yield Decision(pick, f"Attacks the loaded craft in {pick.hexes[0]}.")


def _wishes(choice: Choice) -> Iterator[Decision]:
    position: Pos = choice.position
    verbs = {offer.verb for offer in choice.offers}
    if "intervene" in verbs:
        ripe = (
            VARIABLE in position.rules.overlays
            or flexibility(position).value >= PATIENCE
            or lines_held(position, UN) >= 7
        )
        yield (
            Decision(Pick("intervene"), "The UN has come far enough.")
            if ripe
            else Decision(Pick("delay"), "Each turn of waiting is a hex deeper.")
        )
    bombers = [unit.model.startswith("B-") for unit in position.state.arriving]
    if (place := choice.offer("place")) and any(bombers) and "4.1" in listings(position):
        if bombers[0]:
            yield Decision(Pick("interdict"), "Bombers do most against the Communists' supply.")
        yield from (Decision(pick, "The usual place will do.") for pick in place.options())
    if "place" in verbs or position.state.setting_up:
        yield Decision(Pick("default"), "The usual places will do.")
    if {"break-sanctuary", "default"} <= verbs:
        yield Decision(Pick("default"), "The sanctuary still serves.")
    if offer := choice.offer("bomb-ships"):
        yield from _ship_strikes(position, offer)
    if "aim-1" in verbs:
        yield Decision(Pick("aim-1"), "Landing craft make the best target, where there are any.")
    if all(offer.is_button for offer in choice.offers):
        yield from (Decision(Pick(verb), why) for verb, why in _BUTTONS.items() if verb in verbs)
    if choice.side == UN and position.phase == "movement" and position.state.segment is None and "done" in verbs:
        goal = _goal(position)
        if goal and position.board.place("aep"):
            yield from _invasion(position, goal)
        yield Decision(Pick("roll-landings"), "All the craft are in.")
        if "ship" in verbs:
            yield from _shipments(position, goal)


def booklet_decision(choice: Choice) -> Decision | None:
    return next((wish for wish in _wishes(choice) if choice.check(wish.pick).value), None)


def trainbusting_decision(choice: Choice) -> Decision | None:
    """Planes with nothing better to do go trainbusting. While the armies touch, they wait for the Reaction Phase."""
    position: Pos = choice.position
    if position.phase != "movement" or not choice.offer("trainbust"):
        return None
    in_touch = any(to_enemy(position, choice.side, h) <= 2 for h in held_by(position, choice.side))
    pick = None if in_touch else choice.first_option("trainbust")
    return Decision(pick, "That slows whatever moves behind the enemy's line.") if pick else None
