"""For each of Yalu's actions, in either edition, the questions that must say what play does."""

from collections import Counter
from fractions import Fraction

from tutor.conformance import Agreement
from tutor.engine.playthrough import Playthrough
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Pick, Roll, rolled
from tutor.games.yalu.model.counters import COMMUNIST, UN, enemy_of
from tutor.games.yalu.model.geography import cities
from tutor.games.yalu.model.state import forces, troops
from tutor.games.yalu.play.designation_phase import KINDS
from tutor.games.yalu.rules.attack_supply import asp_left

DIE = range(1, 7)


def lone_unit(trial):
    """The questions take one unit, and do not ask whose turn it is."""
    units = trial.position.named(trial.pick.units)
    return units[0] if len(units) == 1 and (trial.free or units[0].side == trial.stop.side) else None


def clicked(trial, unit):
    """The pick that a click on the last hex would make."""
    verb = trial.pick.verb
    return Pick(verb, (unit.id,), trial.stop.offer(verb).route(Pick(verb, (unit.id,)), trial.pick.hexes[-1]))


def move(trial):
    unit, path = lone_unit(trial), trial.pick.hexes
    if not unit or unit.is_ship:
        return
    asked = trial.ask("move", unit=unit.id, path=path)
    asked.gives(legal=trial.legal)
    if path[-1] != unit.hex:
        gets_there = trial.stop.check(clicked(trial, unit)).value
        trial.ask("get-to", unit=unit.id, hex=path[-1]).gives(legal=gets_there)
        trial.ask("reach", unit=unit.id).lists(path[-1], when=gets_there or trial.legal)
    if not trial.legal or unit.is_guerrilla:
        return
    if path[1:]:
        trial.ask("zoc", side=enemy_of(unit.side)).lists(path[0], when=False)
    after = trial.play_on(trial.play()).position
    moved = after.units[unit.id]
    asked.gives(cost=moved.spent - unit.spent)
    counter = trial.ask_at(after, "unit", unit=unit.id)
    counter.holds("allowance", moved.spent <= Fraction(counter["allowance"]) or not path[1:], f"it spent {moved.spent}")
    if unit.side == COMMUNIST and troops(trial.position, path[-1], COMMUNIST) and path[-1] != unit.hex:
        stacked = not moved.neutralized or unit.neutralized
        trial.ask("room", unit=unit.id).lists(path[-1], when=stacked)
    if moved.hex in cities(after):
        trial.ask_at(after, "hex", hex=moved.hex).gives(control=unit.side)


def infiltrate(trial):
    if not (unit := lone_unit(trial)):
        return
    (to,) = trial.pick.hexes
    asked = trial.ask("infiltrate", unit=unit.id, hex=to)
    asked.gives(legal=trial.legal)
    if trial.legal:
        through = sum(trial.play(rolled(n)).position.units[unit.id].hex == to for n in DIE)
        asked.gives(chance=Fraction(through, 6))


def rail(trial):
    if unit := lone_unit(trial):
        pick = clicked(trial, unit)
        if pick.hexes:
            legal = trial.stop.check(pick).value
            trial.ask("rail", unit=unit.id, hex=trial.pick.hexes[-1]).gives(legal=legal)
            trial.ask("rides", unit=unit.id).lists(trial.pick.hexes[-1], when=legal)


def embark(trial):
    if unit := lone_unit(trial):
        trial.ask("embark", unit=unit.id).gives(legal=trial.legal)


def evacuate(trial):
    if not (unit := lone_unit(trial)):
        return
    asked = trial.ask("evacuate", unit=unit.id)
    asked.gives(legal=trial.legal)
    if trial.legal:
        schedules = [trial.play(rolled(n)).position.state.schedule for n in DIE]
        at_sea = [u for schedule in schedules for arrival in schedule for u in arrival.units if u.id == unit.id]
        asked.gives(survives=len(at_sea), unharmed=sum(u.neutralized == unit.neutralized for u in at_sea))


def regroup(trial):
    if unit := lone_unit(trial):
        trial.ask("regroup", unit=unit.id).gives(legal=trial.legal)


def bug_out(trial):
    if unit := lone_unit(trial):
        asked = trial.ask("bug-out", unit=unit.id, path=trial.pick.hexes)
        asked.gives(legal=trial.legal)
        if trial.legal:
            asked.lists(trial.pick.hexes[-1])


