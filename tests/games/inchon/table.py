"""Small Inchon positions, and short ways to play them."""

import json

from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Pick, rolled
from tutor.files.reading import parse_scenario
from tutor.games.inchon.model.charts import COLUMNS

# The tests' own costs, so that nothing rests on the shipped stand-ins.
COSTS = {
    "rural": (1, 2),
    "hill": (3, 5),
    "urban": (2, 3),
    "minor-river": (1, 4),
    "nkpa-ferry": (2, 3),
    "un-ferry": (2, 4),
}
TERRAIN = "terrain,non-mech,mech\n" + "".join(f"{row},{foot},{mech}\n" for row, (foot, mech) in COSTS.items())
COLUMN = ("0101", "0112")
"""The corners of a map one hex wide."""


def un(id_, hex_, type_="infantry", **fields):
    return {"id": id_, "side": "UN", "hex": hex_, "type": type_, "cf": 4, "pr": 3, "ma": 8, **fields}


def nkpa(id_, hex_, type_="infantry", **fields):
    return un(id_, hex_, type_, side="NKPA", **fields)


def table(*units, corners=("0101", "0808"), result=None, **keys):
    """A position. Keys of the map and of the file are given alike; `result` fills the whole combat table."""
    board = {key: keys.pop(key) for key in ("ground", "terrain", "hexsides", "routes", "places") if key in keys}
    charts = {"terrain": TERRAIN}
    if result:
        rows = [["roll", *COLUMNS], *([str(roll), *[result] * len(COLUMNS)] for roll in range(1, 7))]
        charts["combat"] = "".join(",".join(row) + "\n" for row in rows)
    file = {"game": "inchon", "map": {"corners": corners, **board}, "units": units, "charts": charts, **keys}
    return parse_scenario(json.dumps(file)).position


def ask(position, question, **arguments):
    return position.game.questions[question].answer(position, **arguments)


def pick(verb, units="", hexes="", number=0):
    return Pick(verb, tuple(units.split()), tuple(hexes.split()), number)


class Play(Playthrough):
    """A playthrough that passes over notes, and insists on the answer that a test expects."""

    def __init__(self, *arguments, **keys):
        super().__init__(*arguments, **keys)
        self.read_on()

    def do(self, *arguments, **keys):
        return self._accepted(pick(*arguments, **keys))

    def throw(self, number):
        return self._accepted(rolled(number))

    def _accepted(self, answer):
        ruling = self.answer(answer)
        assert ruling.value, ruling.faults
        self.read_on()
        return self

    def refuses(self, *arguments, **keys):
        """The rules that forbid an answer. It must change nothing."""
        before = self.position, self.pending, len(self.log)
        ruling = self.answer(pick(*arguments, **keys))
        assert not ruling.value, ruling.reasons
        assert (self.position, self.pending, len(self.log)) == before
        return {reason.rule for reason in ruling.faults}

    def __getitem__(self, id_):
        return self.position.units[id_]

    @property
    def where(self):
        return {unit.id: unit.hex for unit in self.position.units.values()}

    @property
    def verbs(self):
        return {offer.verb for offer in self.pending.offers}

    @property
    def reasons(self):
        return [reason for entry in self.log for reason in entry.reasons]

    @property
    def cited(self):
        return {reason.rule for reason in self.reasons}

    def until(self, side, phase):
        """Ends phases until this one comes."""
        while (self.position.side, self.position.phase) != (side, phase):
            self.do("done")
        return self


def phase(name, *units, **keys):
    return Play(table(*units, phase=name, **keys))


def battle(result, *units, attackers="a", targets="0404", **keys):
    """A battle with no fire support, played up to its result."""
    play = phase("combat", *units, result=result, **{"air-points": 0, **keys}).do("attack", attackers, targets)
    while hasattr(play.pending, "offers") and "support" in play.verbs:
        play.do("support")
    return play.throw(1)
