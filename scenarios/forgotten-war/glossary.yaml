# The Forgotten War's terms. `also` holds abbreviations and other spellings; `rules` starts with the one to read first.
format: 1
game: forgotten-war
terms:
  - term: Action rating
    also: [AR, quality]
    meaning: "A unit's quality, from 0 to 5: the middle number on its counter."
    rules: [OCS 9.6, OCS 3.1]

  - term: Active
    also: [Inactive]
    meaning: A plane that is ready to fly. It turns Inactive after a mission, until it is refitted.
    rules: [OCS 14.1, OCS 15.1]

  - term: Advance
    also: [advance after combat]
    meaning: The attackers' free step into a hex that they have emptied.
    rules: [OCS 9.12]

  - term: Air base
    also: [airfield]
    meaning: A marker of level 1 to 3, where planes are kept and refitted.
    rules: [OCS 15.1, OCS 15.3, 1.7]

  - term: Air Entry Point
    also: [AEP]
    meaning: A coastal hex where planes from Japan, and ships from the Sea Box, come onto the map.
    rules: [1.1d, 1.1e]

  - term: Anti-tank
    also: [AT, Heavy, Light]
    meaning: A defender's means of cutting an attacker's doubling to one and a half.
    rules: [OCS 9.4e]

  - term: Attack-capable
    meaning: "Able to attack: a strength with no parentheses, and not in Reserve or Strat Mode."
    rules: [OCS 4.4]

  - term: Attrition
    also: [starvation]
    meaning: The steps that an out-of-supply stack risks in each of its Supply Phases.
    rules: [OCS 12.8]

  - term: Barrage
    also: [bombardment, shelling]
    meaning: Fire by guns, planes or ships, which mostly disorganizes.
    rules: [OCS 10.0, OCS 10.0a, OCS 10.1]

  - term: Breakdown regiment
    also: [breakdown, Brkdwn]
    meaning: One step of a division, sent off on a counter of its own.
    rules: [OCS 20.0]

  - term: Breakout
    meaning: A cut-off unit's attempt to leave the map and come back later.
    rules: [OCS 12.8e, 4.17]

  - term: Capture
    meaning: Taking a share of the enemy's supply or transport by entering its hex.
    rules: [OCS 9.14, 2.8]

  - term: Carrier Group
    also: [CVG, carrier]
    meaning: A moving air base for three US Navy or Commonwealth planes.
    rules: [3.10, OCS 18.2]

  - term: CCF
    also: [Chinese Communist Forces, Chinese, PVA]
    meaning: China's troops, played by the Communist side.
    rules: [2.5, 2.3, 2.9]

  - term: Class
    also: [Armor, Mech, armour]
    meaning: "Armor, Mech or Other: it decides what terrain does to a unit's strength."
    rules: [OCS 3.2, OCS 9.4]

  - term: Combat Mode
    meaning: The strong, slow side of a counter.
    rules: [OCS 5.5]

  - term: Combat supply
    also: [ammunition]
    meaning: The tokens that each side pays for one battle.
    rules: [OCS 12.4, OCS 9.5]

  - term: Commonwealth
    also: [CW]
    meaning: The troops and planes of Britain and its dominions, played by the UN side.
    rules: [1.4]

  - term: Consolidation
    also: [consolidate, merge]
    meaning: Making one sound unit, or formation, out of two worn ones.
    rules: [OCS 13.9]

  - term: Detrainable hex
    also: [railhead]
    meaning: A friendly village, city, port or engineer's hex, on clear rails to a supply source.
    rules: [OCS 13.3c]

  - term: Disorganized
    also: [DG]
    meaning: "Shaken: half strength and MP, and 1 less action rating, until the owner's Clean Up."
    rules: [OCS 5.10]

  - term: Draw
    meaning: To fetch supply from a dump within 5 Truck MP.
    rules: [OCS 12.3]

  - term: Dump
    meaning: Any supply points in a hex, on the ground or loaded.
    rules: [OCS 12.1, OCS 12.11]

  - term: Eating off the map
    also: [eat]
    meaning: Spending supply points in place of trace supply.
    rules: [OCS 12.6c]

  - term: Engineer
    meaning: An HQ in Combat Mode, other than a Chinese Army HQ. It builds, repairs and bridges.
    rules: [OCS 13.8, 1.3]

  - term: Exploitation
    also: [exploit]
    meaning: The phase after combat, and the marker that lets a victorious unit act in it.
    rules: [OCS 11.0, OCS 9.13, OCS 5.9]

  - term: Far East Command
    also: [FEC]
    meaning: The under-strength US units that arrive first, and are later swapped for better counters.
    rules: [3.5]

  - term: Flak
    also: [anti-aircraft fire]
    meaning: Fire from the ground at a mission's planes.
    rules: [OCS 14.4]

  - term: Formation
    also: [multi-unit division]
    meaning: A division made up of several counters.
    rules: [OCS 3.2, OCS 12.5]

  - term: Freeze
    also: [frozen, winter]
    meaning: From December to February, rivers are easier to cross, and lakes can be crossed on foot.
    rules: [1.2a, 1.1g]

  - term: Fuel
    meaning: What a combat unit pays before it spends Track or Truck MP.
    rules: [OCS 12.5]

  - term: Headquarters
    also: [HQ]
    meaning: A unit that throws supply and hosts rebuilds.
    rules: [OCS 13.1, OCS 12.3, 2.9, 3.4]

  - term: Hedgehog
    also: [fortification, entrenchment, dig in]
    meaning: Field works of level 1 to 4.
    rules: [OCS 16.0]

  - term: Hip shoot
    meaning: A barrage by one plane in the middle of movement.
    rules: [OCS 14.7, 3.1b, 2.1]

  - term: Independent unit
    meaning: A one-step unit that belongs to no formation.
    rules: [OCS 3.2, OCS 12.5]

  - term: Infiltration
    meaning: "Placing the Chinese inside Korea: a hex for each turn that their entry was delayed."
    rules: [2.5c, 2.5b]

  - term: Initiative
    meaning: The right to choose who plays first in a turn.
    rules: [OCS 2.2, 2.6]

  - term: Interdiction Box
    also: [supply interdiction]
    meaning: Where, under an option, UN planes and ships go to cut Communist supply.
    rules: [4.1]

  - term: Internal stocks
    also: [internals, Low, Exhausted]
    meaning: The two battles' worth of combat supply that every counter carries.
    rules: [OCS 12.10]

  - term: Intervention Force
    also: [Chinese intervention, Intervention Box]
    meaning: The troops that wait off the map until China enters the war.
    rules: [2.5a, 2.5d, 2.7a]

  - term: Japan Box
    also: [Japan]
    meaning: The UN's base off the map, with supply without limit.
    rules: [3.6]

  - term: Landing craft
    also: [LC, LST]
    meaning: Ships that put cargo ashore where there is no port. An LST can become a port itself.
    rules: [3.8, OCS 18.4, OCS 18.5, OCS 18.6]

  - term: Lead unit
    meaning: The unit that gives its side's action rating, and takes the first loss.
    rules: [OCS 9.6, 3.4a]

  - term: Mobility
    also: [Leg, Track, Truck MP]
    meaning: "Leg, Track or Truck: the column of terrain costs that a unit pays."
    rules: [OCS 3.1, OCS 6.2]

  - term: Move Mode
    meaning: The fast, weak side of a counter.
    rules: [OCS 5.6]

  - term: Movement allowance
    also: [MA, MP, movement points]
    meaning: "How many points a unit may spend on one move: the last number on its counter."
    rules: [OCS 6.1, OCS 6.2]

  - term: Negate
    also: [negation]
    meaning: To cancel some effects of an enemy zone, by keeping a combat unit in the hex.
    rules: [OCS 4.5b]

  - term: NKPA
    also: [NK, North Korean People's Army]
    meaning: North Korea's troops, played by the Communist side.
    rules: [1.4, 2.3]

  - term: No Flight
    also: [Flight, weather]
    meaning: Weather in which no air mission is flown.
    rules: [1.2, 4.16]

  - term: Option
    also: [o1, o2]
    meaning: A part of a combat result that is taken as a step lost or as a hex retreated.
    rules: [OCS 9.10]

  - term: Organic Truck
    meaning: A division's own truck, which supplies nobody else and never unloads.
    rules: [OCS 13.2]

  - term: Out of supply
    also: [OOS]
    meaning: The marker on a unit that has neither traced nor eaten.
    rules: [OCS 12.8, OCS 9.5]

  - term: Overrun
    meaning: An attack made by one stack as part of its move.
    rules: [OCS 8.0, OCS 8.1]

  - term: Patrol zone
    also: [PZ, interception]
    meaning: The hexes that the Active fighters at an air base guard.
    rules: [OCS 14.5, 2.7b]

  - term: Porter
    meaning: Communist supply carried on men's backs, and treated as wagons.
    rules: [2.8]

  - term: Pusan Perimeter Zone
    also: [PPZ]
    meaning: The south-east corner, where the Communists need six divisions in August and September 1950.
    rules: [1.10, 2.6a]

  - term: Rail Cap
    also: [rail capacity, train]
    meaning: The SP of cargo that a side can move by rail in a turn.
    rules: [OCS 13.3, 1.1b]

  - term: Reaction
    meaning: The phase in which your opponent's reserves answer your moves.
    rules: [OCS 7.0]

  - term: Refit
    meaning: To make planes Active again.
    rules: [OCS 15.1]

  - term: Regimental equivalent
    also: [RE]
    meaning: "The measure of size: a regiment is 1, and a battalion a half."
    rules: [OCS 4.6, OCS 4.8]

  - term: Repl
    also: [replacement, Pax, Eq, rebuild]
    meaning: Men (Pax) or equipment (Eq), spent to bring back lost steps.
    rules: [OCS 13.5, 2.4, 3.3, 1.9]

  - term: Reserve Mode
    also: [reserve, release]
    meaning: A marker that holds a unit back, to react or exploit.
    rules: [OCS 5.7]

  - term: ROK
    also: [Republic of Korea, South Korean]
    meaning: South Korea's troops, played by the UN side.
    rules: [3.4, 3.4a]

  - term: Sanctuary
    also: [MiG Alley]
    meaning: China's safety from UN troops and planes.
    rules: [2.7, 4.3]

  - term: Sea Box
    meaning: The open sea, off the map, where landings are made ready.
    rules: [3.7a]

  - term: Shipping
    also: [Sea Cap, shipping points]
    meaning: The SP of cargo that the UN can move by sea in a turn.
    rules: [3.7b, OCS 19.0]

  - term: Spotter
    meaning: A friendly combat unit next to a barrage's target.
    rules: [OCS 10.0, 2.3c, 3.4]

  - term: Step
    meaning: One loss's worth of a unit. Most have one, and a division on one counter has several.
    rules: [OCS 9.11, OCS 4.6]

  - term: Strat Mode
    also: [strategic movement]
    meaning: A marker for a double-speed march, with no strength.
    rules: [OCS 5.8]

  - term: Supply point
    also: [SP, token, T]
    meaning: The money of the game. One SP is four tokens, or 4T.
    rules: [OCS 12.1]

  - term: Supply source
    meaning: A place that trace supply must lead to.
    rules: [2.2, 3.2, OCS 12.6]

  - term: Surface Action Group
    also: [SAG, naval gunfire]
    meaning: A group of warships that shells the coast.
    rules: [3.9, OCS 18.3]

  - term: Surprise
    meaning: A shift of one to six columns, for either side, rolled before each combat.
    rules: [OCS 9.8]

  - term: Throw
    also: [throw range]
    meaning: An HQ's passing on of the supply that it draws.
    rules: [OCS 12.3]

  - term: Trace supply
    also: [trace, supply line]
    meaning: The free path to a supply source that each combat unit needs once a turn.
    rules: [OCS 12.6]

  - term: Trainbusting
    meaning: An air mission that slows the enemy's moves and trains around a hex.
    rules: [OCS 14.8, 3.1a]

  - term: Transport Point
    also: [truck, wagon]
    meaning: Trucks or wagons enough to carry 1 SP.
    rules: [OCS 13.2]

  - term: Victory Line
    meaning: One of eight rows of hexes across Korea, whose control decides a campaign.
    rules: [1.5]

  - term: Zone of control
    also: [ZOC, EZOC, enemy zone]
    meaning: The six hexes around a unit in Combat Mode, where trucks and supply are stopped.
    rules: [OCS 4.5, OCS 4.5a]