def retreat(trial):
    unit, path = lone_unit(trial), trial.pick.hexes
    if not unit or unit.id not in trial.stop.offer("retreat").picked:
        return  # The question takes it that the unit must retreat.
    trial.ask("retreat", unit=unit.id, path=path).gives(legal=trial.legal)
    if trial.legal:
        trial.ask("retreats", unit=unit.id).lists(path[-1])


def designate(trial):
    """An attack may be designated if some fire could come of it."""
    position, pick, kind = trial.position, trial.pick, KINDS[trial.pick.verb]
    attacks, is_deluxe = position.state.attacks, position.game.name == "yalu"
    if any(set(pick.units) & set(attack.units) for attack in attacks) or (pick.number and not is_deluxe):
        return  # The question is then about the attack as it stands, or has no word for further rolls.
    earlier = [id_ for a in attacks if (set(a.hexes), a.kind) == (set(pick.hexes), kind) for id_ in a.units]
    enemies = [(unit.id,) for h in pick.hexes for unit in troops(position, h, enemy_of(position.side))]
    given = {"attackers": (*pick.units, *earlier), "targets": pick.hexes, "kind": kind, "artillery": pick.number}
    answers = [trial.ask("attack", defenders=some, **given) for some in [(), *enemies]]
    best = max(answers, key=lambda asked: (asked["legal"], asked.answer.values.get("asp", 0)))
    best.gives(legal=trial.legal)
    if trial.legal and not earlier:
        paid = asp_left(position) - asp_left(trial.after)
        trial.ask_at(trial.after, "tracks").gives(asp=asp_left(position) - best["asp"])
        best.gives(asp=paid)
        if position.side == COMMUNIST and paid > pick.number:
            trial.ask("asp", hex=pick.hexes[0]).gives(asp=paid - pick.number)


def _fire_arguments(trial, fire):
    arguments = {"attackers": fire.units, "targets": fire.hexes}
    if trial.position.phase == "assault":
        return arguments
    return arguments | {"kind": trial.position.phase}


def _runners(trial):
    """In a bug-out, the question must be told who is running."""
    if trial.position.phase != "bug-out":
        return ()
    stack = trial.position.named(next(pick for pick in trial.earlier if pick.verb == "bug-out").units)
    return ids(unit for unit in stack if unit.is_combat and not (unit.neutralized or unit.targeted)) or ids(stack)


def fire(trial):
    position, pick = trial.position, trial.pick
    if any(unit.side != trial.stop.side for unit in position.named(pick.units)):
        return
    runners, arguments = _runners(trial), _fire_arguments(trial, pick)
    enemies = runners or [unit.id for h in pick.hexes for unit in troops(position, h, enemy_of(trial.stop.side))]
    choices = [runners, *((id_,) for id_ in enemies)]
    best = max((trial.ask("attack", defenders=some, **arguments) for some in choices), key=lambda a: a["legal"])
    best.gives(legal=trial.legal)


def roll_fire(trial):
    """The sums that play rolls on, and its result."""
    picks = trial.earlier[max(n for n, pick in enumerate(trial.earlier) if pick.verb == "fire") :]
    if any(
        pick.verb not in ("fire", "target") and (pick.verb, pick.units, pick.number) != ("support", (), 0)
        for pick in picks
    ):
        return  # Support that was added has been used up by now.
    attack = next((a for a in trial.position.state.attacks if picks[0].units[0] in a.units), None)
    if attack and (attack.support or attack.air) and picks[-1].verb == "support":
        return  # Committed support was held back.
    defenders = next((pick.units for pick in picks if pick.verb == "target"), _runners(trial))
    arguments = _fire_arguments(trial, picks[0])
    asked = trial.ask("attack", defenders=defenders, roll=trial.pick.number, **arguments)
    firing, target, column, _ = (each.total for each in trial.stop.sheet.sums)
    asked.gives(legal=True, column=column, chances=trial.stop.sheet.chances)
    asked.holds("attack", Fraction(asked["attack"]) == _number(firing), f"play fires {firing}")
    asked.holds("defence", Fraction(asked["defence"]) == _number(target), f"play fires at {target}")
    said = " ".join(reason.text for entry in trial.play().log for reason in entry.reasons)
    asked.holds("result", f"gives {asked['result'].replace('none', 'no effect')}." in said, said)


def _number(total):
    fractions = {"¼": Fraction(1, 4), "½": Fraction(1, 2), "¾": Fraction(3, 4)}
    return int(total.rstrip("¼½¾") or 0) + fractions.get(total[-1], 0)


