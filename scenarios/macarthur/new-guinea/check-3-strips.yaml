format: 1
game: macarthur
title: Where can they drop?
prompt: The air strips are Kokoda, Dobodura, Fasari and Wanigela. Pick every one where Blue may drop a unit now.
phase: movement
reserves: [{side: Blue, large: 2}]
campaign: new-guinea
map:
  from: new-guinea
  towns: [Kokoda, Wairopi, Popondetta, Gona, Buna, Buna landing, Dobodura, Bofu, Pongani, Pongani landing, Fasari, Embessa, Wanigela, Wanigela landing]
units:
  - {id: BS1, side: Blue, town: Dobodura}
  - {id: RS1, side: Red, town: Buna}
  - {id: RS2, side: Red, town: Buna}
  - {id: RS3, side: Red, town: Wairopi}
  - {id: RS4, side: Red, town: Pongani}
questions:
  - {ask: strips, expect: {hexes: [Dobodura, Wanigela]}}
exercise:
  key: hexes
  rules: [new-guinea.reserves]
  explain: Blue holds Dobodura, so its neighbours do not matter. Wanigela is empty, and so is the town next to it.
  hints:
    - A strip that Blue holds is always open. An empty one needs a look at its neighbours.
  wrong:
    - {answer: [Wanigela], because: Red neighbours close only an empty strip. Blue holds Dobodura.}
    - {answer: [Dobodura], because: "An empty strip will do, if no Red unit is next to it."}
    - {answer: [Dobodura, Fasari, Wanigela], because: "Red is in Pongani, one road from Fasari."}
    - {answer: [Dobodura, Fasari, Kokoda, Wanigela], because: "Kokoda and Fasari are empty, and each has a Red neighbour."}
