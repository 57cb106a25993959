format: 1
game: inchon
title: Whose side are they on?
like: inchon/options/rivalry
prompt: With 16.4, the ROK Marines of 1/1K (PR <counter 1/1K pr=3>) and the 7th Division's 1/32 (PR <counter 1/32 pr=4>) attack 1/22 (PR <counter 1/22 pr=3>). What is the die modifier?
units:
  - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 0403, cf: 4, pr: 3, ma: 10}
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0404, cf: 6, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/1K, 1/32], targets: [0503], expect: {drm: 1}}
exercise:
  key: drm
  rules: [16.4]
  explain: −<from pr=1> for the better PR, and +2 for the rivalry.
  hints: [Start with the difference in PR. Low is good for the attacker., The ROK Marines belong to one of the two divisions.]
  wrong:
    - {answer: -1, because: ROK Marines count as the 1st Marine Division (16.4C).}
    - {answer: -3, because: "In attack the rivalry adds 2, which hurts the UN (16.4B)."}
