format: 1
game: macarthur
title: One airfield and one way into Bataan change no dice
campaign: bataan
map: bataan
units:
  - {id: t, side: Red, town: Tuguegarao}
  - {id: o, side: Red, town: Olongapo}
  - {id: m, side: Red, town: Manila, size: large}
  - {id: s, side: Blue, town: San Fernando, size: large}
questions:
  - {ask: attack, attackers: [m], targets: [San Fernando], expect: {attack: 1, defence: 1}}
