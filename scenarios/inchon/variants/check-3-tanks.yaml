format: 1
game: inchon
title: One company too many
like: inchon/variants/specialists
prompt: 1/5 (<from cf=7>) and **two** full tank companies (<from cf=3> each) attack the 18th Anti-Tank and 1/107S, who total <from cf=5>, in the open. Which column?
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0303, cf: 3, pr: 5, ma: 12}
  - {id: B/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0303, cf: 3, pr: 5, ma: 12}
  - {id: 18AT, side: NKPA, type: anti-tank, hex: 0403, cf: 2, pr: 3, ma: 8}
  - {id: 1/107S, side: NKPA, type: security, hex: 0403, cf: 3, pr: 2, ma: 8}
questions:
  - {ask: attack, attackers: [1/5, A/1Tk, B/1Tk], targets: [0403], expect: {column: "3:1"}}
exercise:
  key: column
  rules: [17.5]
  explain: <from cf=13> to <from cf=5> is 2:1. The guns cancel one company, and the other still gives combined arms.
  hints: [How many full companies can the guns cancel?]
  wrong:
    - {answer: "2:1", because: The guns cancel only one full company (17.5A).}
