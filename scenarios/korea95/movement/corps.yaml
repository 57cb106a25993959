format: 1
game: korea95
title: The example of 4.2
free: true
keeps: [terrain]
map:
  corners: [4011, 4419]
  routes: {road: [[4411, 4311, 4211]]}
  terrain: {rugged: [4312, 4313, 4413], mountain: [4414, 4415]}
units:
  - {id: 820 Corps, side: North, type: armored-corps, hex: 4212, cf: 8, ma: 16}
  - {id: 4 Inf, side: North, type: infantry, hex: 4212, cf: 5, ma: 6, corps: 820 Corps}
  - {id: 5 Inf, side: North, type: infantry, hex: 4212, cf: 5, ma: 6, corps: 820 Corps}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4212, cf: 2, ma: 16, corps: 820 Corps}
script:
  - predict: The armor corps is printed with an allowance of <from ma=16>. It holds two <from cf=5>-<from ma=6> divisions and a <from cf=2>-<from ma=16> tank brigade. How many MP has it?
    options:
      - {text: "<from ma=6>", right: true}
      - {text: "<from ma=16>", because: Only an empty corps is sure of its own allowance.}
    say: It moves at the pace of its **slowest** unit.
    question: {ask: allowance, unit: 820 Corps, expect: {mp: 6}}
  - predict: It moves at an infantry pace. Can it enter rugged 4312, as infantry could?
    options:
      - {text: "Yes", because: The tanks are still in the box.}
      - {text: "No", right: true}
    say: It obeys **every** unit's restrictions, and rugged and mountain hexes are prohibited to armor.
    play: [{do: move, units: [820 Corps], hexes: [4312]}]
    refused: true
    hexes: [4312]
  - say: "So it has the worst of both: <from ma=six> MP, and only over easy ground."
    play: [{do: move, units: [820 Corps], hexes: [4213, 4214, 4215, 4216, 4217, 4218]}]
