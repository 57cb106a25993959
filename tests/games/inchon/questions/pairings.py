"""For each of Inchon's actions, the questions that must say what play does."""

from dataclasses import replace
from fractions import Fraction

from tutor.conformance import Agreement
from tutor.engine.playthrough import Playthrough
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Roll, rolled
from tutor.games.inchon.model.counters import NKPA, UN, enemy_of
from tutor.games.inchon.model.schedule import units_of, waiting
from tutor.games.inchon.model.state import ground_units, troops

FACES = range(1, 7)


def is_small(trial):
    """Some questions try every hex, which is slow on the whole map."""
    return len(trial.position.board.terrain) < 200


def is_own(trial):
    """The questions do not ask whose phase it is."""
    return trial.free or all(unit.side == trial.stop.side for unit in trial.position.named(trial.pick.units))


def rolls_under(rule):
    return lambda stop: isinstance(stop, Roll) and stop.rule == rule


def move(trial):
    (name, *others), path, position = trial.pick.units, trial.pick.hexes, trial.position
    unit = position.units[name]
    if not is_own(trial):
        return
    asked = trial.ask("move", unit=name, path=path, with_=tuple(others))
    if trial.stop.offer("attempt") and any(trial.stop.check(Pick("attempt", (id_,))).value for id_ in trial.pick.units):
        return  # The question takes a roll to move as passed.
    asked.gives(legal=trial.legal)
    if not others and path[-1] != unit.hex:
        clicked = Pick("move", (name,), trial.stop.offer("move").route(Pick("move", (name,)), path[-1]))
        gets_there = trial.stop.check(clicked).value
        trial.ask("get-to", unit=name, hex=path[-1]).gives(legal=gets_there)
        if trial.random.random() < 0.2:
            trial.ask("reach", unit=name).lists(path[-1], when=gets_there or trial.legal)
    if trial.legal and trial.after.units[name].hex == path[-1]:
        asked.gives(cost=max(trial.after.units[id_].spent - position.units[id_].spent for id_ in trial.pick.units))
        held = trial.ask_at(trial.after, "objectives", side=unit.side)["hexes"]
        trial.ask("objectives", side=unit.side, unit=name, path=path).gives(hexes=held)
        if path[1:] and not unit.is_ship and unit.type != "commando":
            trial.ask("zoc", side=enemy_of(unit.side)).lists(path[0], when=False)


def place(trial):
    if len(trial.pick.units) == 1 and is_own(trial):
        asked = trial.ask("set-up", unit=trial.pick.units[0], hex=trial.pick.hexes[-1])
        asked.gives(legal=trial.legal)
        if trial.legal:
            asked.lists(trial.pick.hexes[-1])


def dig(trial):
    (name,) = trial.pick.units
    if is_own(trial):
        trial.ask("build", unit=name).gives(legal=trial.legal)
    if trial.legal:
        trial.ask_at(trial.after, "position", hex=trial.position.units[name].hex).gives(stage="started")


def attempt(trial):
    (name,) = trial.pick.units
    if trial.legal:
        passed = sum(name in trial.play(rolled(face)).position.state.moving for face in FACES)
        trial.ask("reaction", unit=name).gives(chance=Fraction(passed, 6))


def declared(bookmark):
    """The arguments of `attack` for the picks of one battle so far."""
    attack, *later = (record for record in bookmark.answers if record.pick.verb in ("attack", "support"))
    arguments = {"attackers": attack.pick.units, "targets": attack.pick.hexes}
    for record in later:
        arguments |= fire(record.pick, record.side == attack.side)
    return arguments


def fire(pick, attacking):
    if attacking:
        return {"support": pick.units, "air": pick.number}
    return {"defence_support": pick.units, "defence_air": pick.number}


def attack(trial):
    """Plays on to the result, with any support."""
    attackers, targets = trial.pick.units, trial.pick.hexes
    landings_owed = not trial.free and (offer := trial.stop.offer("land")) and next(offer.options(), None)
    if not attackers or not targets or not is_own(trial) or landings_owed:
        return
    trial.ask("attack", attackers=attackers, targets=targets).gives(legal=trial.legal)
    if not trial.legal:
        return
    for unit in trial.position.named(attackers):
        if not unit.is_gun:
            trial.ask("targets", unit=unit.id).lists(targets[0])
    run = trial.play_on(trial.play(), until=rolls_under("10.5F"))
    sheet, roll = run.pending.sheet, trial.random.choice(FACES)
    asked = trial.ask("attack", **declared(run.bookmark), roll=roll)
    asked.gives(legal=True, chances=sheet.chances, column=sheet.column)
    run.answer(rolled(roll))
    read = run.pending.sheet
    asked.gives(result=trial.position.charts[read.chart].rows[read.rows[0]][read.column].value)


