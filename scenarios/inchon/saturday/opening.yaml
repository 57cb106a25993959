format: 1
game: inchon
title: 15 and 16 September 1950
like: inchon/campaign
phases: 17
script:
  - say: "**Set-up.** Red goes first, and spreads a thin garrison over the three beaches. Its real strength is far away in Seoul. Then the UN anchors its ships in range of the shore."
    play: [default, default]
    question: {ask: hex, hex: 1610, expect: {control: NKPA}}
    hexes: [1610]
  - say: "**Turn 1, First Landing.** Wolmi-do is held, so 3/5 waits in the sea beside it. First the two heavy cruisers shell Inchon, for the evening's sake, and shock both units there."
    play: [{do: land, units: [3/5], hexes: [1510]}, {do: bombard, units: [Rochester, Toledo], hexes: [1610]}, {roll: 3}, {roll: 4}]
    hexes: [1610]
  - predict: Now 3/5 must attack. Should the UN save its three rocket ships for the bigger landing?
    hexes: [1510]
    options:
      - {text: "Yes", because: There is nothing to save.}
      - {text: "No, use them now", right: true}
    say: Today ships fire afresh in each phase (14.9). With their <from cf back-cf=18> factors it is <from cf back-cf=25> against <from cf back-cf=4>, and 3/5 takes the island.
    play:
      - {do: attack, units: [3/5], hexes: [1510]}
      - {do: support, units: [LSMR401, LSMR403, LSMR404]}
      - support
      - {roll: 3}
      - next
    question: {ask: hex, hex: 1510, expect: {control: UN}}
  - say: "**NKPA Movement and Combat.** Each unit must roll its PR or less to move. 2/226 tries to leave Blue Beach, and fails. At the table, red would try others too. It makes no attack."
    play: [done, {do: attempt, units: [2/226]}, {roll: 5}, done, done]
    hexes: [1710]
  - say: "**Second Landing.** Two battalions go for Inchon and three for Blue Beach. Both are held, so both landings must attack."
    play: [{do: land, units: [1/5, 2/5], hexes: [1610]}, {do: land, units: [1/1, 2/1, 3/1], hexes: [1710]}]
    hexes: [1610, 1710]
  - predict: Which of the two attacks must not fail?
    options:
      - {text: Inchon, right: true}
      - {text: Blue Beach, because: It is only a foothold.}
    say: Inchon is the UN's supply source, and starts the clock for its reinforcements (7.3). The cruisers make sure of it.
    play:
      - {do: attack, units: [1/5, 2/5], hexes: [1610]}
      - {do: support, units: [Rochester, Toledo]}
      - support
      - {roll: 3}
      - next
    question: {ask: hex, hex: 1610, expect: {control: UN}}
    hexes: [1610]
  - say: Blue Beach falls too, with no support needed. That ends turn 1.
    play: [{do: attack, units: [1/1, 2/1, 3/1], hexes: [1710]}, support, {roll: 3}, next]
    question: {ask: hex, hex: 1710, expect: {control: UN}}
    hexes: [1710]
  - say: "**Turn 2, UN Supply and New Units.** Everyone is close to Inchon, so all are in supply. The six counters marked +1 land there, and the rocket ships leave."
    play: [done, next, next]
    question: {ask: stack, hex: 1610, expect: {battalions: 8}}
    hexes: [1610]
  - predict: "**UN Movement.** Inchon holds eight battalions. How many may be there when this phase ends?"
    hexes: [1610, 2009]
    options:
      - {text: "Three", right: true}
      - {text: "All eight, for one turn", because: The extra five would be eliminated (8.3).}
    say: The 1st Marines make room by setting off for Ascom City. They stop on entering the zone of red's 42nd Regiment (5.3).
    play: [{do: move, units: [1/1, 2/1, 3/1], hexes: [1811, 1910, 1909, 2009]}]
    question: {ask: hex, hex: 2009, expect: {units: 3}}
  - say: The Koreans take their place on Blue Beach, and two artillery battalions cross to Wolmi-do. That leaves three in the port.
    play: [{do: move, units: [1/1K, 2/1K, 3/1K], hexes: [1710]}, {do: move, units: [1/11, 2/11], hexes: [1510]}]
    question: {ask: stack, hex: 1610, expect: {legal: true}}
    hexes: [1610]
  - say: "**UN Combat.** The last coastal battery stands alone, so it defends with 1. The 5th Marines destroy it, and advance into its hex."
    play:
      - done
      - {do: attack, units: [1/5, 2/5], hexes: [1709]}
      - support
      - {roll: 4}
      - {do: advance, units: [1/5, 2/5], hexes: [1709]}
    question: {ask: hex, hex: 1709, expect: {control: UN}}
    hexes: [1709]
  - predict: "The 1st Marines attack Ascom City with the cruiser Kenya: <from cf back-cf=29> against <from cf back-cf=4>, or <from cf back-cf=7:1>. It is a town, and red has tanks stacked with infantry. Which column?"
    hexes: [2108]
    options:
      - {text: "<from cf back-cf=5:1>", because: Combined arms helps a defender too.}
      - {text: "<from cf back-cf=4:1>", right: true}
      - {text: "<from cf back-cf=7:1>", because: Terrain and combined arms both shift it.}
    say: Two columns for the town, and one for combined arms. The Marines' better PR takes <from pr=2> off the die.
    play: [{do: attack, units: [1/1, 2/1, 3/1], hexes: [2108]}, {do: support, units: [Kenya]}]
  - say: The result is *<result=*0/3>**. Red gives up a company and two hexes, and the Marines advance into the town.
    play:
      - {roll: 4}
      - {do: lose, units: [3/42]}
      - fall-back
      - {do: retreat, units: [1/42, 2/42], hexes: [2209, 2308]}
      - {do: advance, units: [1/1, 2/1, 3/1], hexes: [2108]}
    question: {ask: hex, hex: 2108, expect: {control: UN}}
    hexes: [2108]
  - say: "**The NKPA's half.** The same five phases follow. Red checks supply, has no new units until turn 4, and now moves without rolling. A regiment crosses by ferry to block the road."
    play: [done, {do: move, units: [1/1R, 2/1R, 3/1R], hexes: [3007, 2907, 2808, 2708]}]
    question: {ask: hex, hex: 2708, expect: {units: 3}}
    hexes: [2708]
  - say: "Red makes no attack, and turn 3 begins. The UN's next prize is **Kimpo**: 5 points, 10 more air points a turn, and the 187th. Then it must ferry the Han. Red's job is to make each of those cost a day."
    play: [done, done, next]
    question: {ask: air}
    hexes: [2505]
