format: 1
game: macarthur
title: New Guinea, 1942
like: macarthur/new-guinea
script:
  - say: Blue is the Allies, with six Small units. Uberi has one and Port Moresby two. Three more wait down the coast, at a town that we call Rigo.
    hexes: [Uberi, Port Moresby, Rigo]
  - say: "Red is Japan, also with six: Ioribawa has three, Kokoda two and Buna one. The mountain trail between the armies is slow and dear. The square button beside the map shows all of it."
    hexes: [Ioribawa, Kokoda, Buna]
  - predict: This campaign counts dice in its own way. How many do you think Ioribawa's three Small units throw?
    options:
      - {text: 1, because: That is the rule in the other two campaigns.}
      - {text: 3, right: true}
    say: Here **every unit throws a die**, up to five, and **every casualty costs one unit**. Size makes no difference.
    question: {ask: town, hex: Ioribawa, expect: {dice: 3}}
  - predict: Blue needs the two starred towns. Does it win the moment that it takes the second?
    options:
      - {text: "Yes", because: It has to keep them for a little.}
      - {text: "No, it must hold them through Red's turn", right: true}
      - {text: "No, it must hold them to the last card", because: That is Korea's rule.}
    say: Blue must have units in **Gona and Buna at the end of a Red turn**, so Red always gets one chance to strike back. Red wins by preventing that for 20 turns.
    hexes: [Gona, Buna]
  - say: After its turn, each side throws for a reserve, with no limit. Blue gets a Small unit on **3 to 5** and a Large on **6**. Red gets a Small on **5 or 6**.
    question: {ask: reserves, side: Blue, roll: 3, expect: {brings: small}}
