format: 1
game: forgotten-war
title: Back and forth
prompt: Option 4.11 is in use. The Communists take all four hexes of Seoul in June, and the UN retakes all four in September. What has each side gained?
like: forgotten-war/booklet/options/streets-on
exercise:
  options:
    - {text: One Pax each, because: Each hex of Seoul counts by itself (4.11).}
    - {text: "Four Pax for the Communists, and none for the UN", because: A city pays every time that it changes hands (4.11).}
    - {text: "Four Communist Pax, and four ROK Pax", right: true}
  solution: [{do: move, units: [NK 3], hexes: [B03.04]}]
  rules: [4.11]
  hints:
    - Count hexes, and count changes of hand.
