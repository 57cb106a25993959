# Classic Yalu's rules in our own words. Letters in brackets are the rulebook's paragraphs.
format: 1
game: yalu-classic
rules:
  - rule: 3
    title: Who wins
    summary: >-
      When May IV ends, the Communists need 72 supplied factors south of the 38th Parallel, or 36 with two supplied
      divisions in Seoul. The red-dot hexes are left out. Anything less is a UN win.
    lesson: yalu-classic/1-the-campaign.ipynb
    status: enforced

  - rule: 4
    title: Setting up
    summary: >-
      The UN lays out its starting units first, and the Communists follow. The order of battle gives each unit a hex, a
      city or a staging area.
    lesson: yalu-classic/1-the-campaign.ipynb
    status: enforced

  - rule: 5
    title: The turn
    summary: >-
      A turn is a week, and opens with the weather. The Communists then take supply, new units, movement, UN bug-outs
      and combat. The UN takes bombardment, new units, movement, combat and morale.
    lesson: yalu-classic/1-the-campaign.ipynb
    status: enforced

  - rule: 6
    title: Moving
    summary: >-
      One unit or stack moves at a time, paying MP for terrain, and nothing is saved for later. A single hex is always
      allowed as a whole move, though as we read it not to a garrison. Enemy-held hexes are closed, unless the enemy
      is a guerrilla.
    lesson: yalu-classic/3-movement.ipynb
    status: enforced

  - rule: 7
    title: Stacking
    summary: >-
      The UN may stack two divisions' worth, or three if all are ROK, with support units and garrisons free (A). The
      Communists may stack three divisions or one whole army, with conscripts free (B). An overstacked hex is
      neutralized at once, though the UN is excused during its own movement.
    lesson: yalu-classic/2-zones-and-supply.ipynb
    status: enforced

  - rule: 8
    title: Zones of control
    summary: >-
      Every unit has a zone, however small, unless it is a guerrilla or neutralized. Entering one ends a move, even a
      step from another zone. Zones stop at reservoirs and estuaries, and a friend in the hex cancels one for supply
      only.
    lesson: yalu-classic/2-zones-and-supply.ipynb
    status: enforced

  - rule: 9
    title: Firing
    summary: >-
      Divide the firers' factors by the targets', round down to a column from 1:6 to 8:1, and roll two dice with the
      targets' terrain. Targets may be singled out or combined, provided that every firer is next to all of them. No
      unit fires, or is fired on, twice in a phase.
    lesson: yalu-classic/5-combat.ipynb
    status: enforced

  - rule: 10
    title: Results
    summary: >-
      D destroys; NR neutralizes and forces a retreat of two hexes, which avoids isolation if it can and which garrisons
      ignore. A retreat that is blocked or enters an enemy zone is fatal, except that Communists pass through zones in
      the UN player-turn. Assaulting units may advance into a hex that they empty.
    lesson: yalu-classic/5-combat.ipynb
    status: enforced

  - rule: 11
    title: Support units
    summary: >-
      Each support factor takes 1 off a UN fire roll, without limit. Tanks and guns help their own stack, once in
      defence and once in either assault or, for guns, bombardment. They are targets only when alone, and are lost if
      all the troops with them are.
    lesson: yalu-classic/7-support.ipynb
    status: enforced

  - rule: 12
    title: Ships
    summary: >-
      A ship's factor is also its range, and cannot be split between missions. Ships move as the Bombardment Phase
      begins, and one that changes coasts holds its fire for that player-turn. They have zones, ignore Communist ones,
      and cannot be fired on.
    lesson: yalu-classic/7-support.ipynb
    status: enforced

  - rule: 13
    title: Air power
    summary: >-
      The weather gives the UN one number of air factors for the turn. Each may fly once in defensive fire, and once
      more to bombard or to support an assault. None carry over.
    lesson: yalu-classic/7-support.ipynb
    status: enforced

  - rule: 14
    title: Supply lines
    summary: >-
      A unit needs a path of up to six hexes to its own map edge, to an open road or railroad that leads there, or to a
      supplied friend. Sea, wide water, enemy units, enemy cities and enemy zones with no friend in them all block it.
      Ports give no supply.
    lesson: yalu-classic/2-zones-and-supply.ipynb
    status: enforced

  - rule: 15
    title: Attack supply
    summary: >-
      Each Communist assault roll at better than 1:2 uses one attack supply point. Without one, or to save one, the
      attack is made at 1:2 at best, even by a human wave. Defensive fire and fire at bug-outs are free, and isolation
      makes no difference.
    lesson: yalu-classic/6-attack-supply.ipynb
    status: enforced

  - rule: 16
    title: Neutralization
    summary: >-
      A neutralized unit has no zone and cannot attack, but still fires in defence. A second neutralization eliminates
      it. Only combat makes it retreat, and regrouping in its own Movement Phase cures it.
    lesson: yalu-classic/3-movement.ipynb
    status: enforced

  - rule: 17
    title: Guerrillas
    summary: >-
      A guerrilla moves four hexes, keeps out of UN hexes and zones and off other guerrillas, never attacks and blocks
      nothing. Its hex costs the UN 1 MP by road, or five hexes of a rail move. Each UN unit that ends its movement
      there destroys it on a 5 or 6.
    lesson: yalu-classic/3-movement.ipynb
    status: enforced

  - rule: 18
    title: Conscripts
    summary: >-
      Up to six may be on the map, and without Pyongyang only two a turn come out of the box. A conscript is removed
      after firing once, or when left without a regular division outside Communist movement. It never joins a human
      wave.
    lesson: yalu-classic/8-new-units.ipynb
    status: enforced

  - rule: 19
    title: Who controls a city
    summary: >-
      A city belongs to the side whose units were in it last. Guerrillas do not count.
    lesson: yalu-classic/1-the-campaign.ipynb
    status: enforced

  - rule: 20
    title: Weather
    summary: >-
      One die, read against the month, sets the weather for the whole turn. The first turn is Subfreezing Overcast, as
      if a 3 had been rolled.
    lesson: yalu-classic/1-the-campaign.ipynb
    status: enforced

  - rule: 21
    title: Communist supply
    summary: >-
      Communist units trace supply as their player-turn begins. Those that fail have their MP and combat factors halved
      for the whole turn, keeping fractions.
    lesson: yalu-classic/2-zones-and-supply.ipynb
    status: enforced

  - rule: 22
    title: Communist new units
    summary: >-
      Regulars arrive in staging areas for three turns and on the north or west edge after that, Pyongyang raises two
      conscripts a turn, and captured cities bring more units (A, B). Each month's first turn rebuilds one Chinese and
      one North Korean division, and with Pyongyang its third turn rebuilds another North Korean one (C, D). Attack
      supply arrives now too (E).
    lesson: yalu-classic/8-new-units.ipynb
    status: enforced

  - rule: 23
    title: Communist movement
    summary: >-
      A neutralized unit regroups for 3 MP before it moves, with no roll (A). Two divisions a turn may ride up to 12
      hexes by rail, outside enemy zones (B). A unit stopped by a zone may pay for another hex and roll to infiltrate,
      unless it has just stepped from zone to zone (C).
    lesson: yalu-classic/3-movement.ipynb
    status: enforced

  - rule: 24
    title: Bug-outs
    summary: >-
      From the second turn, UN units or stacks in a Communist zone may run their full allowance toward supply, unless
      they are ROK or neutralized. Each zone hex entered draws doubled fire, and the runners end neutralized. Communists
      who were adjacent may advance into the hex left empty.
    lesson: yalu-classic/4-un-movement.ipynb
    status: enforced

  - rule: 25
    title: Communist combat
    summary: >-
      The Communists commit their attacks and pay for each roll (A); the stacks under attack fire at any adjacent
      Communists (B); the survivors assault (C). A human wave is doubled and cannot be fired on, but must take on the
      whole stack, and all its units are then eliminated (D).
    lesson: yalu-classic/5-combat.ipynb
    status: enforced

  - rule: 26
    title: Bombardment
    summary: >-
      A troop attack totals all the factors against a hex and rolls for each unit there (A), and a supply attack
      destroys a point for each 1 or 2 (B). Interdiction closes a bridge or railroad for the next turn on a 1 or 2, or
      adds 1 MP a factor to a road (C). Whatever bombards cannot support that turn's assaults.
    lesson: yalu-classic/7-support.ipynb
    status: enforced

  - rule: 27
    title: UN new units
    summary: >-
      ROK reinforcements arrive at Seoul and others at Inchon, or a turn late from Pusan (A). A ROK division is rebuilt
      monthly from January and twice monthly from March III (B), and a US battalion every turn, or two from March (C).
      One Marine regiment and one British brigade may each return, eight turns or more after being lost (D, E).
    lesson: yalu-classic/8-new-units.ipynb
    status: enforced

  - rule: 28
    title: UN movement
    summary: >-
      US and ROK units may break down and recombine, at 2 and 4 MP (A, B), and a supplied unit may regroup by giving up
      its move, except in a northern blizzard (C). Two divisions a turn may go 24 hexes by rail, and any unit may sail
      between ports, each for 2 MP (D, E). Evacuations and paradrops roll against the weather die, and the Pusan roads
      connect off the map in two turns (F to H).
    lesson: yalu-classic/4-un-movement.ipynb
    status: enforced

  - rule: 29
    title: UN combat
    summary: >-
      The UN commits its attacks, but not yet its support (A). The stacks under attack fire at any adjacent UN units
      (B). The UN then hands out support and assaults with the survivors (C).
    lesson: yalu-classic/5-combat.ipynb
    status: enforced

  - rule: 30
    title: UN morale
    summary: >-
      Each isolated UN unit rolls two dice, and is neutralized if it rolls over its morale number. Add the turn's air factors
      to that number, and take off the MP cost of the hex, which is 0 on a coast, road or railroad.
    lesson: yalu-classic/2-zones-and-supply.ipynb
    status: enforced

  - rule: 31
    title: Surprise
    summary: >-
      On the first turn only, each UN unit under attack rolls on the Surprise Table, unless a human wave is attacking
      it. A surprised unit loses its defensive fire and the benefit of its terrain for that phase.
    lesson: yalu-classic/6-attack-supply.ipynb
    status: enforced

  - rule: 32
    title: The Chinese air force
    summary: >-
      By agreement, the Communists roll one die each turn. A 6 costs the UN one air factor for that turn.
    lesson: yalu-classic/1-the-campaign.ipynb
    status: enforced
