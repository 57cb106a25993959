format: 1
game: yalu
title: A wave against the Marines
turn: 7
side: Communist
phase: designation
phases: 4
air: 0
map:
  corners: [0101, 0705]
  terrain: {mountain: [0201, 0501, 0601], rough: [0302, 0402, 0502, 0202]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 1Mar, side: UN, nation: US, type: marine, hex: 0403, cf: 12}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0403, cf: 1}
script:
  - predict: The 38th Army will make a **human wave**, at double strength. May it single out the Thai battalion?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: Section 10.9 makes no exception, so a wave picks its targets like any attack (10.1.3).
    question: {ask: attack, attackers: [112, 113, 114], targets: [0403], defenders: [RT], kind: human-wave, expect: {legal: true}}
  - predict: May the Marines fire on the wave as it comes?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: The Marines and the British brigades always may, and other US units once Ridgway commands (10.9.4).
    question: {ask: attack, attackers: [1Mar], targets: [0402], kind: defensive-fire, against: human-wave, expect: {legal: true}}
  - say: The Marines miss, and so does the wave, against both units at <from cf=2:1>. Here too, every unit in it is eliminated (10.9.6).
    play:
      - {do: human-wave, units: [112, 113, 114], hexes: [0403]}
      - done
      - {do: fire, units: [1Mar], hexes: [0402]}
      - {do: target, units: [112, 113, 114]}
      - {roll: 9}
      - {do: fire, units: [112, 113, 114], hexes: [0403]}
      - {do: target, units: [1Mar, RT]}
      - {roll: 8}
      - next
