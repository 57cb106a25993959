format: 1
game: inchon
title: A phase too late
like: inchon/sequence/day
phase: movement
schedule: []
phases: 7
units:
  - {id: 1/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10, oos: 1}
  - {id: 1/11, side: UN, type: artillery, formation: 1-marine, hex: 0303, cf: 3, pr: 5, ma: 10, range: 7}
  - {id: 36/11, side: NKPA, type: security, hex: 0604, cf: 2, pr: 2, ma: 8, steps: 1}
  - {id: 1/22, side: NKPA, hex: 0802, cf: 5, pr: 3, ma: 8}
script:
  - predict: 1/5 was marked **out of supply** this morning. Now it moves onto the road, with a clear way back to Inchon. Does the marker come off?
    units: [1/5]
    options:
      - {text: "Yes, at once", because: "Markers change only in a Supply Phase."}
      - {text: "Not until the next UN Supply Phase", right: true}
    say: Today's Supply Phase is over, so it will attack at half strength (6.1B).
    play: [{do: move, units: [1/5], hexes: [0403, 0404, 0504]}]
  - say: In the Combat Phase the guns of 1/11 lend a hand, and the red guards are destroyed.
    play:
      - done
      - {do: attack, units: [1/5], hexes: [0604]}
      - {do: support, units: [1/11]}
      - {roll: 1}
      - {do: lose, units: [36/11]}
      - hold
  - say: Now it is red's half of the day, and 1/22 comes up to strike back.
    play: [done, {do: move, units: [1/22], hexes: [0803, 0703, 0604]}, done]
  - predict: A new player-turn has begun since 1/11 fired. May it fire again, to defend 1/5?
    units: [1/11]
    options:
      - {text: "Yes", because: "It is a new player-turn, but the same turn."}
      - {text: "No", right: true}
    say: Guns fire once a **turn**, and a turn is both halves (4.1A). Whatever fires in your attack is missing from your defence.
    question: {ask: attack, attackers: [1/22], targets: [0504], defence-support: [1/11], expect: {legal: false}}
