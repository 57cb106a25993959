# How players ask about each rule, for look-up. Model-written. Semicolons part the phrasings.
lacks: [nuclear weapons, submarines, leaders, cards, overruns, initiative, night, morale, prisoners, fuel, facing, air combat, missiles, napalm, more players, solitaire rules, breaking down, smoke, politics, mines, weather, entrenching, railways, fog of war]
asked:
  2.1: what do the map symbols mean; where is the terrain chart; does this feature do anything
  2.11: do empty cities defend themselves; where are the militia counters
  2.12: what is the DMZ or MDL; the border line; fortifications on the frontier
  2.2: what do the numbers on the counter mean; number in parentheses; which colour is who
  2.21: what does the v mean; what is a UW unit; which units are airmobile; special forces
  2.22: what is this symbol; unit types; which are tanks
  2.23: what do the Xs mean; is this a division or a brigade
  2.3: how big is a hex; how long is a turn in real time
  3: what order are the phases; turn order; who goes first; how many turns; what happens next; when does the South react
  4: how far can I move; can I always move one hex; minimum move; save leftover points; how does movement work
  4.1: cost to enter mountains or rough; cost to cross a river; which column of the terrain chart
  4.2: how fast does a corps move; speed of a loaded corps
  4.3: can tanks go into mountains; impassable hex; off-road in forbidden terrain
  4.4: road movement rate; highway; can I blow up a bridge; crossing a river by bridge
  4.5: are there ZOCs; do I have to stop next to the enemy; can I walk right past him; move through enemy units
  5: how many units fit in a hex; when is stacking checked; what happens if I overstack; move through my own full hex
  5.1: how many North Korean units in one hex; stacking limit for the North
  5.2: how many units fit in a corps; how do the holding boxes work; put units in or take them out of a corps HQ
  5.3: how many US or ROK units in one hex; stacking limit for the South; do helicopters count for stacking
  5.4: does it matter which unit is on top; when can I rearrange or shuffle a stack
  6: when do I check supply; cut off in the middle of combat
  6.1: how do I trace supply; how far from a road can I be; what blocks a supply line
  6.2: what counts as a supply source; enemy captured my source
  6.21: where do the North Koreans get supply; Pyongyang; north map edge
  6.22: where does the South get supply; can a captured port supply me; Seoul and Pusan
  6.3: what is the penalty for being out of supply; do isolated units die or starve; do commandos need supply; surrounded
  6.4: other ways to supply a cut off South unit
  6.41: can I airdrop supplies to surrounded troops; resupply by plane; does it cost air points
  6.42: how do helicopters get supply; can choppers supply troops
  6.43: supply marines over the beach; beachhead supply from the fleet
  7: do I have to attack; can a unit attack twice; attack the same hex again; attack two hexes at once; pick one unit in a stack; gang up
  7.1: can tanks attack into mountains; attack across the sea or a long bridge
  7.2: how do I calculate the odds; how does combat work; round the ratio; minimum and maximum odds; how does terrain help the defender; which column
  7.3: what modifies combat; do I want to roll high or low
  7.31: how do I round halves; halved twice; quartered; fractions
  7.311: penalty for attacking across a river or the DMZ; attack over a bridge; attacking while out of supply
  7.312: when is the defender halved; defending out of supply or gassed
  7.32: penalty for attacking a city; die roll modifiers; town defence bonus
  7.33: do tanks get a bonus against infantry; armor modifier; type matrix; which unit leads
  7.4: can artillery attack alone; guns caught by themselves; number in parentheses
  7.5: what does EX, AX, AE, AR, DE or D2 mean; how does an exchange work; who picks the losses; CRT results; step losses
  7.6: how does artillery support work; what range do guns have; where must artillery be to help
  7.61: who commits support first; how much does artillery add
  7.62: artillery adjacent to the target; do guns in the attack take losses
  7.63: does supporting artillery retreat or die; can I lose guns in an exchange
  7.64: how many times can artillery fire; support several battles; how many guns in one attack
  7.7: which way do I retreat; what if I cannot retreat; surrounded with nowhere to run; retreat across a river; retreat through an enemy hex; who moves the loser
  7.71: retreated into a hex that is then attacked; do they add to the defence
  7.72: retreat into a full hex; bump or push my own units; retreat would overstack
  7.8: can I move into the hex after winning; must I advance; can the defender advance
  7.81: can units that did not fight advance; follow-on forces; exploit a breakthrough
  7.82: how many hexes can I advance or pursue; after eliminating the defender
  7.83: where can I go when advancing; advance across a river; must I enter the vacated hex first
  8: does the North have an air force; can I save air points; do planes carry over; air range
  8.1: how much air do I get
  8.12: how do I roll for air points; how many planes this turn
  8.13: what happens when I lose an airfield; why capture air bases
  8.2: what can planes do; when do I split or allocate air points
  8.21: how many air points in one battle or hex; maximum air
  8.22: how do planes help in a battle; CAS; air support on defence
  8.23: what is JAAT; Apache and A-10 bonus; helicopters with air support
  8.24: can planes kill a unit by themselves; air strike; bomb an enemy stack or corps
  9: what can helicopters do
  9.1: how far can choppers fly; reaction move; helicopter range over North Korea
  9.2: can helicopters be shot down; flak, SAMs and AA; fly over enemy units
  9.3: can choppers carry troops; airlift infantry by helicopter; pick up and drop off; air assault
  9.4: can helicopters attack or be attacked; how do choppers retreat; gunships
  10: who controls an airfield; how many airlifts a turn
  10.1: fly a unit between airfields; airlift; move after flying
  10.2: how do paratroops drop; where can the 82nd jump; parachute landing terrain
  10.21: can paratroopers move or attack after the jump; are they in supply
  10.22: can a unit jump twice; how many paradrops a turn
  11: what can the navy do; does the North have ships
  11.1: who controls a port or harbour; capture a port
  11.2: land special forces on the coast; South commando raid
  11.3: who can make an amphibious invasion; where can marines land; which beaches
  11.31: when can I first invade by sea; why can I not land yet
  11.32: landing capacity with the 9th MEB
  11.33: how many marines can land at once; ROK marine landing capacity
  11.34: largest landing; capacity once the 5th MEB is here
  11.35: how do I launch an invasion; what is the At Sea box; how long can marines stay afloat
  11.351: landing on an empty beach; move inland after landing
  11.352: landing on a defended beach; amphibious assault fails
  11.4: can I pull troops out by sea; rescue from the coast
  11.41: how do I evacuate marines; where do evacuated units go
  11.42: how many can I evacuate a turn; evacuate and land in the same turn
  11.5: ship units from port to port; sealift; move tanks by boat
  11.6: where can the fleet go; battleship in shallow water
  11.61: how far does the ship move; enemy enters my ship's hex
  11.62: naval gunfire; shore bombardment; can the battleship be sunk; two sides of the ship counter
  12: how does infiltration work; what do North Korean commandos or special forces do
  12.1: how do the tunnels work; go under the DMZ
  12.11: can commandos overstack at the start; where do tunnel units set up
  12.12: how do I send a commando through a tunnel; where must it start
  12.13: what if the tunnel roll fails or succeeds; who can the tunneller attack
  12.131: is the tunnel commando halved by the DMZ
  12.132: can defenders retreat from a tunnelled hex; commando on top of my stack
  12.133: does a tunnel commando cut supply
  12.134: what happens to the commando if the attack fails; defenders still there
  12.14: can I tunnel the same hex twice; how many commandos in a tunnel
  12.2: what does the river commando do; sneak across a river
  12.3: North Korean amphibious commandos; how many can go by boat
  12.31: how do North marines land on the coast; roll for sea infiltration
  12.32: reinforce a port that commandos took; second wave by sea
  12.4: can the North drop paratroops; AN-2 range; North Korean airdrop
  12.5: place recon units behind the lines before the war; sleeper agents on turn 1
  13: how strong is a city's militia; built-in garrison
  13.1: can I walk into an empty enemy city; does militia come back; does it count for stacking
  13.2: does militia add to the defence; can militia attack or retreat; how do I kill it
  14: which units have special rules
  14.1: how does artillery defend; guns alone in a hex
  14.2: can a corps HQ support attacks; empty corps attacked
  14.3: what do combined arms brigades do; plus one bonus
  14.4: how do I use gas; chemical weapons; nerve agent; who can gas and how often
  14.5: what does the R on a counter mean; can reserves move
  15: can dead units come back; can US or North units be rebuilt; what is the back of the counter
  15.1: which destroyed divisions return; killed while surrounded or out of supply
  15.2: how long until a dead division comes back
  15.3: where do rebuilt divisions appear
  16: when do reinforcements come on; can new units move and attack at once; can I delay them
  16.1: where do American reinforcements arrive; 82nd Airborne entry; prepositioned marines
  16.2: when do the US Marines show up; random arrival
  16.21: when do I get the navy and the first marines
  16.22: when does the 3rd Marine Division arrive
  16.3: where do North Korean reinforcements enter; entry hex blocked
  17: how many scenarios are there
  17.1: how do we set up; who sets up first; stacking at the start
  17.11: where does the South set up; what do the letters A, B and C mean; ROK deployment
  17.12: where does the North set up; North Korean deployment
  17.2: what is special about the first turn; surprise attack
  17.21: can reserves move on the first turn
  17.22: can I paradrop or invade on the first turn
  17.23: can helicopters react on the first turn
  17.24: what do I roll for on the first turn
  17.3: how do I win; victory conditions; does taking Seoul win; when does the game end; which cities count; draw
  17.4: which scenario should we play; pick one at random
  17.41: the standard game; first scenario
  17.42: US troops withdrawn before the war
  17.43: play without the Americans; South alone
  17.44: limited US help; Pacific forces only
  17.45: full American commitment; most US reinforcements
