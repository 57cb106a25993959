format: 1
game: inchon
title: Two kinds of ferry
free: true
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0101], urban: [0803]}
  hexsides:
    han: [0401/0501, 0402/0501, 0402/0502, 0403/0502, 0403/0503, 0404/0503, 0404/0504, 0405/0504, 0405/0505]
    nkpa-ferry: [0403/0503]
  routes:
    road:
      - [0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]
units:
  - {id: 1/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0405, cf: 7, pr: 5, ma: 10}
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0103, cf: 3, pr: 5, ma: 12}
  - {id: 1Eng, side: UN, type: engineer, formation: 1-marine, hex: 0202, cf: 3, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0803, cf: 5, pr: 3, ma: 8}
  - {id: 1/70, side: NKPA, hex: 0505, cf: 5, pr: 3, ma: 8}
script:
  - say: Red may cross at its own ferry, paying a little extra. No UN unit can ever use it (9.7B).
    question: {ask: move, unit: 1/22, path: [0703, 0603, 0503, 0403], expect: {legal: true, cost: 6}}
  - predict: 1/5 walks up to the landing, then steps back. Can red use its ferry now?
    hexes: [0403]
    options:
      - {text: "Yes, the Marines have left", because: "The harm was done the moment that they arrived."}
      - {text: "No, never again", right: true}
    say: Once a UN unit comes beside it, the ferry is **gone for the rest of the game** (9.7B).
    play: [{do: move, units: [1/5], hexes: [0303, 0403, 0303]}]
  - say: The UN may put a ferry of its own on **any Han hexside**, at any point in its movement. That takes neither engineers nor supply (9.8B), and 1/5 crosses at once.
    play: [{do: ferry, hexes: [0403, 0503]}, {do: move, units: [1/5], hexes: [0403, 0503, 0603]}]
  - predict: The tanks have points to spare. Can they follow?
    units: [A/1Tk]
    options:
      - {text: "Yes", because: "Vehicles need some help."}
      - {text: "Not yet", right: true}
    say: Mechanized units cross only while a UN **engineer** stands on one bank or the other (9.8C).
    play: [{do: move, units: [A/1Tk], hexes: [0203, 0303, 0403, 0503]}]
    refused: true
  - say: So move the engineers first, and the tanks after them.
    play:
      - {do: move, units: [1Eng], hexes: [0302, 0403]}
      - {do: move, units: [A/1Tk], hexes: [0203, 0303, 0403, 0503]}
  - say: The second ferry goes opposite 1/70. Each marker lets **one US battalion attack at half strength**, so 2/5's <from cf=7> becomes <from cf=3> (9.8D).
    play: [{do: ferry, hexes: [0405, 0505]}]
    question: {ask: attack, attackers: [2/5], targets: [0505], expect: {legal: true, attack: 3}}
  - say: If red still holds that bank when the UN's combat is over, the marker is lifted (9.8E). It is never lost, and can be placed again next turn (9.8F).
    hexes: [0405, 0505]
