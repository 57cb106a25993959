# MacArthur's rules in our own words. The rulebook has no numbers, so each goes by a name.
# Where it is unclear, a summary gives the reading that we play.
format: 1
game: macarthur
rules:
  - rule: positioning
    title: Units and towns
    summary: >-
      Units, Large or Small, stand in towns, and a town never holds both sides. Ten is the most for one town. A player
      who ends his turn with more there loses the extra units for good.
    lesson: macarthur/01-towns-and-units.ipynb
    status: enforced

  - rule: movement-deck
    title: The movement cards
    summary: >-
      Begin your turn by turning up your next card: it and your opponent's face-up card add up to your Movement
      Points. Blue goes first, and so has one card alone on the opening turn. A pack that runs out is turned over and
      used again, unshuffled.
    lesson: macarthur/02-movement-cards.ipynb
    status: enforced

  - rule: movement
    title: Spending Movement Points
    summary: >-
      Each unit, of either size, pays 1 point for a solid road, 2 for a dashed one and 3 for a dotted one. Share your
      points among your units as you please, and spend fewer if you wish. No more than five units may take the same
      road between two towns in one turn.
    lesson: macarthur/03-movement.ipynb
    status: enforced

  - rule: battles
    title: Battles and dice
    summary: >-
      Units that head for an enemy town pay for the road and halt outside it; when all moves are made, the attacker
      picks the order of the battles. Each side throws a die for every Large unit and every pair of Small ones, five
      at most. Attackers on several roads count as one force, and a lone Small defender throws nothing; we ask an
      attack to have at least one die.
    lesson: macarthur/04-battles.ipynb
    status: enforced

  - rule: casualties
    title: Casualties
    summary: >-
      Matching dice hurt the enemy: two alike inflict 1 casualty, three 2, four 3 and five 4, while a single die
      inflicts 1 on a six. Each casualty costs a Small unit from the battle. When those run out, a Large unit pays for
      two, and is lost even for one.
    lesson: macarthur/05-casualties.ipynb
    status: enforced

  - rule: retreating
    title: Retreating
    summary: >-
      After casualties the lower total retreats, unless the other side has been wiped out; on a tie either may leave,
      or else they throw again. Attackers go back the way they came, and defenders go one town along roads with no
      enemy on them or at their far end, five to a road, or surrender. Units that retreat into another battle add no
      dice and take no casualties there.
    lesson: macarthur/06-retreating.ipynb
    status: enforced

  - rule: breakout
    title: Fighting a way out (optional)
    summary: >-
      A defender who is forced out may attack a neighbouring enemy town instead, but never along a road that has enemy
      units on it. That town throws two extra dice. If the retreating units throw the lower total, they are all
      eliminated.
    lesson: macarthur/07-breaking-out.ipynb
    status: enforced

  - rule: landings
    title: Landing from the sea
    summary: >-
      Each unit pays 1 point to come ashore through a landing area, whose number is its limit for the turn, and moves
      no further that turn. If the enemy holds the town there is a battle, which units on land may join. A lower total
      eliminates every unit that was landing, even if no defender is left.
    lesson: macarthur/08-landings.ipynb
    status: enforced

  - rule: korea.setup
    title: "Korea: starting forces"
    summary: >-
      The United Nations (Blue) spreads 1 Large and 18 Small units as it likes over the seven towns of the Pusan
      Perimeter. North Korea (Red) then puts four units in each of the five towns next to it, choosing only where its
      2 Large units go among its 18 Small.
    lesson: macarthur/09-korea.ipynb
    status: enforced

  - rule: korea.reserves
    title: "Korea: reserves"
    summary: >-
      Blue begins with 4 Small units in reserve, and throws a die after each turn: a 6 adds a Large unit (once only),
      and a 4 or 5 a Small one (three times at most). Reserves may land on any turn, at any of the four landing areas.
      Red has none.
    lesson: macarthur/09-korea.ipynb
    status: enforced

  - rule: korea.supplies
    title: "Korea: Red supply"
    summary: >-
      Red units in a battle need a chain of roads, free of Blue units, to one of the five roads north. Without one Red
      throws one die fewer. Blue never needs supply.
    lesson: macarthur/09-korea.ipynb
    status: enforced

  - rule: korea.duration
    title: "Korea: length of the game"
    summary: >-
      Blue is dealt 15 cards, with Game Ends beneath them, and Red 8. Each side has 15 turns, so Red goes through its
      pack a second time.
    lesson: macarthur/09-korea.ipynb
    status: enforced

  - rule: korea.objective
    title: "Korea: how to win"
    summary: >-
      Whoever has units in both Seoul and Pusan when Game Ends comes up is the winner. Anything else is a draw.
    lesson: macarthur/09-korea.ipynb
    status: enforced

  - rule: new-guinea.setup
    title: "New Guinea: starting forces"
    summary: >-
      Each side has 6 Small units. For the Allies (Blue), Uberi has one, Port Moresby two and the town to its
      south-east three. For the Japanese (Red), Buna has one, Kokoda two and Ioribawa three.
    lesson: macarthur/10-new-guinea.ipynb
    status: enforced

  - rule: new-guinea.reserves
    title: "New Guinea: reserves, storms and air drops"
    summary: >-
      Blue starts with 1 Small and 2 Large reserves and Red with 1 Small; a die after each turn, without limit, brings
      Blue a Small on 3 to 5 or a Large on 6, and Red a Small on 5 or 6. Port Moresby is for Blue alone and Zone I for
      Red alone, while either may try Zone II, where a storm sinks a unit on a 1 or 2. Blue's Large reserves may
      instead drop, one a turn at each air strip, if Blue holds it or it is empty with no Red unit in a neighbouring
      town.
    lesson: macarthur/10-new-guinea.ipynb
    status: enforced

  - rule: new-guinea.battles
    title: "New Guinea: dice and casualties"
    summary: >-
      Size does not matter here. Every unit throws one die, up to the usual five, and every casualty removes one unit.
    lesson: macarthur/10-new-guinea.ipynb
    status: enforced

  - rule: new-guinea.duration
    title: "New Guinea: length of the game"
    summary: >-
      Blue is dealt 10 cards and Red 13. Game Ends goes under Blue's pack when it is turned over, which allows 20
      turns at most.
    lesson: macarthur/10-new-guinea.ipynb
    status: enforced

  - rule: new-guinea.objective
    title: "New Guinea: how to win"
    summary: >-
      Blue wins by having units in both Gona and Buna when any Red turn ends. Red wins if Game Ends comes up first.
    lesson: macarthur/10-new-guinea.ipynb
    status: enforced

  - rule: bataan.setup
    title: "Bataan: starting forces"
    summary: >-
      Each side has 16 Large and 40 Small units, and the Japanese (Red) first share theirs in secret among five zones,
      with none for Bataan. The Allies (Blue) then put at least 3 Large and 6 Small in the landing towns of each of
      Zones I, II and III, 1 Large in Mariveles, 2 Small on Bataan and the rest anywhere. Red reveals its plan, and
      lands each unit in its own zone as play goes on.
    lesson: macarthur/11-bataan.ipynb
    status: enforced

  - rule: bataan.air-control
    title: "Bataan: Japanese air control"
    summary: >-
      For as long as Red has units in all three airfield towns, it throws one extra die, up to the usual five. Battles
      on Bataan get no such help.
    lesson: macarthur/11-bataan.ipynb
    status: enforced

  - rule: bataan.manila
    title: "Bataan: Manila is an open city"
    summary: >-
      Blue units attacked in Manila retreat at once, with no dice thrown. Blue may never attack Red units there.
    lesson: macarthur/11-bataan.ipynb
    status: enforced

  - rule: bataan.peninsula
    title: "Bataan: the peninsula"
    summary: >-
      Bataan is entered from Olongapo or Layac, which are not part of it, and units that go in never come back. If
      Blue begins its turn in either town, it may spend its points once on the main map and again on moves into or on
      Bataan. While Red holds both, Blue throws one die fewer in battles on the main map.
    lesson: macarthur/12-bataan-peninsula.ipynb
    status: enforced

  - rule: bataan.duration
    title: "Bataan: length of the game"
    summary: >-
      Blue is dealt 12 cards and Red 11. Game Ends goes under Blue's pack the second time that it is turned over,
      which allows 36 turns at most.
    lesson: macarthur/12-bataan-peninsula.ipynb
    status: enforced

  - rule: bataan.reserves
    title: "Bataan: late reserves"
    summary: >-
      Once Blue has turned its pack over twice (turn 25), Red throws a die after each turn: a 5 or 6 brings a Large
      unit (two at most), and a 2, 3 or 4 a Small one (five at most). They may use any landing area, even the two on
      Bataan. Blue has no reserves.
    lesson: macarthur/12-bataan-peninsula.ipynb
    status: enforced

  - rule: bataan.objective
    title: "Bataan: how to win"
    summary: >-
      Red wins by having units in both Manila and Mariveles when any Blue turn ends. Blue wins if Game Ends comes up
      first.
    lesson: macarthur/12-bataan-peninsula.ipynb
    status: enforced
