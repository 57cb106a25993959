format: 1
game: korea95
title: Following up
prompt: 239 Mar took the port in 0303 last turn. What may the North try by sea in this phase?
like: korea95/infiltration/sea
turn: 3
units:
  - {id: 239 Mar, side: North, type: marine-commando, size: brigade, hex: 0303, cf: 3, ma: 6, origin: stand-in}
  - {id: 259 Mar, side: North, type: marine-commando, size: brigade, hex: 0703, cf: 3, ma: 6, origin: stand-in}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0703, cf: 3, ma: 6, origin: stand-in}
  - {id: 2 Cdo, side: North, type: commando, size: brigade, hex: 0703, cf: 3, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0505, cf: 5, ma: 6}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 0405, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
questions:
  - {ask: may, do: follow-up, unit: 1 Cdo, hex: 0303, expect: {legal: true}}
exercise:
  rules: [12.32]
  options:
    - text: Send both 1 Cdo and 2 Cdo to 0303
      because: A follow-up is one unit a phase (12.32).
    - text: Send 1 Cdo to 0303, and 259 Mar to another coast
      because: A follow-up rules out seaborne infiltration in that phase (12.32).
    - {text: "Send 1 Cdo to 0303, and nothing else", right: true}
    - text: Send 1 Cdo to any free coast
      because: Only marine commandos pick their own beach (12.3).
  hints:
    - Count the units, and then see what a follow-up rules out.
