format: 1
game: forgotten-war
title: Counting the bombers
prompt: Option 4.1, in October. The Interdiction Box holds 140 barrage points, and the supply roll is 9. How many SP arrive?
like: forgotten-war/booklet/wider/interdiction-on
units:
  - {id: NK 3, side: Communist, hex: B03.05, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 3, side: UN, hex: B03.04, nation: rok, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump, side: Communist, hex: B03.08, type: supply, sp: 2}
questions:
  - {ask: supply-roll, roll: 9, barrage: 140, expect: {sp: 13/2}}
exercise:
  key: sp
  rules: [4.1]
  hints:
    - A 9 gives 8 SP on this column.
    - 140 ÷ 25 is 5.6. Round it, and remember that the result is in tokens.
  wrong:
    - {answer: 2, because: "The cut is 6 **tokens**, which is 1½ SP (4.1)."}
    - {answer: 27/4, because: "5.6 rounds to 6, not down to 5 (4.1)."}
    - {answer: 7/2, because: "Option 4.1 has its own columns, where a 9 gives 8 SP."}
