format: 1
game: inchon
title: Trenches and rivers
map:
  corners: [0101, 0805]
  terrain: {hill: [0401, 0501, 0105]}
  hexsides:
    minor-river: [0201/0301, 0202/0301, 0202/0302, 0203/0302, 0203/0303, 0204/0303, 0204/0304, 0205/0304, 0205/0305]
    han: [0601/0701, 0602/0701, 0602/0702, 0603/0702, 0603/0703, 0604/0703, 0604/0704, 0605/0704, 0605/0705]
markers: {ip: [0303], un-ferry: [0603/0703]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0204, cf: 7, pr: 5, ma: 10}
  - {id: 1/32, side: UN, hex: 0304, cf: 5, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0303, cf: 4, pr: 3, ma: 8}
  - {id: 1/1, side: UN, type: marine, hex: 0603, cf: 7, pr: 5, ma: 10}
  - {id: 2/1, side: UN, type: marine, hex: 0604, cf: 7, pr: 5, ma: 10}
  - {id: 2/22, side: NKPA, hex: 0703, cf: 4, pr: 3, ma: 8}
script:
  - say: 1/22 has dug in. Its **improved position** adds 2 to the hex's defence and 1 to its PR, so it meets 1/32 with CF <from cf=6> and PR <from pr=4> (10.19.4).
    question: {ask: attack, attackers: [1/32], targets: [0303], expect: {defence: 6, column: "1:2", drm: 0}}
  - say: The Marines attack over the stream instead. That adds 1 to the die (10.19.5), which cancels their edge in PR.
    question: {ask: attack, attackers: [1/5, 2/5], targets: [0303], expect: {column: "2:1", drm: 0}}
  - predict: Now all three attack. Two cross the stream and 1/32 does not. Does that cancel the 1 for the stream?
    units: [1/5, 2/5, 1/32]
    options:
      - {text: "Yes", right: true}
      - {text: "No, most of them cross it", because: The stream counts only when all of them cross it.}
    say: "**One attacker on the defender's bank** takes the stream out of the battle."
    question: {ask: attack, attackers: [1/5, 2/5, 1/32], targets: [0303], expect: {column: "3:1", drm: -1}}
  - say: The wide **Han** is another matter. 2/1 cannot attack across it at all (10.19.6).
    question: {ask: attack, attackers: [2/1], targets: [0703], expect: {legal: false, cites: 10.19.6}}
  - predict: 1/1 has a UN ferry, which lets one US infantry or Marine battalion attack at half its CF. It has <counter 1/1 cf=7>, against <from cf=4>. What are the odds?
    units: [1/1]
    options:
      - {text: "<from cf=1:1>", because: "Half of <counter 1/1 cf=7> is <from cf=3>, and <from cf=3> against <from cf=4> is short of <from cf=1:1>."}
      - {text: "<from cf=1:2>", right: true}
    say: Halving drops the remainder, and the odds round against you too. Red can never attack through a ferry, and nobody can through a red one (10.19.7, 10.19.8).
    question: {ask: attack, attackers: [1/1], targets: [0703], expect: {attack: 3, column: "1:2"}}
