format: 1
game: forgotten-war
title: What you must show
prompt: This is your stack, at a real table. Which counter must be on top, for your opponent to see?
side: UN
map:
  corners: [C01.01, C04.03]
units:
  - {id: 89Tk, side: UN, nation: us, hex: C02.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6, mode: move}
  - {id: 90 FA, side: UN, nation: us, hex: C02.02, type: artillery, size: battalion, strength: 8, range: 3, ar: 2, ma: 1}
  - {id: 27/25, side: UN, nation: us, hex: C02.02, strength: 6, ar: 4, ma: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C03.02, strength: 3, ar: 2, ma: 3}
questions:
  - {ask: top, hex: C02.02, expect: {units: [27/25]}}
exercise:
  rules: [OCS 4.9]
  hints:
    - Which of them has a zone of control?
  options:
    - {text: The tanks, because: "They are in Move Mode, and so have no zone. One with a zone goes on top (OCS 4.9)."}
    - {text: The infantry, right: true, because: "It alone has a zone, and a zone must be plain to see."}
    - {text: Whichever you like, because: "You choose only among the units with a zone, if there are any (OCS 4.9)."}
