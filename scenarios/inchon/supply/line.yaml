format: 1
game: inchon
title: The line home
free: true
map:
  corners: [0101, 1305]
  terrain: {urban: [0103], hill: [0402, 0403, 0404, 0502, 0503, 0504, 0603]}
  hexsides:
    han: [1201/1301, 1202/1301, 1202/1302, 1203/1302, 1203/1303, 1204/1303, 1204/1304, 1205/1304, 1205/1305]
  places: {inchon: [0103], airfield: [0901]}
  labels: {0103: Inchon, 0901: Kimpo}
control: {UN: [0103]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0803, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0701, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0905, cf: 5, pr: 3, ma: 8}
script:
  - say: No counter carries food or shells. Instead a unit traces a **supply line**, a chain of up to **ten hexes**, to a source. For the UN that is Inchon, once taken.
    question: {ask: supply, unit: 1/5, expect: {supplied: true}}
  - predict: 1/5 marches on to 1103, ten hexes from the port and with hills between. Can it still trace?
    hexes: [1103]
    options:
      - {text: "Yes", right: true}
      - {text: "No, the hills make it too far", because: "A line is counted in hexes, never in movement points."}
    say: Ten hexes exactly, whatever the ground (6.2A).
    play: [{do: move, units: [1/5], hexes: [0902, 1003, 1103]}]
    question: {ask: supply, unit: 1/5, expect: {supplied: true}}
  - say: One more step makes eleven. The airfield is near, but it is no use while red controls it.
    play: [{do: move, units: [1/5], hexes: [1203]}]
    question: {ask: supply, unit: 1/5, expect: {supplied: false}}
  - say: 2/5 takes the airfield. **Any airfield in UN hands** is a source too (6.3.1).
    play: [{do: move, units: [2/5], hexes: [0801, 0901]}]
    question: {ask: supply, unit: 1/5, expect: {supplied: true}}
  - predict: Suppose 1/5 were across the Han, in 1303. The airfield is only four hexes away. Could it trace?
    hexes: [1303]
    options:
      - {text: "Yes", because: "Length is not the only test."}
      - {text: "No", right: true}
    say: A line cannot cross the sea, nor the Han without a working ferry (6.2C).
    play: [{do: put, units: [1/5], hexes: [1303]}]
    question: {ask: supply, unit: 1/5, expect: {supplied: false, cites: 6.2C}}
  - say: A UN ferry puts that right. But now everything hangs on one hex.
    play: [{do: ferry, hexes: [1203, 1303]}]
    question: {ask: supply, unit: 1/5, expect: {supplied: true}}
  - say: Red need not even stand there. Its **zone of control** over the landing cuts the line (6.2B).
    play: [{do: move, units: [1/22], hexes: [1005, 1004, 1103]}]
    question: {ask: supply, unit: 1/5, expect: {supplied: false, cites: 6.2B}}
  - say: A friend in that hex holds it open (5.4A). The airfield stays in UN hands after 2/5 leaves it.
    play: [{do: move, units: [2/5], hexes: [1001, 1101, 1202, 1203]}]
    question: {ask: supply, unit: 1/5, expect: {supplied: true, cites: 5.4A}}
