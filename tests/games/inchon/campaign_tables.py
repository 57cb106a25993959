"""Positions and play for the tests of set-up, new units, the invasion, victory and the options."""

from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Choice, Note, Pick, Roll
from tutor.files.reading import parse_question, parse_scenario


def campaign(*options, **keys):
    lines = "".join(f"{key.replace('_', '-')}: {value}\n" for key, value in keys.items())
    return parse_scenario(f"like: inchon/campaign\noptions: [{', '.join(options)}]\n{lines}").position


def table(text):
    """A position on the shipped map, unless the text gives another."""
    return parse_scenario("game: inchon\n" + ("" if "map:" in text else "map: inchon\n") + text).position


def ask(position, question):
    return parse_question(f"{{ask: {question}}}", position).answer(position)


def un(id_, hex_, more="", type_="marine"):
    return f"{{id: {id_}, side: UN, type: {type_}, hex: {hex_}, cf: 7, back-cf: 4, pr: 5, ma: 10, {more}}}"


def nk(id_, hex_, more="", type_="infantry", cf=4):
    return f"{{id: {id_}, side: NKPA, type: {type_}, hex: {hex_}, cf: {cf}, pr: 3, ma: 8, {more}}}"


def units(*each):
    return f"units: [{', '.join(each)}]\n"


def every_result(result):
    """A combat table that always gives one result."""
    header = "roll,1:4,1:3,1:2,1:1,2:1,3:1,4:1,5:1,6:1,7:1"
    return f"charts:\n  combat: |\n    {header}\n    1,{','.join([result] * 10)}\n"


class Play:
    def __init__(self, position):
        self.game = Playthrough(position, seed=1)
        self.game.read_on()

    @property
    def position(self):
        return self.game.position

    @property
    def pending(self):
        return self.game.pending

    @property
    def reasons(self):
        return [reason for entry in self.game.log for reason in entry.reasons]

    def cited(self, *rules):
        return all(any(reason.under(rule) for reason in self.reasons) for rule in rules)

    def at(self, id_):
        return self.position.units[id_].hex if id_ in self.position.units else None

    def do(self, verb, units="", hexes="", number=0):
        ruling = self.game.answer(Pick(verb, tuple(units.split()), tuple(hexes.split()), number))
        assert ruling.value, ruling.faults
        self.game.read_on()
        return self

    def roll(self, *numbers):
        for number in numbers:
            self.do("roll", number=number)
        return self

    def refuses(self, rule, verb, units="", hexes="", number=0):
        ruling = self.pending.check(Pick(verb, tuple(units.split()), tuple(hexes.split()), number))
        return not ruling.value and any(reason.under(rule) for reason in ruling.faults)

    def unsupported(self):
        while isinstance(self.pending, Choice) and self.pending.offer("support"):
            self.do("support")
        return self

    def until(self, turn, side, phase, die=3):
        """Does as little as it can up to the start of a phase, or the game's end."""
        while self.pending:
            now = self.position
            if (now.turn, now.side, now.phase) == (turn, side, phase):
                break
            assert now.turn <= turn, "the phase was passed"
            if isinstance(self.pending, Roll):
                self.game.answer(Pick("roll", number=die))
            elif isinstance(self.pending, Note):
                self.game.answer(Pick("next"))
            else:
                quiet = (Pick(verb) for verb in ("done", "hold", "default") if self.pending.check(Pick(verb)).value)
                self.game.answer(next(quiet, None) or next(self.pending.options()))
        self.game.read_on()
        return self


def random_pick(stop, random):
    """A legal pick, found without listing every move."""
    if not isinstance(stop, Choice):
        return stop.throw(random) if isinstance(stop, Roll) else Pick("next")
    ending = random.random() < 0.12
    for offer in sorted(stop.offers, key=lambda offer: ((offer.verb == "done") != ending, random.random())):
        if offer.verb == "move" and offer.units:
            pick = Pick("move", (random.choice(offer.units),))
            ends = [h for h, _ in offer.guide(pick).tints]
            goal = "3104" if stop.side == "UN" else "2108"
            some = sorted(random.sample(ends, min(len(ends), 9)), key=lambda h: stop.position.board.distance(h, goal))
            tries = [Pick("move", pick.units, offer.route(pick, h)) for h in some[:1]]
        else:
            tries = list(offer.candidates()) if offer.candidates else [Pick(offer.verb)]
            random.shuffle(tries)
        if found := next((pick for pick in tries if stop.check(pick).value), None):
            return found
    return next(stop.options())
