# How players ask about each rule, for look-up. Model-written. Semicolons part the phrasings.
lacks: [nuclear weapons, chemical weapons, helicopters, submarines, cards, overruns, initiative, prisoners, fuel, facing, air combat, tunnels, missiles, napalm, more players, solitaire rules, headquarters, smoke, politics, mines, entrenching, fog of war, leaders]
asked:
  3: how do I win; victory conditions; when does the game end; does taking Seoul win; red dots
  4: who sets up first; where do units start; staging areas
  5: turn order; sequence of play; what order are the phases; who goes first
  6: how far can I move; can I always move one hex; save leftover points; terrain and road costs
  7: how many units in one hex; stacking limit; what happens if I overstack; do tanks count
  8: do I have to stop next to the enemy; ZOC to ZOC; does a battalion have a ZOC; zone across a river; does a friend negate it
  9: how do I calculate the odds; attack one unit in a stack; attack two hexes; fire twice; must I attack; terrain bonus
  10: what does NR or D mean; how far do I retreat; cannot retreat; surrounded; advance after combat
  11: what do tanks and artillery do; maximum support; guns attacked alone
  12: how far can the battleship shoot; naval gunfire; move ships to the other coast; can ships be sunk
  13: how many planes do I get; can I save air; air strikes in defence
  14: how do I trace supply; what cuts supply; how far from a road; isolated
  15: do the Chinese pay to attack; attack with no supply points; ASP; out of ammo
  16: can neutralized units move or fire; neutralized twice; remove the marker; disrupted
  17: what do partisans do; how do I kill guerrillas; move through them
  18: how many conscripts; can a conscript be alone; do they go away after fighting
  19: who owns a town; how do I capture a city
  20: how do I roll for weather; snow, rain and blizzard; first turn weather
  21: what happens to Chinese that are cut off; isolated penalty
  22: where do Chinese reinforcements come on; bring back dead divisions; reward for capturing a city; replacements
  23: how do the Chinese infiltrate or sneak through; Chinese trains; rally a Chinese unit
  24: can I run away before he attacks; shot while fleeing; can ROKs bug out
  25: how does a Chinese attack work; human wave; who fires first; defensive fire
  26: air strike on troops; bomb supplies, bridges, roads or railways; shell a hex
  27: where do UN reinforcements come on; bring back dead Americans or South Koreans; replacements
  28: split or merge a division; UN trains; move by sea; evacuate from the beach; paratroop drop; rally a UN unit
  29: how does a UN attack work; when do I assign support; do the Chinese shoot back
  30: what happens to surrounded Americans; morale check; cut off UN units
  31: first turn surprise; can surprised units shoot back
  32: do the Chinese have planes; MiGs; optional rule
pictures:
  6: yalu-classic/movement/late-rally
  8: yalu-classic/zones/small
  10: yalu-classic/combat/own-turn
  14: yalu-classic/zones/port
  15: yalu-classic/attack-supply/wave
  17: yalu-classic/movement/guerrillas
  19: yalu-classic/campaign/seoul
  22: yalu-classic/new-units/communist
  23: yalu-classic/movement/infiltration
  24: yalu-classic/un-movement/together
  25: yalu-classic/combat/targets
  26: yalu-classic/support/missions
