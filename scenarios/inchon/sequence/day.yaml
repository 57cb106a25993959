format: 1
game: inchon
title: One day of the campaign
turn: 4
phase: supply
phases: 11
air-points: 0
inchon-taken: 1
map:
  corners: [0101, 0805]
  terrain:
    deep-sea: [0101, 0102, 0103, 0104, 0105]
    shallow-sea: [0201, 0205]
    urban: [0203, 0803]
    hill: [0501, 0601, 0602, 0705, 0805]
  routes: {road: [[0203, 0303, 0404, 0504, 0604, 0703, 0803]]}
  places: {inchon: [0203], deep-coast: [0202, 0203, 0204]}
  labels: {0203: Inchon, 0803: Sosa}
control: {UN: [0203]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0302, cf: 7, pr: 5, ma: 10, shocked: true}
  - {id: 1/226, side: NKPA, type: marine, hex: 0504, cf: 4, pr: 2, ma: 8}
schedule:
  - name: The 32nd Infantry
    by: inchon
    after: 3
    units:
      - {id: 1/32, side: UN, hex: 0203, cf: 6, pr: 4, ma: 10}
script:
  - say: Turn 4 dawns, and the UN goes first, as always. In its **Supply Phase** it checks that its units have a line back to the port.
    play: [next]
  - say: Next is the **New Units Phase**. An Army battalion, 1/32, lands at Inchon.
    play: [next]
  - predict: The **Movement Phase** follows. May 1/32 march on the day it lands?
    units: [1/32]
    options:
      - {text: "Yes, with all its points", right: true}
      - {text: "No, it waits a turn", because: "It lands before the Movement Phase, so it is there in time."}
    say: It marches to the front, and 1/5 closes in too. Red does nothing meanwhile.
    play:
      - {do: move, units: [1/32], hexes: [0303, 0404]}
      - {do: move, units: [1/5], hexes: [0404]}
  - say: The UN ends its movement and opens the **Combat Phase**. The two battalions attack, and red falls back to Sosa.
    play:
      - done
      - {do: attack, units: [1/5, 1/32], hexes: [0504]}
      - {roll: 5}
      - fall-back
      - {do: retreat, units: [1/226], hexes: [0604, 0703, 0803]}
      - hold
  - predict: The road is open, and 2/5 never moved. May it move now?
    units: [2/5]
    options:
      - {text: "Yes, it still has its points", because: "Points can be spent only in the Movement Phase (4.1B)."}
      - {text: "No, its chance has gone", right: true}
    say: There is no going back (4.1C). The player-turn ends with **Shock Removal**, and 2/5 loses its marker.
    play: [done]
  - predict: The UN has been through all five phases. What comes next?
    options:
      - {text: "Turn 5", because: "Only half of turn 4 has been played."}
      - {text: "The NKPA Supply Phase of turn 4", right: true}
      - {text: "The NKPA Movement Phase of turn 4", because: "Red starts from the top of the same list."}
    say: The NKPA now takes the same five phases, in the same order (4.2).
    play: [next]
  - say: Red moves one hex, declines to attack, and has no shock to remove. Only now does **turn 5** begin.
    play: [{do: move, units: [1/226], hexes: [0703]}, done, done, next]
