# Classic Yalu's terms. `also` holds other spellings; `rules` starts with the one to read first.
format: 1
game: yalu-classic
terms:
  - term: Advance after combat
    also: [advance]
    meaning: A free step into a hex that an assault has emptied.
    rules: [10, 25, 29]

  - term: Air factor
    also: [air, airpower, planes]
    meaning: A UN support factor that reaches any hex, and flies once in each player-turn.
    rules: [13, 32]

  - term: Allies
    also: [Allied]
    meaning: UN troops that are neither American nor South Korean.
    rules: [7, 27]

  - term: Amphibious evacuation
    also: [evacuation]
    meaning: A lift off any coast, which must beat the weather die to go well.
    rules: [28]

  - term: Attack supply point
    also: [ASP, attack supply]
    meaning: What the Communists pay for one assault roll at better than 1:2.
    rules: [15, 25, 26]

  - term: Bombardment
    also: [troop attack, supply attack]
    meaning: A mission by air, ships or guns before the UN moves.
    rules: [26]

  - term: Breakdown
    also: [break down, recombine, recombination]
    meaning: Exchanging a US or ROK unit for its parts, or the reverse.
    rules: [28]

  - term: Bug-out
    also: [bugout]
    meaning: A UN flight from contact, just before the Communists attack.
    rules: [24]

  - term: Combat Results Table
    also: [CRT, odds]
    meaning: The table on which all fire is rolled. Low rolls are good for the firer.
    rules: [9, 10]

  - term: Commitment
    also: [fire commitment, designation]
    meaning: Announcing every attack before anyone fires.
    rules: [25, 29]

  - term: Conscript
    also: [conscripts]
    meaning: A Chinese levy that stacks free and fires once.
    rules: [18, 22]

  - term: Control
    also: [city]
    meaning: Having been the last side in a city.
    rules: [19]

  - term: Defensive fire
    also: [DF]
    meaning: The shot that a stack under attack takes first, at any neighbour.
    rules: [25, 29]

  - term: Garrison
    also: [garrisons]
    meaning: A UN unit with no MP, which stacks free and never retreats or advances.
    rules: [7, 10]

  - term: Guerrilla
    also: [guerrillas, partisans]
    meaning: A North Korean band that slows UN roads and railroads.
    rules: [17]

  - term: Human wave
    also: [wave assault, HWA]
    meaning: A doubled attack that draws no defensive fire and costs every unit in it.
    rules: [25]

  - term: Infiltration
    also: [infiltrate]
    meaning: A Communist roll to move on through a UN zone.
    rules: [23]

  - term: Inmungun
    also: [NKPA, North Korean]
    meaning: North Korea's army.
    rules: [22, 17]

  - term: Interdiction
    also: [rail break]
    meaning: A strike at a road, bridge or railroad.
    rules: [26]

  - term: Isolated
    also: [isolation, out of supply]
    meaning: Without a supply line.
    rules: [14, 21, 30]

  - term: Morale check
    also: [morale]
    meaning: Two dice that an isolated UN unit rolls to stay in order.
    rules: [30]

  - term: Movement point
    also: [MP]
    meaning: What a unit spends to enter hexes.
    rules: [6]

  - term: Naval unit
    also: [ship, BB, CA, DD]
    meaning: UN support that fires from the sea, and has a zone.
    rules: [12]

  - term: Neutralized
    also: [neutralization, NR]
    meaning: Disordered, with no zone and no attack. An NR result adds a retreat.
    rules: [16, 10]

  - term: Paradrop
    also: [airdrop, 187th]
    meaning: The 187th Airborne's jump from a city, rolled against the weather die.
    rules: [28]

  - term: PVA
    also: [Chinese]
    meaning: China's army in Korea.
    rules: [7, 22]

  - term: Rail movement
    also: [train, railroad]
    meaning: A long ride, open to two divisions a side each turn.
    rules: [23, 28]

  - term: Regroup
    also: [regrouping, rally]
    meaning: Paying MP to remove a Neutralized marker.
    rules: [23, 28, 16]

  - term: Replacement
    also: [rebuild, reinforcement]
    meaning: A lost unit that returns. A reinforcement is one that is new.
    rules: [22, 27]

  - term: ROK
    also: [South Korean]
    meaning: South Korea's forces.
    rules: [7, 24, 27]

  - term: Sea transfer
    also: [port, embark]
    meaning: A voyage between UN ports.
    rules: [28]

  - term: Stacking
    also: [stack, overstacked]
    meaning: How many units a hex may hold.
    rules: [7]

  - term: Support unit
    also: [support, tank, artillery]
    meaning: A UN unit that lowers fire rolls and adds nothing to the odds.
    rules: [11]

  - term: Surprise
    also: [surprised]
    meaning: Losing defensive fire and terrain on the first turn.
    rules: [31]

  - term: 38th Parallel
    also: [Parallel, Seoul, victory]
    meaning: The line south of which Communist factors count toward a win.
    rules: [3]

  - term: Weather
    also: [blizzard]
    meaning: The turn's conditions, from one die and the month.
    rules: [20]

  - term: Zone of control
    also: [ZOC, EZOC, zone]
    meaning: The hexes next to a unit, where enemy moves stop.
    rules: [8]
