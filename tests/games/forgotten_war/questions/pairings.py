"""For each action on the ground, the questions that must say what play does. No question asks whose turn it is."""

from fractions import Fraction
from pathlib import Path

from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Pick, Roll, rolled
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import combat_units, troops
from tutor.games.forgotten_war.rules.series.movers import turn_faults


def tokens(position, side):
    return sum(unit.tokens for unit in position.of(side))


def faults(trial):
    return {reason.rule for reason in trial.stop.check(trial.pick).faults}


def is_their_turn(trial):
    picked = trial.position.named(trial.pick.units)
    return bool(picked) and not trial.free and not any(turn_faults(trial.position, picked))


def on_offer(trial):
    return bool(trial.pick.units) and set(trial.pick.units) <= set(trial.stop.offer(trial.pick.verb).units)


def is_roll(rule):
    return lambda stop: isinstance(stop, Roll) and stop.rule == rule


def move(trial):
    position, path = trial.position, trial.pick.hexes
    name, unit = trial.pick.units[0], position.units[trial.pick.units[0]]
    if len(trial.pick.units) > 1 or not is_their_turn(trial) or not unit.is_ashore or "OCS 5.4a" in faults(trial):
        return
    fuel = trial.ask("fuel", units=(name,))
    fuel.gives(legal="OCS 12.5" not in faults(trial))
    if not fuel["legal"]:
        return
    asked = trial.ask("move", unit=name, path=path)
    asked.gives(legal=trial.legal)
    if path[-1] != unit.hex:
        clicked = Pick("move", (name,), trial.stop.offer("move").route(Pick("move", (name,)), path[-1]))
        gets_there = trial.stop.check(clicked).value
        trial.ask("get-to", unit=name, hex=path[-1]).gives(legal=gets_there)
        if trial.random.random() < 0.1:
            trial.ask("reach", unit=name).lists(path[-1], when=gets_there or trial.legal)
    if trial.legal and (moved := trial.after.units.get(name)):
        asked.gives(cost=moved.spent - unit.spent)
        if all(other.side == unit.side for hex_ in path for other in position.at(hex_)):
            fuel.gives(tokens=tokens(position, unit.side) - tokens(trial.after, unit.side))


def mode(trial):
    if len(trial.pick.units) == 1 and is_their_turn(trial) and not trial.position.state.setting_up:
        name, wanted = trial.pick.units[0], trial.pick.verb.removesuffix("-mode")
        trial.ask("mode", unit=name, mode=wanted).gives(legal=trial.legal)
        if trial.legal and trial.position.units[name].marker != "dg" and trial.position.units[name].is_combat:
            trial.ask_at(trial.after, "unit", unit=name).gives(mode=wanted)


def done(trial):
    """Stacks lose units as movement ends only if they are over the limit."""
    position = trial.position
    if (position.phase, position.state.segment) == ("movement", None) and not trial.free:
        after = trial.play_on(trial.play()).position
        stacks = [h for h in position.stacks if len(troops(position, h, position.side)) > 1]
        for hex_ in trial.random.sample(stacks, min(len(stacks), 3)):
            kept = all(unit.id in after.units for unit in troops(position, hex_, position.side))
            trial.ask("stack", hex=hex_).gives(legal=kept)


def traced(trial):
    """As the Supply Phase has found, before anything is lost to attrition."""
    position = trial.position
    units = combat_units(position, position.side)
    for unit in trial.random.sample(units, min(len(units), 4)):
        trial.ask("supply", unit=unit.id).gives(supplied=not unit.untraced)
    trial.ask("cut-off", side=position.side).gives(hexes={unit.hex for unit in units if unit.untraced})


def eat(trial):
    position, picked = trial.position, trial.position.named(trial.pick.units)
    if picked and all(unit.oos for unit in picked):
        asked = trial.ask("eat", units=trial.pick.units)
        asked.gives(legal=trial.legal)
        if trial.legal:
            eaten = tokens(position, position.side) - tokens(trial.after, position.side)
            asked.gives(tokens=eaten)
            draw = trial.ask("draw", unit=picked[0].id)
            draw.holds("tokens", draw["tokens"] >= eaten, f"play gives it {eaten}T")


def attrition(trial):
    if not any(pick.verb == "roll" for pick in trial.earlier):
        traced(trial)
    if trial.legal:
        stack, stop = trial.position.named(trial.stop.units), trial.stop
        asked = trial.ask("attrition", hex=stack[0].hex, roll=trial.pick.number)
        after = trial.play_on(trial.play(), until=is_roll(stop.rule)).position
        lost = sum(unit.steps_left for unit in stack) - sum(unit.steps_left for unit in after.named(stop.units))
        asked.gives(steps=lost, chances=stop.sheet.chances, column=stop.sheet.column)


