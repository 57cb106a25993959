"""For each of Korea '95's actions, the questions that must say what play does."""

from fractions import Fraction
from pathlib import Path

from tutor.conformance import Agreement
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Pick, Roll, rolled
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.model.stacks import troops

JOURNEYS = ("air-transport", "assault", "raid", "evacuate", "exfiltrate", "place")
INFILTRATIONS = {"tunnel": "tunnel", "river": "river", "follow-up": "seaborne"}


def is_small(trial):
    """Some questions try every hex, which is slow on the whole map."""
    return len(trial.position.board.terrain) < 200


def move(trial):
    name, path, position = trial.pick.units[0], trial.pick.hexes, trial.position
    unit = position.units[name]
    if len(trial.pick.units) > 1 or (position.phase == "reaction" and not unit.is_helicopter):
        return  # The questions take one unit, and do not ask whose phase it is.
    asked = trial.ask("move", unit=name, path=path)
    asked.gives(legal=trial.legal)
    if path[-1] != unit.hex:
        clicked = Pick("move", (name,), trial.stop.offer("move").route(Pick("move", (name,)), path[-1]))
        gets_there = trial.stop.check(clicked).value
        trial.ask("get-to", unit=name, hex=path[-1]).gives(legal=gets_there)
        if trial.random.random() < 0.2:
            trial.ask("reach", unit=name).lists(path[-1], when=gets_there or trial.legal)
    if trial.legal and (moved := trial.play_on(trial.play()).position.units.get(name)) and not unit.is_naval:
        cost = moved.spent - unit.spent
        asked.gives(cost=cost)
        points = trial.ask("allowance", unit=name)
        points.holds("mp", cost <= Fraction(points["mp"]) or len(path) == 1, f"play lets it spend {cost}")


def lift(trial):
    passenger = trial.position.units[trial.pick.units[0]]
    helicopters = [unit for unit in troops(trial.position, passenger.hex, SOUTH) if unit.is_helicopter]
    if len(helicopters) == 1:
        trial.ask("lift", unit=helicopters[0].id, passenger=passenger.id, path=trial.pick.hexes).gives(
            legal=trial.legal
        )


def journey(trial):
    verb, name, to = trial.pick.verb, trial.pick.units[0], trial.pick.hexes[-1]
    trial.ask("may", do=verb, unit=name, hex=to).gives(legal=trial.legal)
    if is_small(trial):
        trial.ask("where", do=verb, unit=name).lists(to, when=trial.legal)
    if trial.legal and verb in INFILTRATIONS:
        attempt(trial, INFILTRATIONS[verb])


def attempt(trial, method):
    name = trial.pick.units[0]
    if isinstance(roll := trial.play().pending, Roll) and roll.units == (name,):
        survived = [n for n in roll.outcomes if name in trial.play(rolled(n)).position.units]
        trial.ask("infiltration", method=method).gives(
            highest=max(survived, default=0), chance=Fraction(len(survived), 6)
        )


def airborne(trial):
    if is_small(trial):
        trial.ask("may", do="airborne", unit=trial.pick.units[0]).gives(legal=trial.legal)


def descend(trial):
    (name,) = trial.earlier[0].units
    if not any(unit.trying for unit in trial.start.units.values()):
        trial.ask_at(trial.start, "may", do="airborne", unit=name, hex=trial.pick.hexes[0]).gives(legal=trial.legal)


def in_place(trial):
    trial.ask("may", do=trial.pick.verb, unit=trial.pick.units[0]).gives(legal=trial.legal)


def air_supply(trial):
    for unit in troops(trial.position, trial.pick.hexes[0], SOUTH):
        trial.ask("may", do="air-supply", unit=unit.id).gives(legal=trial.legal)
        if trial.legal:
            trial.ask_at(trial.after, "supply", unit=unit.id).gives(supplied=True)


def entry(trial):
    position, to = trial.position, trial.pick.hexes[0]
    due = next(a for a in position.state.waiting if a.unit.side == position.side and 0 < a.turn <= position.turn)
    if is_small(trial) or trial.random.random() < 0.02:
        asked = trial.ask("entry", unit=due.unit.id, do=trial.pick.verb, hex=to)
        asked.gives(legal=trial.legal)
        asked.lists(to, when=trial.legal)


