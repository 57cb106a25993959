format: 1
game: inchon
title: The evening tide
like: inchon/invasion/morning
phase: second-landing
phases: 1
air-points: 17
units:
  - {id: 1/226, side: NKPA, type: marine, hex: 1610, cf: 2, back-cf: 4, pr: 2, ma: 8, reduced: true, shocked: true}
  - {id: 2/918, side: NKPA, type: coastal-artillery, size: battery, hex: 1610, cf: 2, back-cf: 4, pr: 2, ma: 0, range: 4, reduced: true}
  - {id: 2/226, side: NKPA, type: marine, hex: 1811, cf: 2, back-cf: 4, pr: 2, ma: 8, reduced: true}
  - {id: 1/42, side: NKPA, type: armor, size: company, hex: 2009, cf: 2, pr: 3, ma: 12, steps: 1}
  - {id: Mansfield, side: UN, type: dd, hex: 1508, cf: 4, range: 9}
  - {id: Jamaica, side: UN, type: cl, hex: 1408, cf: 8, range: 15}
  - {id: LSMR401, side: UN, type: lsmr, hex: 1612, cf: 6, range: 3}
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1510, cf: 7, pr: 5, ma: 10}
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 1310, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 1310, cf: 7, pr: 5, ma: 10}
  - {id: 1/1, side: UN, type: marine, formation: 1-marine, hex: 1312, cf: 7, pr: 5, ma: 10}
  - {id: 2/1, side: UN, type: marine, formation: 1-marine, hex: 1312, cf: 7, pr: 5, ma: 10}
  - {id: 3/1, side: UN, type: marine, formation: 1-marine, hex: 1312, cf: 7, pr: 5, ma: 10}
script:
  - say: In the **Second Landing**, three battalions go to Blue Beach (14.5B). It is empty, so they walk ashore.
    play: [{do: land, units: [1/1, 2/1, 3/1], hexes: [1710]}]
  - say: The other two go to Red Beach, which is Inchon itself. It is held, so they wait in sea hex 1509.
    play: [{do: land, units: [1/5, 2/5], hexes: [1610]}]
  - predict: Jamaica fired this morning, and the UN spent 3 of its 20 air points. What has it got now?
    units: [Jamaica]
    options:
      - {text: "Jamaica, and 20 air points", because: Air points are not refilled.}
      - {text: "Jamaica, and 17 air points", right: true}
      - {text: "Only the 17 air points", because: Today ships may fire in each phase.}
    say: On this turn alone, **ships fire again in every phase**; air points work as usual (14.9). Troops already ashore may join the attack (14.7).
    play: [{do: attack, units: [1/5, 2/5, 1/1], hexes: [1610]}, {do: support, units: [Jamaica]}]
  - predict: The defenders will be wiped out. Who then moves into Inchon?
    options:
      - {text: Any of the attackers, because: Not in a Landing Phase.}
      - {text: "1/5 and 2/5, who must", right: true}
    say: The landing must take its beach and goes no further. Units that were ashore **do not advance** (14.8A).
    play: [{roll: 3}, next]
