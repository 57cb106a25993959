format: 1
game: forgotten-war
title: Picks on the ground that random play seldom makes
side: UN
phase: reinforcement
rolls: false
map: {corners: [B01.01, B12.12], places: {un-source: [B01.01], communist-source: [B12.12]}}
units:
  - {id: hq, side: UN, hex: B01.01, type: hq, throw: 5}
  - {id: p, side: UN, hex: B01.01, type: pax}
  - {id: q, side: UN, hex: B01.01, type: pax}
  - {id: dump, side: UN, hex: B02.02, type: supply, sp: 5}
  - {id: one, side: UN, hex: B01.03, steps: 4}
  - {id: two, side: UN, hex: B01.03, steps: 4}
  - {id: three, side: UN, hex: B01.03, steps: 4}
  - {id: guns, side: UN, hex: B03.01, nation: rok, type: artillery, strength: 2, range: 5}
  - {id: scouts, side: UN, hex: B05.01}
  - {id: us, side: UN, hex: B03.03, ar: 4}
  - {id: rok, side: UN, hex: B03.03, nation: rok}
  - {id: rok 2, side: UN, hex: B03.03, nation: rok}
  - {id: x, side: Communist, hex: B03.04, mode: move}
  - {id: y, side: Communist, hex: B06.01, mode: move}
  - {id: east, side: UN, hex: B12.01}
  - {id: east dump, side: UN, hex: B12.01, type: supply, sp: 1/4}
  - {id: north, side: UN, hex: B01.12}
  - {id: north dump, side: UN, hex: B01.12, type: supply, sp: 1/4}
dead:
  - {id: lost, side: UN}
  - {id: gone, side: UN, no-rebuild: true}
script:
  - say: Only one of the dead can come back.
    play: [{do: rebuild, units: [p, q]}]
  - say: Twelve RE are too many.
    play: [done, done, {do: lose, units: [three]}]
  - say: Units far apart do not share a meal.
    play: [{do: eat, units: [east, north]}, {do: eat, units: [east]}, {do: eat, units: [north]}]
  - say: Americans do not spot for ROK guns.
    play: [{do: barrage, units: [guns], hexes: [B06.01]}, {roll: 2}]
  - say: Nor do they lead ROK troops.
    play: [{do: attack, units: [us, rok, rok 2], hexes: [B03.04]}, default, {do: lead, units: [us]}, {do: lead, units: [rok]}]