def support(trial):
    if trial.earlier[0].verb != "attack":
        return  # The usual landing makes its attack with no pick to read it from.
    battle = declared(trial.bookmark)
    attacking = trial.stop.side == trial.position.units[battle["attackers"][0]].side
    trial.ask("attack", **battle | fire(trial.pick, attacking)).gives(legal=trial.legal)


def shock_chances(trial, rule, names):
    """Each unit's chance of being shocked by the checks that follow the pick, found by trying every face."""
    chances, passed = dict.fromkeys(names, Fraction(0)), []
    while rolls_under(rule)(roll := trial.play(*passed).pending):
        (name,) = roll.units
        shocked = sum(trial.play(*passed, rolled(face)).position.units[name].shocked for face in FACES)
        chances[name] = Fraction(shocked, 6)
        passed.append(rolled(1))
    return chances


def bombard(trial):
    position, (target,) = trial.position, trial.pick.hexes
    if not is_own(trial) or not (trial.pick.units or trial.pick.number):
        return
    plan = {"target": target, "support": trial.pick.units, "air": trial.pick.number}
    seen = position.game.view(position, position.side)
    if trial.free or trial.pick.units or position.side == UN:
        trial.ask_at(seen, "bombard", **plan).gives(legal=trial.legal)
    if not trial.legal:
        return
    asked, enemies = trial.ask("bombard", **plan), troops(position, target, enemy_of(position.side))
    if asked["legal"]:
        asked.gives(shock=shock_chances(trial, "11.5A", ids(enemies)))
    trial.ask_at(trial.after, "air").gives(left=trial.ask("air")["left"] - trial.pick.number)


def retreat(trial):
    offer, path = trial.stop.offer("retreat"), trial.pick.hexes
    name, *others = offer.units
    attack = next((pick for pick in trial.earlier if pick.verb == "attack"), None)
    if attack is None or set(trial.pick.units) != set(offer.units) or len(path) != offer.length:
        return
    attacking = name in attack.units
    guns = [id_ for pick in trial.earlier if pick.verb == "support" for id_ in pick.units]
    hexes = {unit.hex for unit in trial.start.named((*attack.units, *guns))} if attacking else set(attack.hexes)
    if len(hexes) > 1:
        return  # Stacks that retreat at once hold no hex open for each other, and the question takes one stack.
    trial.ask("retreat", unit=name, path=path, with_=tuple(others)).gives(legal=trial.legal)
    if not others:
        trial.ask("retreats", unit=name, length=offer.length).gives(hexes={pick.hexes[-1] for pick in offer.options()})


def rebuild(trial):
    (name,) = trial.pick.units
    if is_own(trial) and not any(pick.verb == "replace" for pick in trial.earlier):
        trial.ask("replacement", unit=name).gives(legal=trial.legal)
        able = trial.position.named(trial.stop.offer("replace").units)
        trial.ask("replacements", side=trial.stop.side).gives(hexes={unit.hex for unit in able})


def entry(trial):
    position, (to,) = trial.position, trial.pick.hexes
    if trial.pick.verb == "raid":
        group = waiting(position, "coast")[0]
    else:
        group = next(group for group in position.state.schedule if trial.stop.prompt.startswith(f"{group.name} "))
    if not any(pick.verb.startswith("enter") for pick in trial.earlier):
        asked = trial.ask("entry", unit=group.units[0].id, hex=to)
        asked.gives(legal=trial.legal)
        asked.lists(to, when=trial.legal)


def airdrop(trial):
    trial.ask("airdrop", hexes=trial.pick.hexes).gives(legal=trial.legal)


