format: 1
game: inchon
title: Hills, towns and tanks
free: true
map:
  corners: [0101, 0805]
  terrain: {hill: [0502, 0501, 0602], urban: [0503, 0603, 0604]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: A/1 Tank, side: UN, type: armor, size: company, hex: 0404, cf: 3, pr: 4, ma: 12}
  - {id: 1/22, side: NKPA, hex: 0502, cf: 4, pr: 3, ma: 8}
script:
  - say: Two stacked Marine battalions attack with <from cf=14> against <from cf=4>, which is <from cf=3:1>. But the defender is on a **hill**, which moves the battle one column left, to <from cf=2:1> (10.19.3).
    question: {ask: attack, attackers: [1/5, 2/5], targets: [0502], expect: {odds: "3:1", column: "2:1"}}
  - say: A **town** is worth two columns (10.19.2). The same attack is now only <from cf=1:1>.
    play: [{do: put, units: [1/22], hexes: [0503]}]
    question: {ask: attack, attackers: [1/5, 2/5], targets: [0503], expect: {column: "1:1"}}
  - predict: The tanks in 0404 join in, making <from cf=17> against <from cf=4>. Tanks with infantry can earn a column, for **combined arms**. Do they here?
    units: [A/1 Tank]
    options:
      - {text: "Yes, they are in the same battle", because: They must also be in the same hex.}
      - {text: "No, they are in different hexes", right: true}
    say: "From a hex of their own the tanks add only their CF: <from cf=4:1>, and <from cf=2:1> after the town."
    question: {ask: attack, attackers: [1/5, 2/5, A/1 Tank], targets: [0503], expect: {odds: "4:1", column: "2:1"}}
  - say: "**Stacked** with the Marines, the same tanks win a column back (10.21A). A second such stack would add no further shift (10.21D)."
    play: [{do: put, units: [A/1 Tank], hexes: [0403]}]
    question: {ask: attack, attackers: [1/5, 2/5, A/1 Tank], targets: [0503], expect: {column: "3:1"}}
