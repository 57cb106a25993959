format: 1
game: forgotten-war
title: Tanks against a village
prompt: The defender picks the terrain, so the village counts here, not the open ground round it. Add the attacker across the river, and see what it is worth.
side: Communist
phase: combat
map:
  corners: [B01.01, B05.04]
  hexsides: {minor-river: [B03.02/B04.02, B03.03/B04.02, B03.03/B04.03, B03.02/B04.01, B03.01/B04.01, B03.04/B04.03, B03.04/B04.04]}
  places: {village: [B03.02]}
units:
  - {id: 107Tk/105, side: Communist, hex: B03.03, nation: nk, type: tank, size: battalion, formation: NK 105 Arm, strength: 6, ar: 4, ma: 6, no-rebuild: true, origin: stand-in}
  - {id: 206/105, side: Communist, hex: B02.02, nation: nk, formation: NK 105 Arm, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: NK 3, side: Communist, hex: B04.02, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump, side: Communist, hex: B03.04, type: supply, sp: 3}
  - {id: ROK 7, side: UN, hex: B03.02, nation: rok, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
questions:
  - {ask: attack, attackers: [107Tk/105, 206/105], targets: [B03.02], defence-supply: true, expect: {attack: 11, line: close}}
