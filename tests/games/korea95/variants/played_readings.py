"""The contested rules that only play can reach, each with what our reading and the other one give."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.games.korea95.table import north, pick, play, south, table

SF = {"type": "airborne-commando", "size": "brigade"}
MARINE = {"type": "marine", "size": "brigade", "formation": "9-meb"}
NAVY = south("navy", 5010, type="naval")
HELICOPTER = south("h", 4816, type="helicopter", ma=13)
COMMANDO = {"type": "commando", "size": "brigade"}


@dataclass(frozen=True)
class Case:
    phase: str
    """With its side first."""
    units: list[str]
    steps: list[str | int]
    then: str | Callable
    """A step whose legality is the outcome, or a function of the position."""
    expected: tuple
    keys: str = "air-points: 0"
    result: str = ""

    def under(self, reading):
        """The outcome, and all the reasons given on the way."""
        keys = f"{self.keys}\nreadings: [{reading}]"
        run = table(*self.phase.split(), *self.units, result=self.result, keys=keys)
        position = play(run, *self.steps)
        reasons = [reason for entry in run.log for reason in entry.reasons]
        if callable(self.then):
            return self.then(position), reasons
        ruling = run.pending.check(pick(self.then))
        return ruling.value, [*reasons, *ruling.reasons]


def waiting(*arrivals):
    listed = ", ".join(f"{{by: {by}, turn: {turn}, unit: {unit}}}" for by, turn, unit in arrivals)
    return f"air-points: 0\narrived: [9-meb]\nwaiting: [{listed}]"


REFUSED_THEN_LEGAL, LEGAL_THEN_REFUSED = (False, True), (True, False)
PLAYED = {
    # The mountain costs 3, and a raider has 2.
    "free-hex-after-a-journey": Case(
        "South movement", [south("a", 4520, **SF, limit=2, journey="raid")], [], "move a@4420", REFUSED_THEN_LEGAL
    ),
    # Open ground costs 2, so the half allowance of 6 lasts three hexes.
    "air-supply-restores-any-move": Case(
        "South movement",
        [south("a", 5621, ma=12), south("b", 5622, ma=12)],
        ["move a@5622", "air-supply@5622"],
        "move a@5621 5620 5619",
        REFUSED_THEN_LEGAL,
        "air-points: 0\nturn: 3",
    ),
    # After one declaration comes either its die, or the choice to declare more.
    "south-declares-all-attacks-first": Case(
        "South combat",
        [south("a", 4815, cf=9), north("x", 4816)],
        ["attack a@4816"],
        "done",
        REFUSED_THEN_LEGAL,
    ),
    # 2 against 4 is on the table, but not against 4 + 9.
    "cancelled-attack-is-spent": Case(
        "North combat",
        [north("a", 4817, **COMMANDO, cf=2), south("x", 4816, cf=4), south("g", 4815, type="artillery", cf=9)],
        ["attack a@4816", "support g"],
        lambda position: position.units["a"].attacked,
        (False, True),
    ),
    "chemicals-are-not-support": Case(
        "North combat",
        [
            north("a", 4718, cf=30),
            north("k", 4717, type="armored-corps", cf=6),
            north("i", 4717, cf=8, corps="k"),
            south("x", 4719),
            south("y", 4716),
        ],
        ["attack a@4719", "chemical k", "done", 6, "done"],
        "attack k,i@4716",
        REFUSED_THEN_LEGAL,
        result="DE",
    ),
    # The enemy leaves x the full hex 4815, which is clear of the attacker, and 4916, which is not.
    "must-displace": Case(
        "North combat",
        [north("a", 4817, cf=9), south("x", 4816), *(south(f"s{h}", h) for h in (4815, 4715, 4915))],
        ["attack a@4816", 1],
        "retreat x@4916",
        LEGAL_THEN_REFUSED,
        result="D1",
    ),
    "reserves-do-not-advance": Case(
        "North combat",
        [north("a", 4718, cf=9), north("r", 4717, reserve="true"), south("x", 4719)],
        ["attack a@4719", 1],
        "advance r@4718 4719",
        LEGAL_THEN_REFUSED,
        "air-points: 0\nturn: 1",
        "DE",
    ),
    "components-advance-alone": Case(
        "North combat",
        [north("k", 4718, type="corps"), north("a", 4718, cf=9, corps="k"), south("x", 4719)],
        ["attack a@4719", 1, "advance a@4719"],
        lambda position: position.units["k"].hex,
        ("4719", "4718"),
        result="DE",
    ),
    "air-split-ends-with-north-turn": Case(
        "North air-allocation",
        [north("a", 4718)],
        ["allocate#0", "done", "done"],
        lambda position: position.phase,
        ("combat", "interdiction"),
        "air-points: 3",
    ),
    "strike-limit-lasts-the-turn": Case(
        "North air-allocation",
        [north("a", 4718)],
        ["allocate#6", "interdict a#3", 6, "done", "done", "done"],
        "interdict a#3",
        LEGAL_THEN_REFUSED,
        "air-points: 6",
    ),
    "passenger-stays-all-turn": Case(
        "North reaction",
        [HELICOPTER, south("a", 4816, **SF)],
        ["lift a@4817", "done", "done"],
        "move a@4818",
        LEGAL_THEN_REFUSED,
    ),
    "control-needs-a-stop": Case(
        "North movement",
        [north("a", 4616)],
        ["move a@4617 4618", "done"],
        lambda position: position.control.get("4617"),
        ("North", None),
    ),
    "shipping-is-shared": Case(
        "South movement",
        [south("a", 4811, size="brigade")],
        ["enter@4811"],
        "embark a",
        LEGAL_THEN_REFUSED,
        waiting(("sea", 2, south("b", 4811, size="brigade"))),
    ),
    "evacuate-after-a-journey": Case(
        "South movement",
        [south("a", 4815, **SF)],
        ["assault a@4611"],
        "evacuate a@4811",
        REFUSED_THEN_LEGAL,
    ),
    # On an AE one of the two pays for the defender, and the other is left offshore.
    "stranded-marines-are-lost": Case(
        "South combat",
        [NAVY, north("x", 4511), *(south(name, 4510, **MARINE, cf=8, landing=4511) for name in "mn")],
        ["attack m,n@4511", "done", 1, "lose n", "done"],
        lambda position: [arrival.unit.id for arrival in position.state.waiting],
        (["m"], []),
        result="AE",
    ),
    "infiltrator-removes-militia": Case(
        "North unconventional-warfare",
        [north("m", 4621, type="river-commando", size="brigade")],
        ["river m@4620", 1],
        lambda position: "4620" in position.marked("no-militia"),
        (False, True),
    ),
    "no-move-after-follow-up": Case(
        "North unconventional-warfare",
        [north("a", 4511, type="marine-commando", size="brigade"), north("c", 5411, **COMMANDO)],
        ["follow-up c@4511", 1, "done"],
        "move c@4512",
        LEGAL_THEN_REFUSED,
    ),
    "no-move-after-airborne-infiltration": Case(
        "North unconventional-warfare",
        [north("p", 5419, type="parachute-recon")],
        ["airborne p", 1, "descend@4617", "done"],
        "move p@4618",
        LEGAL_THEN_REFUSED,
    ),
    "held-paratroops-may-sail": Case(
        "South movement",
        [],
        ["done", "done", 6, "done", "done"],
        "enter@4811",
        REFUSED_THEN_LEGAL,
        waiting(("airborne", 2, south("p", 4815, type="airborne-infantry", size="brigade", service="us-army"))),
    ),
    # A roll of 1 on turn 2 brings the 3rd Marine Division on turn 4.
    "mebs-come-early": Case(
        "South movement",
        [],
        [1],
        lambda position: position.state.waiting[-1].turn,
        (9, 4),
        waiting(
            ("marines", 2, south("m9", 4811, **MARINE)),
            ("marines", 0, south("m3", 4811, **{**MARINE, "formation": "3-marine"})),
            ("prepositioned", 9, south("m5", 4811, **{**MARINE, "formation": "5-meb"})),
        ),
    ),
}
