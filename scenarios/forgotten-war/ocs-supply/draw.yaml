format: 1
game: forgotten-war
title: From the dump to the front
free: true
map:
  corners: [C01.01, C11.05]
  ground: hills
  terrain: {open: [C01.02-C03.02], mountain: [C01.05-C04.05, C11.05]}
  routes: {track: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02, C10.02, C11.02]]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 2}
  - {id: 27/25, side: UN, nation: us, hex: C07.02, strength: 6, ar: 4, ma: 3}
  - {id: 35/25, side: UN, nation: us, hex: C03.03, strength: 6, ar: 3, ma: 3}
  - {id: 8 Army, side: UN, nation: us, hex: C02.01, type: hq, size: army, throw: 6}
  - {id: NK 766, side: Communist, nation: nk, hex: C10.05, strength: 5, ar: 3, ma: 3}
script:
  - say: This dump holds 2 supply points. Each **SP** is four **tokens**, written 4T, so there are 8T to spend (OCS 12.1).
    units: [Dump]
  - say: A unit **draws** from a dump within **5 Truck MP**, even if it walks itself. The path need only get **next to** the dump (OCS 12.3c). At <chart terrain track truck=1> MP a hex on this track, the 27th just reaches.
    question: {ask: draw, unit: 27/25, expect: {reaches: true, tokens: 8}}
  - say: Four hexes farther on, it reaches nothing.
    play: [{do: put, units: [27/25], hexes: [C11.02]}]
    question: {ask: draw, unit: 27/25, expect: {reaches: false}}
  - say: "An HQ is a hose. It draws like anyone else, and then **throws** the supply on, up to its throw range: here <from throw=6> MP (OCS 12.3b). It may serve any number of units, but stores nothing."
    play: [{do: put, units: [8 Army], hexes: [C05.02]}]
    question: {ask: draw, unit: 27/25, expect: {reaches: true}}
  - predict: The 766th comes down beside the track, but not onto it. Does that cut the supply?
    options:
      - {text: "Yes", right: true}
      - {text: "No, the track itself is clear", because: "Supply travels in trucks, and zones stop trucks."}
    say: A Truck supply path cannot pass through an enemy zone (OCS 12.3d), and the way round through the hills is too dear.
    play: [{do: put, units: [NK 766], hexes: [C08.03]}]
    show: [communist-zones]
    question: {ask: draw, unit: 27/25, expect: {reaches: false}}
  - say: A friend in that hex negates the zone, and the hose runs again.
    play: [{do: put, units: [35/25], hexes: [C08.02]}]
    question: {ask: draw, unit: 27/25, expect: {reaches: true}}
