# Inchon's rules in our own words. Where the rulebook is unclear, a summary gives the reading that we play.
# `status` is `enforced`, or `explained` (with a `because`) for a rule with no bearing on play.
format: 1
game: inchon
rules:
  - rule: 2.2
    title: The map
    summary: >-
      The map shows the ground from Inchon to Seoul, cut into hexes, and a unit always stands in exactly one of them.
      A hex's terrain can change movement and combat. Sogang (3006) lies next to Seoul but does not count as part of
      it.
    lesson: inchon/02-components.ipynb
    status: enforced

  - rule: 2.3
    title: Reading a counter
    summary: >-
      Along the bottom of a ground counter run its combat factor, proficiency rating and movement allowance: 1/5
      Marines, 7-5-10, fights with 7, rates 5 and moves 10. A ship shows a combat factor and a range instead. Two of
      the 180 counters are misprinted: 92/5 Artillery is a battalion, and the 18th Engineers are really the 13th.
    lesson: inchon/02-components.ipynb
    status: enforced

  - rule: 2.4
    title: Counter colours
    summary: >-
      Colour tells whose unit it is: dark green for US Marines, khaki for the US Army, gold for South Korea and blue
      for ships, all on the UN side. North Korean counters are red.
    lesson: inchon/02-components.ipynb
    status: explained
    because: It is a key to the colours. Who commands each unit is rule 3.1.

  - rule: 2.5
    title: Unit names
    summary: >-
      The number or letters on a counter give its historical name, so 1/5 is the first battalion of the fifth
      regiment. Ships are DD (destroyer), CL and CA (light and heavy cruiser), BB (battleship) or LSMR (rocket ship).
      C marks the ROK Capital Division, SC the Seoul City Regiment and SAG the US commandos.
    lesson: inchon/02-components.ipynb
    status: explained
    because: It only spells out the labels on the counters.

  - rule: 2.6
    title: Unit size
    summary: >-
      The strokes at the top of a counter give its size: I is a company, II a battalion and III a regiment. Size
      decides how much room it takes in a stack (8.1).
    lesson: inchon/02-components.ipynb
    status: enforced

  - rule: 2.7
    title: Unit types
    summary: >-
      Each ground unit is mechanized, if it moves on tracks or wheels, or non-mechanized, if it walks. The two kinds
      pay different movement costs.
    lesson: inchon/02-components.ipynb
    status: enforced

  - rule: 2.7.1
    title: Mechanized units
    summary: >-
      Three types are mechanized: armor, mechanized infantry and self-propelled artillery. They pay the chart's mech
      costs, including ½ a point a hex by road.
    lesson: inchon/02-components.ipynb
    status: enforced

  - rule: 2.7.2
    title: Non-mechanized units
    summary: >-
      Every other ground type is non-mechanized: infantry, marines, airborne, commandos, security, engineers,
      railroad, air force and machine-gun troops, and also mortars and ordinary, coastal, anti-aircraft and anti-tank
      guns.
    lesson: inchon/02-components.ipynb
    status: enforced

  - rule: 2.8
    title: Combat factor
    summary: >-
      The combat factor (CF) is a unit's fighting strength. Each side adds up its factors to work out a battle's odds.
    lesson: inchon/02-components.ipynb
    status: enforced

  - rule: 2.9
    title: Range
    summary: >-
      The small raised number beside the combat factor of artillery or a ship is its range: how many hexes away it can
      hit.
    lesson: inchon/02-components.ipynb
    status: enforced

  - rule: 2.10
    title: Proficiency rating
    summary: >-
      The proficiency rating (PR) is a unit's quality, and higher is better. It modifies the combat roll (10.23) and
      is the number to roll at or under against shock (11.5) and long isolation (6.6).
    lesson: inchon/02-components.ipynb
    status: enforced

  - rule: 2.11
    title: Movement allowance
    summary: >-
      The movement allowance (MA) is how many movement points a unit may spend in one Movement Phase.
    lesson: inchon/02-components.ipynb
    status: enforced

  - rule: 2.12
    title: Steps and markers
    summary: >-
      Most units have two steps: the first loss flips the counter to its weaker side and the second removes it. Some
      North Korean units have just one step, and go at their first loss. The counters that are not units are markers,
      for out of supply, shock, and improved positions begun or finished.
    lesson: inchon/02-components.ipynb
    status: enforced

  - rule: 3.1
    title: The two sides
    summary: >-
      One player takes the UN: the US Marines, the US Army, the South Koreans (ROK) and every ship. The other takes
      the North Korean People's Army (NKPA).
    lesson: inchon/03-set-up-and-control.ipynb
    status: enforced

  - rule: 3.2
    title: NKPA set-up
    summary: >-
      The NKPA places its dotted counters first, with no improved positions. The 226th Marines and 918th Coastal
      Artillery, all reduced, go within one hex of Inchon (1610); the 107th Security and 877th Air Force within one of
      Kimpo Airfield (2505); the 70th Regiment in Suwon (3427); and the 42nd Mechanized four or more hexes from
      Inchon. The rest of the 18th Division, the Seoul City Regiment, 36/11 Security, the 10th Railroad and the 19th
      Anti-Aircraft go in Seoul's urban hexes north of the Han.
    lesson: inchon/03-set-up-and-control.ipynb
    status: enforced

  - rule: 3.3
    title: UN set-up
    summary: >-
      Once the NKPA is down, the UN puts six destroyers (misprinted "ODs"), two light cruisers and two heavy cruisers
      in deep sea. Its three LSMR rocket ships may start in deep or shallow sea.
    lesson: inchon/03-set-up-and-control.ipynb
    status: enforced

  - rule: 3.4
    title: Hex control
    summary: >-
      The NKPA begins in control of every hex. A land hex changes hands the moment an enemy ground unit enters it,
      even in passing, and stays so until the other side enters it again. Control decides victory and which supply
      sources work.
    lesson: inchon/03-set-up-and-control.ipynb
    status: enforced

  - rule: 4.1
    title: Turns, player-turns and phases
    summary: >-
      The game runs for up to 16 turns of a day each. Turn 1 is the invasion, with its own sequence (section 14);
      every later turn is a UN player-turn and then an NKPA one, and "turn" alone means both. Each action belongs to
      one phase, and a finished phase is not reopened unless your opponent agrees.
    lesson: inchon/04-turn-sequence.ipynb
    status: enforced

  - rule: 4.2
    title: The sequence of play
    summary: >-
      The UN plays five phases in order: Supply, New Units, Movement, Combat and Shock Removal. The NKPA then plays
      the same five.
    lesson: inchon/04-turn-sequence.ipynb
    status: enforced

  - rule: 5.1
    title: What a zone of control is
    summary: >-
      Every ground unit has a zone of control (ZOC) in the six hexes around it. Two zones in a hex are no stronger
      than one, both sides' zones can cover the same hex, and your own zones neither hinder you nor cancel the
      enemy's. Ships have no zones and ignore them.
    lesson: inchon/05-zones-of-control.ipynb
    status: enforced

  - rule: 5.2
    title: Where zones do not reach
    summary: >-
      A zone stops at the Han River, at a ferry and at an all-sea hexside, and never reaches into an urban hex. A unit
      in an urban hex still covers the non-urban hexes around it. No other terrain blocks a zone.
    lesson: inchon/05-zones-of-control.ipynb
    status: enforced

  - rule: 5.3
    title: Moving in enemy zones
    summary: >-
      A ground unit that enters an enemy zone must stop there. One that starts in an enemy zone may leave at no extra
      cost, but never by a step straight into another enemy-zone hex, even one that holds a friend.
    lesson: inchon/05-zones-of-control.ipynb
    status: enforced

  - rule: 5.4
    title: Friends in an enemy zone
    summary: >-
      A friendly unit standing in an enemy zone cancels (negates) it in that hex for supply lines and retreats. For
      ordinary movement the zone still counts in full.
    lesson: inchon/05-zones-of-control.ipynb
    status: enforced

  - rule: 5.5
    title: Zones and supply lines
    summary: >-
      A supply line cannot pass through an enemy zone unless a friendly unit stands in that hex, but it may end in
      one. We allow that only when the last hex is a source named in 6.3; a road hex used under 6.4 must be clear.
    lesson: inchon/05-zones-of-control.ipynb
    status: enforced

  - rule: 5.6
    title: Zones and retreats
    summary: >-
      A retreat may not enter an enemy zone unless a friendly unit stands in that hex. Units that zones leave with no
      way out pay the result in step losses.
    lesson: inchon/05-zones-of-control.ipynb
    status: enforced

  - rule: 5.7
    title: Zones and advances
    summary: >-
      Units advancing after combat ignore enemy zones altogether.
    lesson: inchon/05-zones-of-control.ipynb
    status: enforced

  - rule: 5.8
    title: Zones and hex control
    summary: >-
      A zone never takes control of a hex. A ground unit has to enter it (3.4).
    lesson: inchon/05-zones-of-control.ipynb
    status: enforced

  - rule: 6.1
    title: When supply is checked
    summary: >-
      Each side checks its ground units in its own Supply Phase, by tracing a line of hexes to a source. The result
      holds until that side's next Supply Phase, even if the line is cut or reopened in between. A unit is always in
      supply on the game turn it arrives.
    lesson: inchon/06-supply.ipynb
    status: enforced

  - rule: 6.2
    title: Supply lines
    summary: >-
      A supply line runs at most ten hexes from the unit to a source, counting hexes and not movement points: ten
      steps is in supply, eleven is not. It cannot pass enemy ground units, enemy zones with no friend in them or
      impassable terrain. It crosses the Han only at a ferry that works for its side.
    lesson: inchon/06-supply.ipynb
    status: enforced

  - rule: 6.3
    title: Supply sources
    summary: >-
      The UN draws supply from Inchon and the airfields, and the NKPA from the map edges, the towns linked to them and
      Seoul station. A source serves only the side that controls it.
    lesson: inchon/06-supply.ipynb
    status: enforced

  - rule: 6.3.1
    title: UN supply sources
    summary: >-
      Inchon and both airfields are UN supply sources, each for as long as the UN controls it.
    lesson: inchon/06-supply.ipynb
    status: enforced

  - rule: 6.3.2
    title: NKPA supply sources
    summary: >-
      The NKPA may trace to a road or railroad hex that it controls on the north, east or south edge, or to an urban
      hex that it controls and that is joined to an edge by road or rail hexes all under its control. Seoul station
      (3206) is a source even when cut off, but loses that privilege for good once the UN has taken it.
    lesson: inchon/06-supply.ipynb
    status: enforced

  - rule: 6.4
    title: Supply along roads
    summary: >-
      Either side may trace up to ten hexes to a road, then any distance along the road to a source named in 6.3. The
      road part must stay on the road all the way, clear of enemy ground units and of enemy zones with no friend in
      them.
    lesson: inchon/06-supply.ipynb
    status: enforced

  - rule: 6.5
    title: Supply for the 105th Tank Division
    summary: >-
      A unit of the 105th is also in supply if it can trace three hexes or fewer to any hex of the south edge. Enemy
      ground units block that line, and so do enemy zones with no friend in them.
    lesson: inchon/06-supply.ipynb
    status: enforced

  - rule: 6.6
    title: The out-of-supply ladder
    summary: >-
      Check the worst-off units first: one that can trace loses its marker at once, and one that cannot goes down a
      rung, from unmarked to OOS 1, 2, 3 and +3. A unit already at OOS 3 or +3 that fails again rolls a die, and is
      eliminated if the roll is above its proficiency rating. The 187th Airborne never makes that roll, but is still
      halved.
    lesson: inchon/06-supply.ipynb
    status: enforced

  - rule: 6.7
    title: Effects of being out of supply
    summary: >-
      At OOS 1 a unit's movement allowance and attack strength are halved, but it defends at full strength. From OOS 2
      on, its defence is halved too.
    lesson: inchon/06-supply.ipynb
    status: enforced

  - rule: 6.8
    title: Halving
    summary: >-
      Drop the fraction when you halve, but never go below 1: 5 becomes 2, and 1 stays 1. In a stack, add up the
      factors to be halved first and halve the sum, so two 5s make 5 and not 4. Where some units are halved more often
      than others, we total each such group in the hex separately.
    lesson: inchon/06-supply.ipynb
    status: enforced

  - rule: 7.1
    title: Reinforcements and replacements
    summary: >-
      Reinforcements are new counters that join the game (7.2 to 7.11). Replacements restore a reduced unit that is
      already on the map (7.12 to 7.14).
    lesson: inchon/07-new-units.ipynb
    status: explained
    because: It names the two kinds of new troops. The rules that follow govern them.

  - rule: 7.2
    title: How reinforcements enter
    summary: >-
      Reinforcements must come on when due, in your New Units Phase; you cannot choose to hold them back, though we
      let the 187th wait (7.4). Placing them is free, and they move normally in the Movement Phase that follows. All
      arrive at full strength but the NKPA's 85th and 87th Regiments.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 7.3
    title: UN reinforcements at Inchon
    summary: >-
      A UN counter marked +2 arrives in Inchon two turns after the turn of its capture, and so on. If the hex could
      not be brought within the stacking limit by the end of movement, the extra units wait a turn and every later
      Inchon arrival slips a turn too. Should the NKPA retake Inchon, all those still due there slip by as many
      turns as it takes to win it back.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 7.4
    title: The 187th Airborne
    summary: >-
      From turn 2, the three battalions of the 187th may arrive in any UN New Units Phase in which the UN controls
      Kimpo or Suwon airfield. All three go on the same airfield, and from then on they move and fight as ordinary
      infantry.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 7.5
    title: The Missouri
    summary: >-
      The battleship Missouri arrives in the UN New Units Phase of turn 5, in any deep sea hex, whatever has happened
      ashore.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 7.6
    title: NKPA entry by edge or rail
    summary: >-
      NKPA reinforcements appear in the edge hex printed on the counter. Each may instead ride to any urban hex on the
      railroad from that hex, if the line is clear of UN ground units and of all UN zones, even those with an NKPA
      unit in them. No railroad crosses the Han.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 7.7
    title: Blocked NKPA entry
    summary: >-
      If a UN unit or any UN zone covers the entry hex, the units due there come two turns late, at the nearest edge
      hex that is clear; the NKPA breaks ties. Units delayed together all use that one hex, and cannot ride the
      railroad.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 7.8
    title: Arrival of the 105th Tank Division
    summary: >-
      From turn 7, roll in each NKPA New Units Phase for each of the 105th's five regiments still to come, adding 1 if
      the UN controls Suwon. On a result no higher than the turn track's reinforcement number, its three battalions
      must enter at Suwon (3427). UN units in Suwon itself delay them as in 7.7, though zones alone do not, and any
      delayed beyond turn 16 never come.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 7.9
    title: The rocket ships leave
    summary: >-
      The three LSMRs leave the game for good on the turn that the first UN +1 reinforcements arrive. No other unit is
      withdrawn.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 7.10
    title: UN reinforcement schedule
    summary: >-
      The UN has two timetables. The 187th Airborne and the Missouri go by the turn number, and everything else by the
      turns since Inchon fell.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 7.10.1
    title: UN arrivals by turn number
    summary: >-
      Whoever holds Inchon, the 187th Airborne may fly in from turn 2 to an airfield that the UN controls, and the
      Missouri comes on turn 5.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 7.10.2
    title: UN arrivals after Inchon falls
    summary: >-
      Counting turns from Inchon's capture: three Marine artillery battalions and the ROK Marines come at +1, as the
      LSMRs leave; Marine tanks and engineers at +2; the 32nd Infantry with tanks, the 13th Engineers (misprinted
      18th) and two artillery battalions at +3; and the 31st Infantry with the 48th Artillery at +4. Then come the
      73rd Engineers at +5, the 7th Marines with 3/11 Artillery at +6, the ROK 17th Regiment at +10, the 185th
      Engineers at +11, and the US 17th Infantry with 92/5 Artillery at +14.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 7.11
    title: NKPA reinforcement schedule
    summary: >-
      The 87th Regiment enters at 3428 on turn 4 and the 85th there on turn 6, both reduced; the 25th Brigade enters
      at 3600 on turn 5, and the 78th Regiment at 2400 on turn 8. The 105th Tank Division may appear at Suwon from
      turn 7. This schedule starts replacements on turn 5, but we follow 7.14 and start them on turn 6.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 7.12
    title: Replacements
    summary: >-
      In your New Units Phase, one replacement point (RP) flips one reduced two-step unit back to full strength where
      it stands. No unit can be built up beyond that.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 7.13
    title: Who can take replacements
    summary: >-
      The unit must be on the map and in supply; eliminated units never return. The UN may rebuild only US Army
      infantry and Marine infantry, and the NKPA only infantry and mechanized infantry. We leave out every ROK unit
      and the NKPA's marines.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 7.14
    title: How many replacements
    summary: >-
      The UN has 5 replacement points for the whole game, to spend on any turns it likes. The NKPA gets 1 each turn
      from turn 6, and loses it if it is not spent at once.
    lesson: inchon/07-new-units.ipynb
    status: enforced

  - rule: 8.1
    title: Stacking ground units
    summary: >-
      A hex holds up to three battalions, and three companies count as one battalion. The NKPA's air force and
      railroad regiments count as one battalion each.
    lesson: inchon/08-stacking.ipynb
    status: enforced

  - rule: 8.2
    title: Stacking ships
    summary: >-
      A hex holds up to three ships, of any classes.
    lesson: inchon/08-stacking.ipynb
    status: enforced

  - rule: 8.3
    title: Overstacking
    summary: >-
      Both sides' stacks are checked when a Movement Phase, a Combat Phase, a retreat or an advance ends. The owner of
      a hex that is then over the limit must eliminate units of their choice until it is legal.
    lesson: inchon/08-stacking.ipynb
    status: enforced

  - rule: 8.4
    title: Overstacking on arrival
    summary: >-
      New units may be placed over the stacking limit. The hex must be legal again when the Movement Phase that
      follows ends.
    lesson: inchon/08-stacking.ipynb
    status: enforced

  - rule: 9.1
    title: How units move
    summary: >-
      In your Movement Phase, move any of your units from hex to neighbouring hex, paying for each hex entered out of
      the unit's movement allowance. Points cannot be saved or lent, and a unit that cannot pay for a hex cannot enter
      it, even as its first. Finish one unit's or stack's move before you start the next.
    lesson: inchon/09-movement.ipynb
    status: enforced

  - rule: 9.2
    title: Moving through friends
    summary: >-
      Any number of units may pass through hexes that hold friends. The stacking limit matters only at the moments
      listed in 8.3.
    lesson: inchon/09-movement.ipynb
    status: enforced

  - rule: 9.3
    title: Enemy units
    summary: >-
      You cannot move into a hex that holds enemy ground units, and you must stop on entering an enemy zone. UN ships
      and NKPA ground units may share a coastal hex.
    lesson: inchon/09-movement.ipynb
    status: enforced

  - rule: 9.4
    title: Terrain costs
    summary: >-
      Pay the Terrain Effects Chart's cost for each hex you enter; mechanized units pay different costs for some
      terrain. A land hex counts as one terrain only, whichever fills most of it, so 1806 is hill and 1906 rural.
    lesson: inchon/09-movement.ipynb
    status: enforced

  - rule: 9.5
    title: Impassable terrain
    summary: >-
      Ground units cannot enter a hex or cross a hexside that is all sea, nor ships one that is all land. Coastal
      hexes are open to both. Nobody may choose to leave the map.
    lesson: inchon/09-movement.ipynb
    status: enforced

  - rule: 9.6
    title: Roads and railroads
    summary: >-
      A step along a road, through a hexside that the road crosses, costs 1 point, or ½ for a mechanized unit,
      whatever the terrain. We take that as the whole cost even over a minor river. Railroads do nothing for movement;
      they matter only to NKPA supply and reinforcements.
    lesson: inchon/09-movement.ipynb
    status: enforced

  - rule: 9.7
    title: NKPA ferries
    summary: >-
      The NKPA can cross the Han only by its three ferries, at 2603/2702, 3007/3106 and 3407/3408, and the UN cannot
      use them. As soon as a UN unit moves next to one of those hexsides, that ferry is gone for the rest of the game.
    lesson: inchon/09-movement.ipynb
    status: enforced

  - rule: 9.8
    title: UN ferries
    summary: >-
      The UN may place or shift each of its two ferry markers once in each of its Movement Phases, on any Han hexside,
      and pays the chart's cost to cross; mechanized units also need an engineer in one of the ferry's two hexes. Each
      marker lets one US Marine or Army infantry battalion attack across with its strength halved, so two on one
      hexside let two attack. Outside the UN's Movement and Combat Phases, an NKPA unit in either hex forces the
      marker off the map, to be placed again later.
    lesson: inchon/09-movement.ipynb
    status: enforced

  - rule: 9.9
    title: Moving ships
    summary: >-
      Ships move any distance over water that is open to them. Destroyers, cruisers and the battleship need deep sea,
      which includes a hex that is only partly deep; LSMRs may use shallow sea too.
    lesson: inchon/09-movement.ipynb
    status: enforced

  - rule: 10.1
    title: Who attacks
    summary: >-
      In your Combat Phase your units may attack enemy units next to them, and artillery, ships and air points may
      help from farther off. The side whose phase it is counts as the attacker, however the campaign is going.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.2
    title: Attacking is a choice
    summary: >-
      You never have to attack, and you need not declare all your attacks in advance. Make them in any order,
      finishing each before you start the next.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.3
    title: One battle each
    summary: >-
      In one Combat Phase a unit attacks at most once and is attacked at most once; bombardments do not count as being
      attacked. A unit's combat factor cannot be split between battles.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.4
    title: Battles with several units and hexes
    summary: >-
      A defending stack must be attacked as a whole, but an attacking stack may split between targets or leave units
      out. Several hexes may join against one, and one attack may take on several hexes if every attacker is next to
      every defender. The defenders then use whichever of their terrains helps them most.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.5
    title: Working out a battle
    summary: >-
      Total each side's factors after any halving and add fire support, the attacker's first; then round the ratio in
      the defender's favour, so 26 to 7 is 3:1 and 5 to 11 is 1:3. Apply the column shifts, and only then treat
      anything above 7:1 as 7:1 and anything below 1:4 as 1:4. Roll one die, add its modifiers and read the Combat
      Results Table.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.6
    title: Reading a result
    summary: >-
      A result such as 1/3 gives the attacker's share first and the defender's second. A number is paid in step
      losses, hexes of retreat or a mix; 0 is no effect, and E eliminates all of that side's units in the battle.
    lesson: inchon/10-combat-results.ipynb
    status: enforced

  - rule: 10.7
    title: Paying a result
    summary: >-
      Each point of a result costs either one step from any one of your units in the battle or one hex of retreat by
      all of them. You choose the mix and which units lose steps. Take the losses first, then retreat.
    lesson: inchon/10-combat-results.ipynb
    status: enforced

  - rule: 10.8
    title: Forced step losses
    summary: >-
      A starred result, such as *3, must include at least one step loss, and the rest is paid as usual. The NKPA's
      coastal artillery cannot retreat, so it always pays in steps.
    lesson: inchon/10-combat-results.ipynb
    status: enforced

  - rule: 10.9
    title: The defender pays first
    summary: >-
      The defender takes all its losses and finishes its retreat before the attacker deals with its own result.
    lesson: inchon/10-combat-results.ipynb
    status: enforced

  - rule: 10.10
    title: Retreats
    summary: >-
      A retreat is counted in hexes and costs no movement points. It cannot go anywhere that the unit could not move,
      or into an enemy zone with no friend in it. Units with no way back stay and lose steps instead, even if that
      destroys them.
    lesson: inchon/10-combat-results.ipynb
    status: enforced

  - rule: 10.11
    title: Which way to retreat
    summary: >-
      Retreat your own units as directly as you can toward their nearest supply source, and never enter a hex twice.
      You may turn aside where enemy units, enemy zones or impassable terrain block the way. An empty hex that the
      enemy merely controls is no obstacle.
    lesson: inchon/10-combat-results.ipynb
    status: enforced

  - rule: 10.12
    title: Retreating as a stack
    summary: >-
      A stack retreats together, and splits only if it would overstack the last hex. Then its parts stay as close as
      stacking allows, and each still goes the full distance.
    lesson: inchon/10-combat-results.ipynb
    status: enforced

  - rule: 10.13
    title: Caught in a second battle
    summary: >-
      Units that retreat into a hex that is attacked later in the same phase add nothing to its defence, not even
      flak. They still share in the new result.
    lesson: inchon/10-combat-results.ipynb
    status: enforced

  - rule: 10.14
    title: Advance after combat
    summary: >-
      If a defending hex is emptied, any attackers who have not retreated may advance into it, within the stacking
      limit, for free and ignoring enemy zones. Destroying the defenders, or driving them back two or three hexes,
      earns one more hex, in any direction that the advancing units could normally move.
    lesson: inchon/10-combat-results.ipynb
    status: enforced

  - rule: 10.15
    title: When the UN must advance
    summary: >-
      UN units that win an attack across a ferry, or an opposed landing, must advance. They go one hex and no farther,
      so we have them pay their own result in steps.
    lesson: inchon/10-combat-results.ipynb
    status: enforced

  - rule: 10.16
    title: Limits on advancing
    summary: >-
      An advance starts by entering a hex that the defenders left, any one of them if there are several, and never
      enters prohibited terrain. Artillery cannot advance, unless it is self-propelled and was next to the units that
      it attacked.
    lesson: inchon/10-combat-results.ipynb
    status: enforced

  - rule: 10.17
    title: The defender's advance
    summary: >-
      If the defender's result was 0 and the attackers were destroyed or retreated, any of the defenders may step into
      the hexes that they left. This advance is one hex at most.
    lesson: inchon/10-combat-results.ipynb
    status: enforced

  - rule: 10.18
    title: Modifiers add up
    summary: >-
      Terrain and other conditions can change strength, proficiency, the odds column or the die roll, and all that
      apply are used together. None can take a unit's strength below 1.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.19
    title: Terrain in combat
    summary: >-
      Only the defender's hex and the hexsides being attacked across matter. The terrain that the attacker stands in
      has no effect.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.19.1
    title: Defending in rural terrain
    summary: >-
      A rural hex gives the defender nothing.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.19.2
    title: Defending in a town
    summary: >-
      Attacking an urban hex shifts the odds two columns toward the defender, so 5:1 is played as 3:1.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.19.3
    title: Defending on a hill
    summary: >-
      Attacking a hill hex shifts the odds one column toward the defender.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.19.4
    title: Defending an improved position
    summary: >-
      Defenders in a finished improved position add 2 to their total strength, after any halving, and 1 to their
      proficiency rating. Units attacking out of one gain nothing.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.19.5
    title: Attacking across a minor river
    summary: >-
      Add 1 to the die, which helps the defender, if every attacker is attacking across a minor river. One attacker
      with no river to cross removes the modifier.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.19.6
    title: Attacking across the Han
    summary: >-
      Nobody may attack across the Han, except the UN through one of its own ferries (10.19.8).
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.19.7
    title: Attacking at an NKPA ferry
    summary: >-
      No attack ever crosses an NKPA ferry, because the ferry is lost as soon as a UN unit comes next to it.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.19.8
    title: Attacking through a UN ferry
    summary: >-
      Each UN ferry marker lets a single battalion of US infantry, Marine or Army, attack across the Han, with its
      strength halved and rounded down. The NKPA cannot attack through it.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.19.9
    title: Attacking across the causeway
    summary: >-
      Units attacking across the causeway between Wolmi-do (1510) and Inchon (1610) have their total halved, rounded
      down. We do not halve their fire support.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.20
    title: Supply in combat
    summary: >-
      An attacker is halved at any out-of-supply level, and a defender from OOS 2 on (6.7).
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.21
    title: Combined arms
    summary: >-
      A side gains one column if it has unshocked armor in the battle stacked with infantry, marines, airborne or
      mechanized infantry. Each side can gain this once a battle, and if both do the shifts cancel.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.22
    title: The turn 1 shift
    summary: >-
      In every battle of turn 1 the odds move one column the UN's way, whether it attacks or defends. This is the same
      shift as 14.10, not a second one.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 10.23
    title: Proficiency in combat
    summary: >-
      Take each side's best proficiency rating, after shock and improved positions, and add the defender's minus the
      attacker's to the die. Low rolls favour the attacker: a 5 attacking a 3 subtracts 2.
    lesson: inchon/10-combat-odds.ipynb
    status: enforced

  - rule: 11.1
    title: Artillery fires once a turn
    summary: >-
      Artillery can support an attack, support a defence or bombard, but only once in a whole game turn. A gun that
      fires in the UN player-turn cannot fire again in the NKPA's, and we have it defend with 1. We let no gun attack
      without other troops.
    lesson: inchon/11-artillery-and-shock.ipynb
    status: enforced

  - rule: 11.2
    title: Fire support
    summary: >-
      Artillery adds its combat factor to its side's total if any defending hex of the battle is in range. Count the
      target's hex but not the gun's own. Both sides may give support, and the attacker declares first.
    lesson: inchon/11-artillery-and-shock.ipynb
    status: enforced

  - rule: 11.3
    title: Artillery near the enemy
    summary: >-
      Any number of guns in range may support a battle, whatever their service and with no line of sight, and the
      result touches them only if they are next to the enemy. A gun next to an enemy unit may support only its own
      stack, unless the hexside between them is impassable: the sea, or the Han with no UN ferry. Artillery attacked
      with no other troops in its hex defends with 1 for each unit.
    lesson: inchon/11-artillery-and-shock.ipynb
    status: enforced

  - rule: 11.4
    title: Bombardment
    summary: >-
      At any point in your own Combat Phase, guns in range, ships and air points may bombard an enemy hex to shock its
      units (11.5), with no roll on the combat table. A hex can be bombarded any number of times, before or after
      being attacked, but each gun, ship or air point still fires only once a turn. The defender never bombards.
    lesson: inchon/11-artillery-and-shock.ipynb
    status: enforced

  - rule: 11.5
    title: The shock check
    summary: >-
      A bombardment needs at least 10 factors; roll a die for each enemy unit in the hex, and a result above its
      proficiency rating shocks it. Add 1 to the roll for each full 5 factors beyond 10, so 23 factors give +2. A
      finished improved position raises the unit's rating by 1.
    lesson: inchon/11-artillery-and-shock.ipynb
    status: enforced

  - rule: 11.6
    title: Shock from fire support
    summary: >-
      When the attacker puts 10 or more factors of artillery, naval and air support into a battle, the defenders check
      for shock after it, even if they have retreated. As we read it, the defender's support shocks no one. The text
      says "more than 10" in one place; we follow its clarification and example, where 10 is enough.
    lesson: inchon/11-artillery-and-shock.ipynb
    status: enforced

  - rule: 11.7
    title: Effects of shock
    summary: >-
      A shocked unit loses 1 proficiency and has its combat factor and movement allowance halved, on top of any other
      halving. Shocked artillery cannot fire, shocked armor gives no combined arms, and a second shock adds nothing.
      The marker comes off when its owner's next player-turn ends.
    lesson: inchon/11-artillery-and-shock.ipynb
    status: enforced

  - rule: 11.8
    title: Naval gunfire
    summary: >-
      Ships support and bombard like artillery, once a game turn, and may combine with it. Add 1 to the shock rolls if
      any bombarding ship is in or next to the target hex. NKPA ground units cannot harm or hinder ships, even in the
      same hex, unless variant 17.2 is in play.
    lesson: inchon/11-artillery-and-shock.ipynb
    status: enforced

  - rule: 11.9
    title: Artillery out of supply
    summary: >-
      Artillery with any out-of-supply marker cannot support or bombard, and defends with a strength of 1.
    lesson: inchon/11-artillery-and-shock.ipynb
    status: enforced

  - rule: 12.1
    title: Air power
    summary: >-
      Only the UN has aircraft. They have no counters: the UN keeps a tally of air points on a track.
    lesson: inchon/12-air-power.ipynb
    status: explained
    because: It is background. What air points do, and how many there are, is in 12.2 and 12.3.

  - rule: 12.2
    title: Using air points
    summary: >-
      Each air point (AP) is one combat factor of fire support or bombardment, anywhere on the map. The UN may spend
      as many as it has left, in attack or defence, alone or with guns and ships.
    lesson: inchon/12-air-power.ipynb
    status: enforced

  - rule: 12.3
    title: How many air points
    summary: >-
      The UN gets 20 air points each game turn, plus 10 for Kimpo Airfield (2505) and 5 for Suwon Airfield (3327) from
      the turn after it takes each. An airfield's points stop when the NKPA takes it back, until the turn after the UN
      retakes it. One allowance covers both player-turns, and what is unspent is lost.
    lesson: inchon/12-air-power.ipynb
    status: enforced

  - rule: 13.1
    title: Who can dig in
    summary: >-
      Any ground unit but artillery and armor can build an improved position (IP), in any land hex.
    lesson: inchon/13-improved-positions.ipynb
    status: enforced

  - rule: 13.2
    title: What an improved position gives
    summary: >-
      A finished position adds 2 to the defence of the whole stack, after halving, and 1 to each unit's proficiency
      when it is attacked or bombarded. Every type of unit benefits, but not when attacking. The marker goes if any
      phase ends with no friendly unit in the hex.
    lesson: inchon/13-improved-positions.ipynb
    status: enforced

  - rule: 13.3
    title: Building an improved position
    summary: >-
      The builder stays put for two full turns, counted from the start of its own Movement Phase: mark the position as
      begun after the first and finished after the second. The work is lost if the builder leaves, or if an enemy unit
      is in or passes through a neighbouring hex, unless the Han, the sea or a ferry lies between. Shock, supply and
      bombardment make no difference.
    lesson: inchon/13-improved-positions.ipynb
    status: enforced

  - rule: 13.4
    title: Limits on improved positions
    summary: >-
      A hex holds one position at most, begun or finished, and a side can have no more than it has markers. Either
      side may build again where a position was removed.
    lesson: inchon/13-improved-positions.ipynb
    status: enforced

  - rule: 14.1
    title: The Invasion Turn
    summary: >-
      Turn 1 has four phases of its own in place of the usual sequence: the first UN landing, NKPA movement, NKPA
      combat and the second UN landing.
    lesson: inchon/14-invasion-turn.ipynb
    status: enforced

  - rule: 14.2
    title: The first landing
    summary: >-
      The UN lands one battalion of the 1st or 5th Marines on Wolmi-do, Green Beach (1510). If the NKPA is there, the
      battalion starts in sea hex 1410 and must make an opposed landing. The UN may bombard at any point in this
      phase.
    lesson: inchon/14-invasion-turn.ipynb
    status: enforced

  - rule: 14.3
    title: NKPA movement on turn 1
    summary: >-
      An NKPA unit may move only if it first rolls at or under its proficiency rating, which is 1 lower if it is
      shocked. Roll for one unit and move it before you roll for the next. Tanks cannot move, and nobody may start an
      improved position.
    lesson: inchon/14-invasion-turn.ipynb
    status: enforced

  - rule: 14.4
    title: NKPA combat on turn 1
    summary: >-
      The NKPA attacks and bombards as usual, except that neither side's proficiency ratings count in this phase's
      battles. We still roll shock checks against them, since nothing else could decide one.
    lesson: inchon/14-invasion-turn.ipynb
    status: enforced

  - rule: 14.5
    title: The second landing
    summary: >-
      Two Marine battalions land at Inchon, Red Beach (1610), and three at Blue Beach (1710). Where the NKPA holds the
      beach they start at sea, in 1509 for Red or 1611 for Blue, and must make an opposed landing. Units that land
      unopposed may attack enemies next to them, alone or together with a landing.
    lesson: inchon/14-invasion-turn.ipynb
    status: enforced

  - rule: 14.6
    title: Opposed landings
    summary: >-
      Units landing on an enemy-held beach must attack it, and the defender takes its result as usual. If the beach is
      cleared they must advance onto it and pay their own result in steps. If not, they return to their ships, losing
      one step in all on a starred or E result and none otherwise, and come back on a UN-controlled coastal hex in a
      later turn's New Units Phase.
    lesson: inchon/14-invasion-turn.ipynb
    status: enforced

  - rule: 14.7
    title: Landing with help from ashore
    summary: >-
      Units already ashore that have not attacked in this phase may join an opposed landing. If the defenders hold the
      beach, only the units ashore pay the result, and the landing units return to their ships unharmed.
    lesson: inchon/14-invasion-turn.ipynb
    status: enforced

  - rule: 14.8
    title: Limits in the landing phases
    summary: >-
      In a landing phase the only UN advance after combat is from the sea onto the beach of an opposed landing. Units
      that are ashore take results like any others, and can never retreat out to sea.
    lesson: inchon/14-invasion-turn.ipynb
    status: enforced

  - rule: 14.9
    title: Fire support on turn 1
    summary: >-
      On turn 1 only, destroyers and cruisers may fire in each landing phase and in the NKPA Combat Phase, and LSMRs
      in the two landing phases; no ship may move. Air points and NKPA artillery keep their usual limits. The UN may
      support its landings, and may bombard even if no landing is opposed.
    lesson: inchon/14-invasion-turn.ipynb
    status: enforced

  - rule: 14.10
    title: The invasion shift
    summary: >-
      Every battle in the Invasion Turn shifts one column in the UN's favour, in attack and in defence.
    lesson: inchon/14-invasion-turn.ipynb
    status: enforced

  - rule: 14.11
    title: Shock on turn 1
    summary: >-
      A unit shocked during the invasion stays so until its own player-turn of turn 2 ends. For the NKPA that is the
      very end of turn 2.
    lesson: inchon/14-invasion-turn.ipynb
    status: enforced

  - rule: 14.12
    title: A failed invasion
    summary: >-
      If no UN ground unit is ashore when turn 1 ends, the game is over and the NKPA wins a strategic victory.
    lesson: inchon/14-invasion-turn.ipynb
    status: enforced

  - rule: 15.1
    title: The goal
    summary: >-
      The UN cannot win without taking Seoul, and can still lose if it gets there late with too few victory points. If
      Seoul holds, the points only decide how big the NKPA's win is.
    lesson: inchon/15-victory.ipynb
    status: enforced

  - rule: 15.2
    title: When the game ends
    summary: >-
      The game ends as soon as the UN controls Seoul, or else after the NKPA's half of turn 16. It also ends after any
      turn that leaves the NKPA in control of Inchon with no UN ground unit on the map.
    lesson: inchon/15-victory.ipynb
    status: enforced

  - rule: 15.3
    title: Taking Seoul
    summary: >-
      The UN controls Seoul once it controls the capitol (3104) and any three of Seoul's other urban hexes. Play stops
      at that instant and the points are counted.
    lesson: inchon/15-victory.ipynb
    status: enforced

  - rule: 15.4
    title: Points for objectives
    summary: >-
      When the game ends, the UN scores once for each objective that it then controls: 5 for Kimpo Airfield (2505), 3
      for Suwon (3427), and 2 each for Suwon Airfield (3327), hex 1600 and hex 2000.
    lesson: inchon/15-victory.ipynb
    status: enforced

  - rule: 15.5
    title: Points for Seoul
    summary: >-
      For Seoul the UN scores the number in the turn track's box for the turn on which it takes the city.
    lesson: inchon/15-victory.ipynb
    status: enforced

  - rule: 15.6
    title: Levels of victory
    summary: >-
      With 30 or more points the result is UN Strategic, with 20 to 29 UN Tactical, with 10 to 19 NKPA Tactical, and
      with fewer NKPA Strategic. If the NKPA still holds Seoul it wins at least a tactical victory, whatever the
      score.
    lesson: inchon/15-victory.ipynb
    status: enforced

  - rule: 16.1
    title: Choosing optional rules
    summary: >-
      Agree before the game which of rules 16.2 to 16.8 to use, singly or together. Each adds some realism and some
      work.
    lesson: inchon/16-optional-rules.ipynb
    status: enforced

  - rule: 16.2
    title: Airdrop of the 187th
    summary: >-
      Once, in a UN Movement Phase from turn 2, all three battalions of the 187th may drop instead of flying in, each
      on its own enemy-free land hex within two of another drop hex. Roll for each in turn: on a 6 it drifts one hex
      in a random direction, is lost if that is all sea, and if the enemy is there must attack at once, alone and
      unsupported, retreating a hex on top of its result unless it clears them out. Dropped units are in supply that
      turn and cannot move, but may still attack in the Combat Phase.
    lesson: inchon/16-optional-rules.ipynb
    status: enforced

  - rule: 16.3
    title: Weather
    summary: >-
      From turn 2, roll as each turn begins: the weather is bad on a 6, or on a 5 or 6 if the last turn's was bad. Bad
      weather halves the air points, keeps the 187th out and delays every UN reinforcement but the Missouri by a turn.
      It brings NKPA reinforcements a turn earlier, except the 105th, whose reinforcement number is 1 higher for that
      turn instead.
    lesson: inchon/16-optional-rules.ipynb
    status: enforced

  - rule: 16.4
    title: Army and Marine rivalry
    summary: >-
      Add 2 to the die when units of the 1st Marine and 7th Infantry Divisions attack together, and subtract 2 when
      they defend together. The ROK Marines count with the Marine division, and the ROK Capital Division's battalions
      with the 7th. Fire support never causes the penalty.
    lesson: inchon/16-optional-rules.ipynb
    status: enforced

  - rule: 16.5
    title: Supply over the beach
    summary: >-
      In a UN Supply Phase when the UN has troops ashore but does not control Inchon, it may pick one coastal hex, and
      all its units there are in supply.
    lesson: inchon/16-optional-rules.ipynb
    status: enforced

  - rule: 16.6
    title: Bombing the Suwon road
    summary: >-
      In its Combat Phase the UN may spend air points on the road south of Suwon. Each full 10 lowers the 105th Tank
      Division's reinforcement number by 1, even to zero or below. It is meant to be played with weather (16.3).
    lesson: inchon/16-optional-rules.ipynb
    status: enforced

  - rule: 16.7
    title: Minefields
    summary: >-
      Before play the NKPA secretly notes four land hexes as mined; each goes off once, when UN units first enter it,
      and never harms the NKPA. Each of those units checks for shock, at +1 if an NKPA unit is next to the hex and −1
      if an engineer is in the stack, and one that fails is shocked and stops there. Units that are retreating or
      advancing finish doing so and then check.
    lesson: inchon/16-optional-rules.ipynb
    status: enforced

  - rule: 16.8
    title: Fog of war
    summary: >-
      You may not look under the top of an enemy stack until you attack or bombard it, and an improved-position marker
      goes on top. Commit all your attackers before you look; the attack cannot then be called off.
    lesson: inchon/16-optional-rules.ipynb
    status: enforced

  - rule: 17.1
    title: About the variants
    summary: >-
      The variants ask what might have happened had either side, chiefly the NKPA, prepared differently. Those in 17.4
      to 17.6 are the most speculative.
    lesson: inchon/17-variants.ipynb
    status: explained
    because: It introduces the variants and sets no rule of its own.

  - rule: 17.2
    title: Coastal guns against ships
    summary: >-
      The three 918th coastal guns may bombard a ship once before the invasion and in each NKPA Combat Phase, within
      the usual limits (11.4) and with no other unit on the line of sight; a shot in a Combat Phase is their fire for
      that turn. Use the combat table, their factors against the ship's, with a column in their favour if a gun shares
      its hex and −1 to the die if one is in or next to it. A defender's result of E, *2 or *3 removes the ship for
      good, and nothing else has any effect.
    lesson: inchon/17-variants.ipynb
    status: enforced

  - rule: 17.3
    title: US commandos
    summary: >-
      The UN adds the 3-5-12 Special Activities Group, which lands for free on any coastal hex without enemy units, in
      a UN Movement Phase after turn 1, and cannot be taken off again. It acts as infantry, but ignores NKPA zones, is
      always in supply on the coast, never dies for lack of supply and takes no replacements.
    lesson: inchon/17-variants.ipynb
    status: enforced

  - rule: 17.4
    title: The 19th Anti-Aircraft Regiment
    summary: >-
      Unless it is shocked, the 19th cancels 3 of the air points used against its hex, or 2 if it is reduced, in
      support and bombardment alike. At full strength it therefore takes 13 air points to force a shock check; the
      rulebook says 14, but we play that 10 factors are enough (11.6).
    lesson: inchon/17-variants.ipynb
    status: enforced

  - rule: 17.5
    title: The 18th Anti-Tank Battalion
    summary: >-
      In its battles, and unless it is shocked, the 18th stops one full-strength UN tank company or two reduced ones
      from counting for combined arms. Reduced itself, it stops just one reduced company. The tanks still add their
      combat factors.
    lesson: inchon/17-variants.ipynb
    status: enforced

  - rule: 17.6
    title: The 10th Railroad Regiment
    summary: >-
      While the 10th stands on a railroad, NKPA reinforcements may ride to its hex as if it were a town (7.6). It must
      be at full strength, unshocked and outside every UN zone, and cannot move in the Movement Phase that follows,
      though it may dig.
    lesson: inchon/17-variants.ipynb
    status: enforced

  - rule: 17.7
    title: A better-prepared NKPA
    summary: >-
      The 18th Division sets up anywhere four or more hexes from Inchon, and the NKPA starts with up to five improved
      positions in hexes that it occupies. On turn 1 its tanks may roll to move, and unshocked units of the 18th move
      without rolling. The UN's points for objectives are doubled, but not those for Seoul.
    lesson: inchon/17-variants.ipynb
    status: enforced

  - rule: 17.8
    title: The Red Wall
    summary: >-
      The 18th Division sets up as in 17.7, the 226th and 918th start at full strength and dug in, and the NKPA has
      eight improved positions, and eight minefields if 16.7 is used. On turn 1 the UN loses its column shift but may
      land the 1st, 5th and ROK Marines in either landing phase, up to three battalions a beach, while NKPA units,
      tanks included, roll to move only if shocked. Points for objectives other than Seoul are tripled, and the UN
      wins outright if any turn ends with no NKPA unit south of the Han.
    lesson: inchon/17-variants.ipynb
    status: enforced