pictures:
  2.1: korea95/components/tour
  2.3: korea95/components/tour
  4: korea95/movement/costs
  4.1: korea95/movement/costs
  4.3: korea95/movement/costs
  4.4: korea95/movement/costs
  4.5: korea95/movement/costs
  5.1: korea95/stacking/box
  5.2: korea95/stacking/box
  5.3: korea95/stacking/limits
  6.1: korea95/supply/line
  6.21: korea95/supply/sources
  6.22: korea95/supply/line
  6.42: korea95/supply/special
  6.43: korea95/supply/special
  7: korea95/odds/example
  7.7: korea95/retreats/sieve
  7.72: korea95/retreats/displace
  7.82: korea95/advances/limits
  7.83: korea95/advances/limits
  8.24: korea95/air/interdiction
  9.1: korea95/helicopters/lift
  9.2: korea95/helicopters/fire
  9.3: korea95/helicopters/lift
  10.1: korea95/airlift/transport
  10.2: korea95/airlift/assault
  10.21: korea95/airlift/assault
  11.2: korea95/naval/raid
  11.3: korea95/naval/landing
  11.351: korea95/naval/landing
  11.352: korea95/naval/opposed
  11.41: korea95/naval/leaving
  11.61: korea95/naval/guns
  12.1: korea95/infiltration/tunnel
  12.132: korea95/infiltration/tunnel
  12.2: korea95/infiltration/sea
  12.3: korea95/infiltration/sea
  12.4: korea95/infiltration/air
  12.5: korea95/infiltration/air
  13.1: korea95/militia/back
  13.2: korea95/militia/empty
  15.1: korea95/replacements/who
  15.3: korea95/replacements/entry
  16.1: korea95/reinforcements/pusan
  16.2: korea95/reinforcements/example-16-2
  16.21: korea95/reinforcements/example-16-2
  16.3: korea95/reinforcements/north
  17.1: korea95/victory/set-up
  17.3: korea95/victory/count
