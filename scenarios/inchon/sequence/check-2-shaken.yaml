format: 1
game: inchon
title: Still shaken?
like: inchon/sequence/day
prompt: Red's guns **shocked** 2/5 at the end of turn 3. Shock halves a unit's movement. How many points has it in the UN Movement Phase of turn 4?
phase: movement
units:
  - {id: 2/5, side: UN, type: marine, hex: 0404, cf: 7, pr: 5, ma: 10, shocked: true}
  - {id: 1/22, side: NKPA, hex: 0703, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: unit, unit: 2/5, expect: {allowance: 5}}
exercise:
  key: allowance
  rules: [11.7]
  explain: The marker stays through the UN's move and attack, and comes off after them.
  hints:
    - "Has there been a UN Shock Removal since it was hit?"
  wrong:
    - {answer: 10, because: "A new turn does not clear shock. That waits for the last phase of the UN's player-turn."}
