format: 1
game: yalu
title: An icy harbour
prompt: The weather is Subfreezing Overcast. The Chinese have closed the coast on both sides, but the ROK 3rd holds the port of Iwon. Can it trace supply?
show: [communist-zones]
map:
  corners: [0101, 0705]
  terrain: {sea: [0105-0705, 0504-0704, 0404], mountain: [0101-0701], rough: [0302, 0402, 0502]}
  places: {port: [0403], iwon: [0403]}
  labels: {0403: Iwon}
units:
  - {id: ROK3, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: 79, side: Communist, nation: PVA, hex: 0303, cf: 4, army: 27}
  - {id: 80, side: Communist, nation: PVA, hex: 0502, cf: 4, army: 27}
questions:
  - {ask: supply, unit: ROK3, expect: {supplied: false}}
exercise:
  key: supplied
  rules: [5.1.1]
  explain: In Subfreezing Clear weather the port would be open.
  hints:
    - One port depends on the weather.
  wrong:
    - {answer: true, because: "Iwon is shut in Subfreezing Overcast, Subfreezing Snow and Blizzard (5.1.1)."}
