format: 1
game: korea95
title: Turn 3 of the example
prompt: >-
  The 9th MEB and the naval unit are due. Choose the die for the 3rd Marine Division, then use **Bring on** for each
  in turn. For the brigade, try the port at Ulsan, and the landing area in 2931.
like: korea95/reinforcements/example-16-2
turn: 3
phases: 1
map: {from: korea95, corners: [2226, 2934]}
units:
  - {id: 1 Mar, side: South, type: marine, hex: 2731, cf: 9, ma: 6, replacement-cf: 5, origin: stand-in}
waiting:
  - {by: fleet, turn: 3, unit: {id: Navy, side: South, type: naval, hex: 2733, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}}
  - {by: marines, turn: 3, unit: {id: 9 MEB, side: South, type: marine, size: brigade, hex: 2731, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in}}
  - {by: marines, unit: {id: 4/3, side: South, type: marine, size: regiment, hex: 2731, cf: 6, ma: 6, service: us-marines, formation: 3-marine, origin: stand-in}}
