format: 1
game: yalu-classic
title: A port gives no supply
control: {UN: [0202]}
map: {corners: [0101, 1212], places: {port: [0202], wonsan: [0202]}}
units:
  - {id: a, side: UN, nation: US, hex: 0203, cf: 4}
questions:
  - {ask: supply, unit: a, expect: {supplied: false}}
