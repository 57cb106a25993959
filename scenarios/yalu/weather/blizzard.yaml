format: 1
game: yalu
title: The weather turns
turn: 4
side: Communist
phase: weather
weather: subfreezing-clear
weather-roll: 1
map:
  corners: [0101, 0806]
  terrain: {mountain: [0101, 0201, 0301], rough: [0102, 0202, 0401, 0302], sea: [0801-0804, 0701, 0702]}
  routes: {weather-line: [[0105, 0205, 0305, 0405, 0505, 0605, 0705, 0805]]}
  places: {south-of-weather-line: [0106-0806]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0503, cf: 3}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0603, cf: 3, neutralized: true}
script:
  - say: Last week was cold and clear, with plenty of UN aircraft overhead.
    question: {ask: weather, expect: {weather: subfreezing-clear}}
  - say: Now it is Dec III. Either player rolls one die and reads it against the month. On our chart a <from weather=6> is a **Blizzard**, and nothing flies.
    play: [{roll: 6}]
    question: {ask: weather, expect: {weather: blizzard, defensive-air: 0, offensive-air: 0}}
  - predict: Does the storm slow both sides alike?
    options:
      - {text: "Yes, there is one weather", because: "One weather, but two charts of effects."}
      - {text: Not necessarily, right: true}
    say: Each player has a chart of their own (4.2). On ours, the Chinese keep <from ma weather-effects=4> of their <from ma=6> MP.
    question: {ask: unit, unit: 112, expect: {allowance: 4}}
  - say: The Americans keep only <from ma weather-effects=3>.
    question: {ask: unit, unit: 9/2, expect: {allowance: 3}}
  - say: North of the Weather Line, a Blizzard also stops UN units from recovering, which the game calls regrouping (5.3.4).
    question: {ask: regroup, unit: 23/2, expect: {legal: false}}
  - say: Remember the **6** itself too. Anyone who risks an airdrop this turn must roll against it (4.1.2).