def breakout(trial):
    if trial.position.units[trial.pick.units[0]].side == trial.position.side:
        trial.ask("breakout", unit=trial.pick.units[0]).gives(legal=trial.legal)


def capture(trial):
    pieces = trial.position.named(trial.stop.units)
    if trial.legal and len(pieces) == 1 and not pieces[0].is_plane:
        after, captor = trial.after, trial.stop.side
        asked = trial.ask("capture", unit=pieces[0].id, roll=trial.pick.number)
        asked.gives(tokens=tokens(after, captor) - tokens(trial.position, captor))


def rail(trial):
    position, picked = trial.position, trial.position.named(trial.pick.units)
    if picked[0].side != position.side:
        return
    asked = trial.ask("rail", units=trial.pick.units, to=trial.pick.hexes[0], tokens=trial.pick.number)
    asked.gives(legal=trial.legal)
    if trial.legal:
        cost = trial.after.state.rail_used - position.state.rail_used
        asked.gives(cost=cost)
        trial.ask("detrainable", side=position.side).lists(trial.pick.hexes[0])
        if not any(unit.is_dump for unit in picked):
            cargo = trial.ask("cargo", units=trial.pick.units)
            cargo.holds("sp", cost / Fraction(cargo["sp"]) in (Fraction(1, 2), 1, 2), f"play uses {cost} Rail Cap")


def rebuild(trial):
    position, repls = trial.position, trial.pick.units
    side = position.units[repls[0]].side
    needy = [
        unit for unit in (*position.state.dead, *position.of(side)) if unit.side == side and (unit.lost or not unit.hex)
    ]
    if side != position.side:
        return
    if not trial.legal:
        for unit in needy[:3]:
            trial.ask("rebuild", name=unit.id, repls=repls).gives(legal=False)
        return
    after = trial.play_on(trial.play()).position
    spent = [unit for unit in position.named(repls) if unit.id not in after.units]
    for unit in (unit for unit in needy if unit.is_combat):
        price = trial.ask("rebuild-price", unit=unit.id, repl=spent[0].id)
        if unit.id in after.units and after.units[unit.id] != position.units.get(unit.id):
            trial.ask("rebuild", name=unit.id, repls=repls).gives(legal=True)
            price.gives(legal=True, **{kind: sum(repl.type == kind for repl in spent) for kind in ("pax", "eq")})
        elif unit.no_rebuild:
            price.gives(legal=False)


def attack(trial):
    """Plays the combat with each side's usual choices, and any dice."""
    position, attackers, overrun = trial.position, trial.pick.units, trial.pick.verb == "overrun"
    if not on_offer(trial) or trial.pick.hexes[0] in position.state.attacked or (overrun and not is_their_turn(trial)):
        return
    battle = {"attackers": attackers, "targets": trial.pick.hexes, "overrun": overrun}
    trial.ask("attack", **battle).gives(legal=trial.legal)
    if not trial.legal:
        return
    side, run = acting(position), trial.play()
    if not overrun:
        paid = trial.ask("combat-supply", units=attackers)
        dipped = {id_ for id_ in attackers if run.position.units[id_].stocks != position.units[id_].stocks}
        paid.gives(supplied=True, tokens=tokens(position, side) - tokens(run.position, side), internals=dipped)
    while isinstance(run.pending, Choice):
        run.answer(Pick("default"))
        run.read_on()
    trial.ask("attack", **battle).gives(chances=run.pending.sheet.chances)
    surprise, shift, roll = trial.random.randint(2, 12), trial.random.randint(1, 6), trial.random.randint(2, 12)
    run.answer(rolled(surprise))
    run.read_on()
    if run.pending.rule == "OCS 9.8":
        run.answer(rolled(shift))
        run.read_on()
    asked, sheet = trial.ask("attack", **battle, surprise=surprise, shift=shift, roll=roll), run.pending.sheet
    asked.gives(chances=sheet.chances, column=sheet.sums[2].total, line=sheet.line)
    run.answer(rolled(roll))
    read = run.pending.sheet
    asked.gives(result=position.charts["combat"].rows[read.rows[0]][read.column].value)


def lead(trial):
    """Where all of a hex takes part."""
    position, first = trial.position, trial.earlier[0]
    unit = position.units[trial.pick.units[0]]
    stack = ids(troops(position, unit.hex, trial.stop.side))
    if unit.id in stack and (unit.hex in first.hexes or set(stack) <= set(first.units)):
        trial.ask("leads", unit=unit.id).gives(legal=trial.legal)


