format: 1
game: forgotten-war
title: A column of porters is caught
side: UN
phase: movement
date: 1950-11-01
china: intervened
rolls: false
map:
  corners: [B01.01, B08.07]
  terrain: {sea: [B01.01-B01.04, B08.01-B08.03], hills: [B05.03-B06.05, B01.07-B08.07], rough: [B07.04-B08.05]}
  hexsides:
    border: [B01.06/B01.07, B02.06/B02.07, B02.06/B01.07, B02.06/B03.07, B03.06/B03.07, B04.06/B04.07, B04.06/B03.07,
        B04.06/B05.07, B05.06/B05.07, B06.06/B06.07, B06.06/B05.07, B06.06/B07.07, B07.06/B07.07, B08.06/B08.07,
        B08.06/B07.07]
  routes:
    rail: [[B03.02, B03.03, B03.04, B03.05, B03.06, B03.07], [B03.02, B04.02, B05.02, B06.02, B07.02]]
  places: {china: [B01.07-B08.07], north-korea: [B02.01-B07.06], communist-source: [B03.07, B07.07], pyongyang: [B03.02], minor-city: [B03.02, B07.02], port-2sp: [B07.02]}
  labels: {B03.07: Antung, B07.07: Ji'an, B03.02: P'yongyang, B07.02: Wonsan}
units:
  - {id: Porters, side: Communist, hex: B05.04, nation: china, type: porter, points: 2, sp: 2}
  - {id: US 187, side: UN, hex: B05.03, nation: us, type: airborne, strength: 6, ar: 4, ma: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 112, side: Communist, hex: B07.06, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
script:
  - say: Much Communist supply goes on men's backs. **Porters** carry it as wagons do, and are captured in the same way (2.8). These two points hold 2 SP.
    units: [Porters]
  - predict: The paratroops walk in, and roll well for capture. What does the UN get to keep?
    options:
      - {text: Porters and supply, because: That is so for trucks.}
      - {text: Only supply, right: true}
      - {text: Nothing, because: The load is captured as usual.}
    say: The UN keeps **only the supply**. It has no porters or wagons, so those that it takes are destroyed, and the Communists can never replace them (2.8).
    play: [{do: move, units: [US 187], hexes: [B05.04]}, {roll: 6}]
