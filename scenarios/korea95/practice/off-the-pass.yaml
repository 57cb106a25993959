format: 1
game: korea95
title: Off the pass
prompt: 1 Tk stands on a **mountain** road. May it drive straight off the road into **4215**, which is open ground?
like: korea95/movement/check-3-pass
questions:
  - {ask: move, unit: 1 Tk, path: [4215], expect: {legal: false}}
exercise:
  rules: [4.3]
  key: legal
  explain: It must go back along the road, and leave it lower down.
  hints:
    - The rule on prohibited terrain is not only about entering it.
  wrong:
    - answer: true
      because: A unit leaves prohibited terrain, as it enters it, only by a road hexside.
