format: 1
game: macarthur
title: Three airfields
free: true
side: Red
campaign: bataan
map:
  towns: {Laoag: [0, 0], Aparri: [1.2, 0], Tuguegarao: [1.2, 1], Vigan: [0, 1], Naga: [2.6, 0.3], Legaspi: [3.2, 1.1]}
  routes: {solid: [[Laoag, Vigan], [Aparri, Tuguegarao], [Naga, Legaspi]], dotted: [[Laoag, Aparri]]}
  places: {airfield: [Laoag, Tuguegarao, Naga]}
  captions: {The north: [0.6, 1.55], The far south-east: [2.9, 1.65]}
units:
  - {id: RS1, side: Red, town: Laoag}
  - {id: RS2, side: Red, town: Tuguegarao}
  - {id: RL1, side: Red, town: Legaspi, size: large}
  - {id: RS3, side: Red, town: Legaspi}
  - {id: RS4, side: Red, town: Legaspi}
  - {id: RL2, side: Red, town: Aparri, size: large}
  - {id: RL3, side: Red, town: Aparri, size: large}
script:
  - say: Luzon has three **airfields**, next to Aparri, Vigan and Legaspi. Here are just those corners of the map. Red holds two, which earns it nothing.
    question: {ask: air-control, expect: {held: false}}
  - say: With units in **all three**, Red has **air control**.
    play: [{do: move, units: [RS3], hexes: [Naga]}]
    question: {ask: air-control, expect: {held: true}}
  - predict: If Blue attacked Aparri now, how many dice would its two Large units throw?
    options:
      - {text: "2, since planes help only an attack", because: Air control helps in defence too.}
      - {text: 3, right: true}
      - {text: "5, one more for each airfield", because: The three together give one die.}
    say: Red throws **one extra die** in every battle, attacking or defending, up to the usual five. Only battles on Bataan are left out.
    question: {ask: town, hex: Aparri, expect: {dice: 3}}
  - predict: The unit in Laoag marches off. Does Red lose air control?
    options:
      - {text: "Yes", right: true}
      - {text: "No, not until Blue takes Laoag back", because: An empty town belongs to nobody.}
    say: The airfields must stay occupied, so air control ties down three units.
    play: [{do: move, units: [RS1], hexes: [Vigan]}]
    question: {ask: air-control, expect: {held: false}}
    units: [RS1]
