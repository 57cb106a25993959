format: 1
game: inchon
title: Red Beach
like: inchon/invasion/evening
prompt: 1/5 and 2/5 (7 each) storm Inchon, a town, with Jamaica (<from cf=8>) in support. The defenders total <from cf back-cf=4>. Which column do they roll on?
units:
  - {id: 1/226, side: NKPA, type: marine, hex: 1610, cf: 2, back-cf: 4, pr: 2, ma: 8, reduced: true}
  - {id: 2/226, side: NKPA, type: marine, hex: 1610, cf: 2, back-cf: 4, pr: 2, ma: 8, reduced: true}
  - {id: Jamaica, side: UN, type: cl, hex: 1408, cf: 8, range: 15}
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 1509, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 1509, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: attack, attackers: [1/5, 2/5], targets: [1610], support: [Jamaica], expect: {column: "4:1"}}
exercise:
  key: column
  rules: [14.6, "14.10"]
  explain: <from cf back-cf=22> to <from cf back-cf=4> is <from cf back-cf=5:1>. The town takes two columns, and the Invasion Turn gives one back.
  hints: [Attacking from the sea halves nothing., There are two shifts.]
  wrong:
    - {answer: "3:1", because: Every battle on turn 1 shifts one column the UN's way (14.10).}
    - {answer: "6:1", because: A town still costs two columns (10.19.2).}
