format: 1
game: forgotten-war
title: From the weather to Clean Up
phase: weather
phases: 9
rolls: false
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.01], low-hills: [C03.04, C06.01, C07.02]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
  places: {un-source: [C01.02], communist-source: [C07.02]}
units:
  - {id: 27/25, side: UN, nation: us, hex: C02.02, strength: 6, ar: 4, ma: 3}
  - {id: 35/25, side: UN, nation: us, hex: C02.03, strength: 6, ar: 3, ma: 3}
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 1}
  - {id: NK 766, side: Communist, nation: nk, hex: C05.02, strength: 5, ar: 3, ma: 3}
  - {id: NK 886, side: Communist, nation: nk, hex: C07.03, strength: 3, ar: 2, ma: 3, marker: reserve}
script:
  - say: A turn opens with one die for the weather, which says whether planes fly (1.2).
    play: [{roll: 5}]
  - say: Then each side throws two dice for the **initiative**. The higher picks who plays first (OCS 2.2).
    play: [{roll: 9}, {roll: 6}]
  - predict: Suppose that the UN played second last turn. May it choose to play first now?
    options:
      - {text: "Yes", right: true}
      - {text: "No, the sides alternate", because: The winner chooses freely each turn.}
    say: That gives it two player-turns in a row. It begins with **Refit**, for planes, and **Reinforcement**, for arrivals and rebuilds.
    play: [default]
  - say: In **Movement**, units pick their modes and move. Planes and ships fire at the end of it.
    play: [{do: move, units: [27/25], hexes: [C03.02, C04.02]}, {do: reserve, units: [35/25]}]
  - say: The **Supply** check comes after you move, and before you attack. All is well here, so play passes straight on.
    play: [done]
  - predict: The 27th stands ready to attack. But who moves in this Reaction Phase?
    options:
      - {text: "The UN, since it is the UN's player-turn", because: "The enemy has seen the attack coming, and gets to answer."}
      - {text: The Communists, right: true}
    say: In **Reaction**, your opponent may release reserves. The 886th joins the defence.
    play: [{do: release, units: [NK 886]}, {do: move, units: [NK 886], hexes: [C06.02, C05.02]}]
  - say: In **Combat**, your artillery fires and then you attack. Nobody has to, and the 27th thinks better of it.
    play: [done]
  - say: In **Exploitation**, your own reserves may move and fight. **Clean Up** then takes off your DG, Exploit and fuel markers, and the other side plays the same eight phases (OCS 2.3).
    play: [done, {do: release, units: [35/25]}, {do: move, units: [35/25], hexes: [C03.03, C04.02]}]
