"""For each air mission, and each barrage on a facility, the questions that must say what play does."""

from pathlib import Path

from tutor.engine.procedure import Choice, Pick, Roll
from tutor.games.forgotten_war.model.phases import acting

MISSIONS = {
    "air-barrage": "barrage",
    "bomb-port": "facility",
    "bomb-base": "facility",
    **dict.fromkeys(("hip-shoot", "hip-shoot-port", "hip-shoot-base"), "hip-shoot"),
    "trainbust": "trainbusting",
    "airlift": "transport",
    "air-drop": "drop",
    "transfer": "transfer",
    "sweep": "sweep",
}


def are_theirs(trial):
    picked = trial.position.named(trial.pick.units)
    return bool(picked) and all(unit.side == acting(trial.position) for unit in picked)


def is_roll(stop, rule):
    return isinstance(stop, Roll) and stop.rule == rule


def unopposed(trial):
    """The mission played up to its own roll or its end, with flak missing. None if planes bar its way."""
    run = trial.play()
    if isinstance(run.pending, Choice) and run.pending.offer("intercept"):
        run.follow([Pick("done")])
        run.read_on()
    if is_roll(run.pending, "OCS 14.4"):
        run.follow([Pick("roll", number=2)])
        run.read_on()
    return None if run.pending and run.pending.rule.startswith(("OCS 14.3", "OCS 14.4")) else run


def flight(trial):
    """What every mission shares: range, interception and flak."""
    mission, (target,) = MISSIONS[trial.pick.verb], trial.pick.hexes
    planes = tuple(unit.id for unit in trial.position.named(trial.pick.units) if unit.is_plane)
    grounds = {"1.2", "2.7b", "OCS 14.1a", "OCS 14.2d", "OCS 14.2e"}
    grounded = any(reason.rule in grounds for reason in trial.stop.check(trial.pick).faults)
    if len(planes) == 1 and (trial.legal or grounded):
        trial.ask("may-fly", unit=planes[0], hex=target, mission=mission).gives(legal=trial.legal)
    if not (trial.legal or (grounded and mission != "transport")):
        return
    asked = trial.ask("flak", units=planes, target=target, mission=mission)
    asked.gives(legal=trial.legal)
    if not trial.legal or ((stop := trial.play().pending) and stop.rule.startswith("OCS 14.3")):
        return
    intercept = stop.offer("intercept") if isinstance(stop, Choice) else None
    asked.gives(interceptors=frozenset(intercept.units if intercept else ()))
    passing = [Pick("done")] if intercept else []
    asked.gives(rolled=is_roll(trial.play(*passing).pending, "OCS 14.4"))
    if asked["rolled"]:
        roll = trial.random.randint(7, 11)
        run = trial.play(*passing, Pick("roll", number=roll))
        hit = is_roll(run.pending, "OCS 14.4f") or any(
            id_ not in run.position.units or run.position.units[id_].lost > trial.position.units[id_].lost
            for id_ in planes
        )
        asked.holds("drm", hit == (roll + asked["drm"] >= 11), f"a {roll} {'hits' if hit else 'misses'}")


def strike(trial):
    verb, position, (target,) = trial.pick.verb, trial.position, trial.pick.hexes
    by_air = verb in MISSIONS
    if not are_theirs(trial) or by_air != any(unit.is_plane for unit in position.named(trial.pick.units)):
        return
    if by_air:
        flight(trial)
    elif target in position.state.barraged or not set(trial.pick.units) <= set(trial.stop.offer(verb).units):
        return
    aim = {"units": trial.pick.units, "target": target, "hip_shoot": verb.startswith("hip")}
    facility = {"port": "port", "base": "air-base"}.get(verb.rpartition("-")[2])
    asked = trial.ask("shell", facility=facility, **aim) if facility else trial.ask("barrage", **aim)
    asked.gives(legal=trial.legal)
    if trial.legal and (run := unopposed(trial)):
        asked.gives(column=run.pending.sheet.column, chances=run.pending.sheet.chances)


