format: 1
game: korea95
title: One battle, six endings
phase: combat
air-points: 0
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4314, cf: 3, ma: 16}
  - {id: 5 Inf, side: North, type: infantry, hex: 4313, cf: 5, ma: 6}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4313, cf: 2, ma: 16}
  - {id: 1 Gun, side: North, type: artillery, size: brigade, hex: 4414, cf: 6, ma: 12}
  - {id: 31R, side: South, type: semi-motorized, hex: 4214, cf: 8, ma: 12, reserve: true}
script:
  - say: "Four units with printed values of <from cf=15> attack an <from cf=8>, with a gun in support. Here a <roll=5> is **<result=D2>**: the defender retreats two hexes, and the attackers may advance two."
    question: {ask: attack, attackers: [4 Inf, 1 Mz, 5 Inf, 1 Tk], targets: [4214], support: [1 Gun], roll: 5, expect: {result: D2}}
  - say: A <roll=1> is **<result=AR>**, attack repulsed. Every attacker retreats one hex, and the defender may advance into a hex that they left. The supporting gun stays put.
    question: {ask: attack, attackers: [4 Inf, 1 Mz, 5 Inf, 1 Tk], targets: [4214], support: [1 Gun], roll: 1, expect: {result: AR}}
  - say: Better odds can bring **<result=DE>**. Every defender is eliminated, and the attackers may advance three hexes.
    question: {ask: losses, attackers: [4 Inf, 1 Mz, 5 Inf, 1 Tk], target: 4214, result: DE, expect: {attacker: 0, defender: 8}}
  - predict: Worse odds can bring **<result=AE>**. How much would the attacker lose?
    options:
      - {text: At least <from cf=8> points, right: true}
      - {text: All <from cf=15> points, because: "In many games, yes. Here AE is only an attacker's loss."}
    say: He removes units worth at least the **defender's** printed value. The defender is untouched.
    question: {ask: losses, attackers: [4 Inf, 1 Mz, 5 Inf, 1 Tk], target: 4214, result: AE, expect: {attacker: 8, defender: 0}}
  - predict: "**<result=AX>** is an attacker exchange. The attacker again loses at least <from cf=8>. What happens to 31R?"
    options:
      - {text: It is eliminated, because: "That is EX. In AX, only the attacker pays."}
      - {text: It retreats one hex, right: true}
    say: The attacker buys the hex with his losses. Any survivors may advance into it.
    question: {ask: losses, attackers: [4 Inf, 1 Mz, 5 Inf, 1 Tk], target: 4214, result: AX, expect: {attacker: 8, defender: 0}}
  - say: In an **EX**, the side with the smaller printed total is eliminated, **whichever side that is**. The other loses at least as much.
    question: {ask: losses, attackers: [4 Inf, 1 Mz, 5 Inf, 1 Tk], target: 4214, result: EX, expect: {attacker: 8, defender: 8}}
