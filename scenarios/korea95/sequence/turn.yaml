format: 1
game: korea95
title: Turn 2, from start to finish
phase: air-points
phases: 12
scenario: 3
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014], air-base: [4011, 4012, 4017, 4018]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4514, cf: 5, ma: 6}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4514, cf: 2, ma: 16}
  - {id: 5 Inf, side: North, type: infantry, hex: 4413, cf: 5, ma: 6}
  - {id: 31R, side: South, type: semi-motorized, hex: 4214, cf: 8, ma: 12, reserve: true}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 4014, cf: 6, ma: 13}
script:
  - say: Every turn opens with the **South's** roll for air points (8.12). On our table, in scenario 3, a 1 gives <from air-points=8>. They must last through both player turns.
    play: [{roll: 1}]
  - say: The North goes first. Commandos would infiltrate now, in the **Unconventional Warfare Phase**, but it has none here. So it traces supply and **moves**.
    play: [{do: move, units: [1 Tk], hexes: [4414, 4314]}, {do: move, units: [4 Inf], hexes: [4414, 4314]}, {do: move, units: [5 Inf], hexes: [4313]}]
  - predict: The North has finished moving, with <from cf=12> points beside a division of <from cf=8>. What comes next?
    options:
      - {text: The South acts, right: true}
      - {text: The North attacks, because: Not yet. The South has two phases first.}
    say: In the **Air Allocation Phase** the South sets 2 points aside for interdiction, which strikes single units, and leaves <from air-points=6> to support battles. It could strike now, but waits.
    play: [done, {do: allocate, number: 2}, done]
  - say: In the **Reaction Phase**, South helicopters move, and nothing else does unless they carry it. 1 Avn joins the threatened division.
    play: [{do: move, units: [1 Avn], hexes: [4114, 4214]}, done]
  - say: The North has seen the reaction, and may answer in only one way. In the **Adjustment Phase** it can change which unit tops each stack (5.4).
    play: [{do: top, units: [1 Tk]}, done]
  - predict: Now the North's **Combat Phase**. It faces <from cf=14> points, not <from cf=8>. May it decline to attack?
    options:
      - {text: "Yes", right: true}
      - {text: "No, it is next to the enemy", because: No rule forces neighbours to fight.}
    say: Attacking is voluntary (§7). The North declines, and its player turn is over.
    play: [done]
  - say: "The South traces supply and **moves**. Its helicopter could fly again, but stays. Then comes **Interdiction**: the 2 points strike at the tanks, and miss."
    play: [done, {do: interdict, units: [1 Tk], number: 2}, {roll: 5}]
  - say: The South may reorder its stacks, and then **attacks**, with 3 air points in support. <from cf=17> against <from cf=5> is <from cf=3:1>.
    play: [done, {do: attack, units: [31R, 1 Avn], hexes: [4313]}, {do: support, number: 3}]
  - say: The result drives 5 Inf back a hex. The winners stay where they are.
    play: [{roll: 2}, {do: retreat, units: [5 Inf], hexes: [4413]}, done]
  - say: Last, the South reorders its stacks once more, ready for the North's next attacks. That was one turn of 15.
    play: [done, {do: top, units: [31R]}]
