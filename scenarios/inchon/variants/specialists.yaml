format: 1
game: inchon
title: Flak, anti-tank guns and railwaymen
options: [17.4, 17.5, 17.6]
turn: 5
phase: combat
map:
  corners: [0101, 0806]
  terrain: {hill: [0501, 0601, 0806], urban: [0205]}
  routes: {road: [[0102, 0203, 0303, 0403, 0503, 0604]], rail: [[0801, 0802, 0803, 0703, 0704, 0605, 0505, 0406, 0305, 0205]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0303, cf: 3, pr: 5, ma: 12}
  - {id: 19AA, side: NKPA, type: anti-aircraft, size: regiment, hex: 0502, cf: 2, pr: 3, ma: 6}
  - {id: 18AT, side: NKPA, type: anti-tank, hex: 0403, cf: 2, pr: 3, ma: 8}
  - {id: 10RR, side: NKPA, type: railroad, size: regiment, hex: 0704, cf: 2, pr: 2, ma: 6}
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0205, cf: 6, pr: 4, ma: 10}
schedule:
  - {name: The 25th Brigade, by: edge, turn: 5, units: [{id: 1/25, side: NKPA, hex: 0801, cf: 5, pr: 3, ma: 8}]}
script:
  - predict: With 17.4 the **19th Anti-Air** defends its hex. The UN bombards it with 12 air points. Is that enough for a shock check?
    units: [19AA]
    options:
      - {text: "Yes", because: Not all of them get through.}
      - {text: "No", right: true}
    say: Flak cancels **3 air points**, or 2 if the regiment is reduced. That leaves 9, one short.
    question: {ask: bombard, target: 0502, air: 12, expect: {factors: 9}}
  - predict: With 17.5 the **18th Anti-Tank** faces 1/5 and one tank company. That is <from cf=10> against <from cf=2>. Which column?
    units: [18AT]
    options:
      - {text: "<from cf=3:1>", because: The tanks' factors still count.}
      - {text: "<from cf=5:1>", right: true}
      - {text: "<from cf=6:1>", because: That includes combined arms.}
    say: It cancels one full company, or two reduced ones, for the **combined arms** shift only. Reduced itself, it cancels one reduced company.
    question: {ask: attack, attackers: [1/5, A/1Tk], targets: [0403], expect: {column: "5:1"}}
  - say: With 17.6 the **10th Railroad** makes any railroad hex a station, so the 25th Brigade may get off in 0704. The regiment must be at full strength and outside UN zones, and it gives up its move. **Shock** switches off all three specialists.
    units: [10RR]
    question: {ask: entry, unit: 1/25, hex: 0704, expect: {legal: true}}
