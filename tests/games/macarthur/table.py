"""Small boards of towns, and short ways to play them."""

import json

from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Pick, rolled
from tutor.files.reading import parse_scenario, read_scenario


def army(side, ids, town, **fields):
    """An id in capitals is a Large unit."""
    return [
        {"id": i, "side": side, "town": town, "size": "large" if i.isupper() else "small", **fields}
        for i in ids.split()
    ]


def blue(ids, town, **fields):
    return army("Blue", ids, town, **fields)


def red(ids, town, **fields):
    return army("Red", ids, town, **fields)


def table(*armies, roads="A B C", **keys):
    """`roads` are chains of solid road, with commas between. The campaign is Bataan, which adds nothing on such a board."""
    chains = [chain.split() for chain in roads.split(",")]
    board = {"towns": sorted({town for chain in chains for town in chain}), "routes": {"solid": chains}}
    board |= {key: keys.pop(key) for key in ("places",) if key in keys}
    file = {"game": "macarthur", "campaign": "bataan", "map": board, "phase": "movement", **keys}
    return parse_scenario(json.dumps(file | {"units": [unit for units in armies for unit in units]})).position


def shipped(name):
    return read_scenario(f"macarthur/{name}").position


def ask(position, question, **arguments):
    return position.game.questions[question].answer(position, **arguments)


def pick(verb, units="", towns="", number=0):
    return Pick(verb, tuple(units.split()), tuple(filter(None, towns.split(", "))), number)


class Play(Playthrough):
    """Passes over notes, and insists on the answer that a test expects."""

    def __init__(self, *arguments, **keys):
        super().__init__(*arguments, **keys)
        self.read_on()

    def _accepted(self, answer):
        ruling = self.answer(answer)
        assert ruling.value, ruling.faults
        self.read_on()
        return self

    def do(self, *arguments, **keys):
        return self._accepted(pick(*arguments, **keys))

    def throw(self, *numbers):
        for number in numbers:
            self._accepted(rolled(number))
        return self

    def refuses(self, *arguments, **keys):
        ruling = self.answer(pick(*arguments, **keys))
        assert not ruling.value, ruling.reasons
        return {reason.rule for reason in ruling.faults}

    @property
    def where(self):
        return {town: " ".join(sorted(unit.id for unit in units)) for town, units in self.position.stacks.items()}

    @property
    def verbs(self):
        return {offer.verb for offer in self.pending.offers}

    @property
    def cited(self):
        return {reason.rule for entry in self.log for reason in entry.reasons}


def play(*armies, **keys):
    return Play(table(*armies, **keys))
