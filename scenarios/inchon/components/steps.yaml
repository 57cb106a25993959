format: 1
game: inchon
title: Two steps, or one
like: inchon/components/parade
phase: combat
air-points: 0
units:
  - {id: 1/5, side: UN, type: marine, hex: 0504, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0604, cf: 5, pr: 3, ma: 8, back-cf: 3}
  - {id: 1/42, side: NKPA, type: armor, size: company, hex: 0604, cf: 2, pr: 3, ma: 12, steps: 1}
script:
  - say: Three Marine battalions attack a battalion and a tank company. The result is *<result=*0/3>**, and red chooses to pay all <result=three> in losses.
    play: [{do: attack, units: [1/5, 2/5, 3/5], hexes: [0604]}, {roll: 2}, next]
  - predict: 1/22 is printed on both sides. What does its first loss do?
    units: [1/22]
    options:
      - {text: It leaves the map, because: It has a second step on its back.}
      - {text: It is flipped to its weaker side, right: true}
    say: Most units have two **steps**. The first loss flips the counter (2.12B), here from a CF of <counter 1/22 cf=5> to <counter 1/22 back-cf=3>.
    play: [{do: lose, units: [1/22]}]
  - predict: The back of the tank company 1/42 is blank. It takes the next loss. What happens?
    units: [1/42]
    options:
      - {text: Its CF is halved, because: There is no weaker side to turn to.}
      - {text: It is eliminated, right: true}
    say: Some NKPA units have only one step, so their first loss is their last (2.12C).
    play: [{do: lose, units: [1/42]}]
  - say: A flipped counter has one step left too. The third loss eliminates 1/22.
    play: [{do: lose, units: [1/22]}]
