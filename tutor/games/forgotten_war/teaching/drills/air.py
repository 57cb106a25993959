"""Drills on air combat, flak and patrol zones."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.rules.booklet.sanctuary import MIG_ALLEY
from tutor.games.forgotten_war.rules.series.air_combat import BOTH_ABORT, PATROL_RANGE
from tutor.games.forgotten_war.rules.series.flak import LARGE_FLIGHT
from tutor.games.forgotten_war.teaching.drills.sector import Sector

_PATROLS = f"An Active fighter patrols {PATROL_RANGE} hexes from its base, or {MIG_ALLEY} from one in China."


class _Sky(Sector):
    """A UN base in the west, a target near it, and a Communist base some way to the east."""

    def __init__(self, brief: Brief, gap: int, china: bool = False, active: bool = True) -> None:
        super().__init__(brief, gap + 3, 4, UN)
        self.home, self.target, self.gap = self.at(1, 2), self.at(3, self.number(2, 3)), gap
        base = self.pick(h for h in self.ring(self.target, gap, gap) if self.column(h) == self.columns)
        self.hills(3, (self.home, base))
        self.markers["air-base-1"] = (self.home, base)
        self.control[base] = COMMUNIST
        if china:
            self.places["china"] = frozenset(h for h in self.terrain if self.column(h) == self.columns)
            self.labels[base] = "CHINA"
        self.guard = self.plane(COMMUNIST, base, fighter=True, active=active)
        self.where = "China" if china else "Korea"

    def plane(self, side: str, hex_: Hex, fighter: bool, active: bool = True) -> Unit:
        plane = self.put(side, hex_, "aircraft", nation="usaf" if side == UN else "nk", range=60, active=active)
        if fighter:
            return self.add(replace(plane, role="fighter", model="Fighter", air=4, strength=Fraction(5)))
        bomber = replace(plane, role="tactical", model="Bomber", air=2, strength=Fraction(11), defence_only=True)
        return self.add(bomber)

    def draft(self, flight: list[Unit], mission: str, doing: str, asked: str) -> Draft:
        planes = listed(f"{plane.id} (a {plane.model.lower()})" for plane in flight)
        guard = f"{self.guard.id}, an {'Active' if self.guard.active else 'Inactive'} enemy fighter"
        words = f"{planes} will {doing} {self.target}. {guard}, is based in {self.where}"
        words += f", {counted(self.gap, 'hex')} from that hex. {asked}"
        arguments = {"units": ids(flight), "target": self.target, "mission": mission}
        return self.position("movement"), arguments, words


@maker(
    "flak",
    "drm",
    "large-flights-draw-no-flak hqs-add-no-flak escorts-do-not-soften-flak inactive-fighters-patrol "
    "mig-alley-is-no-wider",
    _PATROLS,
    f"Add 1 for {LARGE_FLIGHT} or more planes, and 1 for an HQ. A patrol zone adds 2, or 1 if a fighter flies too.",
    tries=4,
)
def modifier(brief: Brief) -> Iterator[Draft]:
    first = brief.aim[0].name
    china = first == "mig-alley-is-no-wider"
    gap = brief.random.randint(PATROL_RANGE + 1, PATROL_RANGE + 3) if china else brief.random.randint(4, 8)
    idle = first == "inactive-fighters-patrol" or (
        first != "escorts-do-not-soften-flak" and brief.random.random() < 0.2
    )
    sky = _Sky(brief, gap, china, active=china or not idle)
    sky.regiment(COMMUNIST, sky.target)
    hq = sky.needs("hqs-add-no-flak", otherwise=0.25)
    if hq:
        sky.hq(COMMUNIST, sky.target)
    size = sky.number(3, 4) if sky.needs("large-flights-draw-no-flak", otherwise=0.25) else sky.number(1, 2)
    escorted = sky.needs("escorts-do-not-soften-flak", otherwise=0.2)
    flight = [sky.plane(UN, sky.home, fighter=escorted and number == 0) for number in range(size)]
    held = f"The hex holds a regiment{' and an HQ' if hq else ''}."
    yield sky.draft(flight, "barrage", "barrage", f"{held} Nobody intercepts. What is added to the flak roll?")


@maker(
    "flak",
    "rolled",
    "every-flight-meets-flak only-attacks-meet-flak",
    _PATROLS,
    "A change of base meets flak only in a patrol zone, and UN Trainbusting only if the flak has a modifier.",
    tries=2,
)
def rolled(brief: Brief) -> Iterator[Draft]:
    patrolled = brief.aim[0].name == "only-attacks-meet-flak"
    far = brief.random.random() < 0.5
    gap = brief.random.randint(PATROL_RANGE + 1, PATROL_RANGE + 3) if far else brief.random.randint(4, 8)
    sky = _Sky(brief, gap, china=far and patrolled, active=far or patrolled)
    flight = [sky.plane(UN, sky.home, fighter=sky.chance(0.5))]
    asked = "Nobody intercepts. Is flak rolled?"
    if not patrolled and sky.chance(0.4):
        yield sky.draft(flight, "trainbusting", "go Trainbusting in", asked)
    else:
        sky.markers["air-base-1"] = tuple(sorted((*sky.markers["air-base-1"], sky.target)))
        yield sky.draft(flight, "transfer", "change base to", asked)


@maker(
    "air-combat",
    "aborts",
    "air-combat-is-unmodified the-defender-wins-air-ties",
    "Add the attacker's rating to the dice, and take off the defender's.",
    f"Under {BOTH_ABORT} the attacker aborts, on {BOTH_ABORT} both do, and over it the defender.",
    tries=2,
)
def dogfight(brief: Brief) -> Iterator[Draft]:
    sky = _Sky(brief, 4)
    attacker = sky.change(sky.plane(UN, sky.home, fighter=True), air=sky.number(2, 8))
    defender, position = sky.guard, sky.position("movement")
    words = f"{attacker.id}, with an air rating of {attacker.air}, attacks {defender.id}, with {defender.air}."
    tie = BOTH_ABORT - attacker.air + defender.air
    rolls = [tie] if brief.aim[0].name == "the-defender-wins-air-ties" else [r for r in range(2, 13) if r != tie]
    for roll in sky.shuffled(rolls):
        arguments = {"attacker": attacker.id, "defender": defender.id, "roll": roll}
        yield position, arguments, f"{words} The two dice show {roll}. Who aborts?"


TOPIC = Topic("air", "Air combat and flak", (dogfight, modifier, rolled))
