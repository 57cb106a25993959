format: 1
game: inchon
title: From the sea to Seoul
like: inchon/campaign
script:
  - say: This is our stand-in for the printed map, with every hex that the rules name in its place. The UN comes ashore at **Inchon** (1610), behind the island of Wolmi-do.
    hexes: [1610, 1510]
  - say: "Two **airfields** add to the UN's air power and supply it: Kimpo (2505) here, and Suwon (3327) far to the south."
    hexes: [2505]
  - say: The **Han** runs along hexsides, from the north edge to the east. No bridge stands, so only ferries cross it.
    hexes: [3007, 3106, 2603, 2702, 3407, 3408]
  - predict: Beyond the river lies Seoul. Sogang (3006) is a town hex that touches the city. Does it count as Seoul?
    hexes: [3006]
    options:
      - {text: "Yes", because: It looks the part. The clarification to 2.2 says otherwise.}
      - {text: "No", right: true}
    say: "Sogang is a town of its own (2.2). That matters twice: when the NKPA sets up, and when the UN counts its Seoul hexes to win."