def trainbust(trial):
    if are_theirs(trial):
        flight(trial)
    if trial.legal and (run := unopposed(trial)):
        side, (target,) = trial.stop.side, trial.pick.hexes
        asked = trial.ask("trainbusting", strength=int(run.pending.sheet.sums[0].total), side=side)
        if target not in trial.position.marked(kind := f"{side.lower()}-trainbusting"):
            placed = target in trial.play_on(run).position.marked(kind)
            odds = {int(markers) > 0 for markers in asked["chances"]}
            asked.holds("chances", placed in odds, f"a marker is {'' if placed else 'not '}placed")


def transfer(trial):
    if not are_theirs(trial):
        return
    flight(trial)
    asked = trial.ask("transfer", units=trial.pick.units, to=trial.pick.hexes[0])
    asked.gives(legal=trial.legal)
    if trial.legal and (run := unopposed(trial)):
        asked.gives(active=frozenset(unit.id for unit in run.position.named(trial.pick.units) if unit.active))


def airlift(trial):
    if not are_theirs(trial):
        return
    pick, stay = trial.pick, trial.pick.verb == "airlift-and-stay"
    if not stay:
        flight(trial)
    asked = trial.ask("airlift", units=pick.units, to=pick.hexes[0], tokens=pick.number, stay=stay)
    asked.gives(legal=trial.legal)
    if trial.legal and (run := unopposed(trial)):
        before, after = (sum(u.tokens for u in each.at(pick.hexes[0])) for each in (trial.position, run.position))
        asked.gives(tokens=after - before)


def air_drop(trial):
    if not are_theirs(trial):
        return
    flight(trial)
    asked = trial.ask("air-drop", units=trial.pick.units, hex=trial.pick.hexes[0], tokens=trial.pick.number)
    asked.gives(legal=trial.legal)
    if trial.legal and (run := unopposed(trial)) and is_roll(run.pending, "OCS 14.10d"):
        asked.holds("needs", f": {asked['needs']} or more" in run.pending.prompt, run.pending.prompt)


def sweep(trial):
    if are_theirs(trial):
        flight(trial)


def refit(trial):
    if are_theirs(trial):
        trial.ask("refit", units=trial.pick.units).gives(legal=trial.legal)


def escape(trial):
    if trial.legal:
        plane = trial.position.units[trial.stop.units[0]]
        asked = trial.ask(
            "base-capture", unit=plane.id, advance=trial.earlier[0].verb in ("attack", "overrun", "storm")
        )
        if left := trial.after.units.get(plane.id):
            whole = left.lost == plane.lost
            asked.holds("needs", whole == (trial.pick.number >= asked["needs"]), f"it has lost {left.lost}")
            if left.hex != plane.hex:
                asked.lists(left.hex)


def air_round(trial):
    if trial.legal and 12 in trial.stop.outcomes:  # not the loss die
        attacker, defender = trial.stop.units
        active = tuple(trial.after.units[id_].active for id_ in (attacker, defender))
        aborts = {(False, True): "attacker", (True, False): "defender", (False, False): "both"}[active]
        trial.ask("air-combat", attacker=attacker, defender=defender, roll=trial.pick.number).gives(aborts=aborts)


PAIRINGS = {
    "roll OCS 14.3": air_round,
    **dict.fromkeys(("air-barrage", "bomb-port", "bomb-base", "shell-port", "shell-base"), strike),
    **dict.fromkeys(("hip-shoot", "hip-shoot-port", "hip-shoot-base"), strike),
    **dict.fromkeys(("airlift", "airlift-and-stay"), airlift),
    **{pairing.__name__: pairing for pairing in (trainbust, transfer, sweep, refit)},
    "air-drop": air_drop,
    "roll OCS 9.14f": escape,
}
SCENARIOS = (str(Path(__file__).with_name("aloft.yaml")), "forgotten-war/ocs-air/sweep")
