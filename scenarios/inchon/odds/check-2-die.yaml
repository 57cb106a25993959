format: 1
game: inchon
title: Loading the die
prompt: Both US battalions attack 0503, where 1/22 (PR <from pr=3>) and some guards (PR <from pr=2>) hold an improved position. What is added to the die? Give a minus number if something comes off.
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0802]}
  hexsides:
    minor-river: [0401/0501, 0402/0501, 0402/0502, 0403/0502, 0403/0503, 0404/0503, 0404/0504, 0405/0504, 0405/0505]
markers: {ip: [0503]}
units:
  - {id: 1/32, side: UN, hex: 0403, cf: 5, pr: 4, ma: 10}
  - {id: 2/32, side: UN, hex: 0404, cf: 5, pr: 3, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: guards, side: NKPA, hex: 0503, cf: 1, pr: 2, ma: 8, type: security, steps: 1}
questions:
  - {ask: attack, attackers: [1/32, 2/32], targets: [0503], expect: {drm: 1}}
exercise:
  key: drm
  rules: [10.19, 10.23]
  explain: PR <from pr=4> meets PR <from pr=3> + 1, so skill is even. The stream adds 1.
  hints: ["Compare only the best PR on each side, the middle number.", "Digging in changes a PR. And does every attacker cross the stream?"]
  wrong:
    - {answer: 0, because: "Two things help the defender here, the improved position and the stream. You counted one."}
    - {answer: -1, because: "That is the printed PRs alone. Look at the ground too."}
