format: 1
game: forgotten-war
title: One truck's day
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C09.04]
  ground: hills
  terrain: {open: [C01.02, C02.02, C01.01, C02.01, C03.02], mountain: [C05.04, C06.04, C07.04, C06.01]}
  routes: {track: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02]]}
  places: {un-source: [C09.02]}
units:
  - {id: Trucks, side: UN, nation: us, hex: C02.02, type: truck}
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 3}
  - {id: 27/25, side: UN, nation: us, hex: C08.02, strength: 6, ar: 4, ma: 3}
script:
  - say: "A **Transport Point** carries 1 SP, and nothing else. It needs no fuel and no trace (OCS 13.2). To load, it must be in the dump's own hex: next door will not do."
    play: [{do: move, units: [Trucks], hexes: [C01.02]}]
  - say: Loading costs a tenth of its <from ma move-ma=45> MP, rounded to <from ma move-ma=5>.
    play: [{do: load, units: [Trucks]}]
  - predict: It drives up the track. May it drop its load here, in an empty hex?
    hexes: [C05.02]
    options:
      - {text: "Yes", because: Somebody must be there to receive it.}
      - {text: "No", right: true}
    say: It unloads only at a friendly combat unit, port, air base or dump. But supply can be drawn straight off a truck, so parking here would do.
    play: [{do: move, units: [Trucks], hexes: [C02.02, C03.02, C04.02, C05.02]}]
    question: {ask: draw, unit: 27/25, expect: {tokens: 4}}
  - say: At the 27th it unloads, for another <from ma move-ma=5> MP. That supply can be spent at once, but not carried again in this phase (OCS 12.2a).
    play: [{do: move, units: [Trucks], hexes: [C06.02, C07.02, C08.02]}, {do: unload, units: [Trucks]}]
  - say: It has used <from ma move-ma terrain=18> MP, so it goes back for more.
    play: [{do: move, units: [Trucks], hexes: [C07.02, C06.02, C05.02, C04.02, C03.02, C02.02, C01.02]}, {do: load, units: [Trucks]}]
  - say: If the enemy is about to take a dump, you may **blow** it, with no unit there. One die destroys from a quarter to all of it (OCS 12.11a). This 3 destroys half.
    play: [{do: blow, units: [Dump]}, {roll: 3}]
