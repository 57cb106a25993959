format: 1
game: yalu-classic
title: MiG Alley
prompt: The weather gives the UN <from weather-effects=4> air factors, and the Chinese Air Force sorties. How many may support UN **defensive** fire this turn?
like: yalu-classic/campaign/sortie
phase: movement
weather: subfreezing-clear
sortie: true
questions:
  - {ask: weather, expect: {defensive-air: 3}}
exercise:
  key: defensive-air
  rules: [32, 13]
  explain: The same <from weather-effects=3> may fly again in the UN's own half.
  hints:
    - Classic has one allowance, and the sortie takes a fixed number from it.
  wrong:
    - answer: 2
      because: Halving is the Deluxe rule. Here a sortie costs one factor.
    - answer: 4
      because: The factor is lost for the whole turn.
