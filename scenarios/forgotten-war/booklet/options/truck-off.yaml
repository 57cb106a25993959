format: 1
game: forgotten-war
title: The 105th at the start
scenario: 5.2
setting-up: true
side: Communist
phase: movement
phases: 1
rolls: false
map: {from: forgotten-war, corners: [B31.14, B37.18]}
units:
  - {id: 206/105, side: Communist, hex: B34.17, nation: nk, formation: NK 105 Arm, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: Trk/105, side: Communist, hex: B34.17, nation: nk, type: truck, formation: NK 105 Arm, sp: 1}
  - {id: 107Tk/105, side: Communist, hex: B32.15, nation: nk, type: tank, size: battalion, formation: NK 105 Arm, strength: 6, ar: 4, ma: 6, no-rebuild: true, origin: stand-in}
  - {id: 109Tk/105, side: Communist, hex: B36.14, nation: nk, type: tank, size: battalion, formation: NK 105 Arm, strength: 6, ar: 4, ma: 6, no-rebuild: true, origin: stand-in}
script:
  - say: The 105th begins with a loaded **Organic Truck** in B34.17, so 1 SP goes south with the division.
    play: [default, {do: move, units: [206/105, Trk/105], hexes: [B33.17, B33.16]}]
    hexes: [B34.17]
