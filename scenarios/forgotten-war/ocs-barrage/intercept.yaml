format: 1
game: forgotten-war
title: Bounced
side: UN
phase: movement
segment: barrage
phases: 1
map:
  corners: [C01.01, C08.04]
  terrain: {hills: [C03.04, C04.04, C05.04], low-hills: [C04.01, C05.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
markers: {air-base-1: [C01.03, C08.03]}
control: {Communist: [C08.03]}
units:
  - {id: F-51, side: UN, nation: usaf, hex: C01.03, type: aircraft, model: F-51, air: 4, strength: 10, range: 100}
  - {id: Yak-9, side: Communist, nation: nk, hex: C08.03, type: aircraft, model: Yak-9, air: 3, strength: 4, range: 60}
  - {id: 27/25, side: UN, nation: us, hex: C04.02, strength: 6, ar: 4, ma: 3}
  - {id: NK 9, side: Communist, nation: nk, hex: C05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
script:
  - say: The F-51 flies to strike the division, three hexes from an enemy base. One fighter may **intercept** it.
    play: [{do: air-barrage, units: [F-51], hexes: [C05.02]}]
  - say: "The Yak attacks: two dice, plus its rating of <from air=3>, less the F-51's <from air=4>. On 6 or less the attacker **aborts**; on 7, both do; on 8 or more, the defender (OCS 14.3)."
    play: [{do: intercept, units: [Yak-9]}]
  - predict: The dice show 8. Does the strike get through?
    options:
      - {text: "Yes, the F-51 is the better plane", because: Its edge only turns the 8 into a <from air=7>.}
      - {text: "No, both go home", right: true}
    say: One more die is thrown. On a 5 or 6, each plane that aborts loses one of its two steps. This 2 spares both, and the Yak has done its job.
    play: [{roll: 8}, {roll: 2}]
