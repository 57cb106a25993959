format: 1
game: yalu
title: One division, three regiments
side: UN
phase: movement
map:
  corners: [0101, 0806]
  terrain: {rough: [0101, 0201, 0701, 0801, 0501]}
units:
  - {id: US2, side: UN, nation: US, hex: 0203, cf: 10}
  - {id: 2/ROK6, side: UN, nation: ROK, size: regiment, hex: 0605, cf: 1}
  - {id: 7/ROK6, side: UN, nation: ROK, size: regiment, hex: 0705, cf: 1, neutralized: true}
  - {id: 19/ROK6, side: UN, nation: ROK, size: regiment, hex: 0605, cf: 1}
breakdown:
  - {id: US2, size: division, cf: 10}
  - {id: 9/2, size: regiment, cf: 3, parent: US2}
  - {id: 23/2, size: regiment, cf: 3, parent: US2}
  - {id: 38/2, size: regiment, cf: 3, parent: US2}
  - {id: ROK6, size: division, cf: 4}
  - {id: 2/ROK6, size: regiment, cf: 1, parent: ROK6}
  - {id: 7/ROK6, size: regiment, cf: 1, parent: ROK6}
  - {id: 19/ROK6, size: regiment, cf: 1, parent: ROK6}
script:
  - say: Before it moves, a US or ROK division may **break down** into regiments, to cover more ground (9.3.3.2).
    play: [{do: break-down, units: [US2]}]
  - predict: Each regiment has an allowance of <from ma=6>. How many MP has it left?
    options:
      - {text: <from ma=6>, because: Splitting takes time.}
      - {text: <from ma=4>, right: true}
      - {text: <from ma=2>, because: That is the ROK price.}
    say: The split cost 2 MP, so the 9th has <from ma=4> left. Splitting again, into battalions, would cost 2 more.
    play: [{do: move, units: [9/2], hexes: [0303, 0402, 0502, 0602]}]
  - say: "**Recombining** comes after moving, and needs every part in one hex. Two of the three ROK regiments are not enough (9.3.4.5)."
    play: [{do: recombine, units: [2/ROK6, 19/ROK6]}]
    refused: true
  - predict: The third regiment is neutralized. It joins them, and each pays 4 MP. What state is the division in?
    options:
      - {text: Neutralized, right: true}
      - {text: "Good order, two to one", because: One bad part is enough.}
    say: One neutralized part neutralizes the whole (9.3.4.3). The new division cannot move again this turn.
    play: [{do: move, units: [7/ROK6], hexes: [0605]}, {do: recombine, units: [2/ROK6, 7/ROK6, 19/ROK6]}]
