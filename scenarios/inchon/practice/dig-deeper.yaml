format: 1
game: inchon
title: Deeper still?
prompt: 1/22 stands in a finished **improved position**, with no enemy near. May it start a second one in the same hex?
like: inchon/practice/who-digs
markers: {ip: [0503]}
units:
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0203, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: build, unit: 1/22, expect: {legal: false}}
exercise:
  rules: [13.4]
  key: legal
  explain: Another unit could start one next door, while the markers last.
  hints:
    - Positions have no levels.
  wrong:
    - answer: true
      because: A hex never holds more than one marker (13.4A).
