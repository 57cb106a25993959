format: 1
game: korea95
title: Nine hexes decide the war
prompt: Choose **Put anywhere**. Can the North's two units cut Taegu off from both ports, without entering it?
turn: 15
free: true
show: [victory]
map:
  corners: [0101, 0908]
  terrain: {sea: [0101-0901, 0102, 0108], rugged: [0406, 0506, 0507, 0607, 0707, 0806], broken: [0405, 0407, 0505, 0606, 0706, 0805, 0807]}
  hexsides:
    mdl: [0702/0802, 0702/0803, 0703/0803, 0703/0804, 0704/0804, 0704/0805, 0705/0805, 0705/0806, 0706/0806,
      0706/0807, 0707/0807, 0707/0808, 0708/0808]
  routes:
    road:
      - [0902, 0903, 0904, 0905, 0906, 0907]
      - [0904, 0804, 0704, 0604, 0504, 0404, 0304, 0305, 0306, 0207, 0107]
      - [0404, 0303, 0203, 0202]
      - [0602, 0603, 0604]
  places: {north-korea: [0802-0908], north-urban: [0902, 0907], south-urban: [0704, 0604, 0602, 0404, 0306, 0202, 0107], port: [0602, 0107, 0907]}
  labels: {0902: Pyongyang, 0907: Wonsan, 0704: Seoul, 0604: Kangnam, 0602: Inchon, 0404: Taejon, 0306: Taegu, 0202: Kwangju, 0107: Pusan}
markers: {no-militia: [0704, 0907]}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0804, cf: 5, ma: 6}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0805, cf: 3, ma: 6, origin: stand-in}
  - {id: 9 MEB, side: South, type: marine, size: brigade, hex: 0708, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in}
script:
  - say: >-
      After turn 15, only **urban hexes** matter (17.3). This sketch shows all nine, with the militia of Seoul and
      Wonsan already beaten. The South starts with its own seven, which would be a South tactical victory.
    question: {ask: victory, expect: {points: 7, level: South tactical}}
  - say: >-
      A South Korean hex counts unless a North unit is **in** it. With Seoul lost the South has six, and still wins
      narrowly.
    play: [{do: put, units: [1 Inf], hexes: [0704]}]
    question: {ask: victory, expect: {points: 6, level: South marginal}}
  - predict: Commandos take the road at 0303, well short of Kwangju. Does that change the count?
    options:
      - text: "No"
        because: A hex also needs a supply line to a friendly port.
      - {text: "Yes", right: true}
    say: Each hex also needs a **supply line to a friendly port**. Kwangju is cut off, and with five the South has lost.
    play: [{do: put, units: [1 Cdo], hexes: [0303]}]
    question: {ask: victory, expect: {points: 5, level: North marginal}}
  - say: >-
      A North Korean hex counts only with a South unit in it, and the same line to a port. Wonsan is a port itself, so
      the Marines make it six again.
    play: [{do: put, units: [9 MEB], hexes: [0907]}]
    question: {ask: victory, expect: {points: 6, level: South marginal}}
