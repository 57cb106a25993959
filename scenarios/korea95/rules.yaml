# The rules of Korea '95 in our own words. Where the rulebook is unclear, a summary gives the reading that we play.
format: 1
game: korea95
numbering: decimal
rules:
  - rule: 2.1
    title: The map and charts
    summary: >-
      Hexes regulate movement, and the demarcation line runs along their sides. The terrain chart lists all that
      terrain does, so a feature missing from it has no effect.
    lesson: korea95/02-components.ipynb
    status: enforced

  - rule: 2.11
    title: Militia in towns
    summary: >-
      Every city and urban hex defends itself with a militia that has no counter. It acts much like a unit of the side
      that owns the town (see section 13).
    lesson: korea95/02-components.ipynb
    status: enforced

  - rule: 2.12
    title: The demarcation line
    summary: >-
      The Military Demarcation Line, or MDL, is the fortified border of the two Koreas. Units that attack across it
      are halved (7.311).
    lesson: korea95/02-components.ipynb
    status: enforced

  - rule: 2.2
    title: Reading a counter
    summary: >-
      A counter shows its type, size, combat value and movement allowance. A combat value in brackets is a support
      strength, and an allowance in brackets is a helicopter's radius. North Korea is red, South Korea blue and the US
      green, and a grey unit box marks an unconventional warfare unit.
    lesson: korea95/02-components.ipynb
    status: enforced

  - rule: 2.21
    title: Terms for units
    summary: >-
      Combat strength is a unit's worth in battle, and movement allowance how far it goes. An unconventional warfare
      (UW) unit is good at infiltrating. A "v" between the two numbers marks an airmobile unit, which aircraft and
      helicopters can carry.
    lesson: korea95/02-components.ipynb
    status: explained
    because: It only defines words. What such units may do is in sections 9 to 12.

  - rule: 2.22
    title: Unit symbols
    summary: >-
      The symbol in the box gives the kind of troops, such as infantry, armor, mechanized, artillery or helicopter.
      Some kinds belong to one army: only the North has corps and combined arms brigades.
    lesson: korea95/02-components.ipynb
    status: explained
    because: It is a key to the symbols.

  - rule: 2.23
    title: Unit sizes
    summary: >-
      XXX above the box is a corps, XX a division, X a brigade and III a regiment.
    lesson: korea95/02-components.ipynb
    status: explained
    because: It is a key to the size marks. Stacking by size is section 5.

  - rule: 2.3
    title: Scale
    summary: >-
      A hex is 12 kilometres across and a turn lasts two days. Most counters are divisions or brigades.
    lesson: korea95/02-components.ipynb
    status: enforced

  - rule: 3
    title: The sequence of play
    summary: >-
      Each of the 15 turns opens with the South's roll for air points. The North then infiltrates and moves, the South
      allocates air and reacts with helicopters, and the North adjusts its stacks and attacks. Last, the South moves,
      interdicts and attacks.
    lesson: korea95/03-sequence-of-play.ipynb
    status: enforced

  - rule: 4
    title: Movement
    summary: >-
      A unit spends up to its allowance in movement points (MP), and must afford the whole cost of each hex. It can
      always move one hex, unless that terrain is prohibited to it. Retreats and advances are not movement and cost
      nothing.
    lesson: korea95/04-movement.ipynb
    status: enforced

  - rule: 4.1
    title: Movement costs
    summary: >-
      The terrain chart has a column of costs for each printed allowance: 6, 12 and 16. A river's cost is added to
      that of the hex beyond it.
    lesson: korea95/04-movement.ipynb
    status: enforced

  - rule: 4.2
    title: Moving a corps
    summary: >-
      An empty corps moves with its own allowance. A loaded one takes the allowance of its slowest unit, and cannot go
      where any of its units could not.
    lesson: korea95/04-movement.ipynb
    status: enforced

  - rule: 4.3
    title: Prohibited terrain
    summary: >-
      A unit may enter, leave, attack into or retreat from terrain prohibited to it only along a road or expressway.
    lesson: korea95/04-movement.ipynb
    status: enforced

  - rule: 4.4
    title: Roads and bridges
    summary: >-
      A step along a road or expressway costs that route's rate in place of the terrain's. The same rate carries a
      unit over a bridge, or a long bridge across the sea. No bridge can be destroyed.
    lesson: korea95/04-movement.ipynb
    status: enforced

  - rule: 4.5
    title: Enemy hexes, and no zones of control
    summary: >-
      A hex with an enemy unit or enemy militia is closed, except to tunnel and river infiltrators and to helicopters
      flying over. There are no zones of control: an enemy next door never hinders a move.
    lesson: korea95/04-movement.ipynb
    status: enforced

  - rule: 5
    title: The limits, and when they count
    summary: >-
      Stacking limits are checked as each Movement Phase ends, and after each unit's retreat or advance. We have the
      owner eliminate any excess left when his own movement ends.
    lesson: korea95/05-stacking.ipynb
    status: enforced

  - rule: 5.1
    title: North stacking
    summary: >-
      A hex holds two North divisions, or three brigades or regiments, or one division and one brigade. A corps shares
      its hex with nothing outside its own box.
    lesson: korea95/05-stacking.ipynb
    status: enforced

  - rule: 5.2
    title: Corps
    summary: >-
      A corps' holding box takes up to five units, at most two of them divisions, and never another corps. Units join
      and leave for free in the North's Movement Phase. Two corps cannot share a hex.
    lesson: korea95/05-stacking.ipynb
    status: enforced

  - rule: 5.3
    title: South stacking
    summary: >-
      A hex holds one South division and one brigade or regiment, or else three brigades or regiments. One helicopter
      and the naval unit may be added.
    lesson: korea95/05-stacking.ipynb
    status: enforced

  - rule: 5.4
    title: The top of the stack
    summary: >-
      The top unit gives its stack's type for the modifier of 7.33. Reorder stacks at any time in your Movement Phase,
      or at the adjustment steps of the sequence. A corps has no type, so one unit in its box counts as the top.
    lesson: korea95/05-stacking.ipynb
    status: enforced

  - rule: 6
    title: When supply is traced
    summary: >-
      Supply for movement is judged as the side's Movement Phase starts. Supply for combat is judged for both sides at
      the instant of each battle.
    lesson: korea95/06-supply.ipynb
    status: enforced

  - rule: 6.1
    title: Supply lines
    summary: >-
      Trace up to two hexes to a road or expressway, through hexes that the unit could enter, and then any distance
      along such routes to a source. No part may pass through an enemy-occupied hex, which includes one with enemy
      militia.
    lesson: korea95/06-supply.ipynb
    status: enforced

  - rule: 6.2
    title: Supply sources
    summary: >-
      A source gives nothing while enemy units occupy it. The naval unit does not count as an occupier.
    lesson: korea95/06-supply.ipynb
    status: enforced

  - rule: 6.21
    title: North sources
    summary: >-
      The North draws on its two urban hexes, and on any road that leaves the north edge of the map.
    lesson: korea95/06-supply.ipynb
    status: enforced

  - rule: 6.22
    title: South sources
    summary: >-
      The South draws on every urban hex and port in South Korea. A North Korean port also serves if a South unit is
      in it or was the last to pass through.
    lesson: korea95/06-supply.ipynb
    status: enforced

  - rule: 6.3
    title: Being unsupplied
    summary: >-
      An unsupplied unit is halved in attack and in defence. One that starts its Movement Phase unsupplied has half an
      allowance of 12 or 16 (and, we read, half of any helicopter's radius), but keeps an allowance of 6. UW units and
      the naval unit need no supply.
    lesson: korea95/06-supply.ipynb
    status: enforced

  - rule: 6.4
    title: Special supply
    summary: >-
      The South has three more ways to be supplied: by air (6.41), by helicopter (6.42) and over a beach (6.43).
    lesson: korea95/06-supply.ipynb
    status: enforced

  - rule: 6.41
    title: Air supply
    summary: >-
      From turn 2 the South may supply one stack a turn by air, at no cost in air points. It declares this in its
      Movement Phase or in either Combat Phase. Those units stay supplied for the rest of the turn, wherever they go,
      though by our reading one that has begun to move gets no MP back.
    lesson: korea95/06-supply.ipynb
    status: enforced

  - rule: 6.42
    title: Helicopter supply
    summary: >-
      A helicopter is supplied by any source within its radius, whatever terrain or enemies lie between, or by an
      ordinary line. Units stacked with it share its supply, though that does not qualify them for replacement.
    lesson: korea95/06-supply.ipynb
    status: enforced

  - rule: 6.43
    title: Amphibious supply
    summary: >-
      South marines may trace up to four hexes to a landing area that holds the naval unit. The line must keep to
      hexes that they could enter.
    lesson: korea95/06-supply.ipynb
    status: enforced

  - rule: 7
    title: Who may attack
    summary: >-
      Attacks are voluntary, and are fought one at a time against one adjacent hex, where every unit defends. Units of
      one stack may attack different hexes. Each unit attacks once and is attacked once in a Combat Phase, at most: we
      read artillery's exception as being for support only.
    lesson: korea95/07-combat-odds.ipynb
    status: enforced

  - rule: 7.1
    title: Terrain that bars an attack
    summary: >-
      A unit cannot attack across a hexside that it could not move across, so armor attacks into mountains only along
      a road or expressway. Nobody attacks over a long bridge.
    lesson: korea95/07-combat-odds.ipynb
    status: enforced

  - rule: 7.2
    title: Resolving a battle
    summary: >-
      The attacker and then the defender add support, both check supply, and the totals are divided and the fraction
      dropped; under 1:1 we round in the defender's favour. Find those odds on the line for the defender's terrain:
      odds past its right end use the last column, and odds short of its left end cancel the attack. Roll one die,
      with modified rolls held between -1 and 8.
    lesson: korea95/07-combat-odds.ipynb
    status: enforced

  - rule: 7.3
    title: Combat modifiers
    summary: >-
      Some effects halve combat values (7.31). Others change the die roll (7.32 and 7.33), where high is good for the
      attacker.
    lesson: korea95/07-combat-odds.ipynb
    status: enforced

  - rule: 7.31
    title: Halving keeps fractions
    summary: >-
      Halvings pile up, and no fraction is dropped. So 7 attacking a halved 7 is 7 to 3½, which is 2:1.
    lesson: korea95/07-combat-odds.ipynb
    status: enforced

  - rule: 7.311
    title: Halved attackers
    summary: >-
      An attacker is halved across a river (even at a bridge) or the MDL, halved when unsupplied, and halved in an
      opposed landing. Support is not halved by the river or the MDL, but we halve unsupplied artillery. Where a river
      runs along the MDL, we halve once.
    lesson: korea95/07-combat-odds.ipynb
    status: enforced

  - rule: 7.312
    title: Halved defenders
    summary: >-
      A defender is halved when unsupplied, and halved by a chemical attack. By this rule chemicals spare helicopters
      and all support. 14.4 spares only artillery and air support, and we follow 7.312.
    lesson: korea95/07-combat-odds.ipynb
    status: enforced

  - rule: 7.32
    title: City and joint team modifiers
    summary: >-
      Subtract 1 from the roll against a city. A US joint air attack team adds 1 when it attacks and subtracts 1 when
      it defends. We give an urban hex its own odds line in place of the city's modifier.
    lesson: korea95/07-combat-odds.ipynb
    status: enforced

  - rule: 7.33
    title: The unit-type modifier
    summary: >-
      The attacker picks the top unit of one attacking stack, and a chart compares it with the defender's top unit.
      With several stacks the unit picked must itself attack; with one, we let its top unit count regardless, as 5.4
      says. The chart has one half for open terrain and one for all the rest, and artillery or an empty corps gives
      its type only when it defends alone.
    lesson: korea95/07-combat-odds.ipynb
    status: enforced

  - rule: 7.4
    title: Values in brackets
    summary: >-
      Artillery and corps cannot attack without other troops. With no other type of unit in their hex, each defends
      with a value of 1.
    lesson: korea95/07-support.ipynb
    status: enforced

  - rule: 7.5
    title: Combat results
    summary: >-
      D1 to D3 push the defender back that far, DE eliminates him, and AR pushes the attacker back one hex. On AE the
      attacker loses at least the defenders' printed value, and on AX he does so and the defender retreats a hex. On
      EX the side with the smaller printed total is eliminated, and the other loses at least as much.
    lesson: korea95/07-combat-results.ipynb
    status: enforced

  - rule: 7.6
    title: Artillery and corps support
    summary: >-
      Artillery or a corps supports a defence if it is next to the defending units. It supports an attack if it is
      next to attacking units but not next to their target.
    lesson: korea95/07-support.ipynb
    status: enforced

  - rule: 7.61
    title: Declaring support
    summary: >-
      Support adds the unit's combat value to its side's total. The attacker declares first.
    lesson: korea95/07-support.ipynb
    status: enforced

  - rule: 7.62
    title: Artillery in the front line
    summary: >-
      Artillery next to the hex that it attacks, or inside the hex attacked, is fighting and not supporting. It shares
      any bad result.
    lesson: korea95/07-support.ipynb
    status: enforced

  - rule: 7.63
    title: Supporters are safe
    summary: >-
      Supporting artillery never suffers the battle's result, and cannot be given up to pay a loss.
    lesson: korea95/07-support.ipynb
    status: enforced

  - rule: 7.64
    title: Limits on support
    summary: >-
      One artillery unit may support any number of battles in a phase, but cannot both support and attack. It gives no
      defensive support once it has itself been attacked that phase. Several may support one battle, each from beside
      a participating unit that is not artillery.
    lesson: korea95/07-support.ipynb
    status: enforced

  - rule: 7.7
    title: Retreats
    summary: >-
      A retreat never crosses an unbridged river or long bridge, enters an enemy hex or (except by road) prohibited
      terrain, or leaves the map, and it must end its full distance away. Within those limits it ends clear of the
      attackers if it can, then in supply if it can, and then where it costs the fewest MP, which we count over the
      whole route. A unit that cannot retreat is eliminated.
    lesson: korea95/07-retreats.ipynb
    status: enforced

  - rule: 7.71
    title: Retreating onto friends
    summary: >-
      A unit that has retreated adds nothing if its new hex is attacked in that phase. It shares any retreat, and is
      eliminated if the defenders are, without counting towards an exchange.
    lesson: korea95/07-retreats.ipynb
    status: enforced

  - rule: 7.72
    title: Displacement
    summary: >-
      A retreat cannot end overstacked, but friends may be pushed back one hex to make room, in a chain if need be. If
      one of them has nowhere to go, nobody is displaced and the retreating unit is eliminated. Displaced units defend
      at half value and without support for the rest of the phase.
    lesson: korea95/07-retreats.ipynb
    status: enforced

  - rule: 7.8
    title: Advances
    summary: >-
      The winners may advance into a hex that combat has emptied, and sometimes beyond. Tunnel and river infiltrators
      never advance.
    lesson: korea95/07-advances.ipynb
    status: enforced

  - rule: 7.81
    title: The second echelon
    summary: >-
      Units stacked with or next to victorious attackers may advance too, unless they have made another attack or
      advanced already in the phase; we do not make them wait for an attacker to go first. When the defender wins,
      only units in the defending hex advance.
    lesson: korea95/07-advances.ipynb
    status: enforced

  - rule: 7.82
    title: How far to advance
    summary: >-
      Winners may advance as far as the losers were told to retreat, or three hexes after a DE. The second echelon has
      the same distance, and cannot attack afterwards.
    lesson: korea95/07-advances.ipynb
    status: enforced

  - rule: 7.83
    title: The path of an advance
    summary: >-
      An advance starts with the emptied hex, but a second-echelon unit goes first to a victor's hex and then to the
      defending hex. It cannot enter prohibited terrain or cross a long bridge, and crosses an unbridged river only
      into the defending hex. Units may stop early or fan out, and must end within stacking limits.
    lesson: korea95/07-advances.ipynb
    status: enforced

  - rule: 8
    title: Air points
    summary: >-
      Only the South has air points. Each is spent once, anywhere on the map, on close support or interdiction, and
      none carries over to the next turn.
    lesson: korea95/08-air-points.ipynb
    status: enforced

  - rule: 8.1
    title: Air points available
    summary: >-
      The turn's points come from a die roll (8.12), less any for lost air bases (8.13).
    lesson: korea95/08-air-points.ipynb
    status: enforced

  - rule: 8.12
    title: The air point table
    summary: >-
      As each turn opens, the South rolls one die and reads the column for the scenario and the turn.
    lesson: korea95/08-air-points.ipynb
    status: enforced

  - rule: 8.13
    title: Captured air bases
    summary: >-
      The South loses a point for each base that it holds short of seven in scenarios 1 and 2, four in scenario 3, or
      ten in scenarios 4 and 5. The loss never takes it below 8 points in scenarios 2 and 5, or 4 in scenario 4. A
      roll already under that floor stands as it is.
    lesson: korea95/08-air-points.ipynb
    status: enforced

  - rule: 8.2
    title: Air missions
    summary: >-
      Air points either join a ground battle (8.22) or strike a unit by themselves (8.24). The South divides them
      between the two in the North's player turn, and by our reading that holds for the whole game turn.
    lesson: korea95/08-air-points.ipynb
    status: enforced

  - rule: 8.21
    title: Air point limits
    summary: >-
      At most 3 points may go to one battle or one hex. From turn 2, scenarios 2, 4 and 5 allow 4.
    lesson: korea95/08-air-points.ipynb
    status: enforced

  - rule: 8.22
    title: Close air support
    summary: >-
      Each point adds 1 to the South's total in attack or defence. Air points are never halved, and never lost to pay
      a result.
    lesson: korea95/08-air-points.ipynb
    status: enforced

  - rule: 8.23
    title: Joint air attack teams
    summary: >-
      On a turn whose air roll was 1 or 2, a US Army helicopter fighting with at least one air point moves the die 1
      the South's way. A second helicopter adds no more, and South Korean and Marine helicopters do not qualify.
    lesson: korea95/08-air-points.ipynb
    status: enforced

  - rule: 8.24
    title: Interdiction
    summary: >-
      In either player turn, the South may aim points at one enemy unit, which is eliminated on a roll no higher than
      the points. Add 1 to the roll if it is in an urban hex or in North Korea. The units of a destroyed corps have
      until the end of the next North Movement Phase to unstack.
    lesson: korea95/08-air-points.ipynb
    status: enforced

  - rule: 9
    title: Helicopters
    summary: >-
      The South's four helicopter units ignore terrain, move in both player turns and carry airmobile units.
    lesson: korea95/09-helicopters.ipynb
    status: enforced

  - rule: 9.1
    title: Helicopter movement
    summary: >-
      A helicopter may fly up to its radius in the South's Movement Phase and, from turn 2, again in the Reaction
      Phase. Each hex of South Korea or open sea costs 1, and each hex of North Korea 2.
    lesson: korea95/09-helicopters.ipynb
    status: enforced

  - rule: 9.2
    title: Air defense fire
    summary: >-
      A helicopter may fly over enemy units but not stop on them. For each such hex the North rolls two dice, and a
      total of 2 destroys it with its passenger. UW units and militia do not fire, and a hex with nothing else is
      safe.
    lesson: korea95/09-helicopters.ipynb
    status: enforced

  - rule: 9.3
    title: Helicopter transport
    summary: >-
      Once a phase a helicopter may collect one airmobile unit and deliver it, all within its radius, and may then fly
      back out; in the Reaction Phase they must start together. The passenger cannot move by itself, but may attack.
      The South Korean helicopter carries its own army's UW units, A/2 carries 2/2, A/101 the brigades of the 101st
      and 82nd, and the Marine helicopter any airmobile unit.
    lesson: korea95/09-helicopters.ipynb
    status: enforced

  - rule: 9.4
    title: Helicopters in combat
    summary: >-
      Helicopters fight like ground units, but retreat over any terrain and even over the enemy, who fires at them.
      One that crosses an enemy may go on as far as its radius. It may carry off an airmobile unit in its hex that it
      is allowed to lift.
    lesson: korea95/09-helicopters.ipynb
    status: enforced

  - rule: 10
    title: Air bases and airlift
    summary: >-
      From turn 2 the South may make one air transport or one airborne assault each turn. A base in a city or urban
      hex is its first owner's unless the enemy stands in it. Any other base belongs to whoever was there last.
    lesson: korea95/10-air-transport.ipynb
    status: enforced

  - rule: 10.1
    title: Air transport
    summary: >-
      An airmobile unit that starts the Movement Phase at a friendly air base may be placed at any other. It may spend
      half its allowance and may attack, and it is supplied for that player turn.
    lesson: korea95/10-air-transport.ipynb
    status: enforced

  - rule: 10.2
    title: Airborne assault
    summary: >-
      A US airborne brigade or South Korean UW unit may drop any distance from a friendly air base, and US brigades
      may also drop as they enter the game. They land on open terrain or an air base; South Koreans may also use
      broken terrain with a road or expressway. No one drops on the enemy, or into a North Korean town that friends do
      not hold.
    lesson: korea95/10-air-transport.ipynb
    status: enforced

  - rule: 10.21
    title: After the drop
    summary: >-
      A unit that drops spends no MP that turn but may attack. It is supplied for that player turn.
    lesson: korea95/10-air-transport.ipynb
    status: enforced

  - rule: 10.22
    title: Assault limits
    summary: >-
      Each unit drops once a game, and only one drops in a turn. A drop rules out air transport that turn, but not
      helicopter transport.
    lesson: korea95/10-air-transport.ipynb
    status: enforced

  - rule: 11
    title: Naval operations
    summary: >-
      The South can raid a coast, land marines, evacuate units, ship them between ports and fire its naval unit.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.1
    title: Friendly ports
    summary: >-
      A port in a city or urban hex is its first owner's unless the enemy stands in it. Any other port belongs to
      whoever was there last.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.2
    title: Amphibious raids
    summary: >-
      From turn 2, one South UW unit a turn may go from a port to any coastal hex free of the enemy. It may then spend
      2 MP and attack without a landing penalty.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.3
    title: Amphibious landings
    summary: >-
      Only marines make landings, and only at landing areas, which may be defended. Marines are the US Marine ground
      units and the two South Korean marine divisions.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.31
    title: No shipping at first
    summary: >-
      Nobody lands until the US 9th Marine Expeditionary Brigade (MEB) has arrived.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.32
    title: Shipping with the 9th MEB
    summary: >-
      Once the 9th MEB has arrived there may be one landing a turn, by the 1st or the 9th MEB.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.33
    title: Shipping with the 3rd Marine Division
    summary: >-
      Once the US 3rd Marine Division has arrived, the turn's landing may be of one South Korean marine division or
      three US Marine units.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.34
    title: Shipping with the 5th MEB
    summary: >-
      Once the 5th MEB has arrived, the turn's landing may be of one South Korean marine division or four US Marine
      units. The 7th MEB may take part, but brings no more shipping.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.35
    title: Making a landing
    summary: >-
      Marines that start the Movement Phase in a port go to the At Sea box. On any later turn they may land at any
      landing area, and are supplied for that turn.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.351
    title: Unopposed landings
    summary: >-
      On an empty landing area the marines may spend 2 MP and attack at full value. The naval unit has to join them
      on the beach.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.352
    title: Opposed landings
    summary: >-
      Against a defended landing area, the marines and the naval unit wait in a sea hex beside it, and the marines
      must attack at half value. The landing halves no support and no other attacker. A retreat eliminates the
      marines; if the hex is cleared they may advance, and the naval unit moves in.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.4
    title: Evacuation
    summary: >-
      A South UW unit may be taken off any coastal hex, and marines off a landing area.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.41
    title: Making an evacuation
    summary: >-
      The unit may spend half its allowance reaching the shore. A UW unit goes straight to a friendly port. Marines go
      to the At Sea box, and may come into a friendly port next turn, doing nothing else.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.42
    title: Evacuation limits
    summary: >-
      One UW unit a turn may be evacuated, in place of a raid. Marines may also be evacuated up to the landing
      capacity, in place of a landing.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.5
    title: Sea transport
    summary: >-
      Any unit that starts the Movement Phase in a port may go to the At Sea box, and on a later turn to any friendly
      port, where it may spend 2 MP and attack. The landing capacity limits the number and size of units. No landing
      or raid is allowed in the same turn.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.6
    title: The naval unit
    summary: >-
      The naval unit may stand in any sea or coastal hex that is not shallow water.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.61
    title: Moving the naval unit
    summary: >-
      In its Movement Phase the South may put the naval unit in any permitted hex free of enemy units and militia. If
      the enemy enters its hex, it shifts at once to one next door.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 11.62
    title: Naval support
    summary: >-
      Once a Combat Phase the naval unit may add its value to a battle whose defending hex is in range. The South
      chooses between its two sides, each with its own value and range. It cannot be attacked or harmed.
    lesson: korea95/11-naval-operations.ipynb
    status: enforced

  - rule: 12
    title: Infiltration
    summary: >-
      North UW units may try to infiltrate in the Unconventional Warfare Phase. Each rolls on a table that goes by the
      turn. Our stand-in table also goes by the method.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.1
    title: Tunnel infiltration
    summary: >-
      A North commando brigade may try to tunnel into a hex that the South occupies.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.11
    title: Setting up commandos
    summary: >-
      At set-up, each hex along the MDL may hold one commando brigade over the stacking limit. Any excess left when
      the first North Movement Phase ends is eliminated.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.12
    title: Using a tunnel
    summary: >-
      The commando must start the turn just across an MDL hexside from its target. It is placed on top of the South
      units there, and rolls on the infiltration table.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.13
    title: A tunnel's result
    summary: >-
      Failure eliminates the commando. On a success it stays in the hex, and in the Combat Phase may attack that hex
      and no other.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.131
    title: No halving for the infiltrator
    summary: >-
      The MDL does not halve a commando that has tunnelled in. It still halves the units that attack across it.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.132
    title: No retreat from a tunnel
    summary: >-
      South units cannot retreat out of or into an infiltrated hex. Those eliminated there never return as
      replacements.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.133
    title: Tunnels and supply
    summary: >-
      A South supply line may start in an infiltrated hex, but cannot pass through one.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.134
    title: Win or die
    summary: >-
      The infiltrator is eliminated if South units are still in its hex when the North's Combat Phase ends.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.14
    title: Limits on tunnels
    summary: >-
      Each hex may be tried once a game, by one commando brigade and no other kind of unit. No tunnel runs under the
      sea, which rules out 5113, 5014, 5015 and 5115.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.2
    title: River infiltration
    summary: >-
      The river commando brigade alone may infiltrate across a river hexside, in the same way as by tunnel, and we
      give it all the same effects. It has no exemption from stacking.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.3
    title: Seaborne infiltration
    summary: >-
      Any or all of the three marine commando brigades may try to infiltrate by sea in one phase, at one hex or
      several.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.31
    title: Infiltrating by sea
    summary: >-
      They go from a port to a coastal hex as raiders do (11.2), and all are placed before any rolls. Those that fail
      are eliminated, and the rest may spend 2 MP and attack. They may be evacuated like South UW units, at the risk
      of another roll.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.32
    title: Following up
    summary: >-
      While a marine commando holds a port or landing area, one UW unit a phase may try to join it from a port, and is
      eliminated if its roll fails. No seaborne infiltration is allowed in the same phase.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.4
    title: Airborne infiltration
    summary: >-
      Once a phase, an airborne commando or parachute recon brigade at an air base may roll, and is eliminated if it
      fails. On a success it lands within 25 hexes, on open terrain, an air base, or broken terrain with a road or
      expressway. The hex must be free of South units and militia.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 12.5
    title: Pre-war infiltration
    summary: >-
      On turn 1, parachute recon brigades may be placed in rugged or mountain hexes free of South units and militia,
      at least six hexes apart. Each then rolls, and is eliminated if it fails.
    lesson: korea95/12-infiltration.ipynb
    status: enforced

  - rule: 13
    title: Militia
    summary: >-
      A city has a militia worth 1, and an urban hex a militia worth 2.
    lesson: korea95/13-militia.ipynb
    status: enforced

  - rule: 13.1
    title: Militia holds its hex
    summary: >-
      Militia occupies its hex like a unit but takes no stacking room, so the enemy must fight to get in. It is gone
      once the enemy enters. It returns whenever an enemy Movement Phase ends with no enemy unit in the hex.
    lesson: korea95/13-militia.ipynb
    status: enforced

  - rule: 13.2
    title: Militia in combat
    summary: >-
      Militia adds to the defence or defends alone, and never attacks. AX, DE and any defender's retreat eliminate it,
      and so does an EX that takes all the other defenders. It counts in the value of an exchange, but cannot be given
      up to pay one.
    lesson: korea95/13-militia.ipynb
    status: enforced

  - rule: 14
    title: Special units
    summary: >-
      Artillery, corps, combined arms brigades and reserve divisions each have a rule of their own, and some corps
      carry chemical weapons.
    lesson: korea95/14-special-units.ipynb
    status: enforced

  - rule: 14.1
    title: Artillery
    summary: >-
      Artillery may support any number of battles fought by adjacent friends. It defends with 1 when alone or with
      other artillery, and with its full value when stacked with other troops.
    lesson: korea95/14-special-units.ipynb
    status: enforced

  - rule: 14.2
    title: Corps as artillery
    summary: >-
      Besides holding units, a North corps works as artillery. An empty corps defends with 1.
    lesson: korea95/14-special-units.ipynb
    status: enforced

  - rule: 14.3
    title: Combined arms brigades
    summary: >-
      An attack that includes any combined arms brigades adds 1 to its roll, however many there are. For the unit-type
      modifier they count as armor.
    lesson: korea95/14-special-units.ipynb
    status: enforced

  - rule: 14.4
    title: Chemical attacks
    summary: >-
      Once a turn, each North armored or mechanized corps may use chemicals in an attack that it joins or whose
      attackers it is next to. The defenders are halved, but not their artillery or air support; we follow 7.312 in
      sparing helicopters and the naval unit too. Chemicals cannot be saved up or used in defence, and by our reading
      a corps that launches them from outside the attack is supporting (7.64).
    lesson: korea95/14-special-units.ipynb
    status: enforced

  - rule: 14.5
    title: Reserve divisions
    summary: >-
      A reserve division of either side, marked R, cannot move or attack on turn 1. It defends and retreats as usual.
    lesson: korea95/14-special-units.ipynb
    status: enforced

  - rule: 15
    title: Replacements
    summary: >-
      An eliminated South Korean division with a printed back may return once, on that side. No other unit is ever
      replaced.
    lesson: korea95/15-replacements.ipynb
    status: enforced

  - rule: 15.1
    title: Who is replaced
    summary: >-
      When it was eliminated, the division must have been able both to trace supply and to retreat one hex, whatever
      the actual result. Amphibious supply counts, and helicopter supply does not. We do not count air supply either.
    lesson: korea95/15-replacements.ipynb
    status: enforced

  - rule: 15.2
    title: When a replacement returns
    summary: >-
      Roll one die for the division and add 1. It returns that many turns later.
    lesson: korea95/15-replacements.ipynb
    status: enforced

  - rule: 15.3
    title: Where a replacement enters
    summary: >-
      It enters during the South's Movement Phase, at a South Korean urban hex that is free of the enemy and has a
      supply line to a South Korean port. It may overstack until the phase ends, and may move and attack. With no such
      hex, it waits until there is one.
    lesson: korea95/15-replacements.ipynb
    status: enforced

  - rule: 16
    title: Reinforcements
    summary: >-
      Reinforcements enter at any time in their side's Movement Phase, may overstack until it ends, and may move and
      attack at once. They cannot be delayed, and are lost if they have nowhere to enter.
    lesson: korea95/16-reinforcements.ipynb
    status: enforced

  - rule: 16.1
    title: US reinforcements
    summary: >-
      Army units and the Marine helicopter arrive at friendly air bases in South Korea, and the 82nd may instead drop
      or wait to drop later. The 1st, 5th and 7th MEBs arrive at 1928 or 3111 if the air base next to it is friendly,
      and otherwise come with the 3rd Marine Division. Each scenario has its own schedule.
    lesson: korea95/16-reinforcements.ipynb
    status: enforced

  - rule: 16.2
    title: Variable reinforcements
    summary: >-
      Two die rolls time the arrival of the US Marines: one on turn 1 (16.21), and one when the first of them arrive
      (16.22).
    lesson: korea95/16-reinforcements.ipynb
    status: enforced

  - rule: 16.21
    title: The 9th MEB and the naval unit
    summary: >-
      On turn 1 the South rolls a die and adds 1, which gives the turn on which both arrive. The brigade may enter at
      a friendly port or make a landing.
    lesson: korea95/16-reinforcements.ipynb
    status: enforced

  - rule: 16.22
    title: The 3rd Marine Division
    summary: >-
      When the 9th MEB arrives, the South rolls a die and adds 1, and the 3rd Marine Division comes that many turns
      later. MEBs that have not entered come with it, which we read as those that found no depot on their own turn.
      They use a friendly port, or land within the shipping limits.
    lesson: korea95/16-reinforcements.ipynb
    status: enforced

  - rule: 16.3
    title: North reinforcements
    summary: >-
      Seventeen reserve divisions enter on schedule at named road hexes on the north edge. If the enemy holds that
      hex, the division takes the nearest free hex on the edge.
    lesson: korea95/16-reinforcements.ipynb
    status: enforced

  - rule: 17
    title: The scenarios
    summary: >-
      There is a basic scenario and four variants, which differ in how much the United States sends.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.1
    title: Setting up
    summary: >-
      Some units have fixed hexes, and the players place the rest. Stacking limits apply (but see 12.11), and a unit
      may start in terrain prohibited to it only on a road or expressway.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.11
    title: The South's set-up
    summary: >-
      The 19 regular divisions (A) go in South Korea next to the MDL, and the 13 reserve divisions (B) in city or
      urban hexes with no other division. The rest (C) go anywhere in South Korea that is not next to the MDL, and
      each group is limited to one a hex. The US units, the helicopter and the marines have fixed hexes, and US 1/2
      belongs in 5217 despite its counter.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.12
    title: The North's set-up
    summary: >-
      Three marine brigades and nine reserve divisions have fixed hexes. Everything else goes anywhere in North Korea,
      within stacking limits.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.2
    title: Turn 1
    summary: >-
      The first turn has four special rules, 17.21 to 17.24.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.21
    title: Reserves on turn 1
    summary: >-
      Reserve divisions neither move nor attack on turn 1, but defend and retreat as usual.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.22
    title: No airlift or landing on turn 1
    summary: >-
      The South makes no air transport, airborne assault, raid or landing on turn 1.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.23
    title: No reaction on turn 1
    summary: >-
      Turn 1 has no Reaction Phase.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.24
    title: The roll on turn 1
    summary: >-
      On turn 1 the South rolls for the arrival of the 9th MEB and the naval unit (16.21).
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.3
    title: Victory
    summary: >-
      After turn 15 the South counts its own urban hexes that no North unit occupies, and North Korean ones that it
      occupies, each only if it has a supply line to a friendly port. With 6 the South wins a marginal victory, with 7
      a tactical and with more a strategic one. With 5 the North wins a marginal victory, with 4 a tactical and with
      fewer a strategic one.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.4
    title: Choosing a scenario
    summary: >-
      Agree on a scenario or roll a die for it, rolling again on a 6. All five share the basic set-up and victory
      conditions, except as each says.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.41
    title: "Scenario 1: Basic"
    summary: >-
      The North attacks while the United States is busy with a crisis elsewhere.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.42
    title: "Scenario 2: Carter Plan"
    summary: >-
      The US units that would start on the map are out of the game. US reinforcements come as in the basic scenario.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.43
    title: "Scenario 3: Isolationism"
    summary: >-
      South Korea fights with no US units at all.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.44
    title: "Scenario 4: War in a Peripheral Theater"
    summary: >-
      US units set up as usual, but only forces from the Pacific reinforce them, on this scenario's schedule.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced

  - rule: 17.45
    title: "Scenario 5: Desperate Bid"
    summary: >-
      US units set up as usual, and the United States reinforces them in full, on this scenario's schedule.
    lesson: korea95/17-set-up-and-victory.ipynb
    status: enforced
