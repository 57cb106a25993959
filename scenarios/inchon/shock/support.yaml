format: 1
game: inchon
title: Guns behind the line
air-points: 0
map:
  corners: [0101, 0805]
  terrain: {hill: [0403, 0402, 0303]}
  routes: {road: [[0104, 0204, 0304, 0404, 0504, 0604, 0704, 0804]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10}
  - {id: 1/11, side: UN, type: artillery, hex: 0203, cf: 3, pr: 4, ma: 10, range: 4}
  - {id: 2/11, side: UN, type: artillery, hex: 0103, cf: 3, pr: 4, ma: 10, range: 4}
  - {id: 3/11, side: UN, type: artillery, hex: 0602, cf: 3, pr: 4, ma: 10, range: 4}
  - {id: 1/22, side: NKPA, hex: 0603, cf: 4, pr: 3, ma: 8}
  - {id: 18 Arty, side: NKPA, type: artillery, hex: 0803, cf: 2, pr: 2, ma: 8, range: 4}
script:
  - say: Alone, 1/5 attacks with <from cf=7> against <from cf=4>, which is only <from cf=1:1>. But three artillery battalions are near, each with CF <from cf=3> and a **range** of <from range=4>.
    question: {ask: attack, attackers: [1/5], targets: [0603], expect: {column: "1:1"}}
  - predict: 1/11 and 2/11 stand behind the hills. Which can reach the enemy in 0603?
    units: [1/11, 2/11]
    hexes: [0603]
    options:
      - {text: Both, because: 2/11 is five hexes away.}
      - {text: Only 1/11, right: true}
      - {text: "Neither: the hills are in the way", because: "Nothing blocks a gun's fire (11.3F)."}
    say: Count the target's hex but not the gun's (11.2D). 1/11 adds its CF as **support**, and <from cf=10> against <from cf=4> is <from cf=2:1>.
    question: {ask: attack, attackers: [1/5], targets: [0603], support: [1/11], expect: {attack: 10, column: "2:1"}}
  - predict: 3/11 is right next to the enemy. May it support 1/5 too?
    units: [3/11]
    options:
      - {text: "Yes, it is well in range", because: It has troubles of its own.}
      - {text: "No", right: true}
    say: A gun **next to an enemy** supports only the units in its own hex, and then shares their result (11.3A, 11.3B).
    question: {ask: attack, attackers: [1/5], targets: [0603], support: [1/11, 3/11], expect: {legal: false, cites: 11.3B}}
  - say: The **defender answers last**, with any guns in range of its own hex (11.2B, 11.2C). Red adds <from cf=2>, and it is <from cf=1:1> again.
    question: {ask: attack, attackers: [1/5], targets: [0603], support: [1/11], defence-support: [18 Arty], expect: {defence: 6, column: "1:1"}}
  - predict: In red's turn, 1/22 attacks 3/11, which has CF <from cf=3> and no infantry with it. What does it defend with?
    units: [3/11]
    options:
      - {text: "<from cf=3>", because: That is its firepower at a distance.}
      - {text: "1", right: true}
    say: Artillery **with no other troops defends with 1** (11.3C). Keep it behind the line.
    question: {ask: attack, attackers: [1/22], targets: [0602], expect: {defence: 1, column: "4:1"}}
