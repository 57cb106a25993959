format: 1
game: forgotten-war
title: A spearhead in the dead pile
like: forgotten-war/booklet/options/tanks-off
options: [4.5]
script:
  - say: Under 4.5 any Communist tank battalion comes back, for the usual **1 Eq**.
    question: {ask: rebuild-price, unit: 107Tk/105, expect: {legal: true, eq: 1}}
