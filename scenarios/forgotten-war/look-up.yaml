# How players ask about each rule, for look-up. Model-written. Semicolons part the phrasings.
lacks: [chemical weapons, helicopters, submarines, leaders, cards, morale, prisoners, facing, tunnels, missiles, napalm, solitaire rules, smoke, mines]
asked:
  1.1: how do the maps fit together; how do I read hex numbers; map errata
  1.1a: hex with two terrain types; which terrain counts
  1.1b: do I convert captured rail; gauge; double track
  1.1c: where is the 38th Parallel; where does China or Manchuria start
  1.1d: how do planes from Japan enter the map; range from Japan; numbers along the coast
  1.1e: where do ships enter the map
  1.1f: how many turns in a month; how long is a turn; calendar
  1.1g: can I cross a lake or reservoir; walk over the ice; tanks on a frozen lake
  1.1h: can ships sail round the bottom of the map to the other coast; coastal hexes
  1.1i: can I cross the thick black hexside; blocked mountain ridge; supply over an impassable hexside
  1.2: how do I roll for weather; can planes fly this turn; grounded; rain, mud or snow
  1.2a: when do rivers freeze or thaw; winter ice
  1.3: which units are engineers; who can build or bridge
  1.4: who controls which nations; British and Turks; Russians; do truck colours matter
  1.5: how do I control a victory line; must I garrison the hexes
  1.5a: sudden death; instant win; conquer all Korea
  1.5b: how do I win the campaign; victory levels; who wins at the end; draw
  1.6: shorter campaign; end early in December
  1.7: can I blow up or demolish my own port or airfield; scorched earth
  1.8: play without the north map; small table
  1.9: how much shipping does a replacement take; transport cost of a Pax
  1.10: why keep divisions near Pusan; what if the North Koreans pull back from the perimeter
  2.1: can North Korean or Chinese planes hip shoot
  2.2: where do the Communists trace supply to; is Pyongyang a source; can the North use ports
  2.3: can North Koreans and Chinese cooperate or work together
  2.3a: can Chinese use North Korean replacements; shared Pax
  2.3b: can a North Korean HQ supply Chinese units; can a Chinese HQ throw to North Koreans
  2.3c: can Chinese spot for North Korean artillery; observer
  2.4: where do Communist reinforcements enter; where do MiGs arrive
  2.4a: how many replacements do the Communists get
  2.4b: where can North Koreans or Chinese rebuild dead units
  2.5: when do the Chinese come in; what triggers Chinese intervention; crossing the Yalu
  2.5a: which units are in the Chinese intervention; earliest entry
  2.5b: can I delay China's entry; what do I gain by waiting
  2.5c: how far into Korea can the Chinese set up; sneak in behind the UN
  2.5d: what happens to Chinese reinforcements and supply before entry
  2.6: Communist bonus to go first
  2.6a: initiative bonus near Pusan
  2.6b: initiative bonus when the Chinese attack; UN north of the parallel
  2.7: is China off limits
  2.7a: can UN troops cross the Yalu into Manchuria; North Koreans flee into China; shell across the border
  2.7b: can I bomb China or Manchurian airfields; MiG Alley; can MiGs based in China fly missions
  2.8: can I capture porters or wagons; coolies; what do porters do
  2.9: can a Chinese HQ supply another army group; Army HQ or Army Group HQ
  2.10: Communist supply when not using the north map
  3.1: what is special about UN planes
  3.1a: UN air interdiction bonus; two trainbusting markers
  3.1b: which UN planes can hip shoot; Air Force hip shoots; Corsairs with Marine spotter
  3.2: where does the UN trace supply to; how much supply do the Americans get; is Pusan or Seoul a source
  3.3: where do UN or ROK reinforcements enter
  3.3a: how many replacements does the UN get; can ROK Pax rebuild Americans
  3.3b: where can the UN rebuild dead units
  3.4: can a South Korean HQ supply Americans; can ROKs spot for US artillery
  3.4a: whose action rating when Americans stack with South Koreans; penalty for mixing
  3.5: what are FEC units; when do weak US regiments upgrade; swap counters
  3.6: what can I do in the Japan box; are units in Japan supplied; get troops to Korea
  3.7: how does sea transport work
  3.7a: how long can units stay afloat; are units at sea supplied; can ships return to the box
  3.7b: how much can I ship each turn; sea cap; can I save shipping; sealift from Japan
  3.8: how do I make an amphibious invasion; Inchon-style landing; mixed result; tides
  3.8a: where do I load landing craft; how far ahead must I prepare an invasion
  3.8b: can I hide my invasion force; secret Sea Box; random arrival of landing craft
  3.9: what does the battleship Missouri do; what is an SAG
  3.10: how many planes on a carrier; can Air Force planes land on carriers
  4.1: bomb Communist supply lines; what is the Interdiction Box; strategic bombing
  4.2: options for Chinese entry
  4.2a: Chinese enter on the real date
  4.2b: roll for Chinese intervention; random entry
  4.3: lift the ban on bombing China; let MiGs move into Korea
  4.4: assign planes to one division; Air Force close support option
  4.5: can I rebuild T-34s; replace dead North Korean armor
  4.6: extra aircraft carrier option
  4.7: can I use nukes; drop the atom bomb; how many A-bombs
  4.7a: what does a nuke do to a hex; radiation; fallout; mushroom cloud
  4.7b: what do the Russians do if I go nuclear; penalty for nukes; Stalin retaliates
  4.8: more Russian help; option to help the Communists
  4.9: stronger Americans at the start; option to help the UN
  4.10: more planes for both sides in 1951; escalation
  4.11: do I get anything for capturing a city; free replacement
  4.12: score points instead of lines; VP option
  4.13: does the North Korean tank division have a truck
  4.14: night shipping; transport option; limits on strat mode
  4.15: rougher terrain option; make hills harder
  4.16: partial flying weather option
  4.17: can cut off North Koreans break out
  5.1: full campaign; grand campaign length; whole war
  5.2: opening scenario; June invasion victory conditions
  5.3: how do I win the Naktong scenario; small learning scenario
  5.4: campaign starting in August at Pusan
  5.5: short Inchon landing scenario; how do I win it
  5.6: campaign starting with the Inchon landing
  5.7: how do I win Chosin; frozen Chosin Marines scenario
  5.8: short Chinese attack scenario; how do I win it
  5.9: campaign starting in November with the Chinese attack
  5.10: campaign starting in January with Ridgway
  5.11: campaign starting in February; fourth phase
  5.12: how do I win Ripper; March scenario
  5.13: how do I win the spring offensive; April scenario
  OCS 2.2: who goes first; double turn; roll for initiative; tie
  OCS 2.3: sequence of play; what order are the phases; when do markers come off; what happens next
  OCS 3.1: what do the numbers on the counter mean; red, white or black movement number; what is AR
  OCS 3.2: yellow or red background; strength in brackets; armor or mech; independent unit
  OCS 3.3: do trucks or dumps defend a hex
  OCS 4.2: round up or down; fractions
  OCS 4.4: which units can attack; zero strength
  OCS 4.5: who has a ZOC; do I have to stop next to the enemy; can infantry or tanks walk past
  OCS 4.5a: what does an enemy ZOC block; trucks next to the enemy
  OCS 4.5b: does my own unit cancel a ZOC
  OCS 4.6: what is an RE; how big is a battalion or division
  OCS 4.7: how much does a unit weigh for rail or ship; transport equivalents
  OCS 4.8: how many units in one hex; stacking limit; overstacked
  OCS 4.9: can I look at his stacks; fog of war; peek
  OCS 5.2: what are the modes; two sides of the counter
  OCS 5.4: when can I flip a unit or switch mode
  OCS 5.5: what is the front side for
  OCS 5.6: what is the back side for; can I attack in move mode
  OCS 5.7: how do reserves work; when can I release a reserve
  OCS 5.8: strategic movement; double speed; forced march
  OCS 5.9: what does an exploit marker let me do
  OCS 5.10: what does DG do; how do I recover from disruption
  OCS 6.1: how does movement work; can I always move one hex; save leftover points
  OCS 6.2: cost of mountains, rivers and roads; can tanks go off road
  OCS 7.0: can I move in his turn; react to an attack
  OCS 8.0: attack while moving; how does an overrun work
  OCS 8.1: what does an overrun cost; overrun across a river or into hills; overrun twice
  OCS 9.1: do I have to attack; attack the same hex twice; attack one unit in a stack; gang up
  OCS 9.2: how does combat work; combat procedure
  OCS 9.3: which row of the CRT; what is close terrain
  OCS 9.4: attacking across a river; are tanks doubled in the open; defence bonus in mountains or cities
  OCS 9.4e: what do AT effects do; tanks against tanks; bazookas
  OCS 9.5: can I attack without supply; defend with no ammo
  OCS 9.6: whose action rating do I use; troop quality modifier
  OCS 9.7: how do I calculate the odds; round the ratio; which column
  OCS 9.8: how does the surprise roll work; column shift
  OCS 9.9: what modifies the combat dice
  OCS 9.10: what does Ao1 or DL1o2 mean; can I retreat instead of losing steps; options
  OCS 9.11: who takes the first loss; is a damaged division weaker; spread the hits
  OCS 9.12: which way do I retreat; cannot retreat; advance after combat
  OCS 9.12e: retreat through an enemy ZOC; surrounded
  OCS 9.13: what does the e result mean; how do I get to exploit
  OCS 9.14: can I capture his supply dump or trucks; loot
  OCS 9.14f: what happens to planes when their airfield is overrun
  OCS 10.0: how does artillery bombardment work; do I need a spotter; shell a hex twice
  OCS 10.0a: barrage column modifiers; density; no spotter penalty
  OCS 10.0c: bomb an airfield or harbour; destroy planes on the ground
  OCS 10.1: what does it cost to fire artillery; gun range; ammo
  OCS 11.0: who can move again after combat; second move
  OCS 12.1: what is an SP or a T; how many tokens in a point; make change
  OCS 12.2: can I truck supply after railing it; leapfrogging
  OCS 12.3: how far can an HQ throw supply; how close to a dump must I be
  OCS 12.4: how much supply does an attack or defence cost; ammo
  OCS 12.5: do tanks need gas to move; how do I pay for fuel; petrol
  OCS 12.6: how do I check supply; trace to a railway; am I in supply
  OCS 12.6c: feed cut off units from a dump; live off supply points
  OCS 12.7: what is a truck or wagon extender
  OCS 12.8: do surrounded units starve or die; penalty for being cut off
  OCS 12.8e: can trapped units escape a pocket
  OCS 12.10: what do Low and Exhausted mean; fight with no SP nearby; restock internals
  OCS 12.11: destroy my own supplies before he captures them
  OCS 13.1: what does an HQ do; HQ attacked alone
  OCS 13.2: how do trucks and wagons work; load and unload; organic trucks
  OCS 13.3: move by train; rail capacity
  OCS 13.3c: where can I get off the train; railhead
  OCS 13.4: how do guns defend; move and shoot
  OCS 13.5: bring back dead units; restore lost steps; what are Pax and Eq
  OCS 13.6: can I delay reinforcements; can new units overstack
  OCS 13.7: what are division markers for; keep a stack off the map
  OCS 13.8: build a bridge; what can engineers do
  OCS 13.9: merge two damaged divisions
  OCS 14.1: active and inactive planes; how often can aircraft fly
  OCS 14.2: how many planes in a mission or at a base; air stacking
  OCS 14.3: how do dogfights work; Sabres against MiGs; shoot down planes
  OCS 14.4: anti-aircraft fire; AA roll
  OCS 14.5: can my fighters intercept; CAP
  OCS 14.6: attack enemy fighters over their base; air superiority
  OCS 14.7: how do air strikes work; what is a hip shoot; bomb troops; close air support
  OCS 14.8: air interdiction; slow enemy movement; bomb the railway
  OCS 14.9: fly in supply or troops; airlift
  OCS 14.10: paratroop drop; parachute supplies; 187th jump
  OCS 14.11: move planes to another airfield; transfer or rebase
  OCS 15.1: how do I reactivate planes; cost to rearm
  OCS 15.3: build or upgrade an airfield
  OCS 16.0: how do I dig in; forts, trenches and entrenchments
  OCS 18.1: how far do ships move
  OCS 18.2: how do aircraft carriers refit planes
  OCS 18.3: shore bombardment; battleship shells the coast
  OCS 18.3c: can planes attack ships; bomb the fleet
  OCS 18.3d: how do I sink a ship
  OCS 18.4: what does an LST do; make a port on the beach
  OCS 18.5: landing on an empty beach; move after landing
  OCS 18.6: landing on a defended beach; opposed amphibious assault
  OCS 19.0: how much can a port unload; harbour capacity; damaged port repair
  OCS 20.0: split a regiment off a division; detach a step
