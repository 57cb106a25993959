format: 1
game: macarthur
title: Four into Kunsan
prompt: With **5 points**, get **four** Blue units into Kunsan this turn.
phase: movement
phases: 1
points: 5
reserves: [{side: Blue, small: 4}]
campaign: korea
map:
  from: korea
  towns: [Kunsan landing, Kunsan, Chonju, Taejon, Hongsong]
units:
  - {id: BS1, side: Blue, town: Hongsong}
exercise:
  goal:
    - {ask: town, hex: Kunsan, expect: {units: 4}}
  solution:
    - {do: land-small, hexes: [Kunsan landing]}
    - {do: land-small, hexes: [Kunsan landing]}
    - {do: land-small, hexes: [Kunsan landing]}
    - {do: move, units: [BS1], hexes: [Kunsan]}
  rules: [landings]
  explain: Three by sea, and the fourth by road.
  hints:
    - Read the number on the landing area.
    - Press Land Small, and click the landing area once for each unit.
  wrong:
    - play:
        - {do: land-small, hexes: [Kunsan landing]}
        - {do: land-small, hexes: [Kunsan landing]}
        - {do: land-small, hexes: [Kunsan landing]}
        - {do: land-small, hexes: [Kunsan landing]}
      because: This landing area handles three a turn. The fourth unit must come another way.
