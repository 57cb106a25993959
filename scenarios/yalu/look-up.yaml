# How players ask about each rule, for look-up. Model-written. Semicolons part the phrasings.
lacks: [nuclear weapons, chemical weapons, helicopters, submarines, cards, overruns, initiative, prisoners, fuel, facing, air combat, tunnels, missiles, napalm, more players, solitaire rules, headquarters, smoke, politics, mines, entrenching, fog of war]
asked:
  2.6: who owns a city; do I need a garrison to keep it; how do I capture a town; can guerrillas take a city
  2.7: who moves retreating units; can my opponent choose my retreat
  3.1: turn order; who goes first; sequence of play; what happens next
  3.2: what order are the phases; can I go back to something I forgot; detailed sequence
  4.1: how is weather decided; does each side roll weather
  4.1.1: how do I roll for weather; how long does it last
  4.1.2: why keep the weather die number
  4.2: what does snow, rain, flood or blizzard do; does cold slow me; bad weather grounds planes; frozen rivers
  4.3: what is the weather on turn 1
  5.1: how does supply work; how long is a supply line
  5.1.1: how do I trace supply; where does supply come from; how far from a road; chain supply through friendly units; ports as sources
  5.1.2: what cuts my supply; trace across a reservoir or lake
  5.1.3: what does isolated mean; out of supply
  5.2: what happens to Chinese units that are cut off
  5.2.1: when do the Chinese check supply; remove the isolated marker
  5.2.2: penalty for unsupplied Chinese; move back into supply; round the halves; quartered
  5.2.3: can cut off Chinese rally
  5.3: what happens to surrounded Americans
  5.3.1: when does the UN check supply; do ships need supply
  5.3.2: do cut off UN units die, starve or surrender
  5.3.3: are isolated UN units halved; do surrounded Marines fight at full strength
  5.3.4: can a cut off UN unit rally; regroup in a blizzard
  6.1: when do reinforcements arrive; can new units enter next to the enemy
  6.1.1: what new units do the Chinese get
  6.1.1.1: where do Chinese reinforcements come on; staging areas; map edge entry
  6.1.1.2: what do I get for capturing Pyongyang, Wonsan or Hungnam; bonus units; recaptured city
  6.1.1.3: conscript rules contradict each other; two a turn or section 17
  6.1.1.4: where do I place new guerrillas; when do partisans appear
  6.1.2: what new units does the UN get
  6.1.2.1: which turn do UN units arrive
  6.1.2.2: where do American or ROK reinforcements come on; Seoul or Inchon captured
  6.1.2.3: where do units at sea come ashore; disembark
  6.2: can dead units come back; can I save replacements; dead pile
  6.2.1: how many replacements do the Communists get
  6.2.1.1: bring back a dead Chinese division; whole army destroyed
  6.2.1.2: bring back a dead North Korean division
  6.2.2: how do UN replacements work; rebuild a destroyed US division
  6.2.2.1: bring back dead South Koreans
  6.2.2.1.a: third ROK replacement in April
  6.2.2.2: bring back dead American battalions
  6.2.2.3: can Marines be replaced or rebuilt
  6.2.2.4: can the British be replaced; Commonwealth rebuilt
  6.2.2.5: what is the circled number on a garrison; what do I get for evacuating garrisons
  6.3: can I hold back or postpone reinforcements
  7.1: how many Chinese units in one hex; Communist stacking limit
  7.1.1: can four divisions of one army stack; mix North Koreans and Chinese
  7.1.2: can Chinese move through a full stack; pass through friends
  7.2: how many UN units in one hex; UN stacking limit
  7.2.1: can different nations stack together; Americans with ROKs
  7.2.2: how many South Korean divisions in a hex
  7.2.3: how many battalions or regiments equal a division; brigade equivalents
  7.2.4: do tanks, artillery or garrisons count for stacking
  7.2.5: how many ships in a hex
  7.2.6: can UN units move through a full stack; when is UN stacking checked
  7.2.7: can I overstack when retreating
  7.3: what happens if I overstack; penalty for too many in a hex
  8.1: which units have a ZOC
  8.1.1: what is a ZOC
  8.1.2: does a battalion or ROK regiment have a ZOC; do neutralized units exert a zone; Turks and allies
  8.1.3: do two battalions together have a ZOC
  8.2: does terrain block a ZOC
  8.2.1: does a ZOC extend across a river, lake or water
  8.2.2: does my own unit negate a ZOC for moving
  8.2.3: does my own unit negate a ZOC for supply
  8.2.4: can UN units retreat through a ZOC onto a friend; do ROKs hold the door open
  8.2.5: can Chinese retreat through a ZOC onto a friend
  8.2.6: do both sides' zones cancel out
  8.3: what does an enemy ZOC do
  8.3.1: how do zones affect moving
  8.3.1.1: do I have to stop next to the enemy
  8.3.1.2: can I leave a ZOC; disengage; am I pinned or locked
  8.3.1.3: can I move directly from ZOC to ZOC; slide along the enemy line
  8.3.2: can I trace supply through a ZOC
  8.3.3: retreat into a ZOC; surrounded and forced back
  8.3.4: do zones stop a bug-out
  8.3.5: do guerrillas have a ZOC or stop for one
  9.1: how does movement work
  9.1.1: cost of mountains, rough, rivers and roads; move as a stack; go back to a unit already moved
  9.1.2: how far can I move; save leftover points; drop units off
  9.1.3: can I always move one hex; minimum move; not enough points; enter an enemy hex
  9.1.4: what slows my units down
  9.2: special Chinese moves
  9.2.1: when do I declare a Chinese rally
  9.2.2: can the Chinese use trains
  9.2.2.1: can Chinese walk to the railway and ride
  9.2.2.2: how far does a Chinese train go
  9.2.2.3: Chinese train near the enemy or on cut track
  9.2.2.4: Communist rail capacity
  9.2.3: how do the Chinese sneak through my lines; slip past a ZOC
  9.2.3.1: who can infiltrate; can the UN infiltrate
  9.2.3.2: what do I need to roll to infiltrate; infiltrate in clear terrain; failed infiltration
  9.2.3.3: can I infiltrate twice; roll for each unit or the stack
  9.3: special UN moves
  9.3.1: when do I declare a UN rally
  9.3.2: can the UN use trains
  9.3.2.1: cost to entrain; how far does a UN train go
  9.3.2.2: UN train near the enemy
  9.3.2.3: can I move after getting off the train
  9.3.2.4: UN rail capacity; how many can ride
  9.3.3: how do I split a division into regiments
  9.3.3.1: can Chinese or British units split up
  9.3.3.2: how many points to split a division
  9.3.3.3: split straight into battalions
  9.3.3.4: split without enough movement points
  9.3.3.5: can a neutralized division split
  9.3.4: how do I put a division back together; merge regiments; build up
  9.3.4.1: how many points to merge
  9.3.4.2: can I move after merging
  9.3.4.3: merge with a neutralized regiment
  9.3.4.4: reform a division with one regiment dead
  9.3.4.5: must the regiments be stacked to merge
  9.3.5: move troops by ship between ports; sealift; amphibious invasion
  9.3.5.1: how do I load onto ships; leave from Hungnam; how long at sea
  9.3.5.2: can garrisons move or leave; zero movement units
  9.3.5.3: port capacity; how many can ship out
  9.3.5.4: are ports closed or frozen in bad weather
  9.3.6: escape by sea without a port; rescue from the beach
  9.3.6.1: what do I roll to evacuate; where do evacuated units go
  9.3.6.2: evacuate in a snowstorm
  9.3.7: can I use paratroopers
  9.3.7.1: where can the 187th parachute; roll for the jump
  9.3.7.2: can paratroops move after landing; are they supplied
  9.3.8: can I exit the south edge; what are the To Pusan hexes; leave the map and come back
  9.4: can I run away before he attacks; what is a bug-out; retreat before combat
  9.4.1: can ROKs or battalions bug out; who can run away
  9.4.2: how far and which way do I bug out; can I stop early
  9.4.3: do I get shot while running away; the gauntlet
  9.4.4: how many times can he shoot a fleeing unit
  9.4.5: can I wait to shoot at a runner
  9.4.6: are Chinese doubled against fleeing units; does it cost supply; can they still attack
  9.4.7: result against a fleeing unit
  9.4.8: am I neutralized after bugging out
  9.4.9: can the Chinese move into the hex I ran from
  10.0.1: when can I attack
  10.0.2: who fires first; how does combat work; is fire simultaneous; can the attacker be hurt
  10.0.3: do I shoot in his turn
  10.1: who picks the targets
  10.1.1: do I have to attack; is combat mandatory
  10.1.2: can a unit fire twice; shoot the same unit again; split a unit's strength
  10.1.3: can I attack just one unit in a stack; pick off the weakest
  10.1.4: attack two hexes at once; gang up from several hexes
  10.2: how do I resolve an attack; do I want high or low
  10.2.1: how do I calculate the odds; round the ratio; minimum and maximum odds
  10.2.2: how many dice in combat; read the CRT
  10.2.3: does support change the enemy's roll
  10.2.4: defence bonus for mountains or cities; attack across a river or bridge; terrain modifiers
  10.3: what do the CRT results mean
  10.3.1: what is a dash on the table; no effect; are there step losses
  10.3.2: what does D mean
  10.3.3: what does NR mean; can a garrison retreat
  10.3.4: what does N do to a unit
  10.3.5: how far and which way do I retreat; what if I cannot retreat; nowhere to go
  10.3.6: must I retreat toward supply
  10.4: steps of the combat phase
  10.4.1: do I finish one battle before the next; order of battles
  10.4.2: when do I choose a wave
  10.5: do I declare all attacks first
  10.5.1: how do I announce attacks
  10.5.2: can a stack split its attack among different hexes; name the target unit in advance
  10.5.3: mix supplied and unsupplied attackers; do UN attacks need supply
  10.5.4: when do I pay for an attack
  10.5.5: attack without paying
  10.5.6: when do I assign air and guns to an attack
  10.6: does the defender shoot back
  10.6.1: can neighbours not under attack fire; who can the defender shoot at
  10.6.2: can planes or ships help in defence
  10.6.3: Chinese guns when defending
  10.6.4: can the defender advance
  10.7: when does the attacker fire
  10.7.1: what order are assaults rolled
  10.7.2: can I still attack after being hit by defensive fire; call off an attack
  10.8: can I move into the hex after winning
  10.8.1: which units can advance; how far; must I advance
  10.8.2: can I advance later
  10.8.3: does a ZOC stop an advance
  10.9: how do human waves work; banzai or suicide charge; mass attack
  10.9.1: when do I announce a wave
  10.9.2: strength of a human wave
  10.9.3: does a human wave cost supply
  10.9.4: can I shoot back at a human wave; Marines against waves
  10.9.5: use conscripts as cannon fodder in a wave
  10.9.6: do all the wave attackers die; even if they win
  11.1: what are ASP; ammo points; can cut off units spend them
  11.2: how do I get more attack supply
  11.2.1: how many ASP each turn; can I save them up
  11.2.2: supply captured with a city
  11.2.3: loot for killing an American division
  11.2.4: loot for killing a South Korean division
  11.3: can the UN destroy my supply points
  11.4: do the Chinese have to pay to attack
  11.4.1: is ASP paid per unit or per hex; does defending cost supply
  11.4.2: how many ASP does an attack cost; cost further south
  11.4.3: can I attack with no ASP left; out of ammo penalty
  11.5: how does Chinese artillery work
  11.5.1: artillery with an unsupplied attack
  11.5.2: can Chinese artillery defend
  11.5.3: how much does Chinese artillery cost; what does it give
  11.5.4: two artillery markers on one hex
  11.6: ran out of artillery markers
  12.1: what do support units do
  12.1.1: do tanks or planes add to the odds; what does a support factor do
  12.1.2: must tanks be stacked with the attackers; artillery range; combine air and ships
  12.1.3: how often can tanks and guns support
  12.1.4: maximum support in one attack; limit on planes
  12.1.5: can artillery bombard and support in one turn
  12.1.6: tanks or artillery attacked alone; can I target his tank; can tanks attack by themselves
  12.1.7: what happens to tanks when the infantry dies or retreats
  12.1.8: can ships be sunk or planes shot down; replace lost tanks
  12.1.9: how fast do tanks move on roads
  12.1.10: do tanks have a ZOC
  12.2: what does the navy do
  12.2.1: how often can ships fire; split a ship's fire
  12.2.2: how far inland can the battleship shoot
  12.2.3: how far can ships move; ships in coastal hexes
  12.2.4: move a ship to the other coast
  12.3: how many planes do I get
  12.3.1: offensive and defensive air; use planes in both turns
  12.3.2: can I save unused air
  12.3.3: how far can planes fly
  13.1: what can I do in the bombardment phase
  13.2: can planes that bombed also support
  13.3: when do ships move
  13.4: can I bomb the same hex twice; declare strikes first
  13.5: air strike on enemy troops; can bombing kill
  13.5.1: how close must guns be to shell a hex
  13.5.2: how do I resolve a bombardment; roll for each unit in the stack
  13.6: can I bomb his supplies
  13.6.1: can ships attack supply points
  13.6.2: what do I roll to destroy ASP
  13.7: can I slow the Chinese with planes
  13.7.1: can I bomb or blow a bridge or railway
  13.7.2: hit both road and rail in a hex
  13.7.3: how long does a bombed bridge or cut rail last; repair
  13.7.4: extra cost of a bombed road
  13.7.5: does bombing roads cut supply
  14.1: what causes neutralization
  14.2: can neutralized units move, attack or defend; what does being disrupted or flipped do
  14.3: neutralized twice; hit again while disrupted
  14.4: how do I remove the neutralized marker
  15.1: when do Chinese roll to rally
  15.2: order of the UN morale phase
  15.3: one morale roll for the whole stack
  15.4: how do I rally a unit
  15.4.1: can I move or attack while regrouping
  15.4.2: what if I fail the rally roll
  15.5: Chinese morale
  15.5.1: do isolated Chinese check morale
  15.5.2: modifiers for Chinese rallying; do mountains help
  15.5.3: what do Chinese need to roll to rally
  15.6: American morale
  15.6.1: modifiers for UN morale; do planes help morale
  15.6.2: what do UN units need to roll to pass
  15.7: surrounded UN unit fails its morale check
  16.1: what do guerrillas do; can partisans attack or cut supply
  16.2: how far do guerrillas move
  16.3: moving through a guerrilla hex; roadblock; do partisans stop my train
  16.4: how do I kill or get rid of guerrillas
  17.1: what happens to dead conscripts; how many counters
  17.2: how do I get conscripts; recruit
  17.3: how many conscripts on the map; where do I place them
  17.4: over the conscript limit after losing a city
  17.5: can a conscript be alone; do conscripts count for stacking
  17.6: do conscripts go away after fighting
  18.1: when does General Ridgway show up; leader counter; commander
  18.2: what does Ridgway do; his bonus
  18.3: can I bug out after Ridgway
  19.1: how does surprise work
  19.1.1: how many turns does surprise last
  19.1.2: who rolls for surprise
  19.1.3: what number is surprised; modifier on later turns
  19.1.4: surprise with a human wave
  19.1.5: can surprised units shoot back
  19.1.6: only some of the stack is surprised
  19.2: can I bug out on turn 1
  19.3: first turn weather
  20.1: how do the Chinese win; victory conditions; does taking Seoul win; when does the game end; how many turns
  20.2: what are the red dots; do isolated units count for victory
  20.3: how does the UN win; can it be a draw
  21.1: how do I organise the pieces
  21.2: who sets up first; where do units start; staging areas
  21.3: where do the markers start; starting ASP
  21.4: leftover markers
  21.5: what do we skip on the first turn; how do we start
  22.1: free set-up option; shift my starting units; balance for the UN
  22.2: start US divisions broken down
  22.3: start the Marines broken down at Chosin
  22.4: do the Chinese have planes; MiGs