def retreat(trial):
    position, first, path = trial.position, trial.earlier[0], trial.pick.hexes
    unit = position.units[trial.pick.units[0]]
    options = [pick.verb for pick in trial.earlier if pick.verb.startswith("retreat-")]
    length = position.board.distance(unit.hex, path[-1])
    if len(trial.pick.units) > 1 or not on_offer(trial) or options[-1] != f"retreat-{length}":
        return
    attacking = unit.side == trial.start.units[first.units[0]].side
    foes = first.hexes if attacking else tuple(u.hex for u in trial.start.named(first.units) if u.is_ashore)
    if first.verb in ("attack", "overrun"):
        asked = trial.ask("retreat", unit=unit.id, path=path, foes=foes)
        asked.gives(legal=trial.legal)
        if trial.legal and all(other.side == unit.side for hex_ in path for other in position.at(hex_)):
            after = trial.after.units.get(unit.id)
            if after or asked["steps"]:  # Crossing into China takes a counter out of the game.
                asked.gives(steps=unit.steps_left - (after.steps_left if after else 0))
            if after:
                asked.gives(dg=after.marker == "dg")


def barrage(trial):
    position, (target,) = trial.position, trial.pick.hexes
    if not on_offer(trial) or target in position.state.barraged:
        return
    roll, firers = trial.random.randint(2, 12), position.named(trial.pick.units)
    asked = trial.ask("barrage", units=trial.pick.units, target=target, roll=roll)
    asked.gives(legal=trial.legal)
    if trial.legal:
        side, run = firers[0].side, trial.play()
        sheet = run.pending.sheet
        asked.gives(
            column=sheet.column, chances=sheet.chances, tokens=tokens(position, side) - tokens(run.position, side)
        )
        after = trial.play_on(trial.play(rolled(roll))).position
        asked.holds("result", asked["result"] != "-" or after.at(target) == position.at(target), "play does harm")
        near = [unit for hex_ in position.board.neighbours[target] for unit in troops(position, hex_, side)]
        if len(near) == len(firers) == 1:
            trial.ask("spots", unit=near[0].id, firer=firers[0].id).gives(legal=asked["spotted"])


def build(trial):
    """Only an engineer works outside its own hex."""
    unit = trial.position.units[trial.pick.units[0]]
    if trial.pick.hexes[0] != unit.hex and (trial.legal or faults(trial) & {"1.3", "OCS 13.8"}):
        trial.ask("engineer", unit=unit.id).gives(legal=trial.legal)


def weather(trial):
    if trial.legal and not is_roll("4.16")(trial.play().pending):
        trial.ask("weather", roll=trial.pick.number).gives(result=trial.after.state.weather)


def initiative(trial):
    """The Communists roll second."""
    if trial.legal and trial.stop.side == COMMUNIST:
        bonus, theirs = trial.ask("initiative-bonus"), trial.earlier[-1].number
        stop, lead_ = trial.play().pending, trial.pick.number + bonus["drm"] - theirs
        winner = stop.side if isinstance(stop, Choice) else None
        expected = COMMUNIST if lead_ > 0 else UN
        bonus.holds("drm", winner == (expected if lead_ else None), f"play gives the initiative to {winner}")


def newcomers(trial):
    before = {unit.id for unit in (*trial.position.units.values(), *trial.position.state.arriving)}
    return [unit for unit in (*trial.after.units.values(), *trial.after.state.arriving) if unit.id not in before]


def supply_roll(trial):
    if trial.legal:
        asked = trial.ask("supply-roll", roll=trial.pick.number)
        asked.gives(sp=sum((unit.sp for unit in newcomers(trial) if unit.is_dump), Fraction(0)))


def repl_roll(trial):
    if trial.legal and trial.stop.sheet:
        asked = trial.ask("repl-roll", side=trial.stop.side, roll=trial.pick.number)
        asked.gives(**{kind: sum(unit.type == kind for unit in newcomers(trial)) for kind in ("pax", "eq")})


PAIRINGS = {
    **dict.fromkeys(("combat-mode", "move-mode", "reserve", "strat"), mode),
    **dict.fromkeys(("attack", "overrun"), attack),
    **dict.fromkeys(("dig", "build-base"), build),
    **dict.fromkeys(("roll 2.4a", "roll 3.3a"), repl_roll),
    **{pairing.__name__: pairing for pairing in (move, done, eat, breakout, rail, rebuild, lead, retreat, barrage)},
    "roll OCS 12.8a": attrition,
    "roll OCS 9.14": capture,
    "roll OCS 2.2": initiative,
    "roll 1.2": weather,
    "roll 2.2": supply_roll,
}
NO_ACTION = {
    "zoc": "Nothing is done to a zone; `move` and `retreat` feel it.",
    "sources": "Nothing is done to a source; `supply` leads to one.",
    "serves": "No HQ is picked; `supply`, `draw` and `rebuild` go through those that serve.",
    "victory": "The sequence of play ends the game.",
    **dict.fromkeys(("hex", "top", "calendar"), "It reads the position."),
}
SCENARIOS = (str(Path(__file__).with_name("rare.yaml")),)
