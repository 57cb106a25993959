format: 1
game: macarthur
title: A defended beach
phase: movement
points: 8
phases: 2
reserves: [{side: Blue, small: 4}]
campaign: korea
map:
  from: korea
  towns: [Inchon landing, Inchon, Seoul, Suwon, Kaesong]
units:
  - {id: BL1, side: Blue, town: Suwon, size: large}
  - {id: RS1, side: Red, town: Inchon}
  - {id: RS2, side: Red, town: Inchon}
  - {id: RS3, side: Red, town: Inchon}
  - {id: RS4, side: Red, town: Inchon}
  - {id: RS5, side: Red, town: Seoul}
script:
  - say: Red holds Inchon, so Blue's four units must fight for it. They still pay only 1 point each.
    play:
      - {do: land-small, hexes: [Inchon landing]}
      - {do: land-small, hexes: [Inchon landing]}
      - {do: land-small, hexes: [Inchon landing]}
      - {do: land-small, hexes: [Inchon landing]}
  - predict: BL1 landed on an earlier turn. May it help?
    options:
      - {text: "Yes", right: true}
      - {text: "No, a landing fights alone", because: "Help from the land is allowed, and wise."}
    say: Units already on land may join in, paying for their road as usual. Together they are one force, with three dice.
    play: [{do: move, units: [BL1], hexes: [Inchon]}]
    units: [BL1]
  - predict: Blue throws 7 and Red 11, with no matches. What does Blue lose?
    options:
      - {text: "Nothing: there were no casualties", because: A beaten landing has nowhere to retreat to.}
      - {text: The four that were landing, right: true}
      - {text: All five units, because: BL1 has a road to go back along.}
    say: There is no retreat to the sea. **Every unit that was landing is eliminated.** BL1 just goes back to Suwon.
    play: [done, {roll: 124}, {roll: 56}, next]
