format: 1
game: yalu
title: Beat the weather die
side: UN
phase: movement
weather-roll: 3
control: {UN: [0205]}
map:
  corners: [0101, 0805]
  terrain: {sea: [0801-0805, 0701, 0702], mountain: [0301, 0401, 0201], rough: [0402, 0501, 0302]}
  places: {city: [0205]}
  labels: {0205: Pyongyang}
units:
  - {id: ROK3, side: UN, nation: ROK, hex: 0601, cf: 4}
  - {id: 17/7, side: UN, nation: US, size: regiment, hex: 0703, cf: 3}
  - {id: 187RCT, side: UN, nation: US, size: regiment, type: airborne, hex: 0205, cf: 3}
  - {id: 79, side: Communist, nation: PVA, hex: 0502, cf: 4, army: 27}
script:
  - say: This turn's weather roll was **3**. The 17th starts on the coast and tries an **amphibious evacuation**. A 5 is higher, so it will land at Inchon next turn (9.3.6.1).
    play: [{do: evacuate, units: [17/7]}, {roll: 5}]
  - predict: The ROK 3rd tries too, and rolls a 2. What happens?
    options:
      - {text: It stays where it is, because: The risk is far greater than that.}
      - {text: "It gets away, neutralized", because: That is the result for an equal roll.}
      - {text: It is destroyed, right: true}
    say: A roll below the weather die destroys the unit.
    play: [{do: evacuate, units: [ROK3]}, {roll: 2}]
  - say: The 187th starts in a city, so it may **airdrop**, but not into an enemy zone (9.3.7.1).
    play: [{do: airdrop, units: [187RCT], hexes: [0503]}]
    refused: true
  - say: It jumps at 0604 and rolls a 3. An equal roll lands it, neutralized. It counts as supplied this turn.
    play: [{do: airdrop, units: [187RCT], hexes: [0604]}, {roll: 3}]