def top(trial):
    if trial.legal:
        unit = trial.position.units[trial.pick.units[0]]
        if len({other.side for other in trial.position.at(unit.hex)}) == 1:
            trial.ask_at(trial.after, "stack", hex=unit.hex).gives(top=unit.id)


def done(trial):
    """As a Movement Phase ends, units are lost from the hexes that are overstacked, and from no others."""
    position = trial.position
    if position.phase == "movement" and trial.legal:
        after = trial.play_on(trial.play()).position
        own = {unit.hex for unit in position.of(position.side) if len({u.side for u in position.at(unit.hex)}) == 1}
        for hex_ in sorted(h for h in own if len(position.at(h)) > 1):
            trial.ask("stack", hex=hex_).gives(legal=len(after.at(hex_)) == len(position.at(hex_)))


def air_roll(trial):
    if trial.legal:
        trial.ask("air-points", roll=trial.pick.number).gives(points=trial.after.state.air_points)


def allocate(trial):
    asked = trial.ask("air")
    asked.holds("left", (trial.pick.number <= asked["left"]) == trial.legal, f"play says {trial.legal}")


def interdict(trial):
    (name,) = trial.pick.units
    asked = trial.ask("interdict", unit=name, air=trial.pick.number)
    asked.gives(legal=trial.legal)
    if trial.legal:
        hits = sum(name not in trial.play(rolled(n)).position.units for n in range(1, 7))
        asked.gives(chance=Fraction(hits, 6))


def is_combat_roll(stop):
    return isinstance(stop, Roll) and stop.rule == "7.2"


def declared(position, picks):
    """The arguments of `attack` for the picks of one combat. `picks` has each with the side that made it."""
    (_, attack), *later = picks
    arguments = {"attackers": attack.units, "targets": attack.hexes}
    for side, pick in later:
        if pick.verb == "chemical":
            arguments["chemical"] = pick.units[0]
        elif pick.verb == "support" and side == position.side:
            arguments |= {"support": pick.units, "air": pick.number}
        elif pick.verb == "support":
            arguments |= {"defence_support": pick.units, "defence_air": pick.number}
    return arguments


def picks_of(bookmark):
    return [(record.side, record.pick) for record in bookmark.answers]


def attack(trial):
    """Plays the whole combat, with any support and any result."""
    attackers, (target,) = trial.pick.units, trial.pick.hexes
    if not attackers:
        return
    if not trial.legal:
        trial.ask("attack", attackers=attackers, targets=(target,)).gives(legal=False)
        return
    trial.ask("targets", unit=attackers[0]).lists(target)
    run = trial.play_on(trial.play(), until=is_combat_roll)
    if run.pending is None:
        picks = [(entry.side, entry.pick) for entry in run.log if entry.pick]
        if all(pick.verb in ("attack", "done") for _, pick in picks):
            trial.ask("attack", attackers=attackers, targets=(target,)).gives(legal=False)
        return
    position, sheet, roll = run.position, run.pending.sheet, trial.random.randint(1, 6)
    asked = trial.ask_at(position, "attack", **declared(position, picks_of(run.bookmark)), roll=roll)
    asked.gives(legal=True, chances=sheet.chances, column=sheet.sums[2].total)
    run.answer(rolled(roll))
    read = run.pending.sheet
    asked.gives(result=position.charts[read.chart].rows[read.rows[0]][read.column].value)
    aftermath(trial, run, position, {"attackers": attackers, "target": target, "result": asked["result"]})


def aftermath(trial, run, before, combat):
    run.read_on()
    trial.play_on(run, until=lambda stop: isinstance(stop, Choice) and stop.offer("advance"))
    picks, after = [entry.pick for entry in run.log if entry.pick], run.position
    lose = tuple(name for pick in picks if pick.verb == "lose" for name in pick.units)
    posts = {unit.hex for unit in before.named(combat["attackers"])}
    retreats = [pick for pick in picks if pick.verb in ("retreat", "airlift", "displace")]
    defenders = troops(before, combat["target"], NORTH if before.side == SOUTH else SOUTH)
    if combat["result"] in ("AE", "AX", "EX"):
        asked = trial.ask_at(before, "losses", **combat)
        lost = sum(unit.cf for unit in before.named(combat["attackers"]) if unit.id not in after.units)
        asked.holds("attacker", lost >= asked["attacker"], f"play takes {lost}")
    if any(pick.verb != "retreat" or pick.hexes[-1] in posts for pick in retreats):
        return  # The question takes the losers to keep out of the way where they can.
    offer = run.pending.offer("advance") if run.pending else None
    near = (unit for post in posts for h in before.board.neighbours[post] for unit in before.at(h))
    for name in dict.fromkeys([*combat["attackers"], *ids(defenders), *ids(near)][:6]):
        ends = set()
        if offer and name in after.units:
            ends = {hex_ for hex_, _ in offer.guide(Pick("advance", (name,))).tints}
            first = trial.random.choice([combat["target"], *sorted(posts)])
            tried = offer.route(Pick("advance", (name,)), trial.random.choice([first, *sorted(ends)])) or (first,)
            legal = run.pending.check(Pick("advance", (name,), tried)).value
            trial.ask_at(before, "advance", unit=name, path=tried, lose=lose, **combat).gives(legal=legal)
        trial.ask_at(before, "advances", unit=name, lose=lose, **combat).gives(hexes=ends)


