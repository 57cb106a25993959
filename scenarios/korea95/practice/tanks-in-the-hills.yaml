format: 1
game: korea95
title: A place for the tanks
prompt: The North is setting up. May **1 Tk** start in 0501, a **rugged** hex of North Korea with no road?
like: korea95/practice/extra-commandos
units:
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 0604, cf: 2, ma: 16, set-up: free}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12}
questions:
  - {ask: may, do: place, unit: 1 Tk, hex: 0501, expect: {legal: false}}
exercise:
  rules: [17.1]
  key: legal
  explain: It could start in rugged terrain only on a road.
  hints:
    - Could it ever drive there?
  wrong:
    - answer: true
      because: No unit sets up in terrain that is prohibited to it, except on a road.
