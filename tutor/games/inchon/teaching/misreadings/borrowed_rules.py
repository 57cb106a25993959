"""The misreadings of Inchon that are the true rule in another of the games."""

_YALU, _KOREA, _OCS = "Yalu", "Korea '95", "Korea: The Forgotten War"

BORROWED_RULES = {
    "zone-enters-town": ((_YALU, "8.2.1"), (_OCS, "OCS 4.5")),
    "guns-have-no-zone": ((_YALU, "8.1.2"), (_OCS, "OCS 4.5")),
    "friend-cancels-zone": ((_OCS, "OCS 4.5b"),),
    "zone-to-zone": ((_YALU, "8.3.1.3"), (_OCS, "OCS 4.5a")),
    "zones-do-not-stop": ((_KOREA, "4.5"),),
    "supply-in-mp": ((_OCS, "OCS 12.3a"),),
    "supply-ignores-zones": ((_KOREA, "6.1"),),
    "supply-lost-at-once": ((_KOREA, "6.3"),),
    "supply-back-at-once": ((_KOREA, "6.3"),),
    "guns-stack-free": ((_YALU, "7.2.4"),),
    "free-first-hex": ((_YALU, "9.1.3"), (_KOREA, "4"), (_OCS, "OCS 6.1c")),
    "rail-is-road": ((_OCS, "OCS 6.2a"),),
    "odds-to-the-nearest": ((_OCS, "OCS 9.7"),),
    "cap-before-shift": ((_OCS, "OCS 9.1g"),),
    "retreat-through-zones": ((_KOREA, "7.7"), (_OCS, "OCS 9.12e")),
}
