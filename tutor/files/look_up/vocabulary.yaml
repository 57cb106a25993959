# Players' words that hold for every game. Model-written. Commas part words and phrases.

# Each line is one idea, however it is said.
alike:
  - stack, pile, heap, tower, same hex, one hex holds, same space, same spot, share a hex, cram, crowd
  - unit, counter, piece, chit, guy, dude, troop, men, soldier, token, block
  - hex, space, square, tile, spot, hexagon
  - zoc, ezoc, zone, zone of control, zones of control, zoi
  - next to, adjacent, beside, touching, neighbour, neighbor, alongside, in contact, next door
  - enemy, opponent, foe, hostile, opposing, other side, other guy
  - friend, friendly, my own, buddy, mate
  - isolated, isolation, unsupplied, out of supply, oos, cut off, surrounded, encircled, pocket, pocketed, no supply, without supply, starve
  - surrounded, encircled, trapped, cornered, boxed in, nowhere, no way out
  - supply, supplies, resupply, logistics, loc, food
  - eliminate, destroy, kill, die off, dies, dead, death, wipe out, wiped, perish, destruction
  - loss, casualty, hit, damage, wound, hurt
  - reduced, flipped, damaged, depleted, weakened, half strength, understrength
  - retreat, fall back, pull back, back up, withdraw, pushed back, run away, flee, back off, retire
  - advance, pursue, pursuit, follow up, chase, move in after, take the hex, vacated, emptied
  - attack, assault, combat, battle, fight, engage
  - fire, shoot, shot
  - defend, defence, defense, defender, defensive
  - move, movement, walk, march, drive, travel
  - mp, movement point, movement allowance, move points, ma
  - odds, ratio
  - through, thru
  - crt, combat table, results table, combat chart
  - drm, modifier, bonus, penalty, mod, benefit, advantage
  - die, dice, roll, d6, throw
  - halve, half, halved, halving
  - round, rounding, fraction, remainder, decimal
  - strength, combat factor, cf, combat value, firepower, strong
  - tank, armor, armour, armored, armoured, t-34, t34, sherman, pershing, patton, abrams, panzer, afv
  - artillery, arty, gun, howitzer, cannon, battery
  - bombard, bombardment, barrage, shell, bomb, pound, strike, airstrike, strafe
  - air, plane, aircraft, airplane, aeroplane, jet, bomber, fighter, airpower, airstrike, aviation, sortie, cas
  - airfield, air base, airbase, airport, airstrip, air strip, runway, aerodrome
  - helicopter, chopper, helo, heli, copter, gunship, apache, cobra, blackhawk, huey
  - ship, boat, navy, naval, fleet, warship, battleship, cruiser, destroyer, vessel
  - paratroop, paratrooper, para, parachute, airborne, airdrop, paradrop, jump, air drop
  - amphibious, landing, invade, invasion, beach, ashore, beachhead, amphib
  - port, harbour, harbor, dock
  - city, town, urban, village, built-up
  - hill, mountain, high ground, ridge, uphill, rugged
  - river, stream, creek
  - sea, ocean, water, offshore
  - lake, reservoir
  - road, highway, expressway, motorway, freeway, trail
  - rail, railroad, railway, train, rr, entrain
  - reinforcement, new unit, new troops, fresh troops, new guys, more troops
  - arrive, arrival, show up, come in, come on, turn up, appear, bring in, bring on
  - replacement, replace, rebuild, repl, bring back, come back, revive, resurrect, heal, restore, respawn
  - dig in, dug in, digging, entrench, entrenchment, trench, foxhole, fortify, fortification, fort, bunker, improved position, hedgehog
  - neutralize, neutralise, neutralization, disrupt, disorganized, disorganised, stunned, shock, suppressed, dg, shaken
  - regroup, rally, recover, wear off, unflip
  - guerrilla, guerilla, gorilla, partisan, irregular, insurgent
  - commando, special forces, sof, spec ops, uw, ranger
  - infiltrate, infiltration, sneak, slip through, slip past
  - win, victory, winner, won, victorious
  - vp, victory point, score
  - set up, setup, set-up, deploy, deployment, starting position, at the start, at start
  - sequence, turn order, order of play, sop, phase order
  - first turn, turn 1, turn one, opening turn, 1st turn, t1
  - control, own, capture, seize, occupy, conquer
  - save, carry over, leftover, left over, unused, unspent, bank, accumulate, spare, stockpile
  - limit, maximum, max, cap, at most, capacity
  - must, have to, mandatory, forced, required, compulsory, obliged, voluntary
  - twice, again, second time, more than once, two times, multiple times
  - alone, by itself, by themselves, lone, on its own, on their own, unescorted
  - split, break down, breakdown, break up, divide, detach
  - recombine, merge, reform, recombination, back together, reassemble
  - range, how far, distance, radius, reach
  - cost, pay, price, spend, expensive
  - cross, across, over the
  - negate, cancel, nullify
  - look at, peek, inspect, examine, hidden, secret, fog of war, hide
  - weather, rain, snow, storm, blizzard, typhoon, mud
  - freeze, frozen, ice, froze
  - nkpa, north korean, nk, kpa, dprk, nork, norks
  - chinese, china, pva, ccf, pla, chicom, manchuria
  - communist, commie, reds, chinese, north korean
  - rok, south korean, sk, roks
  - american, yank, gi, usa, un, allies, allied, united nations
  - british, brit, uk, commonwealth
  - soviet, russia, russian, ussr, stalin
  - marine, usmc, jarhead, leatherneck
  - hq, headquarters
  - dmz, mdl, demarcation line, border
  - nuclear, nuke, atom, atomic
  - chemical, poison gas, nerve gas, gassed, sarin
  - flak, aa, aaa, anti-aircraft, antiaircraft, sam, air defense, air defence
  - infantry, grunt, foot soldier, rifleman, footslogger
  - surprise, off guard, unaware, caught napping
  - bug out, bugout, bugging out, run for it
  - large, big
  - small, little, tiny
  - tie, tied, equal, same total

