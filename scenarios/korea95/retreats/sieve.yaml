format: 1
game: korea95
title: Eighteen hexes, five restrictions
phase: combat
air-points: 0
map:
  corners: [3911, 4517]
  routes: {road: [[4514, 4414, 4314], [4015, 3915, 3916]]}
  places: {south-urban: [3916]}
  terrain: {broken: [4113, 4013, 4115]}
  hexsides:
    river: [3915/3916, 3915/4016, 4015/4016, 4115/4116, 4115/4016, 4115/4216, 4215/4216, 4315/4316, 4315/4216,
      4315/4416, 4415/4416, 4515/4516, 4515/4416]
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 6 Inf, side: North, type: infantry, hex: 4313, cf: 5, ma: 6}
  - {id: 7 Inf, side: North, type: infantry, hex: 4313, cf: 5, ma: 6}
  - {id: 31R, side: South, type: semi-motorized, hex: 4214, cf: 8, ma: 12, reserve: true}
script:
  - say: 31R has suffered a **D2**. Eighteen hexes lie within two of it. Its owner moves it, but has far less choice than that.
    hexes: [4213, 4215, 4113, 4114, 4313, 4314, 4212, 4216, 4312, 4315, 4413, 4414, 4415, 4112, 4115, 4013, 4014, 4015]
  - say: "**1. Never** through the enemy, or over an unbridged river. That strikes out the attackers' hexes, the three behind them, and 4216."
    question: {ask: retreats, unit: 31R, length: 2, upto: 1, expect: {struck: [4216, 4313, 4314, 4413, 4414, 4415]}}
  - predict: Could it go two hexes, by 4215 to 4114?
    options:
      - {text: "Yes, that is two hexes", because: "It is two steps, but it ends only one hex away."}
      - {text: "No", right: true}
    say: "**2.** It must **end two hexes away**, so the inner ring goes."
    question: {ask: retreats, unit: 31R, length: 2, upto: 2, expect: {struck: [4113, 4114, 4213, 4215]}}
    hexes: [4114]
  - predict: "**3.** It must not end next to an attacker, if it can help it. How many hexes does that strike out?"
    options:
      - {text: None, because: Look along the attackers' own row.}
      - {text: Two, right: true}
      - {text: Four, because: Passing next to an attacker is fine. Only the last hex counts.}
    say: 4312 and 4315 each touch an attacker. Six hexes are left.
    question: {ask: retreats, unit: 31R, length: 2, upto: 3, expect: {struck: [4312, 4315]}}
  - predict: "**4.** It must end with a supply line, if it can. Its road starts in 4015. Which hexes go?"
    options:
      - {text: "4212, 4112 and 4013", because: "4013 is two hexes from the road, which is near enough."}
      - {text: 4212 and 4112, right: true}
    say: Those two are three or more hexes from the road. Four are left.
    question: {ask: retreats, unit: 31R, length: 2, upto: 4, expect: {struck: [4112, 4212]}}
  - say: "**5.** It must take the way that would cost the **fewest MP**. Two open hexes would cost it <from terrain=4>, but 4013 and 4115 are broken ground and cost more. That leaves **4014** and **4015**, and only now does its owner choose."
    question: {ask: retreats, unit: 31R, length: 2, upto: 5, expect: {struck: [4013, 4115], hexes: [4014, 4015]}}
