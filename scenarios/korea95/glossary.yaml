# The terms of Korea '95. `also` holds abbreviations and other spellings; `rules` starts with the one to read first.
format: 1
game: korea95
terms:
  - term: Adjustment
    also: [readjustment, adjust]
    meaning: A chance to change which unit is on top of each stack.
    rules: [3, 5.4]

  - term: Advance after combat
    also: [advance, advancing]
    meaning: A free move by the winners into the emptied hex, and perhaps beyond.
    rules: [7.8, 7.82, 7.83]

  - term: AE
    also: [attacker loss, AL]
    meaning: The attacker loses at least the defenders' printed value.
    rules: [7.5]

  - term: Air base
    also: [airbase, airfield]
    meaning: A hex from which units fly. Losing bases costs the South air points.
    rules: [10, 8.13]

  - term: Air defense fire
    also: [air defence, flak, anti-aircraft]
    meaning: Two dice rolled at a helicopter that flies over North troops. A total of 2 destroys it.
    rules: [9.2]

  - term: Air point
    also: [air power, aircraft, planes]
    meaning: One factor of South air strength, spent once a turn.
    rules: [8, 8.12, 8.21]

  - term: Air supply
    also: [airdrop]
    meaning: Supply for one South stack a turn, wherever it is.
    rules: [6.41]

  - term: Air transport
    also: [airlift]
    meaning: A flight by an airmobile unit between friendly air bases.
    rules: [10.1]

  - term: Airborne assault
    also: [paradrop, drop, paratroops]
    meaning: A parachute landing, which each unit may make once a game.
    rules: [10.2, 10.21, 10.22]

  - term: Airmobile
    also: [v]
    meaning: Able to travel by aircraft or helicopter.
    rules: [2.21, 9.3, 10.1]

  - term: Amphibious landing
    also: [landing, invasion, amphibious assault]
    meaning: Marines coming ashore at a landing area.
    rules: [11.3, 11.35, 11.351, 11.352]

  - term: AR
    also: [attack repulsed]
    meaning: The attackers retreat one hex.
    rules: [7.5]

  - term: Artillery
    also: [guns, parenthesized, brackets]
    meaning: A unit with a bracketed value, which supports its neighbours' battles.
    rules: [7.6, 7.4, 14.1]

  - term: At Sea box
    also: [at sea]
    meaning: Where units wait between leaving a port and coming ashore.
    rules: [11.35, 11.5]

  - term: AX
    also: [attacker exchange]
    meaning: The attacker loses at least the defenders' printed value, and they retreat one hex.
    rules: [7.5]

  - term: Bridge
    also: [bridges]
    meaning: A road or expressway across a river.
    rules: [4.4, 7.311]

  - term: Chemical attack
    also: [chemicals, gas]
    meaning: A North armored or mechanized corps' halving of the defenders, once a turn.
    rules: [14.4, 7.312]

  - term: City
    also: [cities]
    meaning: A town with a militia of 1, which takes 1 from the attacker's roll.
    rules: [7.32, 13]

  - term: Close air support
    also: [CAS]
    meaning: Air points added to a ground battle.
    rules: [8.22]

  - term: Coastal hex
    also: [coast]
    meaning: A hex with both land and sea. For a raid, one sea hexside is enough.
    rules: [11.2, 4]

  - term: Combat Results Table
    also: [CRT, combat table]
    meaning: The table of results, with a line of odds for each terrain.
    rules: [7.2, 7.5]

  - term: Combat value
    also: [combat strength, combat factor, CF]
    meaning: "A unit's worth in battle: the left-hand number."
    rules: [2.2, 7.31]

  - term: Combined arms brigade
    also: [combined arms]
    meaning: A North brigade that adds 1 to an attack's roll and counts as armor.
    rules: [14.3]

  - term: Corps
    also: [holding box, component]
    meaning: A North counter that carries up to five units and works as artillery.
    rules: [5.2, 4.2, 14.2]

  - term: D1, D2, D3
    also: [D1, D2, D3, defender retreats]
    meaning: The defenders retreat that many hexes.
    rules: [7.5, 7.7]

  - term: DE
    also: [defender eliminated]
    meaning: All the defenders are lost, and the winners may advance three hexes.
    rules: [7.5, 7.82]

  - term: Displacement
    also: [displace, displaced]
    meaning: Pushing a friend back one hex to make room for a retreat.
    rules: [7.72]

  - term: Evacuation
    also: [evacuate]
    meaning: Taking UW units or marines off a shore.
    rules: [11.4, 11.41, 11.42]

  - term: EX
    also: [exchange]
    meaning: The smaller side is eliminated, and the other loses at least as much printed value.
    rules: [7.5]

  - term: Expressway
    also: [highway]
    meaning: A fast road.
    rules: [4.4]

  - term: Helicopter
    also: [helicopters, radius]
    meaning: A South unit that flies anywhere within its radius, in both player turns.
    rules: [9.1, 9.3, 9.4, 6.42]

  - term: Infiltration
    also: [IST, infiltrate]
    meaning: A North UW unit's gamble on getting into or behind the South's line.
    rules: [12, 12.1, 12.2, 12.3, 12.4, 12.5]

  - term: Interdiction
    also: [air strike]
    meaning: An attack by air points alone on one unit.
    rules: [8.24]

  - term: Joint air attack team
    also: [JAAT, joint team]
    meaning: A US Army helicopter with an air point, on a turn whose air roll was 1 or 2.
    rules: [8.23]

  - term: Landing area
    also: [beach]
    meaning: A coastal hex where marines may land.
    rules: [11.3, 6.43]

  - term: Long bridge
    also: [causeway]
    meaning: A road across a sea hexside. Units move over it, but never attack, retreat or advance over it.
    rules: [4.4, 7.1, 7.7]

  - term: MDL
    also: [Military Demarcation Line, DMZ, border]
    meaning: The fortified border, which halves attacks across it.
    rules: [2.12, 7.311]

  - term: MEB
    also: [Marine Expeditionary Brigade]
    meaning: A US Marine brigade.
    rules: [11.32, 16.1, 16.21]

  - term: Militia
    also: [garrison]
    meaning: The built-in defence of a city or urban hex.
    rules: [13, 13.1, 13.2]

  - term: Movement allowance
    also: [MA, movement point, MP]
    meaning: "The points that a unit may spend on moving: the right-hand number."
    rules: [4, 4.1]

  - term: Naval unit
    also: [fleet, ships, navy]
    meaning: The US counter that supports battles near the coast.
    rules: [11.6, 11.61, 11.62]

  - term: Odds
    also: [ratio, odds line]
    meaning: Attack divided by defence, rounded in the defender's favour.
    rules: [7.2, 7.31]

  - term: Port
    also: [ports, harbour]
    meaning: A South supply source, and the start of every journey by sea.
    rules: [11.1, 6.22]

  - term: Printed value
    also: [face value]
    meaning: The combat value on the counter, before any halving. Losses are counted in it.
    rules: [7.5]

  - term: Prohibited terrain
    also: [impassable]
    meaning: Terrain that a unit may cross only by road.
    rules: [4.3]

  - term: Raid
    also: [amphibious raid]
    meaning: A South UW unit's trip from a port to any free coastal hex.
    rules: [11.2]

  - term: Reaction Phase
    also: [reaction]
    meaning: The South helicopters' move in the middle of the North's player turn.
    rules: [9.1, 3, 17.23]

  - term: Reinforcement
    also: [reinforcements]
    meaning: A unit that enters on a scheduled or rolled turn.
    rules: [16, 16.1, 16.2, 16.3]

  - term: Replacement
    also: [replacements]
    meaning: An eliminated South Korean division that returns on its back.
    rules: [15, 15.1, 15.2, 15.3]

  - term: Reserve division
    also: [reserve, R]
    meaning: A division that cannot move or attack on turn 1.
    rules: [14.5]

  - term: Retreat
    also: [retreat priorities]
    meaning: A forced move away from a lost battle, under five restrictions in order.
    rules: [7.7, 7.71]

  - term: ROK
    also: [Republic of Korea, South Korea]
    meaning: The Republic of Korea. Our counters use it to name South Korean divisions.
    rules: [2.2]

  - term: Sea transport
    also: [sealift, shipping]
    meaning: Moving a unit between ports by way of the At Sea box.
    rules: [11.5]

  - term: Second echelon
    also: [second-echelon advance]
    meaning: Units with or beside the victors that advance without having fought.
    rules: [7.81, 7.83]

  - term: Stacking
    also: [stack, overstacked, division equivalent]
    meaning: How much may share a hex.
    rules: [5, 5.1, 5.3]

  - term: Supply line
    also: [supply, unsupplied, out of supply]
    meaning: Up to two hexes to a road, and then roads to a source.
    rules: [6.1, 6.3, 6]

  - term: Support
    also: [supporting]
    meaning: Strength lent to a battle, at no risk, by artillery, a corps, air points or the naval unit.
    rules: [7.6, 7.63, 8.22, 11.62]

  - term: Terrain Effects Chart
    also: [TEC, terrain chart]
    meaning: The chart of movement costs.
    rules: [4.1, 2.1]

  - term: Top unit
    also: [unit-type modifier, stack order]
    meaning: The unit whose type stands for its whole stack in combat.
    rules: [7.33, 5.4]

  - term: Tunnel
    also: [tunnels]
    meaning: A commando's way under the MDL into an occupied hex.
    rules: [12.1, 12.13, 12.14]

  - term: Unconventional warfare unit
    also: [UW, commando, special forces]
    meaning: A unit with a grey box in print and a UW badge here, which needs no supply and can raid or infiltrate.
    rules: [2.21, 6.3, 11.2, 12]

  - term: Urban hex
    also: [urban]
    meaning: One of the nine hexes that decide the game. It has a militia of 2.
    rules: [17.3, 13]

  - term: Zone of control
    also: [ZOC, zones]
    meaning: "This game has none: units move and trace supply freely past the enemy."
    rules: [4.5]
