format: 1
game: inchon
title: The clock starts at Inchon
turn: 3
phase: new-units
phases: 3
inchon-taken: 2
map:
  corners: [0101, 0805]
  terrain: {deep-sea: [0101-0105], shallow-sea: [0201, 0205], urban: [0203], hill: [0501, 0601, 0705, 0805]}
  routes: {road: [[0203, 0303, 0404, 0504, 0604, 0703, 0803], [0504, 0503, 0603, 0602]]}
  places: {inchon: [0203], deep-coast: [0202, 0203, 0204], kimpo-airfield: [0602]}
  labels: {0203: Inchon, 0602: Kimpo}
control: {UN: [0203, 0602]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0504, cf: 7, pr: 5, ma: 10}
  - {id: LSMR401, side: UN, type: lsmr, hex: 0201, cf: 6, range: 3}
  - {id: 1/22, side: NKPA, hex: 0804, cf: 5, pr: 3, ma: 8}
schedule:
  - name: The ROK 1st Marine Regiment
    by: inchon
    after: 1
    units:
      - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 0203, cf: 4, pr: 3, ma: 10}
      - {id: 2/1K, side: UN, type: marine, formation: rok-marine, hex: 0203, cf: 4, pr: 3, ma: 10}
      - {id: 3/1K, side: UN, type: marine, formation: rok-marine, hex: 0203, cf: 4, pr: 3, ma: 10}
  - name: The 1st Tank Battalion
    by: inchon
    after: 2
    units:
      - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0203, cf: 3, pr: 5, ma: 12}
  - name: The 187th Airborne
    by: airfield
    turn: 2
    units:
      - {id: 1/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 0602, cf: 4, pr: 4, ma: 10}
      - {id: 2/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 0602, cf: 4, pr: 4, ma: 10}
      - {id: 3/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 0602, cf: 4, pr: 4, ma: 10}
script:
  - predict: In this game Inchon held out until **turn 2**. The ROK Marines' counters are marked **+1**. When do they land?
    hexes: [0203]
    options:
      - {text: Turn 1, because: The figure is not a turn number.}
      - {text: Turn 2, because: That would be so if Inchon had fallen on turn 1.}
      - {text: Turn 3, right: true}
    say: Add the figure to the turn on which Inchon fell (7.3A). As the +1 units land, the rocket ships leave for good (7.9).
    play: [next]
  - predict: The UN also holds Kimpo. Where does the **187th Airborne** come on?
    options:
      - {text: At Inchon, because: It flies in.}
      - {text: All together on the airfield, right: true}
      - {text: "Anywhere, by parachute", because: Only with optional rule 16.2.}
    say: It needs Kimpo or Suwon airfield, not the port, and from then on it is ordinary infantry (7.4).
    play: [{do: enter, hexes: [0602]}]
  - predict: Inchon now holds four battalions, one over the limit. What must the UN do?
    hexes: [0203]
    options:
      - {text: Eliminate one at once, because: Stacking is not checked in this phase (8.4).}
      - {text: Move one out in the Movement Phase, right: true}
    say: Arriving costs nothing, so new units have their whole allowance (7.2). Only if no move could clear the hex do they wait a turn, and then **every later arrival** waits too (7.3B).
    play: [{do: move, units: [1/1K, 2/1K], hexes: [0303, 0404]}]
