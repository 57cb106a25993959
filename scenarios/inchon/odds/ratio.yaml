format: 1
game: inchon
title: From counters to a result
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0802, 0105]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/32, side: UN, hex: 0404, cf: 5, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0503, cf: 3, pr: 3, ma: 8}
script:
  - say: "In your Combat Phase, your units may attack enemies next to them. Each brings its **combat factor**, or CF: the first number on the counter (10.1A)."
    units: [1/5, 2/5, 3/5, 1/32]
  - predict: Three stacked Marine battalions and 1/32 attack with <counter 1/5 cf=7> + <counter 2/5 cf=7> + <counter 3/5 cf=7> + <counter 1/32 cf=5> = <from cf=26>. The defenders have <counter 1/22 cf=4> + <counter 2/22 cf=3> = <from cf=7>. What are the odds?
    options:
      - {text: "<from cf=4:1>", because: "<from cf=26> is nearly <from cf=four sevens>, but nearly does not count."}
      - {text: "<from cf=3:1>", right: true}
    say: Divide, and round **the defender's way** (10.5C). The odds pick a column of the combat table.
    question: {ask: attack, attackers: [1/5, 2/5, 3/5, 1/32], targets: [0503], expect: {attack: 26, defence: 7, column: "3:1"}}
  - predict: The middle number is skill, the **proficiency rating** or PR. Your best is <counter 1/5 pr=5> and red's best is <counter 1/22 pr=3>. Low rolls are good for you, and you roll a <roll=5>. Which row do you read?
    options:
      - {text: Row <roll-2=3>, right: true}
      - {text: Row <roll=5>, because: The gap in skill changes the roll.}
      - {text: Row <roll+2=7>, because: "That would help the defender, and you have the better troops."}
    say: "The gap of <from pr=2> comes off the die (10.23A). Row <roll-2=3> at <from cf=3:1> reads *<result=*1/3>**: a result of <result=1> for you, and <result=3> for red."
    question: {ask: attack, attackers: [1/5, 2/5, 3/5, 1/32], targets: [0503], roll: 5, expect: {drm: -2, result: 1/3}}
  - predict: Suppose red attacks instead, with both battalions against 1/32. That is <from cf=7> against <counter 1/32 cf=5>, and PR <counter 1/22 pr=3> against PR <counter 1/32 pr=4>. What happens to the die?
    options:
      - {text: Take <from pr=1> off, because: Only a better attacker takes something off.}
      - {text: Add <from pr=1>, right: true}
    say: The **attacker** is whoever's Combat Phase it is (10.1B). A more skilful defender pushes the roll up.
    question: {ask: attack, attackers: [1/22, 2/22], targets: [0404], expect: {column: "1:1", drm: 1}}
