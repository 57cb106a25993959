format: 1
game: yalu-classic
title: Behind the line
like: yalu-classic/un-movement/rear-deluxe
turn: 8
phases: 1
script:
  - predict: The Turks stand still and regroup. Is it sure to work?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: They pay their **whole allowance**, and the marker comes off now (§28C).
    play: [{do: regroup, units: [Turks]}]
  - predict: Two battalions of the 9th and one of the 23rd share a hex. May they form a regiment?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: "**Any three** battalions of one division will do, at 2 MP each (§28B)."
    play: [{do: recombine, units: [1/9/2, 2/9/2, 1/23/2]}]
  - predict: May the 38th Regiment sail from Chinampo?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: Chinampo and Iwon are ports only in Deluxe. It would have to risk an evacuation (§28F).
    play: [{do: embark, units: [38/2]}]
    refused: true
  - predict: Hungnam is a port in both. May its garrison sail?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: Embarking costs 2 MP, and a garrison has none (§28E).
    play: [{do: embark, units: [Hun]}]
    refused: true
