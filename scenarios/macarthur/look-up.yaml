# How players ask about each rule, for look-up. Model-written. Semicolons part the phrasings.
lacks: [nuclear weapons, chemical weapons, helicopters, submarines, leaders, overruns, initiative, night, morale, guerrillas, fuel, facing, air combat, demolitions, tunnels, missiles, napalm, more players, solitaire rules, headquarters, strategic movement, smoke, politics, mines, zones of control, artillery, naval gunfire, entrenching, railways]
asked:
  positioning: how many units can be in one town; stacking limit; can both sides share a town; can I stop on a road between towns; big and little pieces; which are tanks or infantry; too many in a city
  movement-deck: how many movement points do I get; how do the cards work; who goes first; the deck runs out; do I reshuffle; add the two cards; turn order; draw a card
  movement: what do dashed and dotted lines cost; how far can a unit move; can I save leftover points; how many can use one road; do big units cost more; move through my own or enemy towns; split points; must I move
  battles: how many dice do I roll; how do I attack; who wins a fight; maximum dice; does a lone small unit roll; attack from two roads or directions; order of battles; defender bonus; do tanks roll more; odd small unit
  casualties: what do doubles or triples do; how do I kill units; who picks the losses; how many hits to kill a big unit; two pairs; full house; rolling a six with one die; does the winner lose units; make change
  retreating: where does the loser go; what happens on a tie; same total; surrounded with nowhere to run; surrender; can I split my retreat; does the winner move into the town; fall back into a town under attack; withdraw
  breakout: can trapped units fight their way out; attack while retreating; escape encirclement; break out when surrounded
  landings: how do amphibious invasions work; what is the number on the arrow or anchor; land on a defended beach; move after landing; lose a landing battle; leave by sea; bring reserves ashore
  korea.setup: how do we set up Korea; where do units start in Korea; who places first; starting pieces at Pusan
  korea.reserves: how do I get reinforcements in Korea; when can I land at Inchon; roll for new units; do the North Koreans or Chinese get more troops
  korea.supplies: how does supply work; what if Red is cut off; trace to the north; does the UN need supply; lose a die
  korea.duration: how many turns in Korea; when does the Korean game end; how many cards are dealt; Game Ends card
  korea.objective: how do I win Korea; victory conditions; do I need both Seoul and Pusan; can it be a draw
  new-guinea.setup: how do we set up New Guinea; where do the Australians and Japanese start; Kokoda trail starting pieces
  new-guinea.reserves: reinforcements in New Guinea; how do airdrops or paratroops work; air strips; storm at sea; weather; where can I land in Papua
  new-guinea.battles: how many dice in New Guinea; are big units better in the jungle; casualties in New Guinea
  new-guinea.duration: how many turns in New Guinea; when does New Guinea end; cards dealt
  new-guinea.objective: how do I win New Guinea; victory conditions; does taking Port Moresby win; Buna and Gona
  bataan.setup: how do we set up Bataan or the Philippines; secret Japanese invasion zones; where do the Americans start on Luzon; hidden allocation
  bataan.air-control: what do the airfields do; air superiority bonus die; Japanese planes; Clark Field
  bataan.manila: can I defend or fight in Manila; retake the capital; what is an open city
  bataan.peninsula: how do I get into Bataan; can I leave the peninsula; double movement; inset map; second allowance
  bataan.duration: how many turns in Bataan; when does the Philippines game end; cards dealt
  bataan.reserves: do the Japanese get reinforcements in Bataan; late landings behind the lines; do the Americans get more troops
  bataan.objective: how do I win Bataan or the Philippines; victory conditions; hold out at Mariveles
pictures:
  movement: macarthur/movement/illustration
  battles: macarthur/battles/dice
  retreating: macarthur/retreating/tie
  landings: macarthur/landings/ashore
  korea.supplies: macarthur/korea/supply
  new-guinea.reserves: macarthur/new-guinea/arrivals
  bataan.air-control: macarthur/bataan/air
  bataan.manila: macarthur/bataan/manila
  bataan.peninsula: macarthur/peninsula/gates
