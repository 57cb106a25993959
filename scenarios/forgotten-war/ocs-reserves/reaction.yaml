format: 1
game: forgotten-war
title: The fire brigade
side: Communist
phase: reaction
phases: 2
map:
  corners: [C01.01, C08.04]
  terrain: {hills: [C01.04, C02.04, C04.02, C04.03], low-hills: [C06.01, C08.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
units:
  - {id: NK 1, side: Communist, nation: nk, hex: C03.02, size: division, steps: 4, strength: 16, ar: 3, ma: 3}
  - {id: 19/24, side: UN, nation: us, hex: C04.02, strength: 5, ar: 2, ma: 3}
  - {id: 21/24, side: UN, nation: us, hex: C05.03, strength: 5, ar: 2, ma: 3}
  - {id: 27/25, side: UN, nation: us, hex: C07.02, strength: 6, ar: 4, ma: 3, marker: reserve}
  - {id: Dump, side: UN, nation: us, hex: C08.02, type: supply, sp: 1}
script:
  - say: The North Koreans have moved up, and will attack at <from strength=16> to <from strength=5>. But first comes the UN's **Reaction Phase** (OCS 7.0).
    units: [NK 1]
  - predict: The 21st is right next door. Can it help?
    units: [21/24]
    options:
      - {text: "Yes", because: It was not held in Reserve.}
      - {text: "No", right: true}
    say: On the ground only reserves react. The 27th has a marker, so **release** it.
    play: [{do: release, units: [27/25]}]
  - say: "It has **half** its MP: <from ma=1½>, or three hexes of road. It could overrun if it had the MP, and reserve artillery could fire. There are no regular attacks."
    play: [{do: move, units: [27/25], hexes: [C06.02, C05.02, C04.02]}]
  - say: "The attack is now <from strength=16> to <from strength=11>, against better troops. Keep reserves behind the line: any combat result against one strips its marker (OCS 5.7d)."
    question: {ask: attack, attackers: [NK 1], targets: [C04.02], expect: {defence: 11, drm: -1}}
