format: 1
game: forgotten-war
title: Moscow opens its purse
like: forgotten-war/booklet/wider/soviet-off
options: [4.8]
script:
  - predict: "Under 4.8 Moscow sends more supply and planes. What do the Communists pay for that?"
    options:
      - {text: "One level of victory", right: true}
      - {text: "Nothing", because: "The option is too strong to be free."}
    say: Under 4.8 every roll brings **1 SP more**. North Korea also starts with two more air units and a reserve marker, and may rebuild its tanks. Eight more air units come on 5 January.
    question: {ask: supply-roll, roll: 7, expect: {sp: 7/2}}
  - say: "The price is **one level**: the same map is now a UN Minor victory."
    question: {ask: victory, expect: {level: UN Minor}}
