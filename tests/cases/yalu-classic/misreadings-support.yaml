format: 1
game: yalu-classic
title: What support units add, and from where
turn: 7
side: UN
phase: assault
map: {corners: [0101, 0605], terrain: {sea: [0101, 0102, 0103, 0104, 0105], rough: [0303]}}
units:
  - {id: x, side: Communist, nation: PVA, hex: 0303, cf: 4}
  - {id: a, side: UN, nation: US, hex: 0302, cf: 8}
  - {id: g1, side: UN, nation: US, hex: 0302, size: battalion, cf: 2, type: artillery}
  - {id: g2, side: UN, nation: US, hex: 0302, size: battalion, cf: 2, type: artillery}
  - {id: tank, side: UN, nation: US, hex: 0302, size: battalion, cf: 1, type: tank}
  - {id: used, side: UN, nation: US, hex: 0302, size: battalion, cf: 2, type: artillery, bombarded: true}
  - {id: far, side: UN, nation: US, hex: 0301, size: battalion, cf: 2, type: artillery}
  - {id: ca, side: UN, nation: US, hex: 0103, cf: 2, type: ca}
  - {id: dd, side: UN, nation: US, hex: 0103, cf: 1, type: dd}
questions:
  - {ask: attack, attackers: [a], targets: [0303], support: [g1], expect: {attack: 8, drm: -1}}
  - {ask: attack, attackers: [a], targets: [0303], support: [g1, g2], expect: {drm: -3}}
  - {ask: attack, attackers: [x], targets: [0302], expect: {defence: 8}}
  - {ask: attack, attackers: [a], targets: [0303], support: [far], expect: {legal: false}}
  - {ask: attack, attackers: [a], targets: [0303], support: [used], expect: {legal: false}}
  - {ask: bombard, target: 0303, support: [ca], expect: {legal: true}}
  - {ask: bombard, target: 0303, support: [dd], expect: {legal: false}}
  - {ask: bombard, target: 0303, support: [tank], expect: {legal: false}}
  - {ask: bombard, target: 0303, support: [far], expect: {legal: false}}