def support(trial):
    picks = [*picks_of(trial.bookmark), (trial.stop.side, trial.pick)]
    asked = trial.ask("attack", **declared(trial.position, picks))
    # With support that is allowed, the odds are worked out, even if they are too low.
    asked.holds("attack", (asked["attack"] is not None) == trial.legal, f"play says {trial.legal}")


def combat_so_far(trial):
    """The attack that is being fought, and its result."""
    picks = picks_of(trial.bookmark)
    attack, roll = trial.earlier[0], next(pick for pick in trial.earlier if pick.verb == "roll")
    position = trial.start
    for pick in (pick for pick in trial.earlier if pick.verb == "air-supply"):
        position = position.updating(ids(troops(position, pick.hexes[0], SOUTH)), supplied_by="air-supply")
    result = trial.ask_at(position, "attack", **declared(position, picks), roll=roll.number)["result"]
    return {"attackers": attack.units, "target": attack.hexes[0], "result": result}


def lose(trial):
    if trial.pick.units and trial.position.units[trial.pick.units[0]].side == trial.stop.side:
        trial.ask_at(trial.start, "losses", lose=trial.pick.units, **combat_so_far(trial)).gives(legal=trial.legal)


def retreat(trial):
    (name,), offer, attack = trial.pick.units, trial.stop.offer("retreat"), trial.earlier[0]
    if name not in offer.units:
        return
    repulsed = trial.stop.side == trial.position.side
    enemy = {"target": attack.hexes[0]} if repulsed else {"attackers": ids(trial.position.named(attack.units))}
    trial.ask("retreat", unit=name, path=trial.pick.hexes, length=offer.length, **enemy).gives(legal=trial.legal)
    ends = {hex_ for hex_, _ in offer.guide(Pick("retreat", (name,))).tints}
    trial.ask("retreats", unit=name, length=offer.length, **enemy).gives(hexes=ends)


def eliminate(trial):
    (name,) = trial.pick.units
    if trial.legal:
        run, roll = trial.play(), trial.random.randint(1, 6)
        asked = trial.ask("replacement", unit=name, roll=roll)
        asked.gives(eligible=isinstance(run.pending, Roll))
        if isinstance(run.pending, Roll):
            waiting = trial.play(rolled(roll)).position.state.waiting
            asked.gives(turn=next((arrival.turn for arrival in waiting if arrival.unit.id == name), None))


AGREEMENT = Agreement(
    pairings={
        **dict.fromkeys((*JOURNEYS, *INFILTRATIONS, "seaborne", "pre-war"), journey),
        **dict.fromkeys(("embark", "withdraw", "join"), in_place),
        **dict.fromkeys(("enter", "land", "drop"), entry),
        **dict.fromkeys(("support", "chemical"), support),
        "roll 8.12": air_roll,
        "air-supply": air_supply,
        **{pairing.__name__: pairing for pairing in (move, lift, airborne, descend, top, done, allocate, interdict)},
        **{pairing.__name__: pairing for pairing in (attack, lose, retreat, eliminate)},
    },
    scenarios=(str(Path(__file__).with_name("overstacked.yaml")),),
    no_action={
        "zoc": "The game has no zones.",
        "cut-off": "It sums up `supply`, which is paired.",
        "sources": "Nothing is done to a source.",
        "table": "It reads the cell that `attack`, which is paired, reads.",
        "victory": "Play ends by the calendar.",
        **dict.fromkeys(("unit", "hex", "phase", "distance"), "It reads the position."),
    },
)
