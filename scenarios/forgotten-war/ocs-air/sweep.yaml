format: 1
game: forgotten-war
title: Clear the sky first
side: UN
phase: movement
opened: true
phases: 1
map:
  corners: [C01.01, C08.04]
  terrain: {hills: [C03.04, C04.04, C05.04], low-hills: [C04.01, C05.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
markers: {air-base-1: [C01.03, C08.03]}
control: {Communist: [C08.03]}
units:
  - {id: F-86e, side: UN, nation: usaf, hex: C01.03, type: aircraft, model: F-86e, air: 9, strength: 3, range: 80}
  - {id: B-26, side: UN, nation: usaf, hex: C01.03, type: aircraft, model: B-26, role: tactical, air: 2, strength: 11, range: 160, defence-only: true}
  - {id: Yak-9, side: Communist, nation: nk, hex: C08.03, type: aircraft, model: Yak-9, air: 3, strength: 2, range: 50}
  - {id: IL-10, side: Communist, nation: nk, hex: C08.03, type: aircraft, model: IL-10, role: tactical, air: 2, strength: 14, range: 45, defence-only: true}
  - {id: 27/25, side: UN, nation: us, hex: C04.02, strength: 6, ar: 4, ma: 3}
  - {id: NK 9, side: Communist, nation: nk, hex: C05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
script:
  - say: The Yak's **patrol zone** covers the whole front. A lone B-26 could be intercepted, and would meet flak at +2.
    question: {ask: flak, units: [B-26], target: C05.02, expect: {drm: 2, interceptors: [Yak-9]}}
  - say: So the F-86e flies a **fighter sweep** to the enemy's base, during movement. A sweep meets no flak, and is never intercepted (OCS 14.6).
    play: [{do: sweep, units: [F-86e], hexes: [C08.03]}]
  - predict: Before the fight, a side may **abort** planes to keep them from harm. May the Communists abort both?
    options:
      - {text: "Yes", because: Then no sweep could ever catch anything.}
      - {text: "No, one must stay", right: true}
    say: One must stay and fight (OCS 14.3d). They turn the bomber Inactive, and leave the Yak up.
    play: [{do: abort, units: [IL-10]}]
  - say: A 5, plus <from air=9>, less <from air=3>, is <from air=11>, so the Yak aborts. A 6 on the **loss die** costs it a step too.
    play: [{roll: 5}, {roll: 6}]
  - say: With no Active fighter there is no patrol zone, and the B-26 has a clear run.
    question: {ask: flak, units: [B-26], target: C05.02, expect: {drm: 0, interceptors: []}}
