"""For each of MacArthur's actions, the questions that must say what play does."""

from dataclasses import replace
from fractions import Fraction

from tutor.conformance import Agreement
from tutor.engine.dice import faces
from tutor.engine.playthrough import Playthrough
from tutor.engine.position import ids
from tutor.engine.procedure import NEXT, Note, Pick, Roll, rolled
from tutor.games.macarthur.model.counters import BLUE, Force
from tutor.games.macarthur.model.towns import attackers_of, garrison, under_attack
from tutor.games.macarthur.questions.battles import Dice
from tutor.games.macarthur.questions.general import March
from tutor.games.macarthur.rules.reserves import waiting


def spent(position):
    return position.state.spent + position.state.spent_on_bataan


def move(trial):
    (name, *others), path, position = trial.pick.units, trial.pick.hexes, trial.position
    side, stack = position.units[name].side, {"unit": name, "with_": tuple(others)}
    if side != position.side and not trial.stop.offer("move").units.count(name):
        return  # The questions do not ask whose turn it is.
    asked = trial.ask("move", path=path, **stack)
    asked.gives(legal=trial.legal)
    if path[-1] != position.units[name].hex:
        clicked = replace(trial.pick, hexes=trial.stop.offer("move").route(Pick("move", trial.pick.units), path[-1]))
        trial.ask("reach", **stack).lists(path[-1], when=trial.legal or trial.stop.check(clicked).value)
    if trial.legal and side == position.side:
        cost = spent(trial.after) - spent(position)
        asked.gives(cost=cost)
        trial.ask_at(trial.after, "points").gives(spent=trial.ask("points")["spent"] + cost)
        whole_turn(trial, cost)
        if attackers_of(trial.after, path[-1]):
            may_be_fought(trial, trial.after, path[-1])


def whole_turn(trial, cost):
    """As a turn's only move, it is legal unless its attack would be called off or its town thinned out."""
    after, town = trial.after, trial.pick.hexes[-1]
    stands = not is_called_off(after, town) if attackers_of(after, town) else len(garrison(after, town)) <= 10
    trial.ask("moves", moves=(March(trial.pick.units, trial.pick.hexes),)).gives(legal=stands, cost=cost)


def may_be_fought(trial, position, town):
    attackers, fought = attackers_of(position, town), not is_called_off(position, town)
    trial.ask_at(position, "attack", attackers=ids(attackers), targets=(town,)).gives(legal=fought)
    if is_plain(position):
        (large, small), defenders = Force.of(attackers), len(garrison(position, town))
        asked = trial.ask("odds", attacker_large=large, attacker_small=small, defender_small=defenders)
        asked.gives(legal=fought)


def is_called_off(position, town):
    battles = position.but(phase="battles")
    return not attackers_of(next(battles.game.next_action(battles)).position, town)


def land(trial):
    side, size, (place,) = trial.position.side, trial.pick.verb.removeprefix("land-"), trial.pick.hexes
    asked = trial.ask("landing", side=side, hex=place, size=size)
    asked.gives(legal=trial.legal)
    if trial.position.board.terrain[place] == "landing-area":
        trial.ask("beaches", side=side, size=size).lists(place, when=trial.legal)
    if not trial.legal:
        return
    stormy = isinstance(trial.play().pending, Roll)
    ends = [trial.play(rolled(face)).position for face in range(1, 7)] if stormy else [trial.after]
    sunk = sum(end.units.keys() == trial.position.units.keys() for end in ends)
    (new,) = (unit for unit in ends[-1].units.values() if unit.id not in trial.position.units)
    asked.gives(cost=spent(ends[-1]) - spent(trial.position), battle=bool(new.attacking), storm=Fraction(sunk, 6))


def drop(trial):
    trial.ask("drop", hex=trial.pick.hexes[0]).gives(legal=trial.legal)
    trial.ask("strips").lists(trial.pick.hexes[0], when=trial.legal)


def leave(trial):
    """A retreat or a breakout. The question takes a way into an enemy town for the one, and any other for the other."""
    (name, *others), path, position = trial.pick.units, trial.pick.hexes, trial.position
    if name not in trial.stop.offer(trial.pick.verb).units:
        return
    side = position.units[name].side
    opposed = any(unit.side != side for town in path for unit in garrison(position, town))
    meant = replace(trial.pick, verb="breakout" if opposed else "retreat")
    if trial.stop.offer(meant.verb):
        trial.ask("retreat", unit=name, path=path, with_=tuple(others)).gives(legal=trial.stop.check(meant).value)
    asked = trial.ask("retreats", unit=name)
    for verb, key in (("retreat", "hexes"), ("breakout", "breakouts")):
        if offer := trial.stop.offer(verb):
            asked.gives(**{key: {pick.hexes[0] for pick in offer.options()}})


def is_throw(stop):
    return isinstance(stop, Roll) and stop.rule == "battles"


