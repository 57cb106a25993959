format: 1
game: macarthur
title: In New Guinea a Large unit covers one casualty
campaign: new-guinea
map: new-guinea
units:
  - {id: a, side: Blue, town: Uberi, size: large}
  - {id: b, side: Blue, town: Uberi, size: large}
questions:
  - {ask: losses, hex: Uberi, casualties: 2, expect: {units: 2, cites: new-guinea.battles}}