pictures:
  1.1d: forgotten-war/booklet/air/sanctuary
  1.1g: forgotten-war/booklet/weather/water
  1.1i: forgotten-war/booklet/map/costs
  1.5b: forgotten-war/booklet/victory/at-the-end
  2.2: forgotten-war/booklet/red-supply/sources
  2.5c: forgotten-war/booklet/china/choice
  2.7a: forgotten-war/booklet/china/border
  2.7b: forgotten-war/booklet/air/sanctuary
  3.2: forgotten-war/booklet/shipping/sources
  3.7b: forgotten-war/booklet/shipping/turn
  3.8: forgotten-war/booklet/landings/ashore
  4.7a: forgotten-war/booklet/wider/nuclear-on
  4.11: forgotten-war/booklet/options/streets-on
  OCS 4.5: forgotten-war/ocs-movement/zones
  OCS 4.5a: forgotten-war/ocs-movement/zones
  OCS 4.5b: forgotten-war/ocs-movement/zones
  OCS 4.8: forgotten-war/ocs-movement/stacking
  OCS 6.1: forgotten-war/ocs-movement/terrain
  OCS 6.2: forgotten-war/ocs-movement/terrain
  OCS 8.0: forgotten-war/ocs-reserves/gamble
  OCS 9.1: forgotten-war/ocs-combat/surprise
  OCS 9.11: forgotten-war/ocs-losses/options
  OCS 9.12: forgotten-war/ocs-losses/options
  OCS 9.12e: forgotten-war/ocs-losses/retreat
  OCS 9.14: forgotten-war/ocs-reserves/overrun
  OCS 9.14f: forgotten-war/ocs-air/capture
  OCS 10.0: forgotten-war/ocs-barrage/guns
  OCS 10.0a: forgotten-war/ocs-barrage/guns
  OCS 10.0c: forgotten-war/ocs-air/raid
  OCS 10.1: forgotten-war/ocs-barrage/guns
  OCS 12.3: forgotten-war/ocs-supply/refill
  OCS 12.4: forgotten-war/ocs-supply/stocks
  OCS 12.5: forgotten-war/ocs-supply/fuel
  OCS 12.6c: forgotten-war/ocs-trace/pocket
  OCS 12.8: forgotten-war/ocs-trace/pocket
  OCS 12.8e: forgotten-war/ocs-trace/breakout
  OCS 12.10: forgotten-war/ocs-supply/refill
  OCS 12.11: forgotten-war/ocs-hauling/trucks
  OCS 13.3: forgotten-war/ocs-hauling/rail
  OCS 13.3c: forgotten-war/ocs-trace/line
  OCS 13.5: forgotten-war/ocs-losses/rebuild
  OCS 13.8: forgotten-war/ocs-hauling/building
  OCS 14.4: forgotten-war/ocs-barrage/air
  OCS 14.7: forgotten-war/ocs-barrage/intercept
  OCS 14.8: forgotten-war/booklet/air/delay
  OCS 14.9: forgotten-war/ocs-air-cargo/troops
  OCS 14.10: forgotten-war/ocs-air-cargo/jump
  OCS 15.1: forgotten-war/ocs-barrage/air
  OCS 15.3: forgotten-war/ocs-hauling/building
  OCS 16.0: forgotten-war/ocs-hauling/building
  OCS 18.3c: forgotten-war/booklet/landings/raid
  OCS 18.5: forgotten-war/booklet/landings/waves
  OCS 18.6: forgotten-war/booklet/landings/storm
  OCS 19.0: forgotten-war/ocs-hauling/ports
