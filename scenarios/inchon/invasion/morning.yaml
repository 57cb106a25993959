format: 1
game: inchon
title: The morning tide
turn: 1
phase: first-landing
phases: 4
map: {from: inchon, corners: [1307, 2012]}
units:
  - {id: 3/226, side: NKPA, type: marine, hex: 1510, cf: 2, back-cf: 4, pr: 2, ma: 8, reduced: true}
  - {id: 1/918, side: NKPA, type: coastal-artillery, size: battery, hex: 1510, cf: 2, back-cf: 4, pr: 2, ma: 0, range: 4, reduced: true}
  - {id: 1/226, side: NKPA, type: marine, hex: 1610, cf: 2, back-cf: 4, pr: 2, ma: 8, reduced: true}
  - {id: 2/226, side: NKPA, type: marine, hex: 1710, cf: 2, back-cf: 4, pr: 2, ma: 8, reduced: true}
  - {id: 1/42, side: NKPA, type: armor, size: company, hex: 2009, cf: 2, pr: 3, ma: 12, steps: 1}
  - {id: Mansfield, side: UN, type: dd, hex: 1508, cf: 4, range: 9}
  - {id: Jamaica, side: UN, type: cl, hex: 1408, cf: 8, range: 15}
  - {id: LSMR401, side: UN, type: lsmr, hex: 1612, cf: 6, range: 3}
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1311, cf: 7, pr: 5, ma: 10}
script:
  - predict: Turn 1 has its own four phases. In the **First Landing**, one battalion goes for Wolmi-do, or Green Beach. The island is held. Where is 3/5 put?
    hexes: [1510]
    options:
      - {text: "On the island, with the enemy", because: Enemies never share a hex.}
      - {text: "In the sea beside it", right: true}
      - {text: "On another beach", because: The UN has no choice of beach.}
    say: It goes in sea hex 1410, and **must attack** from there (14.2A). On an empty beach it would simply walk ashore.
    play: [{do: land, units: [3/5], hexes: [1510]}]
  - say: The UN may bombard at any point. Two ships shell Inchon, and shock 1/226. That shock will last until red's half of **turn 2** is over (14.11).
    play: [{do: bombard, units: [Jamaica, Mansfield], hexes: [1610]}, {roll: 4}]
  - predict: 3/5 attacks, with a rocket ship and 3 air points. That is <from cf back-cf=16> against <from cf back-cf=4>, into a hill. Which column?
    options:
      - {text: "<from cf back-cf=3:1>", because: The hill takes one column. Something gives it back.}
      - {text: "<from cf back-cf=4:1>", right: true}
      - {text: "<from cf back-cf=5:1>", because: The hill still counts.}
    say: Every battle on turn 1 shifts **one column the UN's way** (14.10), which cancels the hill.
    play: [{do: attack, units: [3/5], hexes: [1510]}, {do: support, units: [LSMR401], number: 3}]
  - say: The result is <result=0/3>. Coastal guns cannot retreat, so the garrison is wiped out, and 3/5 **must** step onto the beach (14.6B).
    play: [{roll: 5}, {do: lose, units: [3/226]}, {do: lose, units: [1/918]}]
  - predict: Now the stunned **NKPA moves**. Each unit must first roll its PR or less. 1/226 has a PR of <from pr=2>, and rolls a 2. May it move?
    units: [1/226]
    options:
      - {text: "Yes", because: It is shocked.}
      - {text: "No", right: true}
    say: Shock takes 1 off its PR, so it needed a <from pr=1> (14.3).
    play: [done, {do: attempt, units: [1/226]}, {roll: 2}]
  - say: 2/226 passes, and slips away from Blue Beach. Each unit moves **before** the next one rolls.
    play: [{do: attempt, units: [2/226]}, {roll: 1}, {do: move, units: [2/226], hexes: [1811]}]
  - say: Tanks may not even try.
    play: [{do: attempt, units: [1/42]}]
    refused: true
  - say: In the **NKPA Combat Phase** neither side's PR counts (14.4), but the UN keeps its shift. Red thinks better of it.
    play: [done]
    question: {ask: attack, attackers: [1/226], targets: [1510], expect: {drm: 0}}