def bombard(trial):
    (hex_,), position = trial.pick.hexes, trial.position
    asked = trial.ask("bombard", target=hex_, support=trial.pick.units, air=trial.pick.number)
    asked.gives(legal=trial.legal)
    if not trial.legal:
        return
    picks = []
    while isinstance((stop := trial.play(*picks).pending), Choice):
        picks.append(Pick("default"))
    asked.gives(column=stop.sheet.column)
    (name,) = stop.units
    if (
        not position.units[name].neutralized
        and len(troops(position, hex_, COMMUNIST)) == 1
        and not position.units[name].is_conscript
    ):
        fates = Counter(_fate(trial.play(*picks, rolled(n)).position.units.get(name)) for n in DIE)
        asked.gives(chances={fate: Fraction(count, 6) for fate, count in fates.items()})


def _fate(unit):
    if unit is None:
        return "D"
    return "N" if unit.neutralized else "none"


def surprise(trial):
    (name,) = trial.stop.units
    caught = trial.after.units[name].surprised
    asked = trial.ask("surprise", unit=name)
    asked.holds("needs", caught == (trial.pick.number <= asked["needs"]), f"a {trial.pick.number} gives {caught}")


def morale(trial):
    (name,), roll = trial.stop.units, trial.pick.number
    before, after = trial.position.units[name], trial.after.units.get(name)
    passed = after is not None and after.neutralized == (before.neutralized and not before.regrouping)
    asked = trial.ask("morale", unit=name)
    asked.holds("number", passed == (roll <= asked["number"]), f"a {roll} gives {passed}")
    if not before.regrouping:
        trial.ask("supply", unit=name).gives(supplied=False)


def weather(trial):
    """The roll, and then the phases that follow it with no choice made: supply, and what is due to each side."""
    after = trial.play_on(trial.play()).position
    trial.ask("weather", roll=trial.pick.number).gives(weather=after.state.weather)
    run = Playthrough(after, phases=1)
    run.read_on()
    marked = forces(run.position, COMMUNIST)
    trial.ask_at(after, "cut-off", side=COMMUNIST).gives(hexes={unit.hex for unit in marked if unit.isolated})
    for unit in marked[:3]:
        trial.ask_at(after, "supply", unit=unit.id).gives(supplied=not unit.isolated)
    for side, nations in ((COMMUNIST, ("pva", "nkpa")), (UN, ("us", "rok"))):
        start = run.position.but(side=side)
        begun = Playthrough(start, finished=lambda position: position.state.begun)
        while isinstance(begun.pending, Roll):
            begun.roll()
            begun.read_on()
        begun.read_on()
        state = begun.position.state
        claims = Counter(claim.split("-")[0] for claim in state.claims)
        trial.ask_at(start, "replacements", side=side).gives(**{nation: claims[nation] for nation in nations})
        if side == COMMUNIST:
            asked, drafted = trial.ask_at(start, "conscripts"), state.conscripts - start.state.conscripts
            asked.holds("drafted", drafted <= asked["drafted"], f"play drafts {drafted}")
            asked.holds("fielded", claims["conscript"] <= asked["fielded"], f"play fields {claims['conscript']}")


def done(trial):
    """The end of a Movement Phase neutralizes exactly the stacks that are over the limit."""
    position = trial.position
    if position.phase != "movement" or trial.free or not trial.legal:
        return
    after = trial.play_on(trial.play()).position
    for unit in forces(position, position.side):
        if unit.is_division and not unit.neutralized and len(position.at(unit.hex)) > 1:
            trial.ask("stack", hex=unit.hex).gives(legal=not after.units[unit.id].neutralized)


def agreement(weather_rule, fire_rule, surprise_rule, *morale_rules, scenarios=()):
    """A roll goes by the rule that asks for it, which each edition numbers in its own way."""
    pairings = {"move": move, "infiltrate": infiltrate, "rail": rail, "regroup": regroup, "bug-out": bug_out}
    pairings |= {"retreat": retreat, "fire": fire, "bombard": bombard, "done": done, **dict.fromkeys(KINDS, designate)}
    pairings |= {"embark": embark, "evacuate": evacuate}
    rolls = {
        weather_rule: weather,
        fire_rule: roll_fire,
        surprise_rule: surprise,
        **dict.fromkeys(morale_rules, morale),
    }
    return Agreement(
        pairings=pairings | {f"roll {rule}": pairing for rule, pairing in rolls.items()},
        scenarios=scenarios,
        no_action={
            "sources": "It lists where lines may end, and play acts only on whole lines, which `supply` compares.",
            "victory": "Nobody picks anything: the outcome of a game is this question's own ruling.",
        },
    )
