format: 1
game: yalu-classic
title: No rest in a pocket
prompt: An isolated Chinese division may regroup. May these isolated Turks?
like: yalu-classic/zones/check-3-morale
phase: movement
units:
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0403, cf: 3, neutralized: true}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
questions:
  - {ask: regroup, unit: Turks, expect: {legal: false}}
exercise:
  key: legal
  rules: [28]
  explain: If they stay, one failed morale check will destroy them.
  hints:
    - The two sides have separate rules for it.
  wrong:
    - answer: true
      because: A UN unit needs a supply line to regroup (§28C).
