format: 1
game: inchon
title: What comes next?
like: inchon/sequence/day
prompt: The UN has just made its last attack of turn 4. Which phase comes next?
phase: combat
units:
  - {id: 1/5, side: UN, type: marine, hex: 0504, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10, shocked: true}
  - {id: 1/22, side: NKPA, hex: 0703, cf: 5, pr: 3, ma: 8, shocked: true}
questions:
  - {ask: phase, expect: {next: shock-removal}}
exercise:
  rules: [4.2]
  explain: 2/5 recovers now. Red's 1/22 must wait for the end of its own player-turn.
  hints:
    - "A player-turn has five phases, and Combat is the fourth."
  options:
    - {text: "NKPA Combat", because: "The sides do not alternate by phases. Each plays all five in a row."}
    - {text: "NKPA Supply", because: "The UN still has one phase to go."}
    - {text: "UN Shock Removal", right: true}
    - {text: "UN Movement, for units that have not moved", because: "There is one Movement Phase in a player-turn, and it is over."}
