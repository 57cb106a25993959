# How players ask about each rule, for look-up. Model-written. Semicolons part the phrasings.
lacks: [nuclear weapons, chemical weapons, helicopters, submarines, leaders, cards, overruns, initiative, night, morale, guerrillas, prisoners, fuel, facing, air combat, demolitions, tunnels, missiles, napalm, more players, solitaire rules, headquarters, breaking down, strategic movement, smoke, politics]
asked:
  2.2: is Sogang part of Seoul; how big is a hex; map scale; what is the grid for
  2.3: what do the three numbers on the counter mean; how do I read a piece; which number is which; blank counters
  2.4: which colour is which side; who are the green, tan, yellow, blue or red pieces
  2.5: what do the letters on the counter stand for; what is a DD, CL, CA, BB or LSMR; unit designation; abbreviations
  2.6: what are the little lines on top of the symbol; is this a company or a battalion; what does II mean
  2.7: what do the symbols mean; mech or leg; which kind of unit is this
  2.7.1: which units count as mech; are tanks mechanized; is self-propelled artillery mech; T-34 and Pershing; motorized vehicles
  2.7.2: which units are foot or leg; is towed artillery mechanized; are engineers and marines non-mech
  2.8: what is the first number on the counter; how strong is my unit; attack and defence strength
  2.9: what is the superscript number; how far can my guns or ships shoot; tiny number in the corner
  2.10: what is the middle number; what does PR do; troop quality; elite or green troops; morale rating
  2.11: what is the last number; how far can a unit go in a turn; how many movement points do I get; speed
  2.12: what is on the back of the counter; how many hits can a unit take; flipped or reduced side; blank back one-step units; what are the markers for
  3.1: who plays what; who controls the South Koreans; which side am I
  3.2: where does the NKPA set up; who sets up first; starting positions of the communists; counters with a dot; can I start dug in
  3.3: where do my ships start; UN starting fleet placement; what is an OD; deploy the navy
  3.4: who owns a hex; do I have to leave a garrison to keep it; how do I capture a town or airfield; does passing through take control
  4.1: how many turns does the game last; how long is a turn; game turn or player turn; can I go back and do something I forgot out of order
  4.2: what order are the phases; turn order; who goes first; what happens next; do I move or attack first
  5.1: what is a ZOC; which units exert a zone; do ships or artillery have a ZOC; do overlapping zones cancel; does my own zone block me
  5.2: does a ZOC extend across the river; do zones go into cities; ZOC over water; does a unit in town project a zone out
  5.3: do I have to stop next to the enemy; can I move from ZOC to ZOC; cost to leave or disengage; am I stuck or pinned once adjacent; sneak past the enemy
  5.4: does my own unit negate an enemy ZOC; does a friend in the hex cancel the zone; move through a zone where my guy stands
  5.5: can I trace supply through an enemy ZOC; does a zone cut my supply line; source in an enemy zone
  5.6: can I retreat through an enemy ZOC; surrounded and must retreat; trapped by zones
  5.7: does a ZOC stop an advance after combat; pursue through enemy zones
  5.8: does my ZOC capture a hex; is being next to an objective enough to control it
  6.1: when do I check supply; cut off in the middle of the turn; when do I get back in supply; is a unit on the source supplied; do ships need supply
  6.2: how long can a supply line be; how do I trace supply; what blocks supply; how many hexes from the source; supply across the Han
  6.3: where does supply come from; what counts as a supply source; captured source
  6.3.1: where do the Americans get supply; is Kimpo a supply source; UN supply base; does the port supply me
  6.3.2: where do the North Koreans get supply; is Seoul a supply source; trace to the map edge; the railway station
  6.4: do roads extend supply; trace along a highway any distance; enemy blocks the road behind me
  6.5: how does the 105th get supply; North Korean tanks supply from the south edge
  6.6: what do the OOS markers mean; do isolated units die or surrender; how long can a unit survive cut off; attrition roll; remove the OOS marker
  6.7: what is the penalty for being out of supply; can unsupplied units move or attack; do isolated units defend at full strength
  6.8: how do I round fractions; halving odd numbers; halve each unit or the total; halved twice; can strength drop to zero
  7.1: difference between reinforcements and replacements; how do I get more troops
  7.2: can I delay or hold back reinforcements; can new units move and attack the turn they arrive; does placing them cost movement
  7.3: what does +1 or +2 on a counter mean; when do troops arrive after I take Inchon; port is full; lost Inchon and reinforcements are due
  7.4: when do the paratroopers arrive; how do I bring in the 187th; airborne flown to the airfield
  7.5: when do I get the battleship; where does the Mighty Mo come in
  7.6: where do North Korean reinforcements enter; can they come in by train; hex number printed on the counter
  7.7: what if the entry hex is blocked or occupied; can I block his reinforcements by sitting on the edge
  7.8: when do the North Korean tanks show up; how do I roll for the 105th; T-34s arrive from the south
  7.9: when do I remove the rocket ships; do LSMRs stay all game; withdrawals
  7.10: what reinforcements does the UN get and when; UN order of appearance
  7.10.1: which UN units come on a fixed turn; what arrives if I never take Inchon
  7.10.2: when does the Army's 7th Division land; when do Marine tanks and artillery arrive; when do the ROK Marines and 7th Marines come
  7.11: what reinforcements do the North Koreans get and when; NKPA order of appearance
  7.12: how do I flip a damaged unit back to full strength; heal or repair a step; spend a replacement point
  7.13: can I bring back dead units; can tanks, artillery or ROK units take replacements; must it be in supply to rebuild
  7.14: how many replacement points do I get; can I save up replacements
  8.1: how many units can be in one hex; stacking limit; how do companies count; do tanks and guns count for stacking; regiments
  8.2: how many ships in one hex; naval stacking limit
  8.3: what happens if I overstack; over the stacking limit; when is stacking checked; penalty for excess
  8.4: can reinforcements overstack when they arrive; arrival hex is already full
  9.1: how does movement work; can I save leftover movement points; can I always move one hex; minimum move; must I move everything; move as a stack
  9.2: can I move through my own units; pass through a full stack
  9.3: can I move through or onto an enemy unit; ship and enemy troops in the same hex
  9.4: how much does it cost to enter hills or a city; hex with two kinds of terrain; cost to cross a stream or minor river
  9.5: can troops cross water or sea; can I exit the map; can ships go on land; who can enter a coast hex
  9.6: how fast on a road; road bonus for tanks; can I move by rail or train; bridge over a stream
  9.7: how do the North Koreans cross the Han; can I use or capture his ferries; when is a ferry destroyed
  9.8: how do I get across the big river; how do I place a UN ferry; can tanks cross the Han; what are engineers for; pontoon bridge; amtracs
  9.9: how far can ships move; can destroyers go in shallow water; sail up the river; where can rocket ships go
  10.1: who can attack; must I be adjacent to attack; who is the attacker
  10.2: do I have to attack adjacent enemies; is combat mandatory; declare all attacks first; order of battles
  10.3: can a unit attack twice; can I attack the same hex again; split one unit's strength
  10.4: can I attack just one unit in a stack; gang up from several hexes; attack two hexes at once; must the whole stack attack
  10.5: how do I calculate the odds; how does combat work; round the ratio; odds above 7 to 1 or below 1 to 4; maximum and minimum odds; which column
  10.6: what does 1/2 mean on the CRT; which number is mine; what is an E result; read the combat table
  10.7: can I retreat instead of taking losses; who chooses which unit takes the hit; stand and lose steps; split a result
  10.8: what does the asterisk or star mean; mandatory loss; can coastal guns retreat
  10.9: who takes losses first; who retreats first when both must
  10.10: how do retreats work; what if I cannot retreat; nowhere to run; retreat across the river, into the sea or off the map
  10.11: which direction do I retreat; who moves the retreating units; can I retreat forward
  10.12: can a stack split up when retreating; retreat to different hexes; retreat would overstack
  10.13: retreated into a hex that is then attacked; do they add to the defence
  10.14: can I move into the hex after I win; how far can I advance; pursuit; follow up; do I have to advance
  10.15: am I forced to advance after a ferry attack or beach assault; mandatory advance
  10.16: can artillery advance after combat; must I enter the vacated hex first; where can I advance
  10.17: can the defender advance; counterattack into the hex when the attacker runs
  10.18: are modifiers cumulative; do bonuses and shifts stack; minimum strength
  10.19: does the attacker's terrain matter; whose terrain counts; attacking out of a city or downhill
  10.19.1: any bonus in clear or open ground; defending in rice paddies
  10.19.2: defence bonus in a city; attacking into Seoul; street fighting; urban column shift
  10.19.3: defence bonus on high ground; attacking uphill; mountain shift
  10.19.4: attacking dug in troops; bonus for trenches or foxholes in combat
  10.19.5: penalty for attacking over a stream or small river; only some attackers cross the creek
  10.19.6: can I attack across the Han or the big river
  10.19.7: can I attack over a North Korean ferry crossing
  10.19.8: assault river crossing by ferry; how many can attack over my ferry; halved across the Han
  10.19.9: attack from Wolmi-do island into Inchon; what does the causeway do
  10.20: fighting while out of supply; is an unsupplied defender halved
  10.21: do tanks give a bonus; tanks with infantry shift; armor alone; both sides have tanks
  10.22: first turn combat bonus; surprise shift for the UN
  10.23: how does PR affect combat; die roll modifier for better troops; whose rating do I use; do I want to roll high or low
  11.1: how often can artillery fire; can guns shoot twice; fire in attack and again in defence; can artillery attack alone
  11.2: how do I add artillery to a battle; can guns help the defender; defensive support; how do I count range
  11.3: does artillery need line of sight or a spotter; guns adjacent to the enemy; artillery attacked alone; do supporting guns take losses; how many guns can support
  11.4: can I shell a hex without attacking; soften up the enemy first; can a barrage kill; bombard the same hex twice
  11.5: how do I roll for shock; how many factors to bombard; what do I need to stun or disrupt a unit
  11.6: does support in a battle cause shock; ten points of fire support in a normal attack
  11.7: what does shock do; can shocked units move or attack; when does the shock marker come off; recover; shocked twice
  11.8: how do ships fire; shore bombardment; can the North Koreans sink or attack my ships; point blank bonus
  11.9: can artillery fire when cut off; unsupplied guns; out of ammo
  12.1: where are the plane counters; do the North Koreans have an air force; who gets aircraft
  12.2: how do air strikes work; can planes help in defence; limit on air in one battle; air range; bomb a hex; Corsairs
  12.3: how much air do I get each turn; do unused air points carry over; what do captured airfields give me
  13.1: who can entrench; can tanks or artillery dig in; where can I fortify
  13.2: what does digging in do; benefit of an IP; can I capture his trenches; does it stay when I leave
  13.3: how long does it take to dig in; how do I build a fort; attacked or moved while digging
  13.4: can I have two IPs in a hex; ran out of improved position markers; rebuild one
  14.1: how does the first turn work; order of the invasion turn; D-day sequence
  14.2: who lands first; how do I take Wolmi-do island; Green Beach; morning wave
  14.3: can the North Koreans move on the first turn; roll to activate; can his tanks move on turn 1
  14.4: can the North Koreans attack or counterattack on the first turn; does PR count on turn 1
  14.5: how many battalions land in the second wave; Red Beach and Blue Beach; can I pick another beach; move after landing
  14.6: what if the beach is defended; amphibious assault fails; marines thrown back to the boats
  14.7: can troops on Wolmi-do help the landing at Inchon; combine land and sea attack
  14.8: can I advance inland after the landing; retreat into the sea on turn 1
  14.9: how many times can ships fire on the first turn; can ships move during the invasion; air on turn 1
  14.10: column shift during the invasion; UN bonus on the first turn
  14.11: when does shock from the invasion wear off; still shocked on turn 2
  14.12: what if the landing fails completely; no marines ashore after the first turn
  15.1: how do I win; what is the objective; can I win without Seoul
  15.2: when is the game over; sudden death; does it end when Seoul falls; last turn
  15.3: how much of Seoul do I need; which hexes count as capturing the capital
  15.4: what gives victory points; how much is Kimpo or Suwon worth; VP for kills
  15.5: how many points is Seoul worth; bonus for taking Seoul early
  15.6: how many points do I need to win; final score; tactical or strategic victory; can it be a draw
  16.1: which optional rules should we use; must we use them all; advanced rules
  16.2: can I parachute the 187th; paratroop jump; scatter or drift; airdrop
  16.3: is there weather; rain, storm or typhoon; bad weather grounds planes
  16.4: can Army and Marines attack together; penalty for mixing divisions; interservice cooperation
  16.5: supply from the beach before I hold Inchon; beachhead supply
  16.6: can planes slow down the 105th; interdiction; delay his tanks with air
  16.7: how do mines work; lay a minefield; stepped on a mine; clear mines with engineers
  16.8: can I look at his stacks; peek under the top counter; hidden units
  17.1: what are the variants; what-if scenarios; balance the game
  17.2: can shore batteries shoot at ships; sink or damage a destroyer; coastal artillery
  17.3: how do the commandos or special forces work; raiders; SAG
  17.4: what does flak do; can AA shoot down planes; anti-aircraft guns
  17.5: what do anti-tank guns do; AT cancels the tank bonus
  17.6: what does the railroad unit do; railway troops
  17.7: make it harder for the UN; North Koreans are warned; free set-up for the 18th Division
  17.8: hardest variant; North Koreans fully ready and fortified at the beaches
