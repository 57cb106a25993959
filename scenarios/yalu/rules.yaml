# Deluxe Yalu's rules in our own words. Where the rulebook is unclear, a summary gives the reading that we play.
# `status` is `enforced`, or `explained` (with a `because`) for a rule with no bearing on play.
format: 1
game: yalu
rules:
  - rule: 2.6
    title: Who controls a city
    summary: >-
      A city belongs to the side that stands in it, or that passed through it last. Guerrillas never take one. Control
      bears on supply, new units and ASP.
    lesson: yalu/02-components.ipynb
    status: enforced

  - rule: 2.7
    title: Moving your own units
    summary: >-
      Only a unit's owner ever moves it, in a retreat as at any other time.
    lesson: yalu/02-components.ipynb
    status: enforced

  - rule: 3.1
    title: The turn in outline
    summary: >-
      After the weather, the Communists check supply, take new units and move; the UN may bug out; then come Communist
      combat and morale. The UN then bombards, takes new units, moves, fights and checks morale.
    lesson: yalu/03-sequence-of-play.ipynb
    status: enforced

  - rule: 3.2
    title: The turn, phase by phase
    summary: >-
      Each job belongs to one phase, and the order is fixed. Communist supply is checked before they move, and UN
      supply after the UN has fought. The UN gets one allowance of air for the Communist player-turn and a fresh one
      for its own.
    lesson: yalu/03-sequence-of-play.ipynb
    status: enforced

  - rule: 4.1
    title: Finding the weather
    summary: >-
      One die a turn sets the weather for both sides.
    lesson: yalu/04-weather.ipynb
    status: enforced

  - rule: 4.1.1
    title: The weather roll
    summary: >-
      Roll one die and read it against the month on the Weather Table. That weather lasts through both player-turns.
    lesson: yalu/04-weather.ipynb
    status: enforced

  - rule: 4.1.2
    title: Marking the weather
    summary: >-
      Mark the number rolled as well as the weather. Evacuations (9.3.6.1) and airdrops (9.3.7.1) roll against that
      number.
    lesson: yalu/04-weather.ipynb
    status: enforced

  - rule: 4.2
    title: What weather does
    summary: >-
      Weather sets the UN's air for each player-turn and how well raids on ASP work. It also alters movement and
      combat, by a different chart for each side.
    lesson: yalu/04-weather.ipynb
    status: enforced

  - rule: 4.3
    title: The first turn's weather
    summary: >-
      Nobody rolls in Nov IV. The die counts as a 3, which is Subfreezing Overcast.
    lesson: yalu/04-weather.ipynb
    status: enforced

  - rule: 5.1
    title: Supply lines
    summary: >-
      A unit needs a line of at most six hexes to a source, or to a friend that has one. Without it the unit is
      isolated.
    lesson: yalu/05-supply.ipynb
    status: enforced

  - rule: 5.1.1
    title: Sources, and when to check
    summary: >-
      Trace up to 6 hexes to a friendly edge (north or west for Communists, south or east for the UN), a UN port (UN
      only), an open road or railroad leading to either, or a supplied friend. Iwon is shut in Subfreezing Snow,
      Subfreezing Overcast and Blizzard. Communists check in their Supply Phase, and the UN in its Morale Phase.
    lesson: yalu/05-supply.ipynb
    status: enforced

  - rule: 5.1.2
    title: What blocks a supply line
    summary: >-
      Estuaries, reservoirs, full sea hexes, enemy cities, enemy units and enemy zones all block it. A friendly unit
      opens the zone hex that it stands in. Guerrillas block nothing.
    lesson: yalu/05-supply.ipynb
    status: enforced

  - rule: 5.1.3
    title: Supplied or isolated
    summary: >-
      A unit with a line acts at full strength. One without is isolated, which hurts each side in its own way (5.2,
      5.3).
    lesson: yalu/05-supply.ipynb
    status: enforced

  - rule: 5.2
    title: Communist isolation
    summary: >-
      An isolated Communist unit is at half strength and half speed for the whole turn, and cannot regroup.
    lesson: yalu/05-supply.ipynb
    status: enforced

  - rule: 5.2.1
    title: The Communist supply check
    summary: >-
      In the Supply Phase, every Communist unit but a guerrilla traces a line. Those that fail are marked isolated,
      and those that succeed lose the marker.
    lesson: yalu/05-supply.ipynb
    status: enforced

  - rule: 5.2.2
    title: Halved for the turn
    summary: >-
      Isolation halves a Communist unit's MP and its strength, firing or fired on, and fractions are kept. Walking
      back into supply changes nothing until the next Supply Phase. An unsupplied attack halves it again.
    lesson: yalu/05-supply.ipynb
    status: enforced

  - rule: 5.2.3
    title: No Communist regrouping while isolated
    summary: >-
      A Communist unit marked isolated may not try to regroup.
    lesson: yalu/05-supply.ipynb
    status: enforced

  - rule: 5.3
    title: UN isolation
    summary: >-
      An isolated UN unit keeps its strength and speed, but must check morale at the end of each UN player-turn.
    lesson: yalu/05-supply.ipynb
    status: enforced

  - rule: 5.3.1
    title: The UN supply check
    summary: >-
      In the UN Morale Phase every UN ground unit traces a line, and gains or loses an Isolated marker. Ships and
      aircraft need no line.
    lesson: yalu/05-supply.ipynb
    status: enforced

  - rule: 5.3.2
    title: The price of UN isolation
    summary: >-
      Each isolated UN unit checks morale (15.7). Failure neutralizes it, or eliminates it if it was neutralized
      already.
    lesson: yalu/05-supply.ipynb
    status: enforced

  - rule: 5.3.3
    title: UN units are not halved
    summary: >-
      An isolated UN unit moves and fights with its printed factors.
    lesson: yalu/05-supply.ipynb
    status: enforced

  - rule: 5.3.4
    title: When the UN cannot regroup
    summary: >-
      A UN unit may not regroup if it has no supply line as its Movement Phase opens, or if it is north of the Weather
      Line in a Blizzard.
    lesson: yalu/05-supply.ipynb
    status: enforced

  - rule: 6.1
    title: Reinforcements
    summary: >-
      New units arrive in their side's Reinforcement and Replacement Phase. All but guerrillas may be placed in an
      enemy zone.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.1.1
    title: Communist reinforcements
    summary: >-
      They are of four kinds: scheduled units, rewards for taking a city, conscripts and guerrillas.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.1.1.1
    title: Scheduled Communist units
    summary: >-
      On turns 1 to 3 they appear in a staging area. From turn 4 they appear on any land hex of the north or west
      edge.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.1.1.2
    title: Rewards for taking a city
    summary: >-
      Hungnam, Wonsan and Pyongyang each give units and ASP once, on the turn after capture, if the city is still held
      then. NKPA units appear in the city. Losing it later takes nothing back.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.1.1.3
    title: Conscripts as reinforcements
    summary: >-
      This rule gives two conscripts a turn while Pyongyang is held, and allows six on the map. It repeats the Classic
      rule and clashes with section 17, which we play in its place.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.1.1.4
    title: New guerrillas
    summary: >-
      The turn track says when one is due. It goes in any hex that holds no UN unit, no UN zone and no Communist
      combat unit.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.1.2
    title: UN reinforcements
    summary: >-
      UN units arrive on a schedule, at Seoul or Inchon. Units at sea land in the same phase.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.1.2.1
    title: The UN schedule
    summary: >-
      The UN Order of Battle gives the turn on which each new unit is due.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.1.2.2
    title: Where UN reinforcements arrive
    summary: >-
      ROK units appear in Seoul, and all others in Inchon. If that city has fallen they come a turn late at a To Pusan
      hex, 2718 or 2731, and are lost if both have fallen too.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.1.2.3
    title: Landing from the sea
    summary: >-
      A unit that embarked last turn may come ashore at any UN port (9.3.5).
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.2
    title: Replacements
    summary: >-
      A replacement brings back an eliminated unit, and may be placed in an enemy zone. It is lost if no unit of the
      right kind is dead, or if there is no room for it.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.2.1
    title: Communist replacements
    summary: >-
      From December the Communists rebuild one PVA and one NKPA division a month, and a second NKPA division with
      Pyongyang.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.2.1.1
    title: Rebuilding a PVA division
    summary: >-
      One returns in the first turn of each month from Dec I. It must join another division of its own army, within
      the stacking limit, so an army that has been wiped out stays dead.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.2.1.2
    title: Rebuilding an NKPA division
    summary: >-
      One returns in the first turn of each month from Dec I, in a staging area or a Communist city. While Pyongyang
      is held, another returns there in each month's third turn.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.2.2
    title: UN replacements
    summary: >-
      The UN rebuilds small units, a few each turn, at Seoul or its ports. A dead US or ROK division goes to the dead
      pile as its parts.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.2.2.1
    title: ROK replacements
    summary: >-
      One ROK regiment or battalion returns each turn from Jan I, and two from Feb I, at Seoul or a UN port.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.2.2.1.a
    title: The extra ROK replacement
    summary: >-
      From Apr I a third ROK unit returns each turn. It appears in Seoul or not at all.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.2.2.2
    title: US replacements
    summary: >-
      One US Army battalion returns each turn from the start, two from Feb I and three from Apr I, at Seoul or a UN
      port. Marines do not qualify.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.2.2.3
    title: One Marine regiment
    summary: >-
      Once a game, a regiment of the 1st Marine Division that has been dead for at least eight turns may return at
      Seoul or a UN port.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.2.2.4
    title: One British brigade
    summary: >-
      Once a game, either the 27th or the 29th Brigade may return at Seoul or a UN port, at least eight turns after it
      was lost.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.2.2.5
    title: Garrisons become replacements
    summary: >-
      A US garrison that sails away never returns. Two turns later it rebuilds one or two extra US Army battalions, as
      its counter says.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 6.3
    title: Delaying UN arrivals
    summary: >-
      The UN may hold a reinforcement or replacement back for exactly one turn, and it then arrives at a To Pusan hex.
      A replacement with no room there is lost. The extra ROK replacement for Seoul cannot wait.
    lesson: yalu/06-new-units.ipynb
    status: enforced

  - rule: 7.1
    title: Communist stacking
    summary: >-
      A hex holds three divisions, or one whole Chinese army, and the limit never lapses.
    lesson: yalu/07-stacking.ipynb
    status: enforced

  - rule: 7.1.1
    title: Three divisions, or one army
    summary: >-
      Any three Communist divisions may share a hex. More may do so only if all belong to one Chinese army. Conscripts
      do not count.
    lesson: yalu/07-stacking.ipynb
    status: enforced

  - rule: 7.1.2
    title: At every moment
    summary: >-
      The Communist limit holds even in mid-move, so a unit cannot pass through a full hex.
    lesson: yalu/07-stacking.ipynb
    status: enforced

  - rule: 7.2
    title: UN stacking
    summary: >-
      A hex holds two divisions' worth of UN troops, or three if all are ROK.
    lesson: yalu/07-stacking.ipynb
    status: enforced

  - rule: 7.2.1
    title: Two divisions
    summary: >-
      The UN may stack two divisions or the same weight of smaller units, of any mix of nations. The ROK Marine Corps
      counts as a regiment.
    lesson: yalu/07-stacking.ipynb
    status: enforced

  - rule: 7.2.2
    title: Three ROK divisions
    summary: >-
      A stack that is all ROK may hold three divisions' worth. Support units and garrisons do not spoil this.
    lesson: yalu/07-stacking.ipynb
    status: enforced

  - rule: 7.2.3
    title: Counting smaller units
    summary: >-
      Three battalions make a regiment, and three regiments or brigades make a division.
    lesson: yalu/07-stacking.ipynb
    status: enforced

  - rule: 7.2.4
    title: Units that stack free
    summary: >-
      Tanks, artillery and garrisons take up no room.
    lesson: yalu/07-stacking.ipynb
    status: enforced

  - rule: 7.2.5
    title: Stacking ships
    summary: >-
      A sea hex holds any number of ships.
    lesson: yalu/07-stacking.ipynb
    status: enforced

  - rule: 7.2.6
    title: When the UN limit applies
    summary: >-
      During its own Movement Phase the UN may exceed the limit, so long as it is met when the phase ends. At all
      other times it holds.
    lesson: yalu/07-stacking.ipynb
    status: enforced

  - rule: 7.2.7
    title: No retreat into a full hex
    summary: >-
      A retreating unit may not enter a hex that it would overstack.
    lesson: yalu/07-stacking.ipynb
    status: enforced

  - rule: 7.3
    title: Overstacking
    summary: >-
      Every unit in an overstacked hex is neutralized at once, and cannot regroup while the hex is over the limit.
    lesson: yalu/07-stacking.ipynb
    status: enforced

  - rule: 8.1
    title: Who has a zone
    summary: >-
      Most units control the six hexes round them. Small, neutralized and support units do not.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.1.1
    title: The zone of control
    summary: >-
      A unit's zone of control, or ZOC, is the ring of six hexes next to it.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.1.2
    title: Units with no zone
    summary: >-
      Guerrillas, neutralized units, support units, US battalions, and ROK regiments and battalions have none. Nor do
      Allies, unless they are British, Canadian or Turkish. As we read it, a US or ROK garrison has one, however
      small.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.1.3
    title: Two small units make a zone
    summary: >-
      Two or more small UN combat units that have no zone alone do have one when stacked. Guerrillas, neutralized
      units and support units never count toward this.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.2
    title: Where zones reach
    summary: >-
      Zones stop at estuaries and reservoirs. Whether a unit opens an enemy zone in its own hex depends on the
      purpose, and for retreats on nationality.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.2.1
    title: Estuaries and reservoirs
    summary: >-
      No zone reaches over an estuary or reservoir hexside. Ordinary rivers are no barrier.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.2.2
    title: Friends do not help movement
    summary: >-
      For movement, an enemy zone covers a hex even when one of your own units is in it.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.2.3
    title: Friends open supply lines
    summary: >-
      For supply, an enemy zone does not cover a hex that one of your own units is in.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.2.4
    title: UN retreats through friends
    summary: >-
      A US or UK unit opens its hex to UN retreats through a Communist zone. ROK and other Allied units do not. The
      units that are retreating open nothing.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.2.5
    title: Communist retreats through friends
    summary: >-
      A Communist unit opens its hex to retreats if only ROK or non-UK Allied zones cover it. A US or UK zone keeps
      the hex shut.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.2.6
    title: Overlapping zones
    summary: >-
      A hex may lie in both sides' zones at once, and neither cancels the other.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.3
    title: What zones do
    summary: >-
      Enemy zones halt moves, cut supply lines and destroy units that must retreat into them.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.3.1
    title: Zones and movement
    summary: >-
      Entering an enemy zone ends a move, unless a Communist unit goes on by infiltration.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.3.1.1
    title: Stop on entering
    summary: >-
      A unit that starts outside enemy zones halts in the first zone hex that it enters. A Communist unit may then try
      to infiltrate (9.2.3).
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.3.1.2
    title: Leaving a zone
    summary: >-
      A unit that starts in an enemy zone may step out to a free hex and carry on. It may enter a zone again later,
      and a Communist unit may then infiltrate.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.3.1.3
    title: From zone to zone
    summary: >-
      A unit that starts in an enemy zone may step straight into another zone hex. That is its whole move, and it may
      not infiltrate.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.3.2
    title: Zones and supply
    summary: >-
      An enemy zone cuts a supply line, except in a hex that a friendly unit holds.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.3.3
    title: Zones and retreats
    summary: >-
      A unit that has to retreat into an enemy zone is eliminated. See 8.2.4 and 8.2.5 for hexes that friends hold
      open.
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.3.4
    title: Zones and bug-outs
    summary: >-
      A UN unit that bugs out is not halted by enemy zones, but may be fired on in them (9.4).
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 8.3.5
    title: Zones and guerrillas
    summary: >-
      Guerrillas have no zone, and ignore UN zones and units. UN units may enter and cross their hexes, though they
      may be held up (16.3).
    lesson: yalu/08-zones-of-control.ipynb
    status: enforced

  - rule: 9.1
    title: Moving
    summary: >-
      Units spend movement points (MP) hex by hex, at the terrain chart's prices.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.1.1
    title: Paying for terrain
    summary: >-
      Each hex entered, and some hexsides, cost MP by the terrain chart. Units move singly or in stacks, and each move
      is finished before the next begins.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.1.2
    title: The movement allowance
    summary: >-
      Move any of your units, each as far as its own MP allow. Spare MP cannot be saved or lent. A stack may split up
      on the way.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.1.3
    title: The one-hex move
    summary: >-
      A unit may always move a single hex as its whole move, whatever the cost, unless it is a garrison. No unit may
      enter an enemy's hex, guerrillas aside. As we read it, a breakdown that was paid for leaves the one-hex move
      open.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.1.4
    title: What else limits a move
    summary: >-
      Weather (4.2), Communist isolation (5.2.2), enemy zones (8.3.1) and stacking (7.1.2) can all shorten a move.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.2
    title: Communist ways to move
    summary: >-
      Besides marching, a Communist unit may regroup, ride a train or infiltrate.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.2.1
    title: Declaring a Communist regroup
    summary: >-
      Before anything moves, mark the neutralized units that will try to recover this turn. Isolated units may not.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.2.2
    title: Communist rail movement
    summary: >-
      Two divisions a turn may each ride up to 12 hexes of railroad, well clear of the enemy.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.2.2.1
    title: Starting on the line
    summary: >-
      A Communist unit must begin the phase on a railroad hex to take a train, and the ride is its whole move.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.2.2.2
    title: Twelve hexes
    summary: >-
      A Communist train runs up to 12 hexes, or fewer in bad weather or on a broken line.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.2.2.3
    title: Where Communist trains cannot go
    summary: >-
      A unit may not board next to an enemy, ride into a hex next to one, or enter a hex where the line is broken.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.2.2.4
    title: Two Communist divisions a turn
    summary: >-
      No more than two Communist divisions may ride in one turn.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.2.3
    title: Infiltration
    summary: >-
      A Communist unit that a UN zone has stopped may roll a die to keep going.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.2.3.1
    title: Who may infiltrate
    summary: >-
      A Communist unit may try once it has entered a UN zone and still has MP. It may not after a direct step from
      zone to zone (8.3.1.3).
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.2.3.2
    title: The infiltration roll
    summary: >-
      Name the next hex, pay for it, and roll one die against the number for the terrain being left: 2 for rough and 3
      for mountain, with 1 added to the die across a river. At or under that number the unit goes in. Over it, the
      unit stays put and its move ends.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.2.3.3
    title: Infiltrating again
    summary: >-
      A unit may keep trying while it has the MP and keeps succeeding. Failure costs only the rest of its move. Each
      unit of a stack rolls for itself.
    lesson: yalu/09-movement.ipynb
    status: enforced

  - rule: 9.3
    title: UN ways to move
    summary: >-
      Besides marching, UN units may regroup, ride trains, break down, recombine, sail, be evacuated, drop by
      parachute or drive round by Pusan.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.1
    title: Declaring a UN regroup
    summary: >-
      Before anything moves, mark the neutralized units that will try to recover this turn. Isolation rules it out,
      and so does a Blizzard anywhere north of the Weather Line.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.2
    title: UN rail movement
    summary: >-
      Two divisions a turn may each ride up to 24 hexes, and may march to the line first.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.2.1
    title: Boarding a UN train
    summary: >-
      A unit on a railroad hex, whether it began there or marched there, pays 2 MP to board. It rides up to 24 hexes,
      unless weather or guerrillas cut the trip short.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.2.2
    title: Where UN trains cannot go
    summary: >-
      A unit may not board next to an enemy or ride into a hex next to one. Guerrillas do not count.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.2.3
    title: No march after the train
    summary: >-
      A unit cannot march on from where it gets off. As we read it, it may still pay to embark there, or to leave for
      Pusan.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.2.4
    title: Two UN divisions a turn
    summary: >-
      No more than two divisions may ride in one turn. We count smaller units as for stacking.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.3
    title: Breaking down
    summary: >-
      A US or ROK division may split into its regiments before it moves, and a US regiment into battalions.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.3.1
    title: Who may break down
    summary: >-
      Only US and ROK units split, into the parts that the Breakdown Chart shows.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.3.2
    title: The cost of breaking down
    summary: >-
      Before it moves, a US division splits into regiments for 2 MP and a ROK division for 4. A US regiment splits
      into battalions for 2.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.3.3
    title: From division to battalions
    summary: >-
      A US division goes by way of its regiments, so its battalions set off with 4 MP already spent.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.3.4
    title: Breaking down on the spot
    summary: >-
      A unit that stays where it is may split even if it lacks the MP.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.3.5
    title: Neutralized parts
    summary: >-
      All the parts of a neutralized unit are neutralized too.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.4
    title: Recombining
    summary: >-
      Parts that end their moves in one hex may join up again, at the price of splitting.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.4.1
    title: The cost of recombining
    summary: >-
      After moving, each part pays 2 MP if US or 4 if ROK, and the larger unit takes their place. US battalions pay 4
      to become a division.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.4.2
    title: No move after recombining
    summary: >-
      The new unit stays where it was formed for the rest of the phase.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.4.3
    title: One neutralized part
    summary: >-
      If any part is neutralized, so is the unit that they form.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.4.4
    title: A missing part
    summary: >-
      A division cannot be formed while any of its parts is dead. A replacement can make it whole again.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.4.5
    title: All in one hex
    summary: >-
      Every part must be in the same hex when they join.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.5
    title: Sea transfer
    summary: >-
      UN units may sail from one port to another, arriving on the next turn.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.5.1
    title: Embarking
    summary: >-
      A unit in a port pays 2 MP and leaves the map. It lands at a UN port in the next UN Reinforcement and
      Replacement Phase, or at a To Pusan hex a turn after that.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.5.2
    title: Garrisons may sail
    summary: >-
      A US garrison may embark though it has no MP, even from inland Seoul. It is then gone for good, and turns into
      replacements (6.2.2.5).
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.5.3
    title: Small ports
    summary: >-
      Iwon and Chinampo each handle just one regiment a turn, in or out. Other ports have no limit.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.5.4
    title: Weather at sea
    summary: >-
      In a Blizzard nobody embarks or lands north of the Weather Line. Iwon is also shut in Subfreezing Snow and
      Subfreezing Overcast.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.6
    title: Amphibious evacuation
    summary: >-
      A UN unit on the coast may gamble on being lifted off the beach.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.6.1
    title: The evacuation roll
    summary: >-
      A unit that starts on the coast rolls one die against this turn's weather roll: higher gets it away, equal gets
      it away neutralized, and lower destroys it. Survivors land at Inchon next turn, or at a To Pusan hex a turn
      later.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.6.2
    title: No evacuation in a Blizzard
    summary: >-
      A Blizzard forbids evacuation from any hex north of the Weather Line.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.7
    title: Airdrop
    summary: >-
      The 187th Airborne may jump from a city to almost anywhere, at some risk.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.7.1
    title: The drop
    summary: >-
      The 187th must start in a city, and may land on any land hex free of enemy units and zones. Roll one die against
      this turn's weather roll: higher is safe, equal neutralizes it, and lower destroys it.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.7.2
    title: After the drop
    summary: >-
      The 187th moves no further that turn, and counts as supplied.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.3.8
    title: Round by Pusan
    summary: >-
      A UN unit may pay 1 MP to leave at one To Pusan hex. It comes back at the other in the second UN Movement Phase
      after that, paying 1 MP to enter.
    lesson: yalu/09-un-movement.ipynb
    status: enforced

  - rule: 9.4
    title: Bug-outs
    summary: >-
      After the Communists move and before they attack, larger non-ROK units in their zones may run for it. They risk
      doubled fire, and end neutralized.
    lesson: yalu/09-bug-outs.ipynb
    status: enforced

  - rule: 9.4.1
    title: Who may bug out
    summary: >-
      A regiment, brigade or division in a Communist zone may, unless it is ROK or neutralized. It goes by land only.
      Nobody bugs out in Nov IV, or once Ridgway commands.
    lesson: yalu/09-bug-outs.ipynb
    status: enforced

  - rule: 9.4.2
    title: The path of a bug-out
    summary: >-
      Each unit spends all its MP heading for a supply source, and may stop on reaching one. It may skirt enemy zones,
      but otherwise gets as far from the enemy as it can. Units from one hex take one path, and as we read it a faster
      one then runs on.
    lesson: yalu/09-bug-outs.ipynb
    status: enforced

  - rule: 9.4.3
    title: Running through zones
    summary: >-
      Zones do not halt a bug-out, but in each zone hex that it enters the Communists next to it may fire. It cannot
      be shot in the hex where it began.
    lesson: yalu/09-bug-outs.ipynb
    status: enforced

  - rule: 9.4.4
    title: One shot each
    summary: >-
      The runner can be fired on once in each hex. Each Communist unit fires only once in the phase.
    lesson: yalu/09-bug-outs.ipynb
    status: enforced

  - rule: 9.4.5
    title: Fire now or never
    summary: >-
      The Communists may hold their fire for a better target, but must decide as the runner enters the hex.
    lesson: yalu/09-bug-outs.ipynb
    status: enforced

  - rule: 9.4.6
    title: Fire at a bug-out
    summary: >-
      The firers are doubled, may combine, and use the terrain modifiers for an assault. They spend no ASP, get no
      artillery, and may still attack this turn.
    lesson: yalu/09-bug-outs.ipynb
    status: enforced

  - rule: 9.4.7
    title: Hit while running
    summary: >-
      A runner that is neutralized by fire stops in that hex, and does not retreat.
    lesson: yalu/09-bug-outs.ipynb
    status: enforced

  - rule: 9.4.8
    title: The price of a bug-out
    summary: >-
      A unit that completes its run is neutralized. One that fire has already neutralized suffers nothing more.
    lesson: yalu/09-bug-outs.ipynb
    status: enforced

  - rule: 9.4.9
    title: Following up a bug-out
    summary: >-
      When all the runs are over, Communist units may advance into a neighbouring hex that a bug-out left empty.
    lesson: yalu/09-bug-outs.ipynb
    status: enforced

  - rule: 10.0.1
    title: When combat happens
    summary: >-
      Each side has a Combat Phase, and a simpler kind of fire occurs during bug-outs.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.0.2
    title: The defender shoots first
    summary: >-
      Attacks are declared, then the defenders fire, and only then do the attackers that are left fire back. Each roll
      can hurt only its target.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.0.3
    title: Both players fire
    summary: >-
      The player whose turn it is fires in the Assault Subphase, and the other in the Defensive Fire Subphase.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.1
    title: Choosing fires
    summary: >-
      In both subphases, the firer decides who shoots together and at which units.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.1.1
    title: Fire is voluntary
    summary: >-
      No unit has to fire. The same combat factor serves for firing and for being fired on.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.1.2
    title: Once each
    summary: >-
      In one Combat Phase a unit fires at most once, with its whole factor, and is a target at most once.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.1.3
    title: Singling out targets
    summary: >-
      The firer may pick one unit in a stack, several, or all. Only those picked add their factors, and only they
      suffer the result.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.1.4
    title: One hex a fire
    summary: >-
      All the targets of a fire must be in one hex. The firers may be in several, if each is next to it.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.2
    title: Resolving a fire
    summary: >-
      Find the odds, roll two dice, modify them and read the table. Low rolls favour the firer.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.2.1
    title: The odds
    summary: >-
      Divide the firers' factors by the targets', and round in the targets' favour to a column of the table. So 14 on
      5 is 2:1, and 5 on 7 is 1:2. There is no 7:1 column, and as we read it the 3:2 column is used.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.2.2
    title: The roll
    summary: >-
      Roll two dice, apply the modifiers for terrain and support, and read the total in the odds column.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.2.3
    title: Support helps only its own dice
    summary: >-
      UN support modifies UN fire, in attack or defence. Communist artillery modifies Communist assaults alone.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.2.4
    title: Terrain and fire
    summary: >-
      The targets' terrain modifies the roll, by one column of the chart for defensive fire and another for assaults.
      Modifiers add up, but river and bridge never both count.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.3
    title: Combat results
    summary: >-
      A fire destroys its targets, neutralizes them and drives them back, or does nothing.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.3.1
    title: The two results
    summary: >-
      Apart from a miss, the table gives only D and NR. Both fall on the targets.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.3.2
    title: Destroyed
    summary: >-
      On a D the targets go to the dead pile.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.3.3
    title: Neutralized and retreat
    summary: >-
      On an NR each target is neutralized and retreats two hexes. It is eliminated if it was neutralized already or
      cannot make the whole retreat. A garrison is neutralized where it stands.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.3.4
    title: What neutralization means
    summary: >-
      A neutralized unit has no zone, cannot attack, and dies if it is neutralized again (14.2, 14.3).
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.3.5
    title: The retreat
    summary: >-
      The owner moves the unit so that it ends two hexes from where it was. It is eliminated if enemy zones, full
      hexes or terrain leave no such path.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.3.6
    title: Retreat into supply
    summary: >-
      A unit may retreat to a hex where it would be isolated only if it has no other retreat.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.4
    title: The Combat Phase
    summary: >-
      Designation, defensive fire and assault follow in that order, each across the whole map.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.4.1
    title: Three subphases
    summary: >-
      Every attack is declared before any defender fires, and all defensive fire is over before the first assault.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.4.2
    title: The human-wave option
    summary: >-
      The Communists may declare an attack as a human wave, which has rules of its own (10.9).
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.5
    title: Designating attacks
    summary: >-
      The attacker names which units attack which hexes, and commits supply and support.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.5.1
    title: Declaring
    summary: >-
      Show which units will attack each hex. Communist artillery is placed now too.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.5.2
    title: Hexes, not units
    summary: >-
      Each attacker names one hex, and leaves the choice of units in it until the assault. Several stacks may join
      against one hex, and one stack may divide among several.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.5.3
    title: One kind of attack a hex
    summary: >-
      All attackers of a hex make the same kind of attack: supplied, unsupplied or human wave. UN attacks always count
      as supplied.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.5.4
    title: Paying for a supplied attack
    summary: >-
      The Communists pay 1, 2 or 3 ASP as they declare it (11.4.2), and may add one artillery marker.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.5.5
    title: Declaring an unsupplied attack
    summary: >-
      It costs no ASP, but the attackers are halved and can have no artillery.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.5.6
    title: Committing UN support
    summary: >-
      The UN assigns its air, tanks, guns and ships to target hexes while it declares its attacks.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.6
    title: Defensive fire
    summary: >-
      Units under attack shoot at their attackers first.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.6.1
    title: Who may fire in defence
    summary: >-
      Only units in a hex under attack may fire, and only at units attacking that hex. Use the defensive-fire modifier
      for the terrain that those attackers stand in.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.6.2
    title: Support for defensive fire
    summary: >-
      The UN may add support, air included, as it makes each defensive fire.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.6.3
    title: No Communist artillery in defence
    summary: >-
      Communist defensive fire never has artillery.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.6.4
    title: Defenders do not advance
    summary: >-
      A hex emptied by defensive fire cannot be advanced into.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.7
    title: The assault
    summary: >-
      The attackers that came through defensive fire now shoot.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.7.1
    title: Resolving assaults
    summary: >-
      The attacker takes them in any order, using the assault modifier for the defenders' terrain.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.7.2
    title: Who is left to assault
    summary: >-
      Only designated units fire, and not those that defensive fire destroyed or neutralized.
    lesson: yalu/10-combat-fire.ipynb
    status: enforced

  - rule: 10.8
    title: Advance after combat
    summary: >-
      Attackers may step into a hex that they have emptied.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.8.1
    title: Who may advance
    summary: >-
      Once the attacked hex is empty, any of the units that attacked it may move in, up to the stacking limit. We take
      that to mean those that fired on it.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.8.2
    title: Advance at once
    summary: >-
      The advance is made straight away, before the next assault, or not at all.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.8.3
    title: An advance is not a move
    summary: >-
      It costs no MP, and zones do not hinder it. Garrisons never advance.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.9
    title: Human waves
    summary: >-
      A Communist attack may be doubled, and escape most defensive fire, at the cost of every unit that makes it.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.9.1
    title: Declaring a human wave
    summary: >-
      The Communists declare it along with their other attacks.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.9.2
    title: Doubled in the assault
    summary: >-
      A wave's factors are doubled when it fires, but not when it is fired on.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.9.3
    title: A wave needs ASP
    summary: >-
      It must be paid for like a supplied attack, and may have artillery. Isolated units may join in, and being halved
      and then doubled they count as printed.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.9.4
    title: Who may fire on a wave
    summary: >-
      The 1st Marine Division's units and the two British brigades always may. Other US units may once Ridgway
      commands, and nobody else ever does.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.9.5
    title: No conscripts in a wave
    summary: >-
      Conscripts may not take part in a human wave.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 10.9.6
    title: The wave is spent
    summary: >-
      Every unit that assaults in a wave is eliminated afterwards, whatever the result. A unit that defensive fire
      neutralized is spared.
    lesson: yalu/10-combat-results.ipynb
    status: enforced

  - rule: 11.1
    title: Attack supply points
    summary: >-
      ASP are a single Communist stock that pays for attacks. They have nothing to do with supply lines, so isolated
      units may use them.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.2
    title: Gaining ASP
    summary: >-
      ASP come each turn, and from captured cities and destroyed divisions.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.2.1
    title: The turn's ASP
    summary: >-
      They arrive in the Communist Reinforcement and Replacement Phase: a set number through Dec II, and then by a die
      roll. Unspent points are kept.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.2.2
    title: ASP from cities
    summary: >-
      Pyongyang, Hungnam and Wonsan each yield ASP once, on the turn after they are first taken.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.2.3
    title: ASP from a US division
    summary: >-
      Eliminating a US division in an attack and advancing into its hex earns 2 ASP. So does eliminating one as it
      bugs out.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.2.4
    title: ASP from a ROK division
    summary: >-
      Eliminating a ROK division in an attack and advancing into its hex earns 1 ASP.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.3
    title: Losing ASP
    summary: >-
      UN air and naval raids can destroy ASP (13.6).
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.4
    title: Supplying attacks
    summary: >-
      A Communist attack is at full strength only if ASP are paid for it.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.4.1
    title: Pay by the hex
    summary: >-
      Pay once for each hex attacked, at designation, however many units or fires are involved. Defensive fire and
      fire at bug-outs are free.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.4.2
    title: The price rises to the south
    summary: >-
      The defender's hex sets it: 1 ASP on or north of the Weather Line, 3 on or south of the 38th Parallel, and 2 in
      between.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.4.3
    title: Unsupplied attacks
    summary: >-
      Unpaid attackers are halved in the assault, keeping fractions, and as we read it as targets of defensive fire
      too. Isolation halves them again.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.5
    title: Communist artillery
    summary: >-
      Extra ASP buy a modifier for one assault.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.5.1
    title: Only with a supplied attack
    summary: >-
      Artillery is bought at designation, on top of the attack's own price. An unsupplied attack cannot have it.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.5.2
    title: Only when attacking
    summary: >-
      Artillery never helps defensive fire, or fire at a bug-out.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.5.3
    title: The price of artillery
    summary: >-
      For 2 ASP, take 1 off the assault roll. For 4 ASP, take off 2.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.5.4
    title: One marker, one roll
    summary: >-
      A hex may have one artillery marker, and it helps just one of the fires against that hex.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 11.6
    title: Artillery markers
    summary: >-
      The markers may be used again and again, so only ASP limit Communist artillery.
    lesson: yalu/11-attack-supply.ipynb
    status: enforced

  - rule: 12.1
    title: UN support
    summary: >-
      Tanks, guns, ships and aircraft improve the dice of UN fire.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.1.1
    title: A point off the dice
    summary: >-
      Each support factor takes 1 off a UN fire roll. It adds nothing to the odds, and never alters a Communist roll.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.1.2
    title: The four kinds
    summary: >-
      Tanks and artillery must be stacked with the firers, ships must be in range, and air reaches anywhere. The kinds
      may be mixed.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.1.3
    title: Twice a turn
    summary: >-
      A tank or artillery unit may help one defensive fire and one assault each turn, by units in its own hex.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.1.4
    title: Three factors at most
    summary: >-
      No roll gains from more than 3 support factors, however many units give them.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.1.5
    title: Bombard or support
    summary: >-
      Guns, ships and air that bombard cannot also support an assault in that turn.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.1.6
    title: Support units alone
    summary: >-
      Tanks and guns can be fired on only when no combat unit is with them. They then defend with their support
      factor, and either D or NR destroys them.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.1.7
    title: Sharing the stack's fate
    summary: >-
      Support units die if all the combat units with them die. They must retreat if all of those retreat and may if
      only some do, and are not neutralized by it. They retreat from an NR even when their garrison cannot.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.1.8
    title: Losses among support units
    summary: >-
      Ships and aircraft cannot be harmed. Lost tanks and guns are never replaced.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.1.9
    title: Support units on roads
    summary: >-
      Tanks and guns pay the road rate for units smaller than a division.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.1.10
    title: Support units have no zone
    summary: >-
      They have none alone, and do not help a battalion to make one.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.2
    title: Ships
    summary: >-
      Four naval units support or bombard from the sea.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.2.1
    title: Naval fire
    summary: >-
      Each ship fires once in defence, and once in either bombardment or assault, every turn. Within one phase it may
      divide its factors among several missions.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.2.2
    title: Naval range
    summary: >-
      A ship's range in hexes equals its whole support factor, even when that is divided. Count the defending hex, but
      not the ship's own.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.2.3
    title: Moving ships
    summary: >-
      Ships stay in full sea hexes and ignore zones. They move any distance in the Bombardment Phase, before or after
      firing.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.2.4
    title: Changing seas
    summary: >-
      A ship that goes from one coast's sea to the other's cannot fire in that UN player-turn.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.3
    title: Air
    summary: >-
      The weather gives the UN a few air units in each player-turn.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.3.1
    title: Two allowances
    summary: >-
      Defensive air helps defensive fire in the Communist player-turn. Offensive air bombards or helps assaults in the
      UN's own. The weather sets both numbers.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.3.2
    title: Use it or lose it
    summary: >-
      Each air unit flies once, and any left at the end of a player-turn are lost.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 12.3.3
    title: Air has no range limit
    summary: >-
      An air unit may be used on any hex of the map.
    lesson: yalu/12-support-units.ipynb
    status: enforced

  - rule: 13.1
    title: The three missions
    summary: >-
      Air, ships and artillery may bombard troops. Only air and ships may raid ASP or interdict routes.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.2
    title: Bombarding uses a unit up
    summary: >-
      A gun, ship or air unit that carries out a mission cannot support an attack later in the turn.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.3
    title: Ships sail now
    summary: >-
      The Bombardment Phase is when ships move (12.2.3).
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.4
    title: One mission at a time
    summary: >-
      Nothing is declared in advance. You may see one result and then strike the same hex again with other units.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.5
    title: Troop attack
    summary: >-
      A bombardment of a hex rolls against every Communist unit in it.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.5.1
    title: Who can bombard troops
    summary: >-
      Artillery must be next to the hex, and ships within range. Air reaches any hex.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.5.2
    title: The bombardment roll
    summary: >-
      Add the factors to find the column of the Bombardment Table. Roll one die for each unit in the hex, modified for
      terrain, and apply each result at once.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.6
    title: Raids on ASP
    summary: >-
      Air and ships may try to destroy the Communists' attack supply.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.6.1
    title: Who can raid
    summary: >-
      A raid has no target hex, so ships may take part from anywhere.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.6.2
    title: The raid roll
    summary: >-
      Roll one die for each factor. Every 1 destroys an ASP, and so does every 2 in Sunny weather. The stock never
      falls below 0.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.7
    title: Interdiction
    summary: >-
      Air and ships may slow a road, break a railroad or damage a bridge for one Communist move.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.7.1
    title: What can be interdicted
    summary: >-
      Air, or a ship in range, may strike a road, railroad or bridge. A ship needs to reach only one end of a bridge.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.7.2
    title: One target each
    summary: >-
      Where a hex offers several targets, say which one each support unit strikes. Other units may strike the rest. We
      let a ship that divides its factor strike one target in each of several hexes.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.7.3
    title: Rail breaks and damaged bridges
    summary: >-
      Trains cannot enter a broken hex, and a damaged bridge no longer saves the cost of the river. Both are mended
      when the next Communist Movement Phase ends. The rule names no roll, so we make none.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.7.4
    title: Interdicted roads
    summary: >-
      Each factor adds 1 MP to the road cost of the hex in the next Communist Movement Phase. A unit that pays for the
      ground itself is not affected.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 13.7.5
    title: Supply still gets through
    summary: >-
      Interdiction of any kind never cuts a supply line.
    lesson: yalu/13-bombardment.ipynb
    status: enforced

  - rule: 14.1
    title: How units are neutralized
    summary: >-
      Fire, bombardment, overstacking, a poor evacuation or airdrop, and a failed UN isolation check can each
      neutralize a unit. So does a bug-out (9.4.8).
    lesson: yalu/14-neutralization.ipynb
    status: enforced

  - rule: 14.2
    title: What a neutralized unit can do
    summary: >-
      It has no zone, and may not attack or bug out. It still moves at full speed, and may fire in defence.
    lesson: yalu/14-neutralization.ipynb
    status: enforced

  - rule: 14.3
    title: Twice is fatal
    summary: >-
      A neutralized unit that is neutralized again, by any cause, is eliminated.
    lesson: yalu/14-neutralization.ipynb
    status: enforced

  - rule: 14.4
    title: Recovering
    summary: >-
      The marker comes off only by regrouping (15.4).
    lesson: yalu/14-neutralization.ipynb
    status: enforced

  - rule: 15.1
    title: The Communist Morale Phase
    summary: >-
      Each Communist unit marked as regrouping checks its morale.
    lesson: yalu/15-morale.ipynb
    status: enforced

  - rule: 15.2
    title: The UN Morale Phase
    summary: >-
      Regrouping UN units check first. Then every UN unit traces supply, and those that are isolated make a check for
      that (15.7).
    lesson: yalu/15-morale.ipynb
    status: enforced

  - rule: 15.3
    title: Each unit for itself
    summary: >-
      Units check one by one, and a result never spreads to the rest of the stack.
    lesson: yalu/15-morale.ipynb
    status: enforced

  - rule: 15.4
    title: Regrouping
    summary: >-
      A neutralized unit gives up its move for a chance to recover.
    lesson: yalu/15-morale.ipynb
    status: enforced

  - rule: 15.4.1
    title: Declaring a regroup
    summary: >-
      Mark the unit as its Movement Phase opens, and it may then neither move nor attack. Isolated units may not
      regroup, nor may UN units north of the Weather Line in a Blizzard.
    lesson: yalu/15-morale.ipynb
    status: enforced

  - rule: 15.4.2
    title: The outcome of a regroup
    summary: >-
      Passing the check removes the Neutralized marker, and failing leaves things as they were. The Regroup marker
      comes off either way.
    lesson: yalu/15-morale.ipynb
    status: enforced

  - rule: 15.5
    title: Communist morale
    summary: >-
      Communists recover best in rugged country, under empty skies.
    lesson: yalu/15-morale.ipynb
    status: enforced

  - rule: 15.5.1
    title: When Communists check
    summary: >-
      They check in their own Morale Phase, and only to regroup.
    lesson: yalu/15-morale.ipynb
    status: enforced

  - rule: 15.5.2
    title: The Communist morale number
    summary: >-
      Start from the chart, take off this player-turn's defensive UN air, and add the MP cost of the hex. A coast,
      road or railroad hex adds nothing.
    lesson: yalu/15-morale.ipynb
    status: enforced

  - rule: 15.5.3
    title: The Communist morale roll
    summary: >-
      Two dice pass if they total no more than the modified number.
    lesson: yalu/15-morale.ipynb
    status: enforced

  - rule: 15.6
    title: UN morale
    summary: >-
      UN troops hold up best near a road or the coast, with aircraft overhead.
    lesson: yalu/15-morale.ipynb
    status: enforced

  - rule: 15.6.1
    title: The UN morale number
    summary: >-
      Start from the chart, add this player-turn's whole allowance of offensive air, and take off the MP cost of the
      hex. A coast, road or railroad hex costs nothing.
    lesson: yalu/15-morale.ipynb
    status: enforced

  - rule: 15.6.2
    title: The UN morale roll
    summary: >-
      Two dice pass if they total no more than the modified number.
    lesson: yalu/15-morale.ipynb
    status: enforced

  - rule: 15.7
    title: Isolation checks
    summary: >-
      After regrouping, each isolated UN unit checks morale. One that fails is neutralized, or eliminated if it
      already was. As we read it, tanks and guns make no check.
    lesson: yalu/15-morale.ipynb
    status: enforced

  - rule: 16.1
    title: Guerrillas
    summary: >-
      They have no zone, never fight, ignore isolation, and block neither UN supply nor UN retreats. They may stack
      with each other, but vanish if they ever share a hex with a Communist combat unit.
    lesson: yalu/16-guerrillas.ipynb
    status: enforced

  - rule: 16.2
    title: Moving guerrillas
    summary: >-
      A guerrilla moves two hexes a turn, heedless of terrain, weather, UN units and zones.
    lesson: yalu/16-guerrillas.ipynb
    status: enforced

  - rule: 16.3
    title: Ambushes
    summary: >-
      When a UN unit enters a road or railroad hex with guerrillas in it, roll one die for each of them. A 6 ends that
      unit's move.
    lesson: yalu/16-guerrillas.ipynb
    status: enforced

  - rule: 16.4
    title: Hunting guerrillas
    summary: >-
      Each UN unit that ends the Movement Phase in a guerrilla's hex rolls one die against one guerrilla, and destroys
      it on a 5 or 6. Size makes no difference. A neutralized unit may hunt, but not in a turn when it regroups.
    lesson: yalu/16-guerrillas.ipynb
    status: enforced

  - rule: 17.1
    title: The conscript pool
    summary: >-
      A conscript is in the pool, drafted and waiting, or on the map, and never in the dead pile. The counters
      provided are all that there can be.
    lesson: yalu/17-conscripts.ipynb
    status: enforced

  - rule: 17.2
    title: Drafting
    summary: >-
      Each turn the Communists draft one conscript for each of Pyongyang, Hungnam and Wonsan that they control.
    lesson: yalu/17-conscripts.ipynb
    status: enforced

  - rule: 17.3
    title: Fielding, and the limit
    summary: >-
      One drafted conscript a turn may be fielded in December and January, two in February and March, and three after
      that. Each joins a combat unit that is neither isolated nor neutralized. The map may hold 1, plus 4 for
      Pyongyang and 1 each for Hungnam and Wonsan.
    lesson: yalu/17-conscripts.ipynb
    status: enforced

  - rule: 17.4
    title: Too many conscripts
    summary: >-
      If losing a city leaves the Communists over their limit, the UN picks which conscripts go back to the pool. This
      happens as the Communist Reinforcement and Replacement Phase ends.
    lesson: yalu/17-conscripts.ipynb
    status: enforced

  - rule: 17.5
    title: Conscripts need company
    summary: >-
      They stack free. Outside the Communist Movement Phase, one that is not with a Communist combat unit goes back to
      the pool.
    lesson: yalu/17-conscripts.ipynb
    status: enforced

  - rule: 17.6
    title: One shot
    summary: >-
      A conscript fires once, in attack or defence or, as we read it, at a bug-out, and then goes back to the pool. It
      may not join a human wave.
    lesson: yalu/17-conscripts.ipynb
    status: enforced

  - rule: 18.1
    title: Ridgway arrives
    summary: >-
      From Dec III the UN rolls one die in each of its Reinforcement and Replacement Phases. On a 6, Ridgway takes
      command.
    lesson: yalu/18-ridgway.ipynb
    status: enforced

  - rule: 18.2
    title: Ridgway's effect
    summary: >-
      Roll again when he takes over. On 1 to 5, every later Communist assault whose targets include a US or UK unit
      adds 1 to its dice. Communist defensive fire is unchanged.
    lesson: yalu/18-ridgway.ipynb
    status: enforced

  - rule: 18.3
    title: No more running
    summary: >-
      Whatever the second die showed, all US units may now fire on human waves, and bug-outs are over.
    lesson: yalu/18-ridgway.ipynb
    status: enforced

  - rule: 19.1
    title: Surprise
    summary: >-
      In the first five turns, UN units under attack may be caught unready.
    lesson: yalu/19-surprise.ipynb
    status: enforced

  - rule: 19.1.1
    title: When surprise applies
    summary: >-
      It applies in the Communist Combat Phases from Nov IV to Dec IV.
    lesson: yalu/19-surprise.ipynb
    status: enforced

  - rule: 19.1.2
    title: Rolling for surprise
    summary: >-
      Once all attacks are declared, roll one die for each UN unit in a hex under attack. As we read it, tanks and
      guns roll only when they are alone.
    lesson: yalu/19-surprise.ipynb
    status: enforced

  - rule: 19.1.3
    title: Surprise fades
    summary: >-
      A roll at or under the unit's number on the Surprise Table surprises it. Add 1 to the die for each turn since
      Nov IV.
    lesson: yalu/19-surprise.ipynb
    status: enforced

  - rule: 19.1.4
    title: A wave surprises nobody
    summary: >-
      No surprise roll is made for the targets of a human wave.
    lesson: yalu/19-surprise.ipynb
    status: enforced

  - rule: 19.1.5
    title: What surprise does
    summary: >-
      A surprised unit makes no defensive fire, and its terrain does not protect it in the assault.
    lesson: yalu/19-surprise.ipynb
    status: enforced

  - rule: 19.1.6
    title: Mixed targets
    summary: >-
      Terrain counts as usual if any target of the fire is not surprised. The surprised ones still may not shoot.
    lesson: yalu/19-surprise.ipynb
    status: enforced

  - rule: 19.2
    title: No bug-outs at first
    summary: >-
      The Bug-out Phase is skipped in Nov IV.
    lesson: yalu/19-surprise.ipynb
    status: enforced

  - rule: 19.3
    title: Opening weather
    summary: >-
      The first turn is Subfreezing Overcast, with a weather roll of 3.
    lesson: yalu/19-surprise.ipynb
    status: enforced

  - rule: 20.1
    title: Communist victory
    summary: >-
      At the end of May IV the Communists need 72 combat factors south of the 38th Parallel, or else 36 there and two
      divisions in Seoul. Hexes on the Parallel do not count.
    lesson: yalu/20-victory.ipynb
    status: enforced

  - rule: 20.2
    title: Which units count
    summary: >-
      Only units in supply count. The nine red-dot hexes west of Seoul are not treated as south of the Parallel.
    lesson: yalu/20-victory.ipynb
    status: enforced

  - rule: 20.3
    title: UN victory
    summary: >-
      If the Communists meet neither condition, the UN wins.
    lesson: yalu/20-victory.ipynb
    status: enforced

  - rule: 21.1
    title: Sorting the counters
    summary: >-
      Each player lays out the counters on the Order of Battle and Breakdown charts.
    lesson: yalu/21-set-up.ipynb
    status: explained
    because: It is about sorting cardboard. Where units start is rule 21.2.

  - rule: 21.2
    title: Setting up
    summary: >-
      The UN sets up first, in its listed hexes, and then the Communists. A force given a staging area may go anywhere
      in it, and one given two must put all its units in the same one.
    lesson: yalu/21-set-up.ipynb
    status: enforced

  - rule: 21.3
    title: Starting the tracks
    summary: >-
      The game opens in Nov IV and Subfreezing Overcast, with no ASP, no air available and every conscript in the
      pool. Ridgway waits on Dec III, and guerrillas on their turns.
    lesson: yalu/21-set-up.ipynb
    status: enforced

  - rule: 21.4
    title: Spare markers
    summary: >-
      Keep the other markers beside the map.
    lesson: yalu/21-set-up.ipynb
    status: explained
    because: It only says where to keep spare markers.

  - rule: 21.5
    title: Beginning play
    summary: >-
      Nov IV skips weather and supply, and opens with the Communists' new units. Every unit begins in supply.
    lesson: yalu/21-set-up.ipynb
    status: enforced

  - rule: 22.1
    title: A looser UN set-up
    summary: >-
      By agreement, each UN unit but a garrison may start up to one hex from its listed place.
    lesson: yalu/22-optional-rules.ipynb
    status: enforced

  - rule: 22.2
    title: US divisions start split
    summary: >-
      By agreement, US divisions may start as regiments, in the division's own hex.
    lesson: yalu/22-optional-rules.ipynb
    status: enforced

  - rule: 22.3
    title: The Marines start split
    summary: >-
      By agreement, the 1st Marine Division may start as regiments. It, or each of them, may start up to one hex from
      its listed place.
    lesson: yalu/22-optional-rules.ipynb
    status: enforced

  - rule: 22.4
    title: The Chinese air force
    summary: >-
      By agreement, the Communists roll one die after the weather. A 6 halves both of the UN's air allowances for that
      turn. We round up what is left.
    lesson: yalu/22-optional-rules.ipynb
    status: enforced