# What other wargames have, and the words that ask for it. A game's look-up.yaml lists those that it lacks.
mechanics:
  nuclear weapons: nuclear, nuke, atom, atomic, h-bomb, wmd
  chemical weapons: chemical, poison, nerve gas, mustard gas, gas attack, biological, germ, sarin
  helicopters: helicopter, chopper, helo, gunship, medevac
  submarines: submarine, u-boat, torpedo
  leaders: leader counter, leader unit, leader, general counter, commander, officer, leadership
  cards: event card, action card, draw a card, draw cards, play a card, play cards, any cards, there cards, deck, chit pull, random event
  overruns: overrun attack, an overrun, i overrun, overrun rule, there overruns, tanks overrun
  initiative: initiative
  night: night, nighttime, darkness
  morale: morale check, morale roll, panic
  guerrillas: guerrilla, guerilla, partisan
  prisoners: prisoner, pow, refugee, civilian
  fuel: fuel, petrol, gasoline
  facing: unit facing, facing matter, counter facing, flank bonus, flanking bonus, rear attack
  air combat: dogfight, air combat, air to air, air-to-air
  demolitions: demolition, demolish, blow up a bridge, blow a bridge, blow the bridge, blow bridges
  tunnels: tunnel
  missiles: missile, scud, tomahawk, drone, satellite, cyber
  napalm: napalm, flamethrower
  more players: three player, three people, four player, four people, 3 player, 4 player, third player, multiplayer
  solitaire rules: solitaire, play solo, solo mode, solo rules, solo play
  headquarters: hq, headquarters, command range
  breaking down: break down, breakdown
  strategic movement: strategic movement, forced march, force march
  smoke: smoke, smokescreen, sniper, spy, spies
  politics: diplomacy, negotiate, ceasefire, armistice, peace talks, political
  mines: minefield, landmine, land mine, lay mines, sea mines, naval mines, minesweeper, barbed wire
  weather: weather, rain, snow, monsoon, mud, winter
  entrenching: dig in, entrench, foxhole, trench, fortify
  railways: railway, railroad, rail, train
  fog of war: fog of war, hidden movement, dummy, decoy
  zones of control: zoc, zone of control
  artillery: artillery, arty, howitzer
  naval gunfire: battleship, naval gunfire, shore bombardment, warship, naval battle, cruiser
