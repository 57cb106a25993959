"""For each action at sea, and for arrivals and China's entry, the questions that must say what play does."""

from fractions import Fraction
from pathlib import Path

from tutor.engine.procedure import Choice, Pick, Roll, rolled
from tutor.games.forgotten_war.model.booklet.geography import box_at
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import troops


def is_ours(trial):
    picked = trial.position.named(trial.pick.units)
    return bool(picked) and all(unit.side == acting(trial.position) for unit in picked)


def ship(trial):
    if not is_ours(trial):
        return
    pick, state = trial.pick, trial.position.state
    asked = trial.ask("ship", units=pick.units, to=pick.hexes[0], tokens=pick.number)
    asked.gives(legal=trial.legal)
    if trial.legal:
        after = trial.after.state
        asked.gives(cost=after.shipped - state.shipped)
        most = trial.ask("capacities")
        most.holds("shipping", after.shipped <= Fraction(most["shipping"]), f"play ships {after.shipped}")
        if not box_at(trial.position, to := pick.hexes[0]):
            port, used = trial.ask("port", hex=to, side=UN), after.port_used[to]
            alone = len(pick.units) == 1 and to not in state.port_used and Fraction(port["sp"]) > 0
            port.holds("sp", alone or used <= Fraction(port["sp"]), f"play puts {used} through it")


def put_to_sea(trial):
    pick = trial.pick
    if is_ours(trial) and trial.position.phase == "movement":  # The question takes it to be that phase.
        trial.ask("put-to-sea", units=pick.units, to=pick.hexes[0], tokens=pick.number).gives(legal=trial.legal)


def land(trial):
    if not is_ours(trial):
        return
    asked = trial.ask("land", units=trial.pick.units, as_port=trial.pick.verb == "open-port")
    asked.gives(legal=trial.legal)
    if not trial.legal or trial.position.state.waves:
        return
    run = trial.play()
    while isinstance(run.pending, Choice):
        run.follow([Pick("combat-mode")])
        run.read_on()
    if isinstance(run.pending, Roll):
        asked.gives(chances=run.pending.sheet.chances)
    elif not run.position.state.waves:
        asked.gives(chances={"success": Fraction(1)})


def landing_roll(trial):
    """Of a lone craft on plain ground, with nothing near it."""
    position = trial.position
    craft, *others = position.named(trial.stop.units)
    load = [unit for unit in position.at(craft.hex) if unit.aboard == craft.id and unit.is_combat]
    plain = position.board.terrain[craft.hex] == "open" and trial.stop.sheet.rows == ("open-or-village",)
    if not trial.legal or others or not (load and plain) or any(u.type in ("sag", "carrier") for u in position.of(UN)):
        return
    near = [unit for h in position.board.neighbours[craft.hex] for unit in troops(position, h, COMMUNIST)]
    facts = {
        "enemy_adjacent": any(unit.is_attack_type for unit in near),
        "north": trial.ask("north", hex=craft.hex)["north"],
        "all_marine": all(unit.nationality == "usmc" or unit.type == "marine" for unit in load),
    }
    left = {craft.id, load[0].id} & trial.after.units.keys()
    result = ("failure", "mixed", "success")[len(left)]
    trial.ask("landing", terrain="open", roll=trial.pick.number, **facts).gives(result=result)


def bomb_ships(trial):
    ships = [unit for unit in trial.position.at(trial.pick.hexes[0]) if unit.is_ship]
    if not is_ours(trial) or len(ships) != 1:
        return
    asked = trial.ask("bomb-ships", units=trial.pick.units, ship=ships[0].id)
    asked.gives(legal=trial.legal)
    if trial.legal and isinstance(trial.play().pending, Roll):
        stop = trial.play(rolled(2)).pending
        if isinstance(stop, Roll) and stop.rule == "OCS 18.3c":
            asked.gives(column=stop.sheet.column, chances=stop.sheet.chances)


def place(trial):
    state, hex_ = trial.position.state, trial.pick.hexes[0]
    if trial.earlier or trial.pick.number or state.setting_up or trial.position.phase != "reinforcement":
        return
    if state.infiltrating and trial.position.board.place("china"):
        trial.ask("infiltration", hex=hex_).gives(legal=trial.legal)
    elif state.arriving and (unit := state.arriving[0]).is_combat and not unit.hex:
        asked = trial.ask("entry-hexes", unit=unit.id)
        asked.lists(hex_, when=trial.legal)
        asked.gives(legal=True)


def entry_roll(trial):
    if trial.legal and trial.stop.sheet:
        stop = trial.play().pending
        offered = isinstance(stop, Choice) and bool(stop.offer("intervene"))
        asked = trial.ask("intervention-roll", roll=trial.pick.number)
        asked.holds("result", offered == (asked["result"] != "none"), f"play offers entry: {offered}")


def no_place(trial):
    """An arrival that waits a turn had no entry hex."""
    before = trial.position.state.held_up
    for unit in trial.after.state.held_up[len(before) :] if trial.legal and trial.position.state.arriving else ():
        if unit.is_combat and not unit.hex:
            trial.ask_at(trial.after, "entry-hexes", unit=unit.id).gives(legal=False)


PAIRINGS = {
    "ship": ship,
    "put-to-sea": put_to_sea,
    "land": land,
    "open-port": land,
    "roll 3.8": landing_roll,
    "bomb-ships": bomb_ships,
    "place": place,
    "default": no_place,
    "roll 4.2b": entry_roll,
}
NO_ACTION = {
    "north": "It states a fact of the map.",
    "arrivals": "It reads the schedule ahead, on which nobody decides.",
    "fleet-roll": "It gives the chance over several turns' rolls.",
    "perimeter": "The count is made with no choice and no roll.",
}
SCENARIOS = tuple(str(path) for path in sorted(Path(__file__).parent.glob("sea-*.yaml")))
