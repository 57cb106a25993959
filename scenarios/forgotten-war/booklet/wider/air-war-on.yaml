format: 1
game: forgotten-war
title: 5 January 1951
like: forgotten-war/booklet/wider/air-war-off
options: [4.10]
script:
  - say: Under 4.10 the sanctuary ends today, and as we read it **nobody has to declare that**. Options 4.6 and 4.8 begin as well, and the UN gets five more air units.
    play: [{roll: 4}]
    question: {ask: may-fly, unit: Sov MiG 8, hex: B04.02, expect: {legal: true}}
