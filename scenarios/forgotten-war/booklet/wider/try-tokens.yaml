format: 1
game: forgotten-war
title: Fewer bombers
prompt: "Option 4.1, in October. A roll of 7 gives 7 SP. The Interdiction Box holds 100 barrage points. How many SP arrive?"
like: forgotten-war/booklet/wider/interdiction-on
units:
  - {id: NK 3, side: Communist, hex: B03.05, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 3, side: UN, hex: B03.04, nation: rok, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump, side: Communist, hex: B03.08, type: supply, sp: 2}
questions:
  - {ask: supply-roll, roll: 7, barrage: 100, expect: {sp: 6}}
exercise:
  key: sp
  rules: [4.1]
  hints:
    - "Each 25 points take away one token, and 4T are 1 SP."
  wrong:
    - {answer: 3, because: "The cut is 4 tokens, not 4 SP (4.1)."}
    - {answer: 7, because: The planes in the box take 1T for each 25 points (4.1).}
