format: 1
game: korea95
title: Reading a counter
map: {corners: [4011, 4315]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4311, cf: 5, ma: 6}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4312, cf: 2, ma: 16}
  - {id: 1 Gun, side: North, type: artillery, size: brigade, hex: 4313, cf: 6, ma: 12}
  - {id: II Corps, side: North, type: corps, hex: 4314, cf: 8, ma: 12}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 4315, cf: 3, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4111, cf: 11, ma: 12}
  - {id: 31R, side: South, type: semi-motorized, hex: 4112, cf: 8, ma: 12, reserve: true}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 4113, cf: 6, ma: 13}
  - {id: 2/2, side: South, type: airmobile-infantry, size: brigade, hex: 4114, cf: 5, ma: 6, service: us-army}
  - {id: 9 MEB, side: South, type: marine, hex: 4115, cf: 8, ma: 6, size: brigade, service: us-marines}
script:
  - say: The crossed box is infantry, and **XX** is a division. **<from cf=5>-<from ma=6>** is a combat value of <from cf=5> and a movement allowance of <from ma=6>.
    units: [4 Inf]
  - predict: The oval is armor, and **X** is a brigade. Which of these two is stronger in a fight?
    options:
      - {text: 4 Inf, right: true}
      - {text: 1 Tk, because: Its <from ma=16> is its movement allowance. Strength comes first.}
    say: "The tanks are a **<from cf=2>-<from ma=16>**: weak, but fast."
    units: [4 Inf, 1 Tk]
  - say: A value **in brackets** is a support strength, which can be lent to a neighbour's battle (7.6). Artillery has one. So has a North **corps**, XXX, which also carries other units (5.2).
    units: [1 Gun, II Corps]
  - say: "Commandos are **unconventional warfare** (UW) units: they can infiltrate, and need no supply. Ours wear a UW badge. The printed ones have a grey box."
    units: [1 Cdo]
  - say: These are South Korean divisions of semi-motorized infantry. An **R** in the name marks a reserve, which cannot move or attack on turn 1 (14.5). The back of such a counter is a replacement, which may return after the division is lost (§15).
    units: [1 ROK, 31R]
  - predict: This helicopter reads **<from cf=6>-(<from ma=13>)**. What is the <from ma=13>?
    options:
      - {text: How far it can fly, right: true}
      - {text: Its support strength, because: That would be brackets round the first number.}
    say: Brackets round the **second** number give a helicopter's radius (9.1).
    units: [1 Avn]
  - say: A **v** between the numbers marks an **airmobile** unit, which can travel by aircraft or helicopter. The US Army is green with black print, and the US Marines green with white.
    units: [2/2, 9 MEB]
