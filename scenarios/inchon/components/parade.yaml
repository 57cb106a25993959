format: 1
game: inchon
title: Reading the counters
map:
  corners: [0101, 0805]
  terrain: {deep-sea: [0101-0105], shallow-sea: [0201, 0205], urban: [0203], hill: [0601, 0701, 0702, 0805]}
  routes: {road: [[0203, 0303, 0404, 0504, 0604, 0703, 0803]]}
  places: {deep-coast: [0202, 0203, 0204]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0402, cf: 7, pr: 5, ma: 10}
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0404, cf: 6, pr: 4, ma: 10}
  - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 0405, cf: 4, pr: 3, ma: 10}
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0503, cf: 3, pr: 5, ma: 12}
  - {id: 1/11, side: UN, type: artillery, formation: 1-marine, hex: 0302, cf: 3, pr: 5, ma: 10, range: 7}
  - {id: 92/5, side: UN, type: self-propelled-artillery, hex: 0304, cf: 4, pr: 4, ma: 12, range: 9}
  - {id: Jamaica, side: UN, type: cl, hex: 0103, cf: 8, range: 15}
  - {id: 1/22, side: NKPA, hex: 0702, cf: 5, pr: 3, ma: 8}
  - {id: 2/42, side: NKPA, type: mechanized-infantry, size: company, hex: 0704, cf: 1, pr: 3, ma: 12, steps: 1}
script:
  - say: "**Colour** tells the service (2.4). Green is the US Marines, khaki the US Army, gold South Korea and blue the fleet. One player commands all four. Red is North Korea, the **NKPA**."
    units: [1/5, 1/32, 1/1K, Jamaica]
  - predict: 1/5 is the 1st Battalion of the 5th Marines, and reads **<counter 1/5 cf=7>-<counter 1/5 pr=5>-<counter 1/5 ma=10>**. Which figure is its quality?
    units: [1/5]
    options:
      - {text: "<from cf pr ma=7>", because: That is its strength in battle.}
      - {text: "<from cf pr ma=5>", right: true}
      - {text: "<from cf pr ma=10>", because: That is how far it moves.}
    say: The order is always **combat factor** (CF), **proficiency rating** (PR), **movement allowance** (MA). The middle figure shifts the die in battle, and resists shock and hunger.
  - say: "The mark on top is the **size** (2.6): I for a company, II for a battalion, III for a regiment. The symbol is the **type**. A cross is infantry, an oval is armor, and both together are mechanized infantry."
    units: [A/1Tk, 1/32, 2/42]
  - predict: A dot is artillery. 1/11 is towed, and 92/5, with its dot in an oval, is self-propelled. Which of them moves as a **mechanized** unit?
    units: [1/11, 92/5]
    options:
      - {text: Both, because: Towed guns pay the same costs as men on foot.}
      - {text: Only 92/5, right: true}
      - {text: Neither, because: Self-propelled artillery is on the short list in 2.7.1.}
    say: "Only three types are mechanized, and each has the oval: armor, mechanized infantry and self-propelled artillery (2.7). They read their own column of the terrain chart."
  - say: Guns and ships have a small raised figure, their **range** in hexes (2.9). A ship has nothing else but its CF. The cruiser Jamaica fires <counter Jamaica cf=8> factors as far as <counter Jamaica range=15> hexes.
    units: [Jamaica, 1/11]
