format: 1
game: inchon
title: Range counts the target's hex and not the gun's, over any ground
map:
  corners: [0101, 0109]
  terrain: {hill: [0103], urban: [0104]}
units:
  - {id: short, side: UN, type: artillery, hex: 0101, cf: 3, pr: 3, ma: 8, range: 3}
  - {id: long, side: UN, type: artillery, hex: 0101, cf: 3, pr: 3, ma: 8, range: 4}
  - {id: a, side: UN, type: infantry, hex: 0104, cf: 4, pr: 3, ma: 8}
  - {id: x, side: NKPA, type: infantry, hex: 0105, cf: 4, pr: 3, ma: 8}
  - {id: reaches, side: NKPA, type: artillery, hex: 0108, cf: 2, pr: 3, ma: 8, range: 3}
  - {id: fails, side: NKPA, type: artillery, hex: 0109, cf: 2, pr: 3, ma: 8, range: 3}
questions:
  - {ask: attack, attackers: [a], targets: [0105], support: [long], expect: {legal: true, attack: 7, cites: 11.2A}}
  - {ask: attack, attackers: [a], targets: [0105], support: [short], expect: {legal: false, cites: 11.2A}}
  - ask: attack
    attackers: [a]
    targets: [0105]
    defence-support: [reaches]
    expect: {legal: true, defence: 6, cites: 11.2B}
  - {ask: attack, attackers: [a], targets: [0105], defence-support: [fails], expect: {legal: false, cites: 11.2B}}
  - {ask: attack, attackers: [a], targets: [0105], support: [reaches], expect: {legal: false}}
  - {ask: targets, unit: long, expect: {hexes: [0105], cites: 11.2D}}
  - {ask: bombard, target: 0105, support: [short], air: 10, expect: {legal: false, cites: 11.4D}}
