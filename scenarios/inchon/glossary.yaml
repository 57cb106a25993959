# Inchon's terms. `also` holds abbreviations and other spellings; `rules` starts with the one to read first.
format: 1
game: inchon
terms:
  - term: Advance after combat
    also: [advance, advancing]
    meaning: A free move by the winners into the hex that the losers left.
    rules: [10.14, 10.15, 10.16, 10.17]

  - term: Air force
    also: [AF]
    meaning: NKPA airfield troops, who fight on foot.
    rules: [2.7.2, 8.1]

  - term: Air point
    also: [AP, air power, air support, aircraft, planes]
    meaning: One factor of UN fire from aircraft, usable anywhere on the map.
    rules: [12.2, 12.3]

  - term: Airborne
    also: [187th, paratroops, airdrop]
    meaning: The US 187th Regiment, which flies in to a captured airfield or, as an option, drops by parachute.
    rules: [7.4, 16.2]

  - term: Airfield
    also: [Kimpo, Suwon Airfield]
    meaning: "Kimpo (2505) or Suwon (3327): worth supply, air points and victory points to the UN."
    rules: [6.3.1, 7.4, 12.3, 15.4]

  - term: Anti-aircraft
    also: [AA, anti-air, flak]
    meaning: NKPA guns that cancel a few air points, in a variant.
    rules: [17.4]

  - term: Anti-tank
    also: [AT]
    meaning: NKPA guns that can deny UN tanks their combined-arms shift, in a variant.
    rules: [17.5]

  - term: Armor
    also: [Arm, armour, armored, tank]
    meaning: Tank units, which are mechanized and give combined arms when stacked with infantry.
    rules: [2.7.1, 10.21]

  - term: Artillery
    also: [Arty, gun]
    meaning: A ground unit with a range, which can fire into a battle from a distance.
    rules: [11.1, 11.2, 11.3]

  - term: Attacker
    also: [phasing side]
    meaning: The side whose Combat Phase it is; the other side is the defender.
    rules: [10.1]

  - term: Battalion
    also: [Bn, II]
    meaning: The usual size of unit; three fill a hex.
    rules: [2.6, 8.1]

  - term: Battery
    also: [Batt]
    meaning: A small artillery unit, such as each of the 918th's three.
    rules: [3.2]

  - term: Battleship
    also: [BB, Missouri]
    meaning: The Missouri, which joins the UN fleet on turn 5.
    rules: [7.5, 9.9]

  - term: Beach
    also: [Green Beach, Red Beach, Blue Beach]
    meaning: "A landing hex of turn 1: Green (1510), Red (1610) or Blue (1710)."
    rules: [14.2, 14.5]

  - term: Bombardment
    also: [bombard, barrage, shelling]
    meaning: Fire on a hex by guns, ships or aircraft alone, which can shock units but costs them no steps.
    rules: [11.4, 11.5]

  - term: Brigade
    also: [Bde]
    meaning: A formation of several battalions, smaller than a division.
    rules: [7.11]

  - term: Capital Division
    also: [C]
    meaning: The South Korean division whose 17th Regiment joins the UN late.
    rules: [2.5, 16.4]

  - term: Capitol
    also: [ROK Capital hex]
    meaning: Hex 3104, which the UN must hold to control Seoul.
    rules: [15.3]

  - term: Causeway
    meaning: The hexside that joins Wolmi-do (1510) to Inchon (1610); attacks across it are halved.
    rules: [10.19.9]

  - term: Coastal artillery
    also: [918th, coastal guns]
    meaning: Three NKPA batteries near Inchon that can neither move nor retreat.
    rules: [10.8, 17.2]

  - term: Coastal hex
    also: [coast]
    meaning: A hex with both land and sea, open to ground units and ships.
    rules: [9.3, 9.5]

  - term: Column shift
    also: [shift, odds shift]
    meaning: A move of the odds by whole columns of the combat table, such as 3:1 to 2:1.
    rules: [10.5, 10.19.2, 10.19.3, 10.21, 10.22]

  - term: Combat factor
    also: [CF, strength, combat strength]
    meaning: "A unit's fighting strength: the first number on its counter."
    rules: [2.8, 10.5]

  - term: Combat Results Table
    also: [CRT, combat table]
    meaning: The chart that turns odds and a die roll into a battle's result.
    rules: [10.5, 10.6]

  - term: Combined arms
    meaning: A one-column bonus for unshocked armor stacked with infantry.
    rules: [10.21]

  - term: Company
    also: [Co, I]
    meaning: A small unit that takes a third of a battalion's room in a hex.
    rules: [2.6, 8.1]

  - term: Control
    also: [hex control, controlled, capture]
    meaning: A hex belongs to the side whose ground unit was last in it, and at first to the NKPA.
    rules: [3.4, 5.8]

  - term: Counter
    also: [unit, piece]
    meaning: "A playing piece: a body of troops or a ship, as opposed to a marker."
    rules: [2.3]

  - term: Cruiser
    also: [CL, CA, light cruiser, heavy cruiser]
    meaning: A light (CL) or heavy (CA) UN gun ship, which needs deep sea.
    rules: [3.3, 9.9, 11.8]

  - term: Deep sea
    also: [deep water]
    meaning: Water that any ship may enter.
    rules: [9.9]

  - term: Defender
    also: [defence, defense]
    meaning: "The side being attacked: the one whose Combat Phase it is not."
    rules: [10.1, 10.9]

  - term: Destroyer
    also: [DD, OD]
    meaning: A small UN gun ship, which needs deep sea.
    rules: [3.3, 9.9, 11.8]

  - term: Die roll modifier
    also: [DRM, modifier]
    meaning: A number added to a die roll; in a battle, minus helps the attacker.
    rules: [10.23, 10.19.5, 11.5]

  - term: Division
    also: [Div]
    meaning: A large formation of several regiments.
    rules: [16.4, 7.8]

  - term: Eliminated
    also: [E, elimination, destroyed, dead pile]
    meaning: Taken off the map for good; a result of E does this to all of a side's units in the battle.
    rules: [2.12, 10.6]

  - term: Enemy zone of control
    also: [EZOC, enemy zone]
    meaning: "A hex in an enemy unit's zone: it stops movement and blocks supply lines and retreats."
    rules: [5.3, 5.4, 5.5, 5.6]

  - term: Engineer
    also: [Eng]
    meaning: A UN unit that lets mechanized units use a ferry, and helps against mines.
    rules: [9.8, 16.7]

  - term: Ferry
    also: [ferries, river crossing]
    meaning: "The only way over the Han: the NKPA has three fixed ones and the UN two movable ones."
    rules: [9.7, 9.8, 10.19.7, 10.19.8]

  - term: Fire support
    also: [support, combat support]
    meaning: Factors that guns, ships or aircraft add to one side of a battle.
    rules: [11.2, 11.6, 12.2]

  - term: Fog of war
    also: [hidden units]
    meaning: An option that forbids looking through enemy stacks.
    rules: [16.8]

  - term: Halving
    also: [halved, halve, half]
    meaning: Dividing by two and dropping the fraction, but never to less than 1.
    rules: [6.8, 6.7, 11.7, 10.19.8, 10.19.9]

  - term: Han River
    also: [Han, major river]
    meaning: "The great river before Seoul: it blocks zones, and blocks movement, supply and attacks except at ferries."
    rules: [5.2, 6.2, 9.7, 10.19.6]

  - term: Hex
    also: [hexagon, hex number]
    meaning: One space of the map, a mile across, numbered by column and then row.
    rules: [2.2]

  - term: Hexside
    meaning: The border between two hexes, where rivers and ferries lie.
    rules: [5.2, 9.5, 10.19]

  - term: Hill
    also: [hills]
    meaning: High ground, worth one column to its defender.
    rules: [9.4, 10.19.3]

  - term: Impassable
    also: [prohibited terrain, all-sea, all-land]
    meaning: "Closed to a unit: open sea to troops, dry land to ships."
    rules: [9.5]

  - term: Improved position
    also: [IP, entrenchment, dig in, dug in, fortification]
    meaning: Fieldworks that take two turns to build and give defenders 2 strength and 1 proficiency.
    rules: [13.2, 13.1, 13.3, 13.4, 10.19.4]

  - term: Inchon
    also: [Incheon]
    meaning: The port in hex 1610, where UN supply and reinforcements come ashore.
    rules: [6.3.1, 7.3]

  - term: Infantry
    also: [Inf, Rif, rifle]
    meaning: Foot soldiers, the commonest type of unit.
    rules: [2.7.2, 7.13, 10.21]

  - term: Invasion Turn
    also: [turn 1, first turn, invasion]
    meaning: The first turn, with its own sequence of two landings.
    rules: [14.1, 14.10]

  - term: Line of sight
    also: [LOS]
    meaning: A clear straight line from gun to target, needed only by coastal guns firing on ships.
    rules: [17.2, 11.3]

  - term: LSMR
    also: [rocket ship]
    meaning: "A UN landing ship armed with rockets: the only ship that can enter shallow sea."
    rules: [9.9, 7.9, 14.9]

  - term: LST
    also: [landing ship]
    meaning: A tank landing ship; as an option these supply one coastal hex.
    rules: [16.5]

  - term: Marines
    also: [Mar, USMC]
    meaning: Infantry trained to land from the sea; the US Marines make the invasion.
    rules: [14.2, 14.5, 16.4]

  - term: Marker
    meaning: A counter that records a state, such as shock, and is not a unit.
    rules: [2.12]

  - term: Mechanized
    also: [mech, mechanised]
    meaning: "Moving by vehicle: armor, mechanized infantry and self-propelled artillery."
    rules: [2.7.1, 9.4, 9.6]

  - term: Minefield
    also: [mines, mined]
    meaning: As an option, a secretly chosen hex that can shock the first UN units to enter.
    rules: [16.7]

  - term: Minor river
    also: [stream]
    meaning: A small river along a hexside, which helps a defender if all attackers must cross it.
    rules: [10.19.5, 9.6]

  - term: Movement allowance
    also: [MA]
    meaning: "The points that a unit may spend on one move: the last number on its counter."
    rules: [2.11, 9.1]

  - term: Movement point
    also: [MP]
    meaning: What a unit spends to enter hexes.
    rules: [9.1, 9.4]

  - term: Naval unit
    also: [ship, navy, naval gunfire]
    meaning: "A UN ship: it fires like artillery and has no zone of control."
    rules: [9.9, 11.8, 8.2]

  - term: Negated
    also: [negate, unnegated, cancelled zone]
    meaning: Said of an enemy zone with a friendly unit in it, which no longer blocks supply or retreats.
    rules: [5.4]

  - term: NKPA
    also: [North Korean People's Army, North Korea]
    meaning: The North Korean army, which defends Seoul.
    rules: [3.1, 3.2]

  - term: Non-mechanized
    also: [non-mech, non-mechanised]
    meaning: "Moving on foot: every ground unit that is not mechanized."
    rules: [2.7.2]

  - term: Odds
    also: [odds ratio, ratio, column, rounding]
    meaning: Attack strength against defence strength, rounded in the defender's favour.
    rules: [10.5]

  - term: Opposed landing
    also: [landing, amphibious assault]
    meaning: An attack from the sea on a beach that the enemy occupies.
    rules: [14.6, 14.7, 10.15]

  - term: Out of supply
    also: [OOS, unsupplied, isolated, cut off]
    meaning: Marked as having failed to trace supply in its side's last Supply Phase.
    rules: [6.6, 6.7, 10.20, 11.9]

  - term: Overstacked
    also: [overstacking]
    meaning: Holding more units than a hex allows; the excess is lost when stacks are next checked.
    rules: [8.3, 8.4]

  - term: Phase
    also: [sequence of play, turn sequence]
    meaning: "One of a player-turn's five parts: Supply, New Units, Movement, Combat and Shock Removal."
    rules: [4.2, 4.1]

  - term: Player-turn
    meaning: One side's half of a turn.
    rules: [4.1, 4.2]

  - term: Proficiency rating
    also: [PR, proficiency, quality, morale]
    meaning: "A unit's quality: the middle number on its counter."
    rules: [2.10, 10.23, 11.5]

  - term: Railroad
    also: [RR, railway, rail]
    meaning: A line that carries NKPA supply and reinforcements, but speeds nobody's move.
    rules: [9.6, 6.3.2, 7.6, 17.6]

  - term: Range
    meaning: How many hexes away a gun or ship can fire.
    rules: [2.9, 11.2]

  - term: Reduced
    also: [depleted, flipped]
    meaning: Turned to its weaker side after losing a step.
    rules: [2.12, 7.12]

  - term: Regiment
    also: [Regt, III]
    meaning: A formation, usually of three battalions; a few are a single counter.
    rules: [2.6, 8.1]

  - term: Reinforcement
    also: [new units]
    meaning: A unit that joins the game after it has begun.
    rules: [7.2, 7.10, 7.11]

  - term: Reinforcement number
    meaning: The turn track's number that a regiment of the 105th must roll at or under to arrive.
    rules: [7.8, 16.6]

  - term: Replacement point
    also: [RP, replacement]
    meaning: What it costs to flip one reduced unit back to full strength.
    rules: [7.12, 7.13, 7.14]

  - term: Retreat
    meaning: Falling back after a battle, a hex for each point of the result not paid in steps.
    rules: [10.10, 10.11, 10.12, 10.7, 5.6]

  - term: Road
    meaning: A route that makes movement cheap and carries supply any distance.
    rules: [9.6, 6.4]

  - term: ROK
    also: [Republic of Korea, South Korea]
    meaning: South Korea, whose troops fight on the UN side.
    rules: [3.1, 2.4]

  - term: Rural
    also: [clear, open ground]
    meaning: Open country, which gives a defender nothing.
    rules: [10.19.1, 9.4]

  - term: Security
    also: [Sec]
    meaning: NKPA garrison troops, who fight on foot.
    rules: [2.7.2]

  - term: Self-propelled artillery
    also: [SP]
    meaning: "Guns on tracks: mechanized, and the only artillery that can advance after combat."
    rules: [2.7.1, 10.16]

  - term: Seoul
    meaning: South Korea's capital and the UN's goal; the game ends when it falls.
    rules: [15.3, 15.5]

  - term: Seoul City Regiment
    also: [SC]
    meaning: The NKPA's 31st Regiment, which starts in Seoul.
    rules: [2.5, 3.2]

  - term: Shallow sea
    also: [shallow water, mudflats]
    meaning: Water that only LSMRs may enter.
    rules: [9.9]

  - term: Shock
    also: [shocked]
    meaning: "The state of a unit shaken by heavy fire: halved, and 1 lower in proficiency."
    rules: [11.7, 11.5, 11.6, 14.11]

  - term: Special Activities Group
    also: [SAG, commando]
    meaning: A US raiding battalion, added by a variant.
    rules: [17.3]

  - term: Stack
    also: [stacking, stacking limit]
    meaning: "The units in one hex: at most three battalions, or three ships."
    rules: [8.1, 8.2, 8.3]

  - term: Starred result
    also: [asterisk, mandatory step loss]
    meaning: A result such as *2, of which at least one point must be paid as a step loss.
    rules: [10.8]

  - term: Step
    also: [step loss, casualty, losses]
    meaning: One level of a unit's strength; most units have two.
    rules: [2.12, 10.7]

  - term: Supply line
    also: [trace, tracing, supply path]
    meaning: A chain of up to ten hexes from a unit to a supply source.
    rules: [6.2, 6.4, 5.5]

  - term: Supply source
    also: [source]
    meaning: A hex where a side's supply lines may end.
    rules: [6.3, 6.3.1, 6.3.2, 6.4]

  - term: Survival check
    also: [survival roll, attrition]
    meaning: The roll that a unit long out of supply must make to stay on the map.
    rules: [6.6]

  - term: Terrain Effects Chart
    also: [TEC, terrain chart]
    meaning: The chart of each terrain's movement cost and effect on combat.
    rules: [9.4, 10.19]

  - term: Turn
    also: [game turn]
    meaning: "One day: a UN player-turn and then an NKPA one."
    rules: [4.1]

  - term: Turn Record Track
    also: [TRT, turn track]
    meaning: The row of boxes that shows the turn, Seoul's points and the 105th's reinforcement number.
    rules: [7.8, 15.5]

  - term: UN
    also: [United Nations]
    meaning: "The invading side: US and South Korean troops and the fleet."
    rules: [3.1, 3.3]

  - term: Urban
    also: [town, city]
    meaning: "A built-up hex: no zone reaches into it, and it is worth two columns to its defender."
    rules: [10.19.2, 5.2]

  - term: Victory point
    also: [VP, victory, winning]
    meaning: What the UN scores at the end for Seoul and other objectives.
    rules: [15.4, 15.5, 15.6]

  - term: Within
    also: [w/i]
    meaning: "No farther than: \"w/i 1\" of a hex means in it or next to it."
    rules: [3.2]

  - term: Wolmi-do
    also: [Wolmi]
    meaning: The island in hex 1510, where the first Marines land.
    rules: [14.2, 10.19.9]

  - term: Zone of control
    also: [ZOC, zone, zones of control]
    meaning: The six hexes around a ground unit, where it hinders the enemy.
    rules: [5.1, 5.2, 5.3, 5.4, 5.5, 5.6, 5.7, 5.8]
