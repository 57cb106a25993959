format: 1
game: inchon
title: Holding the neck open
prompt: Red still watches the neck, but now a UN battalion stands in **each** hex that its zone covers on the way. Can 1/5 trace **supply**?
like: inchon/practice/zone-on-the-neck
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0703, cf: 7, pr: 5, ma: 10}
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0402, cf: 6, pr: 4, ma: 10}
  - {id: 2/32, side: UN, formation: 7-infantry, hex: 0302, cf: 6, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0301, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: 1/5, expect: {supplied: true}}
exercise:
  rules: [5.4]
  key: supplied
  explain: Each battalion holds its own hex open.
  hints:
    - What does a friend in the hex do to an enemy zone?
  wrong:
    - answer: false
      because: A friendly unit cancels an enemy zone for supply (5.4A).
