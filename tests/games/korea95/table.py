"""Small positions, and playing on them."""

from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Pick, rolled
from tutor.files.reading import parse_question, parse_scenario

MAP = """
map:
  corners: [4410, 5622]
  terrain: {sea: [4410-5610], mountain: [4420, 4421, 5022]}
  hexsides: {mdl: [5018/5118], river: [4620/4621]}
  routes: {road: [[4811, 4812, 4813, 4814, 4815, 4816, 4817, 4818, 4819], [5216, 5217, 5218, 5219]]}
  places:
    north-korea: [5111-5622]
    south-urban: [4814]
    north-urban: [5216]
    south-city: [4620]
    port: [4811, 5411]
    air-base: [4815, 4617, 5419]
    landing-area: [4511]
"""


def unit(name, side, hex_, **more):
    keys = "".join(f", {key.replace('_', '-')}: {value}" for key, value in more.items())
    return f"{{id: {name}, side: {side}, hex: {hex_}{keys}}}"


def north(name, hex_, **more):
    return unit(name, "North", hex_, **more)


def south(name, hex_, **more):
    return unit(name, "South", hex_, **more)


def table(side, phase, *units, result="", keys="air-points: 0"):
    """With `result`, every cell of the combat table gives it."""
    header = ",".join(f"column {letter}" for letter in "ABCDEFGH")
    chart = f"charts:\n  combat: |\n    roll,{header}\n    1{f',{result}' * 8}\n" if result else ""
    text = f"game: korea95\nside: {side}\nphase: {phase}\n{keys}\n{MAP}\nunits: [{', '.join(units)}]\n{chart}"
    return Playthrough(parse_scenario(text).position)


def pick(step):
    """A die, or `verb units@hexes#number`."""
    if isinstance(step, int):
        return rolled(step)
    step, _, number = step.partition("#")
    step, _, hexes = step.partition("@")
    verb, _, units = step.partition(" ")
    return Pick(verb, tuple(filter(None, units.split(","))), tuple(hexes.split()), int(number or 0))


def play(run, *steps):
    for step in steps:
        ruling = run.follow([pick(step)])
        assert ruling.value, (step, ruling.faults)
    run.read_on()
    return run.position


def refused(run, step):
    run.read_on()
    return {reason.rule for reason in run.pending.check(pick(step)).faults}


def ask(position, question):
    return parse_question(question, position).answer(position)
