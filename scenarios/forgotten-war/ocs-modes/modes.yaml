format: 1
game: forgotten-war
title: One regiment, four modes
free: true
map:
  corners: [C01.01, C10.04]
  ground: rough
  terrain: {open: [C01.02-C10.02], hills: [C01.03, C02.03, C06.03, C07.03, C08.03, C03.01, C04.01]}
  places: {un-source: [C05.02]}
units:
  - {id: 27/25, side: UN, nation: us, hex: C01.02, strength: 6, ar: 4, ma: 3}
script:
  - say: In **Combat Mode** the 27th has its full strength of <from strength move-strength=6>, and <from ma move-ma=3> MP (OCS 5.5). The tinted hexes are all that it can reach.
    question: {ask: reach, unit: 27/25}
  - say: Turn it over, to **Move Mode**. Now it has <from ma move-ma=6> MP, but a strength of <from strength move-strength=3> (OCS 5.6). It may still attack.
    play: [{do: move-mode, units: [27/25]}]
    question: {ask: reach, unit: 27/25}
  - predict: A **Strat** marker doubles that, to <from ma move-ma=12> MP. With what strength does it then defend?
    options:
      - {text: "<from strength move-strength=3>, as in Move Mode", because: A column on the march cannot fight at all.}
      - {text: <from strength move-strength=1½>, because: It is worse than that.}
      - {text: <from strength move-strength=0>, right: true}
    say: Strength 0 and action rating 0 (OCS 5.8). Use Strat Mode only far from the enemy. The move must end where the unit can trace supply.
    play: [{do: strat, units: [27/25]}]
    question: {ask: unit, unit: 27/25, expect: {allowance: 12, defence: 0, ar: 0}}
  - say: A **Reserve** marker goes on either side of the counter. It leaves a quarter of the MP now, and half the defence. In return the unit may act later, when others cannot (OCS 5.7).
    play: [{do: move-mode, units: [27/25]}, {do: reserve, units: [27/25]}]
    question: {ask: unit, unit: 27/25, expect: {allowance: 3/2, defence: 3/2}}
