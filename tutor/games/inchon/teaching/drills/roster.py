"""Counters for drills. The names are the campaign's; apart from those the rulebook prints, the values are stand-ins."""

from typing import Any

from tutor.games.inchon.model.counters import NKPA, UN, Unit


def _units(side: str, names: str, **fields: Any) -> tuple[Unit, ...]:
    return tuple(Unit(id=name, side=side, hex="", **fields) for name in names.split(","))


_MARINES = _units(UN, "1/5,2/5,3/5,1/1,2/1,3/1", type="marine", cf=7, pr=5, ma=10)
_ARMY = _units(UN, "1/32,2/32,3/32,1/31,2/31,3/31", cf=5, pr=4, ma=10)
_ROK = _units(UN, "1/17,2/17,3/17", service="rok", cf=3, pr=3, ma=10)

ROSTER = {
    (UN, "foot"): _MARINES + _ARMY + _ROK,
    (UN, "tank"): _units(UN, "A/73,B/73,C/73,A/1,B/1", type="armor", size="company", cf=3, pr=4, ma=12),
    (UN, "gun"): _units(UN, "1/11,2/11,3/11,4/11", type="artillery", service="us-marines", cf=3, pr=4, ma=10, range=5),
    (UN, "engineer"): _units(UN, "13 Eng,73 Eng", type="engineer", cf=2, pr=4, ma=10),
    (UN, "ship"): _units(UN, "Gurke,Collett,Swenson,Dehaven", type="dd", cf=4, range=10)
    + _units(UN, "Jamaica,Kenya", type="cl", cf=8, range=15),
    (NKPA, "foot"): _units(NKPA, "1/22,2/22,3/22,1/70,2/70,3/70", cf=5, pr=3, ma=8)
    + _units(NKPA, "1/78,2/78,3/78", cf=4, pr=4, ma=8)
    + _units(NKPA, "1/87,2/87,3/87", cf=3, pr=2, ma=8),
    (NKPA, "tank"): _units(NKPA, "1/42,2/42,3/42,4/42,5/42", type="armor", size="company", cf=2, pr=3, ma=10),
    (NKPA, "gun"): _units(NKPA, "1 Arty,2 Arty,3 Arty,4 Arty", type="artillery", cf=2, pr=3, ma=8, range=4),
    (NKPA, "coastal"): _units(NKPA, "1/918,2/918", type="coastal-artillery", cf=2, pr=2, ma=0, range=4),
    (NKPA, "regiment"): _units(NKPA, "10 RR", type="railroad", size="regiment", cf=2, pr=2, ma=8)
    + _units(NKPA, "877 AF", type="air-force", size="regiment", cf=1, pr=2, ma=8),
}
