format: 1
game: inchon
title: Is it over?
like: inchon/victory/seoul
prompt: The UN stands in five hexes of Seoul. Has it taken the city?
control: {}
units:
  - {id: 1/5, side: UN, type: marine, hex: 3105, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 3106, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 3205, cf: 7, pr: 5, ma: 10}
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 3206, cf: 6, pr: 4, ma: 10}
  - {id: 2/32, side: UN, formation: 7-infantry, hex: 3204, cf: 6, pr: 4, ma: 10}
  - {id: 1/SC, side: NKPA, hex: 3104, cf: 2, pr: 2, ma: 8, reduced: true}
questions:
  - {ask: victory, expect: {seoul: false}}
exercise:
  key: seoul
  rules: [15.3]
  explain: One battered battalion in the capitol keeps the game alive, and Seoul's value falls as the turns go by.
  hints: [Who holds the capitol?]
  wrong:
    - {answer: true, because: "No number of other hexes makes up for the capitol, 3104 (15.3B)."}
