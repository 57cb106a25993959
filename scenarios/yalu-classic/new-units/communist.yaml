format: 1
game: yalu-classic
title: January III in Pyongyang
like: yalu-classic/new-units/communist-deluxe
turn: 9
phases: 2
dead:
  - {id: NK5, side: Communist, nation: NKPA, hex: 0204, cf: 4}
script:
  - say: Attack supply comes by the schedule, with no roll (§22E), and so does a guerrilla. Pyongyang raises **two** conscripts, and Wonsan none (§22A).
    play: [{do: place, hexes: [0402]}]
  - predict: In a month's third week, holding Pyongyang rebuilds an extra North Korean division. May it appear in Wonsan?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: Any Communist city or staging area will do, as for the usual monthly one (§22D). These divisions are <from cf=4>-<from ma=6> in Classic, and 2-6 in Deluxe.
    play: [rebuild-nk5, {do: place, hexes: [0604]}]
  - predict: How many of the two conscripts may join the 112th now?
    options:
      - {text: Both, right: true}
      - {text: One, because: That is the Deluxe rule.}
    say: Both come on at once. The only limit is **six** on the map (§18).
    play: [default, {do: place, hexes: [0305]}, default, {do: place, hexes: [0305]}]
