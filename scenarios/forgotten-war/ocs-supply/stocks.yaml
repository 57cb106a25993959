format: 1
game: forgotten-war
title: Taking the loan
side: Communist
phase: combat
segment: combat
phases: 1
map:
  corners: [C01.01, C06.04]
  terrain: {hills: [C01.04, C02.04, C03.04, C04.02], mountain: [C01.01, C02.01]}
units:
  - {id: Dump, side: Communist, nation: nk, hex: C01.02, type: supply, sp: 1/4}
  - {id: NK 766, side: Communist, nation: nk, hex: C03.02, strength: 5, ar: 3, ma: 3}
  - {id: NK 886, side: Communist, nation: nk, hex: C03.03, strength: 3, ar: 2, ma: 3}
  - {id: NK 549, side: Communist, nation: nk, hex: C04.03, strength: 3, ar: 3, ma: 3}
  - {id: 19/24, side: UN, nation: us, hex: C04.02, strength: 5, ar: 2, ma: 3}
script:
  - predict: Three regiments want to attack, and only 1T is in reach. What happens?
    units: [Dump]
    options:
      - {text: Only one may attack, because: The other two have their internal stocks.}
      - {text: "All three use their stocks, and save the token", because: Stocks are only for units that can reach no supply.}
      - {text: "One takes the token, and two use their stocks", right: true}
    say: Those two are marked **Low**, and fight at full strength. A second battle on stocks would mark them **Exhausted**, and there is no third (OCS 12.10).
    play: [{do: attack, units: [NK 766, NK 886, NK 549], hexes: [C04.02]}]
  - say: "Stocks pay for combat alone: never for fuel, barrages or food. An Exhausted unit fights as well as ever if it can reach real supply."
