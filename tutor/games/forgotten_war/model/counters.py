"""OCS 3: the counters. Dumps, transport, planes and ships are counters too, so that they can be clicked."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal, TypeAlias

from tutor.engine.grid import Hex
from tutor.engine.position import Between, Counter, Side
from tutor.engine.ruling import Caveat
from tutor.engine.spelling import Spelled

UN, COMMUNIST = "UN", "Communist"
TOKENS = 4
"""In one supply point."""
MOST_POINTS = 99

Nation = Literal["nk", "china", "soviet", "rok", "us", "usmc", "usn", "usaf", "cw", "un"]
UnitType = Literal[
    "infantry",
    "marine",
    "airborne",
    "security",
    "naval-garrison",
    "motorcycle",
    "cavalry",
    "armored-car",
    "tank",
    "mechanized",
    "anti-aircraft",
    "anti-tank",
    "artillery",
    "armored-artillery",
    "hq",
    "pax",
    "eq",
    "supply",
    "truck",
    "wagon",
    "porter",
    "aircraft",
    "carrier",
    "sag",
    "landing-craft",
    "lst",
]
Size = Literal["company", "battalion", "regiment", "brigade", "group", "division", "corps", "army", "army-group"]
Mobility = Literal["leg", "track", "truck"]
Class = Literal["armor", "mech", "other"]
Mode = Literal["combat", "move"]
Marker = Literal["reserve", "strat", "exploit", "dg"]
Stocks = Literal["full", "low", "exhausted"]
Box = Literal["japan", "sea", "interdiction", "intervention"]
Role = Literal["fighter", "tactical", "strategic", "transport"]
Value = Literal[
    "strength", "ar", "ma", "mobility", "move-side", "range", "throw", "steps", "air", "capacity", "protection"
]

Factor: TypeAlias = Annotated[int, Between(0, 999)]
Few: TypeAlias = Annotated[int, Between(0, 20)]
Name: TypeAlias = Annotated[str, "text"]

ARTILLERY = frozenset({"artillery", "armored-artillery"})
REPLS = frozenset({"pax", "eq"})
TRANSPORT = frozenset({"truck", "wagon", "porter"})
CRAFT = frozenset({"landing-craft", "lst"})
SHIPS = CRAFT | {"carrier", "sag"}
NON_COMBAT = TRANSPORT | SHIPS | {"supply", "aircraft"}

_CLASSES: dict[str, Class] = {"tank": "armor", "mechanized": "mech", "armored-car": "mech"}
_MOBILITIES: dict[str, Mobility] = {
    **dict.fromkeys(("tank", "mechanized", "armored-artillery"), "track"),
    **dict.fromkeys(("truck", "motorcycle", "armored-car"), "truck"),
}
_ALLOWANCES = {"truck": 45, "wagon": 10, "porter": 10, "pax": 5, "eq": 5, "hq": 0, "supply": 0, "aircraft": 0}
_ALLOWANCES |= {"carrier": 20, "sag": 20, "landing-craft": 10, "lst": 10}
NAVAL_NATIONS = ("usn", "usmc", "cw")
"""Those whose planes fly from carriers (3.10)."""


@dataclass(frozen=True, kw_only=True)
class Unit(Counter):
    hex: Hex = ""
    """Empty only off the table: in the dead pile, or yet to arrive."""
    type: UnitType = "infantry"
    nation: Nation | None = None
    """Left out, `us` or `nk`."""
    size: Size = "regiment"
    formation: Name = ""
    """The division of several counters that it belongs to. A truck with one is an Organic Truck."""
    group: Name = ""
    """A Chinese Army Group (2.9)."""

    # The Combat Mode side.
    strength: Fraction = Fraction(1)
    """Of artillery, a plane or a ship, its barrage strength."""
    ar: Annotated[int, Between(0, 5)] = 2
    ma: Factor | None = None
    mobility: Mobility | None = None
    throw: Factor = 0
    throw_mobility: Mobility = "truck"
    range: Factor = 0
    # The Move Mode side. What is left out has a stand-in.
    move_strength: Fraction | None = None
    move_ma: Factor | None = None
    move_mobility: Mobility | None = None
    move_throw: Factor | None = None

    class_: Annotated[Class | None, Spelled("class")] = None
    steps: Annotated[int, Between(1, 9)] = 1
    """As printed. A plane always has two."""
    re: Fraction | None = None
    """Where it does not follow from the size."""
    defence_only: bool = False
    """Its strength, or a plane's air combat rating, is in parentheses."""
    breakdown: bool = False
    no_rebuild: bool = False
    fec: bool = False

    # Its condition.
    mode: Mode = "combat"
    """The side that is face up."""
    marker: Marker | None = None
    lost: Annotated[int, Between(0, 8)] = 0
    """Steps lost, or a ship's hits."""
    oos: bool = False
    stocks: Stocks = "full"
    untraced: bool = False
    """It found no trace in its last Supply Phase, whether or not it ate off the map."""
    fuelled: bool = False
    """Paid for with its formation, or an HQ with its independents, until its Clean Up."""
    spared: bool = False
    """An Organic Truck whose formation uses internal stocks before its load (OCS 13.2g)."""
    box: Box | None = None
    """Off the map for every rule. `hex` then only says where it is drawn."""
    aboard: Name = ""
    """The carrier or landing craft that it is on."""
    hidden: bool = False
    """It stands for a counter that cannot be seen, in a side's view of the table (OCS 4.9)."""

    # Dumps, transport, planes and ships.
    sp: Fraction = Fraction(0)
    """The supply in a dump, or loaded."""
    points: Annotated[int, Between(1, MOST_POINTS)] = 1
    """Transport Points, or points of landing craft."""
    model: Name = ""
    role: Role = "fighter"
    air: Few = 0
    """Air combat rating."""
    capacity: Fraction = Fraction(0)
    """The SP that a transport plane lifts, or the planes that a carrier holds."""
    flak: Few = 0
    protection: Annotated[int, Between(1, 20)] = 1
    """What a barrage on a ship is divided by."""
    active: bool = True
    fired: bool = False
    """A ship that has shelled the land this turn."""

    # Values not listed as printed have the counter's `origin`.
    origin: Literal["printed", "stand-in"] = "printed"
    printed: tuple[Value, ...] = ()

    # What it has done in this phase.
    moved: bool = False
    spent: Fraction = Fraction(0)
    start: Hex = ""
    """Where it began, once it has moved."""
    halted: bool = False
    """It may move no farther."""
    has_fuel: bool = False
    packed_up: bool = False
    """An HQ that was an engineer until it changed mode."""
    released: bool = False
    fought: bool = False
    carried: Fraction = Fraction(0)
    """Of its SP, those that have used their transport."""
    blown: bool = False
    flown: bool = False
    """A plane that has changed base, or a unit that has been carried by air."""
    entrained: Fraction = Fraction(0)
    """It has just arrived by rail, until its Movement Phase ends: 1, or of a dump the SP that came."""

    @property
    def nationality(self) -> Nation:
        return self.nation or ("us" if self.side == UN else "nk")

    @property
    def is_combat(self) -> bool:
        return self.type not in NON_COMBAT

    @property
    def is_artillery(self) -> bool:
        return self.type in ARTILLERY

    @property
    def is_hq(self) -> bool:
        return self.type == "hq"

    @property
    def is_repl(self) -> bool:
        return self.type in REPLS

    @property
    def is_dump(self) -> bool:
        return self.type == "supply"

    @property
    def is_transport(self) -> bool:
        return self.type in TRANSPORT

    @property
    def is_organic(self) -> bool:
        return self.is_transport and bool(self.formation)

    @property
    def is_plane(self) -> bool:
        return self.type == "aircraft"

    @property
    def is_ship(self) -> bool:
        return self.type in SHIPS

    @property
    def is_ashore(self) -> bool:
        """On the ground, on the map."""
        return not (self.box or self.aboard or self.type in SHIPS)

    @property
    def is_independent(self) -> bool:
        return self.steps == 1 and not self.formation

    @property
    def is_attack_type(self) -> bool:
        """Its strength is printed without parentheses."""
        return self.is_combat and not (self.defence_only or self.is_hq or self.is_artillery)

    @property
    def in_move_mode(self) -> bool:
        return self.mode == "move" or self.marker == "strat" or self.is_repl or self.is_transport

    @property
    def combat_class(self) -> Class:
        return self.class_ or _CLASSES.get(self.type, "other")

    @property
    def steps_left(self) -> int:
        return (2 if self.is_plane or self.is_ship else self.steps) - self.lost

    @property
    def tokens(self) -> int:
        return int(self.sp * TOKENS)

    @property
    def combat_side_ma(self) -> int:
        return _ALLOWANCES.get(self.type, 3) if self.ma is None else self.ma

    @property
    def move_side_ma(self) -> int:
        if self.move_ma is not None:
            return self.move_ma
        if not self.is_combat or self.is_repl:
            return self.combat_side_ma
        return self.combat_side_ma * 2 or (6 if self.is_hq else 0)

    @property
    def can_move(self) -> bool:
        """On either side."""
        return bool(self.combat_side_ma or self.move_side_ma)

    @property
    def face_ma(self) -> int:
        return self.move_side_ma if self.in_move_mode else self.combat_side_ma

    @property
    def face_mobility(self) -> Mobility:
        return (self.in_move_mode and self.move_mobility) or self.mobility or _MOBILITIES.get(self.type, "leg")

    @property
    def face_strength(self) -> Fraction:
        if not self.in_move_mode or self.is_repl:
            return self.strength
        return Fraction(-(-self.strength // 2)) if self.move_strength is None else self.move_strength

    @property
    def face_throw(self) -> int:
        if not self.in_move_mode:
            return self.throw
        return (self.throw + 1) // 2 if self.move_throw is None else self.move_throw

    def caveat(self, value: Value) -> Caveat:
        """Whether a value on the side that is face up is ours."""
        backs = {"strength": self.move_strength, "ma": self.move_ma, "throw": self.move_throw}
        if value in backs and self.in_move_mode and self.is_combat and not self.is_repl:
            if backs[value] is None:
                return "stand-in"
            value = "move-side"
        if value == "ma" and self.ma is None and not self.is_ship:
            return "stand-in"
        return "stand-in" if self.origin == "stand-in" and value not in self.printed else ""


def enemy_of(side: Side) -> Side:
    return COMMUNIST if side == UN else UN


def sp_words(tokens: int) -> str:
    """Supply as players count it: 2 SP + 1T."""
    points, rest = divmod(tokens, TOKENS)
    if not points:
        return f"{rest}T"
    return f"{points} SP + {rest}T" if rest else f"{points} SP"
