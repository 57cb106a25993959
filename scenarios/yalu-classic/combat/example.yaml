format: 1
game: yalu-classic
title: The rulebook's own battle
turn: 8
side: Communist
phase: designation
phases: 4
asp: 5
air: 0
map:
  corners: [0101, 0906]
  terrain: {rough: [0101, 0501, 0901, 0106, 0906]}
units:
  - {id: ROK10, side: UN, nation: ROK, hex: 0304, cf: 4}
  - {id: ROK11, side: UN, nation: ROK, hex: 0304, cf: 4}
  - {id: ROK12, side: UN, nation: ROK, hex: 0304, cf: 4}
  - {id: 5C/1C, side: UN, nation: US, size: regiment, hex: 0704, cf: 3}
  - {id: 7C/1C, side: UN, nation: US, size: regiment, hex: 0704, cf: 3}
  - {id: US2, side: UN, nation: US, hex: 0704, cf: 10}
  - {id: 148, side: Communist, nation: PVA, hex: 0303, cf: 4, army: 50}
  - {id: 149, side: Communist, nation: PVA, hex: 0303, cf: 4, army: 50}
  - {id: 150, side: Communist, nation: PVA, hex: 0303, cf: 4, army: 50}
  - {id: 112, side: Communist, nation: PVA, hex: 0203, cf: 4, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0203, cf: 4, army: 38}
  - {id: 29, side: Communist, nation: PVA, hex: 0703, cf: 5, army: 15}
  - {id: 44, side: Communist, nation: PVA, hex: 0703, cf: 5, army: 15}
  - {id: 45, side: Communist, nation: PVA, hex: 0703, cf: 5, army: 15}
  - {id: 124, side: Communist, nation: PVA, hex: 0803, cf: 4, army: 42}
  - {id: 125, side: Communist, nation: PVA, hex: 0803, cf: 4, army: 42}
script:
  - say: "First the attacker **commits** every unit that will fight (§25A). The Chinese pay for three rolls: two against the ROKs, and one against the Americans."
    play:
      - {do: attack, units: [148, 149, 150, 112, 113], hexes: [0304], number: 1}
      - {do: attack, units: [29, 44, 45, 124, 125], hexes: [0704]}
      - done
  - predict: The defenders fire first (§25B). Three ROK divisions of <from cf=4> single out the 148th, also a <from cf=4>. What are the odds?
    options:
      - {text: "<from cf=1:1>", because: The rest of its stack does not count. The firer chooses the target.}
      - {text: "<from cf=3:1>", right: true}
    say: "It is <from cf=12> against <from cf=4>. Two dice come to <roll=7>, which is **<result=NR>**: neutralized, and retreat two hexes (§10)."
    play: [{do: fire, units: [ROK10, ROK11, ROK12], hexes: [0303]}, {do: target, units: [148]}, {roll: 7}]
  - say: The 148th falls back, and is out of the attack. The cavalry regiments then hit the 125th, at <from cf=6> against <from cf=4>.
    play:
      - {do: retreat, units: [148], hexes: [0302, 0301]}
      - {do: fire, units: [5C/1C, 7C/1C], hexes: [0803]}
      - {do: target, units: [125]}
      - {roll: 5}
  - say: It retreats too. The US 2nd fires on the 29th at <from cf=2:1>, and misses. A roll never hurts the firer.
    play:
      - {do: retreat, units: [125], hexes: [0802, 0801]}
      - {do: fire, units: [US2], hexes: [0703]}
      - {do: target, units: [29]}
      - {roll: 9}
  - say: Now the survivors **assault** (§25C). Three divisions take on the ROK 10th at <from cf=3:1>, and the 150th the 11th at <from cf=1:1>. Both miss.
    play:
      - {do: fire, units: [112, 113, 149], hexes: [0304]}
      - {do: target, units: [ROK10]}
      - {roll: 9}
      - {do: fire, units: [150], hexes: [0304]}
      - {do: target, units: [ROK11]}
      - {roll: 8}
  - say: Four divisions pick out the 5th Cavalry, <from cf=19> against <from cf=3>. At <from cf=6:1> a <roll=6> is a **D**, and destroys it.
    play: [{do: fire, units: [29, 44, 45, 124], hexes: [0704]}, {do: target, units: [5C/1C]}, {roll: 6}]
  - say: Nobody advances, because neither hex was emptied. The UN's own attacks go through the same three steps (§29).
    play: [next]