pictures:
  2.12: inchon/components/steps
  3.4: inchon/set-up/control
  5.2: inchon/zones/gaps
  5.3: inchon/zones/ring
  5.4: inchon/zones/other-effects
  5.5: inchon/zones/other-effects
  5.8: inchon/zones/other-effects
  6.2: inchon/supply/line
  6.3.1: inchon/supply/line
  6.3.2: inchon/supply/sources
  6.5: inchon/supply/sources
  6.6: inchon/supply/ladder
  7.2: inchon/new-units/port
  7.4: inchon/new-units/port
  7.6: inchon/new-units/rail
  7.7: inchon/new-units/blocked
  7.8: inchon/new-units/tanks
  7.11: inchon/new-units/rail
  8.1: inchon/stacking/limit
  8.2: inchon/stacking/limit
  8.3: inchon/stacking/port
  8.4: inchon/stacking/port
  9.1: inchon/movement/costs
  9.3: inchon/movement/ships
  9.5: inchon/movement/ships
  9.7: inchon/movement/ferries
  9.8: inchon/movement/ferries
  9.9: inchon/movement/ships
  10.1: inchon/odds/shifts
  10.4: inchon/odds/shifts
  10.5: inchon/odds/who
  10.10: inchon/results/repulse
  10.11: inchon/results/repulse
  10.12: inchon/results/crowd
  10.14: inchon/results/pay
  10.17: inchon/results/repulse
  10.19.3: inchon/odds/who
  10.19.6: inchon/odds/rivers
  11.3: inchon/shock/support
  11.4: inchon/shock/bombard
  11.6: inchon/shock/bombard
  12.3: inchon/air/airfields
  13.2: inchon/positions/dig
  13.3: inchon/positions/dig
  14.2: inchon/invasion/morning
  14.5: inchon/invasion/evening
  14.6: inchon/invasion/repulse
  15.3: inchon/victory/seoul
  16.2: inchon/options/airdrop
  16.7: inchon/options/mines
  17.2: inchon/variants/guns
  17.6: inchon/variants/specialists