def round_played(trial, more):
    """The position in which the totals are compared, once both sides have taken their casualties."""
    run = Playthrough(trial.start, trial.procedure, seed=trial.random.getrandbits(32))
    run.resume(trial.bookmark.answers, ())
    run.follow((trial.pick, *more))
    while not (isinstance(run.pending, Note) and run.pending.pause):
        run.answer(NEXT if isinstance(run.pending, Note) else next(run.pending.options()))
    return run.position


def throw(trial):
    """From the attacker's throw to the casualties of that round."""
    position, first = trial.position, trial.position.units[trial.stop.units[0]]
    if not first.attacking or not trial.legal:
        return
    town, attackers, ours = first.attacking, trial.stop.units, faces(trial.pick.number)
    breakout = any(pick.verb == "breakout" and pick.hexes == (town,) for pick in trial.earlier)
    battle = {"attackers": attackers, "targets": (town,), "breakout": breakout}
    defenders = tuple(unit for unit in garrison(position, town) if not unit.sheltering)
    answer, more = trial.play().pending, []
    if is_throw(answer) and answer.units == ids(defenders):
        more.append(rolled(trial.random.choice(sorted(answer.outcomes))))
    theirs = faces(more[0].number) if more else ()
    trial.ask("attack", **battle).gives(legal=True, attack=len(ours), defence=len(theirs))
    if not breakout:
        trial.ask("town", hex=town).gives(dice=len(theirs))
    if position.state.campaign == "new-guinea" and not breakout:
        forces = {"attacker_small": len(attackers), "defender_small": len(defenders)}
        trial.ask("odds", **forces).gives(legal=True, attack=len(ours), defence=len(theirs))
    asked = trial.ask("attack", **battle, dice=Dice(ours, theirs))
    after = round_played(trial, more)
    fallen = Force.of(unit for unit in defenders if unit.id not in after.units)
    hits = asked["casualties"]["defender"]
    trial.ask("throw", dice=ours).gives(casualties=hits, total=sum(ours))
    lost = asked["lost"]["defender"]
    asked.holds("lost", sum(lost.values()) == fallen.total, f"play takes {fallen} from the defender")
    trial.ask("losses", hex=town, casualties=hits).gives(units=fallen.total)


def card(trial):
    side = trial.position.side
    asked = trial.ask("card", side=side)
    asked.gives(chances=trial.stop.outcomes)
    if trial.legal:
        other = trial.position.state.red_cards if side == BLUE else trial.position.state.blue_cards
        trial.ask_at(trial.after, "points").gives(points=trial.pick.number + sum(other[-1:]))


def reserve_roll(trial):
    side = trial.position.side
    if trial.position.phase == "end" and trial.legal:
        gained = waiting(trial.after, side).less(waiting(trial.position, side))
        brings = {(0, 0): "nothing", (1, 0): "large", (0, 1): "small"}[gained]
        trial.ask("reserves", side=side, roll=trial.pick.number).gives(throws=True, brings=brings)


def place(trial):
    """Would play let the set-up end, were the units to stand there?"""
    position, town = trial.position, trial.pick.hexes[-1]
    theirs = any(unit.side != position.side for unit in (*position.named(trial.pick.units), *position.at(town)))
    if theirs or position.board.terrain[town] != "town":
        return
    position = position.updating(trial.pick.units, hex=town)
    choice = next(position.game.next_action(position))
    if next(choice.offer("place").options(), None):  # A set-up that nothing can mend is let pass.
        trial.ask_at(position, "set-up", side=position.side).gives(legal=choice.check(Pick("done")).value)


def is_plain(position):
    """Does nothing here add a die, take one away or let a town fall without one? `odds` takes it so."""
    if position.state.campaign == "korea":
        return position.side == BLUE
    return position.state.campaign == "new-guinea"


def done(trial):
    position, side = trial.position, trial.position.side
    if position.phase != "movement" or trial.free:
        return
    for town in under_attack(position, side):
        may_be_fought(trial, position, town)
    if not under_attack(position, side):
        end_of_turn(trial, trial.after.but(phase="end"))


def end_of_turn(trial, position):
    run = Playthrough(position, phases=1, seed=trial.random.getrandbits(32))
    run.read_on()
    after = trial.play_on(run).position
    for town in sorted({unit.hex for unit in position.of(position.side)}):
        removed = len(position.at(town)) - len(after.at(town))
        trial.ask_at(position, "stack", hex=town).gives(legal=not removed, excess=removed)
    trial.ask_at(after, "victory").gives(over=after.game.next_action(after) is None)


AGREEMENT = Agreement(
    pairings={
        **{pairing.__name__: pairing for pairing in (move, drop, place, done)},
        **dict.fromkeys(("land-large", "land-small"), land),
        **dict.fromkeys(("retreat", "breakout"), leave),
        **{f"roll {campaign}.reserves": reserve_roll for campaign in ("korea", "new-guinea", "bataan")},
        "roll battles": throw,
        "roll movement-deck": card,
    },
    no_action={
        "duration": "Play ends by the calendar.",
        **dict.fromkeys(("supply", "cut-off", "air-control"), "It decides a die of `attack`, which is paired."),
        **dict.fromkeys(("unit", "forces"), "It reads the position."),
    },
)
