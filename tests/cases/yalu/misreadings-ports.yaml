format: 1
game: yalu
title: Iwon is shut in Subfreezing Overcast, and Wonsan is not
weather: subfreezing-overcast
control: {UN: [0202, 1202]}
map: {corners: [0101, 2012], places: {port: [0202, 1202], iwon: [0202], wonsan: [1202]}}
units:
  - {id: a, side: UN, nation: US, hex: 0203, cf: 4}
  - {id: b, side: UN, nation: US, hex: 1203, cf: 4}
questions:
  - {ask: supply, unit: a, expect: {supplied: false}}
  - {ask: supply, unit: b, expect: {supplied: true}}
