# Values, names and arrival turns are stand-ins, as in 1.yaml.
format: 1
game: korea95
title: "Scenario 5: Desperate Bid"
prompt: The North attacks, and the US answers in full strength.
like: korea95/1
scenario: 5

waiting:
  - {by: north-edge, turn: 2, unit: {id: 10R, side: North, type: infantry, hex: 7009, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 2, unit: {id: 11R, side: North, type: infantry, hex: 7011, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 2, unit: {id: 12R, side: North, type: infantry, hex: 7022, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 3, unit: {id: 13R, side: North, type: infantry, hex: 7009, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 3, unit: {id: 14R, side: North, type: infantry, hex: 7011, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 3, unit: {id: 15R, side: North, type: infantry, hex: 7022, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 4, unit: {id: 16R, side: North, type: infantry, hex: 7009, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 4, unit: {id: 17R, side: North, type: infantry, hex: 7011, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 4, unit: {id: 18R, side: North, type: infantry, hex: 7022, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 5, unit: {id: 19R, side: North, type: infantry, hex: 7009, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 5, unit: {id: 20R, side: North, type: infantry, hex: 7011, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 5, unit: {id: 21R, side: North, type: infantry, hex: 7022, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 6, unit: {id: 22R, side: North, type: infantry, hex: 7009, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 6, unit: {id: 23R, side: North, type: infantry, hex: 7011, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 6, unit: {id: 24R, side: North, type: infantry, hex: 7022, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 7, unit: {id: 25R, side: North, type: infantry, hex: 7009, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 7, unit: {id: 26R, side: North, type: infantry, hex: 7011, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: fleet, unit: {id: Navy, side: South, type: naval, hex: 4612, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}}
  - {by: marines, unit: {id: 9 MEB, side: South, type: marine, size: brigade, hex: 1928, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in}}
  - {by: marines, unit: {id: 4/3, side: South, type: marine, size: regiment, hex: 1928, cf: 6, ma: 6, service: us-marines, formation: 3-marine, origin: stand-in}}
  - {by: marines, unit: {id: 9/3, side: South, type: marine, size: regiment, hex: 1928, cf: 6, ma: 6, service: us-marines, formation: 3-marine, origin: stand-in}}
  - {by: marines, unit: {id: 12/3, side: South, type: marine-mechanized, size: regiment, hex: 1928, cf: 6, ma: 12, service: us-marines, formation: 3-marine, origin: stand-in}}
  - {by: airborne, turn: 2, unit: {id: 1/82, side: South, type: airborne-infantry, size: brigade, hex: 3718, cf: 6, ma: 6, service: us-army, formation: 82}}
  - {by: airborne, turn: 2, unit: {id: 2/82, side: South, type: airborne-infantry, size: brigade, hex: 3718, cf: 6, ma: 6, service: us-army, formation: 82}}
  - {by: airborne, turn: 2, unit: {id: 3/82, side: South, type: airborne-infantry, size: brigade, hex: 3718, cf: 6, ma: 6, service: us-army, formation: 82}}
  - {by: air-base, turn: 3, unit: {id: 25 US, side: South, type: infantry, hex: 4316, cf: 11, ma: 6, service: us-army}}
  - {by: air-base, turn: 3, unit: {id: 1 MAW, side: South, type: helicopter, size: brigade, hex: 4417, cf: 7, ma: 16, service: us-marines, origin: stand-in}}
  - {by: prepositioned, turn: 4, unit: {id: 1 MEB, side: South, type: marine, size: brigade, hex: 3111, cf: 8, ma: 6, service: us-marines, formation: 1-meb, airmobile: true}}
  - {by: air-base, turn: 4, unit: {id: 7 US, side: South, type: infantry, hex: 4417, cf: 11, ma: 6, service: us-army}}
  - {by: air-base, turn: 5, unit: {id: 1/101, side: South, type: airmobile-infantry, size: brigade, hex: 4316, cf: 5, ma: 6, service: us-army, formation: 101}}
  - {by: air-base, turn: 5, unit: {id: 2/101, side: South, type: airmobile-infantry, size: brigade, hex: 4316, cf: 5, ma: 6, service: us-army, formation: 101}}
  - {by: air-base, turn: 5, unit: {id: 3/101, side: South, type: airmobile-infantry, size: brigade, hex: 4316, cf: 5, ma: 6, service: us-army, formation: 101}}
  - {by: air-base, turn: 5, unit: {id: A/101, side: South, type: helicopter, size: brigade, hex: 4316, cf: 10, ma: 16, service: us-army, formation: 101}}
  - {by: prepositioned, turn: 6, unit: {id: 7 MEB, side: South, type: marine, size: brigade, hex: 3111, cf: 8, ma: 6, service: us-marines, formation: 7-meb, airmobile: true}}
  - {by: prepositioned, turn: 9, unit: {id: 5 MEB, side: South, type: marine, size: brigade, hex: 3111, cf: 8, ma: 6, service: us-marines, formation: 5-meb, airmobile: true}}
