format: 1
game: forgotten-war
title: Odds, surprise and barrages, where a misreading gives another answer. Each value is worked from the rules.
map:
  corners: [B01.01, B30.04]
  terrain: {hills: [B01.02, B22.03], rough: [B07.02]}
  hexsides: {minor-river: [B07.01/B07.02]}
markers: {hedgehog-3: [B13.02], hedgehog-2: [B22.03]}
units:
  - {id: fifteen, side: UN, hex: B01.01, strength: 15}
  - {id: fifteen more, side: UN, hex: B01.01, strength: 15}
  - {id: six, side: Communist, hex: B01.02, strength: 6}
  - {id: tanks, side: UN, hex: B04.01, type: tank, strength: 8}
  - {id: T-34s, side: Communist, hex: B04.02, type: tank, strength: 4}
  - {id: guns, side: Communist, hex: B04.02, type: artillery, strength: 13}
  - {id: waders, side: UN, hex: B07.01, type: tank, strength: 8}
  - {id: worn, side: Communist, hex: B07.02, strength: 16, steps: 4, lost: 1}
  - {id: veterans, side: UN, hex: B10.01, strength: 4, ar: 4}
  - {id: levies, side: Communist, hex: B10.02, strength: 2, ar: 2}
  - {id: stormers, side: UN, hex: B13.01, ar: 3}
  - {id: dug in, side: Communist, hex: B13.02, ar: 3, marker: dg}
  - {id: Marines, side: UN, hex: B16.01, nation: usmc, ar: 5}
  - {id: ROKs, side: UN, hex: B16.01, nation: rok, ar: 2}
  - {id: line, side: Communist, hex: B16.02, ar: 2}
  - {id: US guns, side: UN, hex: B22.01, type: artillery, strength: 18, range: 3, oos: true}
  - {id: shaken guns, side: UN, hex: B22.01, type: artillery, strength: 15, range: 3, marker: dg}
  - {id: ROK guns, side: UN, hex: B22.01, type: artillery, nation: rok, strength: 15, range: 3}
  - {id: dump, side: UN, hex: B22.01, type: supply, sp: 3}
  - {id: spotter, side: UN, hex: B22.02}
  - {id: division, side: Communist, hex: B22.03, steps: 4}
questions:
  - {ask: attack, attackers: fifteen, targets: B01.02, expect: {odds: 3:1}}
  - {ask: attack, attackers: [fifteen, fifteen more], targets: B01.02, expect: {odds: 5:1, column: 4:1}}
  - {ask: attack, attackers: tanks, targets: B04.02, expect: {attack: 12, defence: 5}}
  - {ask: attack, attackers: waders, targets: B07.02, expect: {attack: 4, defence: 16}}
  # 2:1 in the open, with +2 on both rolls.
  - {ask: attack, attackers: veterans, targets: B10.02, surprise: 8, shift: 3, expect: {surprise: attacker, column: 5:1}}
  - {ask: attack, attackers: veterans, targets: B10.02, surprise: 3, expect: {surprise: defender}}
  - {ask: attack, attackers: veterans, targets: B10.02, overrun: true, surprise: 7, expect: {surprise: attacker}}
  # +1 for the ratings: −1 more on surprise, and −3 on the combat roll.
  - {ask: attack, attackers: stormers, targets: B13.02, surprise: 10, expect: {surprise: attacker, drm: -2}}
  - {ask: attack, attackers: [Marines, ROKs], targets: B16.02, expect: {drm: 0}}
  # The division counts 3 RE; the hills are −1 and the hedgehog −1; no ROK spotter is −3.
  - {ask: barrage, units: US guns, target: B22.03, expect: {strength: 18, shift: -2, tokens: 3, column: 8-11}}
  - {ask: barrage, units: shaken guns, target: B22.03, expect: {strength: 8}}
  - {ask: barrage, units: ROK guns, target: B22.03, expect: {shift: -5}}
