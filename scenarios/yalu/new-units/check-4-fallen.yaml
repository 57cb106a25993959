format: 1
game: yalu
title: The port has fallen
prompt: A Greek battalion is due this turn. The Communists hold Inchon, and the UN still holds Seoul. What happens to it?
like: yalu/new-units/un
schedule:
  - turn: 2
    units:
      - {id: RHB, side: UN, nation: Greece, size: battalion, hex: 0203, cf: 1}
dead: []
control: {Communist: [0203], UN: [0402]}
units:
  - {id: NK1, side: Communist, nation: NKPA, hex: 0203, cf: 2}
  - {id: 29Br, side: UN, nation: UK, size: brigade, hex: 0402, cf: 4}
exercise:
  options:
    - {text: It arrives in Seoul, because: "Among reinforcements, only ROK units use Seoul (6.1.2.2)."}
    - {text: It arrives next turn at a To Pusan hex, right: true}
    - {text: It is lost, because: Only if both To Pusan hexes have fallen too.}
  solution: [next]
  rules: [6.1.2.2]
  hints:
    - There is a longer way round, by land.
