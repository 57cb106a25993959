format: 1
game: yalu
title: Designate, defend, assault
turn: 7
side: Communist
phase: designation
phases: 4
air: 0
map:
  corners: [0101, 0705]
  terrain: {rough: [0403, 0404, 0601], mountain: [0101, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0402, cf: 2}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: 2/ROK6, side: UN, nation: ROK, size: regiment, hex: 0403, cf: 1}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0503, cf: 3}
script:
  - say: First the attacker **designates** every attack. Three divisions name the hex 0403, without yet choosing targets in it (10.5.2).
    play: [{do: attack, units: [112, 113, NK5], hexes: [0403]}, done]
  - predict: Now the defenders fire. The 23rd is next to NK5, but is not under attack. May it shoot?
    options:
      - {text: "No", right: true}
      - {text: "Yes, it is adjacent", because: That is not enough.}
    say: Only units in an attacked hex make **defensive fire**, and only at their own attackers (10.6.1).
    play: [{do: fire, units: [23/2], hexes: [0402]}]
    refused: true
  - say: "The two defenders pick on the weakest attacker. Their <from cf=4> against <from cf=2> is <from cf=2:1>, and a <roll=6> is <result=NR>: NK5 is neutralized, and must retreat."
    play: [{do: fire, units: [9/2, 2/ROK6], hexes: [0402]}, {roll: 6}]
  - say: It falls back two hexes, and is out of the attack (10.7.2).
    play: [{do: retreat, units: [NK5], hexes: [0302, 0201]}]
  - predict: Now the **assault**. May the Chinese fire at just one unit of the stack?
    options:
      - {text: "Yes", right: true}
      - {text: "No, a stack defends together", because: In Yalu the firer chooses.}
    say: The 112th **singles out** the ROK regiment, at <from cf=5:1> (10.1.3). A <roll=4>, plus <chart terrain rough assault=1> for rough ground, destroys it.
    play: [{do: fire, units: [112], hexes: [0403]}, {do: target, units: [2/ROK6]}, {roll: 4}, next]
  - say: "The 113th takes on the Americans: <from cf=5> against <from cf=3> is <from cf=3:2>. A <roll=9> misses. A bad roll never hurts the firer."
    play: [{do: fire, units: [113], hexes: [0403]}, {roll: 9}]
