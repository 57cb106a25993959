format: 1
game: yalu
title: Behind the line
turn: 7
side: UN
phase: movement
phases: 1
control: {UN: [0204, 0702]}
map:
  corners: [0101, 0806]
  terrain: {sea: [0103-0106, 0205, 0206, 0801-0803], mountain: [0401, 0501], rough: [0301, 0402, 0502, 0601]}
  places: {city: [0204, 0702], port: [0204, 0702], chinampo: [0204], hungnam: [0702]}
  labels: {0204: Chinampo, 0702: Hungnam}
units:
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0403, cf: 3, neutralized: true}
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0505, cf: 1}
  - {id: 2/9/2, side: UN, nation: US, size: battalion, hex: 0505, cf: 1}
  - {id: 1/23/2, side: UN, nation: US, size: battalion, hex: 0505, cf: 1}
  - {id: 38/2, side: UN, nation: US, size: regiment, hex: 0204, cf: 3}
  - {id: Hun, side: UN, nation: US, type: garrison, size: battalion, hex: 0702, cf: 2, ma: 0, worth: 1}
breakdown:
  - {id: US2, size: division, cf: 10}
  - {id: 9/2, size: regiment, cf: 3, parent: US2}
  - {id: 23/2, size: regiment, cf: 3, parent: US2}
  - {id: 38/2, size: regiment, cf: 3, parent: US2}
  - {id: 1/9/2, size: battalion, cf: 1, parent: 9/2}
  - {id: 2/9/2, size: battalion, cf: 1, parent: 9/2}
  - {id: 3/9/2, size: battalion, cf: 1, parent: 9/2}
  - {id: 1/23/2, size: battalion, cf: 1, parent: 23/2}
  - {id: 2/23/2, size: battalion, cf: 1, parent: 23/2}
  - {id: 3/23/2, size: battalion, cf: 1, parent: 23/2}
script:
  - predict: The Turks stand still and regroup. Is it sure to work?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: They must pass a morale check at the end of the player-turn (15.4.2).
    play: [{do: regroup, units: [Turks]}]
  - predict: Two battalions of the 9th and one of the 23rd share a hex. May they form a regiment?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: A regiment needs its own three battalions (9.3.4.1).
    play: [{do: recombine, units: [1/9/2, 2/9/2, 1/23/2]}]
    refused: true
  - predict: May the 38th Regiment sail from Chinampo?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: Deluxe adds two small ports, Chinampo and Iwon, for a regiment a turn each (9.3.5.3).
    play: [{do: embark, units: [38/2]}]
  - predict: Hungnam is a port in both. May its garrison sail?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: A garrison may leave for good, and comes back as replacements (9.3.5.2).
    play: [{do: embark, units: [Hun]}]
