format: 1
game: yalu
title: From the Yalu to Seoul
like: yalu/campaign
free: true
phase: movement
side: Communist
script:
  - say: Late November 1950. The US Eighth Army is strung out in the west, with Chinese armies hidden in the hills just north of it.
    units: [US24, US2, ROK8, 112]
  - say: Across the mountains, the Marines are at the Chosin Reservoir. One road links them to the port of Hungnam.
    units: [1Mar, Hun]
  - say: The ports of Hungnam and Wonsan are prizes. Each gives the Communists troops and attack supply (6.1.1.2).
    hexes: [1612, 1716]
  - say: So does Pyongyang, the northern capital, which also speeds the rebuilding of the North Korean army (6.2.1.2).
    hexes: [0821]
  - say: The **Weather Line** crosses the waist of Korea. South of it Communist attacks cost more (11.4.2), and north of it Blizzards trap the UN (5.3.4).
    hexes: [1318]
  - say: The **38th Parallel** is the goal. The Communists must end the game south of it in strength, and two divisions in Seoul halve the strength they need (20.1).
    hexes: [2027, 2024]
