format: 1
game: macarthur
title: A supply line may run right past the United Nations
map:
  towns: [North, Gap, Front, Flank]
  routes: {solid: [[North, Gap, Front], [Gap, Flank]]}
  places: {north: [North]}
units:
  - {id: r, side: Red, town: Front}
  - {id: b, side: Blue, town: Flank}
questions:
  - {ask: supply, unit: r, expect: {supplied: true}}
