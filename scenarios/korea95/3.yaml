# Values, names and arrival turns are stand-ins, as in 1.yaml.
format: 1
game: korea95
title: "Scenario 3: Isolationism"
prompt: South Korea stands alone.
like: korea95/2
scenario: 3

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
