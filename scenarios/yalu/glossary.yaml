# Yalu's terms. `also` holds abbreviations and other spellings; `rules` starts with the one to read first.
format: 1
game: yalu
terms:
  - term: Advance after combat
    also: [advance, advancing]
    meaning: A free step by attackers into the hex that they have emptied.
    rules: [10.8, 9.4.9]

  - term: Air support
    also: [air, airpower, aircraft, planes]
    meaning: UN support factors that reach any hex. The weather gives a fresh allowance each player-turn.
    rules: [12.3, 13.1]

  - term: Airdrop
    also: [airborne, paratroops, 187th]
    meaning: A jump by the 187th Airborne, rolled against the weather die.
    rules: [9.3.7]

  - term: Allies
    also: [Allied]
    meaning: UN troops that are neither American nor South Korean.
    rules: [8.1.2, 8.2.4]

  - term: Amphibious evacuation
    also: [evacuation, evacuate]
    meaning: A risky lift off any coastal hex, rolled against the weather die.
    rules: [9.3.6]

  - term: Army
    also: [armies]
    meaning: Three or four Chinese divisions, which may always stack together.
    rules: [7.1.1, 6.2.1.1]

  - term: Assault
    also: [assault subphase]
    meaning: The attacker's fire, which comes after the defender's.
    rules: [10.7, 10.2]

  - term: Attack supply point
    also: [ASP, ASPs, attack supply]
    meaning: The Communist currency for full-strength attacks and artillery.
    rules: [11.1, 11.4, 11.2]

  - term: Blizzard
    meaning: The worst weather. North of the Weather Line it stops UN regrouping and all travel by sea.
    rules: [4.2, 5.3.4, 9.3.5.4, 9.3.6.2]

  - term: Bombardment
    also: [bombard, troop attack]
    meaning: Fire by UN support units on their own, before the UN moves.
    rules: [13.1, 13.5]

  - term: Breakdown
    also: [break down, split]
    meaning: Swapping a US or ROK unit for its smaller parts.
    rules: [9.3.3]

  - term: Bug-out
    also: [bugout, bugging out]
    meaning: A UN unit's run from the enemy, between Communist movement and combat.
    rules: [9.4]

  - term: Combat factor
    also: [CF, strength]
    meaning: The left-hand number on a counter, used both to fire and to stand fire.
    rules: [10.1.1, 10.2.1]

  - term: Combat Results Table
    also: [CRT, odds]
    meaning: The table that turns odds and two dice into D, NR or nothing.
    rules: [10.2, 10.3]

  - term: Communist artillery
    meaning: A modifier to one assault, bought with ASP.
    rules: [11.5]

  - term: Conscript
    also: [conscripts, draft]
    meaning: A Chinese unit that stacks free and is used up by firing once.
    rules: [17.2, 17.3, 17.6]

  - term: Control
    also: [city]
    meaning: Who stands in a city, or passed through it last.
    rules: [2.6]

  - term: Dead pile
    also: [D, destroyed, eliminated]
    meaning: Where lost units wait to be replaced.
    rules: [10.3.2, 6.2]

  - term: Defensive fire
    also: [DF]
    meaning: The shot that units under attack take before the assault.
    rules: [10.6]

  - term: Designation
    also: [designate, declare]
    meaning: Naming every attack, by hex, before any dice are rolled.
    rules: [10.5]

  - term: Dice roll modifier
    also: [DRM, modifier]
    meaning: A number added to the dice. In fire, minus helps the firer.
    rules: [10.2.2, 10.2.4, 12.1.1]

  - term: Estuary
    also: [reservoir]
    meaning: A wide water hexside that stops zones and supply lines.
    rules: [8.2.1, 5.1.2]

  - term: Garrison
    also: [garrisons]
    meaning: A UN unit with no MP that holds a city. It never retreats, but may sail away.
    rules: [9.1.3, 10.3.3, 9.3.5.2]

  - term: Guerrilla
    also: [guerrillas, partisans]
    meaning: A North Korean band that cannot fight, but may halt UN traffic.
    rules: [16.1, 16.3]

  - term: Human wave
    also: [HWA, human wave attack, wave]
    meaning: A doubled Communist attack that kills all who make it.
    rules: [10.9]

  - term: Infiltration
    also: [infiltrate]
    meaning: A Communist unit's roll to move on after a UN zone has stopped it.
    rules: [9.2.3]

  - term: Interdiction
    also: [rail break, damaged bridge]
    meaning: A strike that slows one Communist move along a road, railway or bridge.
    rules: [13.7]

  - term: Isolated
    also: [isolation, out of supply]
    meaning: Unable to trace a supply line.
    rules: [5.1.3, 5.2, 5.3]

  - term: Morale check
    also: [morale]
    meaning: Two dice against a unit's number, to regroup or to bear isolation.
    rules: [15.5, 15.6, 15.7]

  - term: Movement point
    also: [MP, movement allowance]
    meaning: What a unit spends to enter hexes. Its allowance is the right-hand number.
    rules: [9.1.1, 9.1.2]

  - term: Naval support
    also: [ship, ships, BB, CA, DD]
    meaning: A battleship, cruiser or destroyer squadron, whose factor is also its range.
    rules: [12.2]

  - term: Neutralized
    also: [neutralization, neutralised]
    meaning: "Disordered: no zone, no attacks, and dead if it happens again."
    rules: [14.2, 14.3, 14.1]

  - term: NKPA
    also: [North Korean, Inmingun]
    meaning: The North Korean People's Army, on the Communist side.
    rules: [6.2.1.2]

  - term: NR
    meaning: The result that neutralizes its targets and sends them back two hexes.
    rules: [10.3.3]

  - term: Port
    also: [ports, Iwon, Chinampo]
    meaning: A harbour that gives the UN supply and sea transfer.
    rules: [5.1.1, 9.3.5]

  - term: PVA
    also: [Chinese]
    meaning: "The People's Volunteer Army: China's troops."
    rules: [7.1.1, 6.2.1.1]

  - term: Rail movement
    also: [train, railroad, railway]
    meaning: A long ride for up to two divisions a side each turn.
    rules: [9.2.2, 9.3.2]

  - term: Recombining
    also: [recombine]
    meaning: Joining a unit's parts together again.
    rules: [9.3.4]

  - term: Regroup
    also: [regrouping, rally]
    meaning: Standing still for a turn to try to shed a Neutralized marker.
    rules: [15.4]

  - term: Reinforcement
    also: [reinforcements]
    meaning: A unit that enters the game for the first time.
    rules: [6.1]

  - term: Replacement
    also: [replacements, rebuild]
    meaning: An eliminated unit that comes back.
    rules: [6.2]

  - term: Retreat
    also: [retreats]
    meaning: The two hexes that a unit falls back after an NR.
    rules: [10.3.5, 10.3.6, 8.2.4, 8.2.5]

  - term: Ridgway
    meaning: The general whose arrival ends bug-outs and steadies US troops.
    rules: [18.1, 18.2, 18.3]

  - term: ROK
    also: [South Korean, KMC]
    meaning: The Republic of Korea's forces, on the UN side. The KMC is its marine regiment.
    rules: [7.2.2, 8.2.4, 6.2.2.1]

  - term: Sea transfer
    also: [embark]
    meaning: A voyage from one UN port to another.
    rules: [9.3.5]

  - term: Stacking
    also: [stack, overstacked]
    meaning: How many units may share a hex.
    rules: [7.1, 7.2, 7.3]

  - term: Staging area
    meaning: One of four northern areas where Communist units start or arrive.
    rules: [21.2, 6.1.1.1]

  - term: Supply line
    also: [supply, supply source]
    meaning: A path of up to six hexes to a source or a supplied friend.
    rules: [5.1.1, 5.1.2]

  - term: Support unit
    also: [support, tank, artillery]
    meaning: A UN tank, gun, ship or air unit, which improves the dice and not the odds.
    rules: [12.1]

  - term: Surprise
    also: [surprised]
    meaning: "Being caught unready in the first five turns: no defensive fire, and no help from terrain."
    rules: [19.1]

  - term: 38th Parallel
    also: [Parallel]
    meaning: The line that the Communists must cross in strength to win.
    rules: [20.1, 11.4.2]

  - term: To Pusan
    also: [Pusan]
    meaning: The two road hexes, 2718 and 2731, by which UN units leave and enter the map.
    rules: [9.3.8, 6.3]

  - term: Unsupplied attack
    also: [unsupplied]
    meaning: A Communist attack made without ASP, at half strength.
    rules: [11.4.3]

  - term: Weather Line
    meaning: The line south of which attacks cost more ASP, and north of which Blizzards bite.
    rules: [11.4.2, 5.3.4]

  - term: Zone of control
    also: [ZOC, EZOC, zone]
    meaning: The six hexes round a unit, which hinder enemy moves, supply and retreats.
    rules: [8.1, 8.3, 8.2]
