format: 1
game: forgotten-war
title: Building up
prompt: China is still waiting. Which of this turn's arrivals may the Communist player add to the Intervention Force?
date: 1950-11-01
side: Communist
phase: reinforcement
phases: 1
map:
  corners: [B01.01, B08.08]
  ground: hills
  terrain: {open: [B01.01-B02.06, B03.01-B04.02], mountain: [B06.05, B07.05, B07.06], rough: [B05.05, B05.06, B06.04, B08.03-B08.05]}
  hexsides:
    border: [B01.06/B01.07, B02.06/B02.07, B02.06/B01.07, B02.06/B03.07, B03.06/B03.07, B04.06/B04.07, B04.06/B03.07,
        B04.06/B05.07, B05.06/B05.07, B06.06/B06.07, B06.06/B05.07, B06.06/B07.07, B07.06/B07.07, B08.06/B08.07,
        B08.06/B07.07]
  routes: {road: [[B02.01, B02.02, B02.03, B02.04, B02.05, B02.06, B02.07]]}
  places: {china: [B01.07-B08.08], north-korea: [B01.01-B08.06], communist-source: [B02.07], un-source: [B02.01]}
  labels: {B02.07: Antung, B05.08: CHINA}
units:
  - {id: CCF 112, side: Communist, box: intervention, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 113, side: Communist, box: intervention, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 9/2, side: UN, hex: B05.04, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
exercise:
  options:
    - {text: Supply, right: true}
    - {text: Repls, because: They cannot join the force (2.5d).}
    - {text: The Soviet MiGs, because: Planes cannot join the force (2.5d).}
  solution: [delay, {roll: 7}, {roll: 4}, set-aside]
  rules: [2.5d]
  hints:
    - What will the army need most, deep in the hills?
  explain: Chinese ground units that fall due during the wait join it too, and infiltrate as far as the rest.