pictures:
  2.6: yalu/components/control
  5.1.1: yalu/supply/chain
  5.1.2: yalu/supply/road
  6.1: yalu/new-units/communist
  6.1.1.1: yalu/new-units/communist
  6.1.2.2: yalu/new-units/un
  6.2.1.1: yalu/new-units/communist
  6.2.2.2: yalu/new-units/un
  7.1.1: yalu/stacking/jam
  7.1.2: yalu/stacking/jam
  7.2.1: yalu/stacking/un
  8.2.1: yalu/zones/who
  8.2.2: yalu/zones/moves
  8.2.4: yalu/zones/un-retreat
  8.2.5: yalu/zones/communist-retreat
  8.3.1.1: yalu/zones/moves
  8.3.1.3: yalu/zones/moves
  9.1.1: yalu/movement/infiltration
  9.1.2: yalu/movement/infiltration
  9.2.2.2: yalu/movement/train
  9.2.2.3: yalu/movement/train
  9.2.3.2: yalu/movement/infiltration
  9.3.2.1: yalu/un-movement/port
  9.3.4.5: yalu/un-movement/split
  9.3.7.1: yalu/un-movement/gambles
  9.4.2: yalu/bug-outs/gauntlet
  9.4.7: yalu/bug-outs/gauntlet
  9.4.9: yalu/bug-outs/run
  10.3.3: yalu/results/fates
  10.3.5: yalu/results/retreat
  10.5.1: yalu/fire/three-steps
  10.6.1: yalu/fire/three-steps
  10.8.1: yalu/results/retreat
  10.8.2: yalu/results/fates
  10.9.1: yalu/results/wave
  11.4.2: yalu/attack-supply/budget
  13.3: yalu/bombardment/troops
  13.4: yalu/bombardment/troops
  13.5.1: yalu/bombardment/troops
  13.5.2: yalu/bombardment/troops
  13.7.3: yalu/bombardment/routes
  13.7.4: yalu/bombardment/routes
  16.3: yalu/guerrillas/ambush
  16.4: yalu/guerrillas/hunt
  17.3: yalu/conscripts/draft
  21.2: yalu/set-up/armies
  22.1: yalu/options/loose
