format: 1
game: yalu-classic
title: A looser set-up
like: yalu-classic/campaign/loose-deluxe
turn: 1
phases: 2
show: [un-zones]
options: []
script:
  - say: A lane runs between these two divisions' zones.
    hexes: [0402, 0403, 0404, 0405]
  - predict: Is there an optional rule that lets the UN close it before play?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: Every UN unit starts in its listed hex (§4). Classic's one option is for the Communists.
    units: [ROK7]
