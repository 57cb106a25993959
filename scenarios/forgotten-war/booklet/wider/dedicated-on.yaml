format: 1
game: forgotten-war
title: The 2nd Division's own air force
like: forgotten-war/booklet/wider/dedicated-off
options: [4.4]
dedicated: {B05.01: US 2 Inf}
script:
  - say: Under 4.4 its base has been **dedicated** to the 2nd Division for half a month. Now it can.
    question: {ask: spots, unit: 9/2, firer: F-51, hip-shoot: true, expect: {legal: true}}
  - say: In return it barrages for **nobody else**, and must always come back to that base.
    question: {ask: spots, unit: 5/1Mar, firer: F-51, expect: {legal: false}}