def shell(trial):
    units = trial.position.named(trial.pick.units)
    guns, ships = ids(u for u in units if u.side == NKPA), ids(u for u in units if u.side == UN)
    if len(ships) != 1:
        return
    asked = trial.ask("shell", guns=guns, ship=ships[0])
    asked.gives(legal=trial.legal)
    if trial.legal:
        hits = Fraction(sum(ships[0] not in trial.play(rolled(face)).position.units for face in FACES), 6)
        asked.gives(chances={fate: chance for fate, chance in (("damaged", hits), ("unharmed", 1 - hits)) if chance})
        trial.ask("sight", unit=guns[0], hex=trial.position.units[ships[0]].hex).gives(clear=True)


def outcomes(trial):
    """At a roll, the position that each face leads to."""
    return [replace(trial, pick=rolled(face)).after for face in FACES]


def weather_roll(trial):
    bad = sum(position.state.weather == "bad" for position in outcomes(trial))
    trial.ask("weather").gives(chance=Fraction(bad, 6))


def tank_roll(trial):
    away = len(waiting(trial.position, "roll"))
    came = sum(len(waiting(position, "roll")) < away for position in outcomes(trial))
    trial.ask("105th").gives(roll=came, chance=Fraction(came, 6))


def mine_roll(trial):
    (name,) = trial.stop.units
    if not trial.position.units[name].shocked:
        shocked = sum(position.units[name].shocked for position in outcomes(trial))
        trial.ask("mines", units=(name,)).gives(shock={name: Fraction(shocked, 6)})


def whole_phase(trial, position):
    run = Playthrough(position, phases=1, seed=trial.random.getrandbits(32))
    run.read_on()
    return trial.play_on(run).position


def supply_phase(trial, before, after):
    if "16.5" in (overlay.name for overlay in before.rules.overlays):
        return  # The UN picks a beach to supply, after the question has been asked.
    units = ground_units(before, before.side)
    if any(unit.id not in after.units for unit in units):
        return  # A unit that starved may have held a line open.
    for unit in units[:8]:
        trial.ask_at(before, "supply", unit=unit.id).gives(supplied=not after.units[unit.id].oos)
    if is_small(trial):
        marked = {unit.hex for unit in units if after.units[unit.id].oos}
        trial.ask_at(before, "cut-off", side=before.side).gives(hexes=marked)


def new_units_phase(trial, before, after):
    for unit in units_of(waiting(before, "inchon", "edge", "sea")):
        if unit.side == before.side:
            asked, came = trial.ask_at(before, "arrival", unit=unit.id), unit.id in after.units
            asked.holds("turn", (asked["turn"] == before.turn) == came, f"it {'comes' if came else 'waits'} in play")


def done(trial):
    """Ending a phase checks the stacks, and leads on to the phases in which nothing need be picked."""
    position = trial.position
    if not trial.legal or trial.free or trial.earlier or position.phase not in ("movement", "combat", "second-landing"):
        return
    after = trial.play_on(trial.play()).position
    if position.phase == "movement":
        for hex_ in sorted(h for h in position.stacks if len(position.at(h)) > 1)[:12]:
            trial.ask("stack", hex=hex_).gives(legal=len(after.at(hex_)) == len(position.at(hex_)))
    while after.phase in ("shock-removal", "supply", "new-units") and after.game.next_action(after):
        before, after = after, whole_phase(trial, after)
        if before.phase == "supply":
            supply_phase(trial, before, after)
        elif before.phase == "new-units":
            new_units_phase(trial, before, after)
        elif after.turn > before.turn and after.state.weather == "good":
            trial.ask_at(before, "air").gives(next_turn=after.state.air_points)
    trial.ask_at(after, "victory").gives(over=after.game.next_action(after) is None)


AGREEMENT = Agreement(
    pairings={
        **{pairing.__name__: pairing for pairing in (move, place, dig, attempt, attack, support, bombard, retreat)},
        **{pairing.__name__: pairing for pairing in (airdrop, shell, done)},
        "replace": rebuild,
        **dict.fromkeys(("enter", "enter-all", "raid"), entry),
        "roll 7.8B": tank_roll,
        "roll 16.3C": weather_roll,
        "roll 16.7B": mine_roll,
    },
    no_action={
        "builders": "It sums up `build`, which is paired.",
        "sources": "Nothing is done to a source.",
        **dict.fromkeys(("counter", "unit", "hex", "phase"), "It reads the position."),
    },
)
