# Section 24, with its own moves and dice. Where the text names only a move's end, the hex on the way is the one that fits.
format: 1
game: yalu
title: The first Communist turn
like: yalu/campaign
side: Communist
phase: reinforcement
phases: 7
script:
  - say: It is Nov IV, and Subfreezing Overcast. The Communists get 12 ASP, and put their guerrilla on the road between the two UN fronts.
    units: [G1]
    play: [{do: place, hexes: [1118]}]
    question: {ask: tracks, expect: {date: Nov IV, asp: 12}}
  - say: Far to the north, NK24 crosses two mountains, for all 6 MP, to get in the way of the US troops in 1302.
    play: [{do: move, units: [NK24], hexes: [1601, 1502]}]
  - say: Half of the 27th Army comes down the west side of the Chosin Reservoir. Two rough hexes cost 4 MP.
    play: [{do: move, units: [81, 90], hexes: [1008, 1109]}]
  - say: East of it, the 80th climbs two mountains to face the Royal Marines. The 79th is in place already.
    play: [{do: move, units: [80], hexes: [1408, 1409]}]
  - say: The 40th Army steps into 0813. A UN zone stops it there, but it has MP left to try infiltration.
    play: [{do: move, units: [118, 119, 120], hexes: [0813]}]
    question: {ask: infiltrate, unit: 118, hex: 0814, expect: {needs: 1}}
  - predict: The three divisions try to cross the river into the mountains, and roll 1, 3 and 4. How many get over?
    options:
      - {text: "One", right: true}
      - {text: "Two", because: "A 3 would do from a mountain, but they are leaving rough ground."}
      - {text: "None", because: "The river makes it harder, but a 1 still succeeds."}
    say: Leaving rough ground needs 2 or less, and the river adds 1. With 1, 3 and 4, only the 118th gets across.
    play: [{do: infiltrate, units: [118, 119, 120], hexes: [0814]}, {roll: 1}, {roll: 3}, {roll: 4}]
  - say: The 39th Army closes on the other side of the US 2nd Division, and the 38th on the ROK 7th.
    play:
      - {do: move, units: [115, 116, 117], hexes: [0514, 0614]}
      - {do: move, units: [112, 113, 114], hexes: [0913]}
  - say: The 42nd and 66th Armies each cross two rough hexes, and stop in a UN zone.
    play:
      - {do: move, units: [124, 125, 126], hexes: [1211, 1212]}
      - {do: move, units: [196, 197, 198], hexes: [0514, 0515]}
  - predict: The 20th Army's four divisions want to enter 1012, where NK5 stands. May they go together?
    options:
      - {text: "Yes, they are one army", because: "NK5 is not part of that army."}
      - {text: "No", right: true}
    say: The 20th Army cannot pass through 1012 all at once. NK5 is there, and Communist stacking holds at every moment.
    play: [{do: move, units: [58, 59, 60, 89], hexes: [1012]}]
    refused: true
  - say: So it goes a division at a time. Out of a mountain, 3 or less succeeds, and the 89th and 60th roll 2 and 3.
    play:
      - {do: move, units: [89], hexes: [1012]}
      - {do: infiltrate, units: [89], hexes: [1013]}
      - {roll: 2}
      - {do: move, units: [60], hexes: [1012]}
      - {do: infiltrate, units: [60], hexes: [1013]}
      - {roll: 3}
  - say: The 58th and 59th roll 4 and 6. They simply stay in 1012.
    play:
      - {do: move, units: [58], hexes: [1012]}
      - {do: infiltrate, units: [58], hexes: [1013]}
      - {roll: 4}
      - {do: move, units: [59], hexes: [1012]}
      - {do: infiltrate, units: [59], hexes: [1013]}
      - {roll: 6}
  - say: NK5 goes straight from one zone hex to the next, which needs no roll but ends its move. NK12 stops beside the ROK reserve.
    play:
      - {do: move, units: [NK5], hexes: [1013]}
      - {do: move, units: [NK12], hexes: [1116]}
  - say: On the west coast, three North Korean divisions come up to the line.
    play:
      - {do: move, units: [NK17], hexes: [0219, 0319]}
      - {do: move, units: [NK32], hexes: [0217]}
      - {do: move, units: [NK47], hexes: [0118, 0217]}
  - say: NK31 and then the 148th try to slip round the ROK 1st Division. They need 2 or less, and roll 4 and 5.
    play:
      - {do: move, units: [NK31], hexes: [0316]}
      - {do: infiltrate, units: [NK31], hexes: [0416]}
      - {roll: 4}
      - {do: move, units: [148], hexes: [0215, 0316]}
      - {do: infiltrate, units: [148], hexes: [0416]}
      - {roll: 5}
  - say: The 149th rolls a 1 and gets through. The 150th moves up, and movement is over. There is no bug-out on the first turn.
    play:
      - {do: move, units: [149], hexes: [0215, 0316]}
      - {do: infiltrate, units: [149], hexes: [0416]}
      - {roll: 1}
      - {do: move, units: [150], hexes: [0216]}
      - done
  - say: Every attack is now named by its hex. Two go in at Chosin, for 1 ASP each.
    play:
      - {do: attack, units: [81, 90, 79], hexes: [1208]}
      - {do: attack, units: [80], hexes: [1410]}
  - say: Two more fall on the ROK 8th and 7th Divisions in the centre.
    play:
      - {do: attack, units: [58, 59, NK5, 60, 89, 124, 125, 126], hexes: [1113]}
      - {do: attack, units: [112, 113, 114], hexes: [0914]}
  - say: Six divisions will make a human wave against the US 2nd. It costs 1 ASP, and 4 more buy artillery.
    play: [{do: human-wave, units: [115, 116, 117, 118, 119, 120], hexes: [0714], number: 4}]
  - predict: The Communists began with 12 ASP. After a sixth attack, how many are left?
    options:
      - {text: "6", because: "The artillery cost 4 more."}
      - {text: "2", right: true}
      - {text: "None", because: "ASP are paid by the hex, and each of these costs 1."}
    say: The sixth attack is on the ROK 1st. Of the 12 ASP, 2 are left.
    units: [ROK1]
    play: [{do: attack, units: [148, 149, 150, NK31, NK32, NK47], hexes: [0317]}]
    question: {ask: tracks, expect: {asp: 2}}
  - say: Each defender rolls for surprise. Both US battalions are caught on 3s; the Royal Marines and the ROK 8th roll 5s and are ready.
    units: [3/31/7, 41RMC, ROK8]
    play: [done, {roll: 3}, {roll: 3}, {roll: 5}, {roll: 5}]
  - say: The ROK 7th and 1st are surprised on a 2 and a 3. Nobody rolls against a human wave.
    units: [ROK7, ROK1]
    play: [{roll: 2}, {roll: 3}]
  - say: Only two units may fire in defence. The Royal Marines shoot at 1:4, where mountain and river cancel out. A 4 just misses.
    units: [41RMC, 80]
    play: [{do: fire, units: [41RMC], hexes: [1409]}, support, {roll: 4}]
  - predict: The ROK 8th, a 4, faces 33 factors, which is 8:1. What is its best defensive fire?
    options:
      - {text: "At all of hex 1013", because: "That is 4 against 10, and a long shot."}
      - {text: "At NK5 alone", right: true}
    say: The ROK 8th singles out NK5, at 2:1. The mountain turns a 5 into a 6, which is NR.
    units: [NK5]
    play: [{do: fire, units: [ROK8], hexes: [1013]}, {do: target, units: [NK5]}, support, {roll: 5}]
  - say: NK5 cannot go by 0913, which is full. Nor can it enter the empty zone hexes 1014 and 1114.
    play: [{do: retreat, units: [NK5], hexes: [0913, 0912]}]
    refused: true
  - predict: Hex 1012 is in the ROK 8th's zone, and two Chinese divisions stand in it. May NK5 retreat that way?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: "Only a US or UK zone would shut a hex that friends hold."}
    say: It can pass through 1012, where friends hold a ROK zone open. A US or UK zone would have destroyed it.
    play: [{do: retreat, units: [NK5], hexes: [1012, 1011]}]
  - say: Now the assaults. Twelve factors fire on both battalions at 6:1, and surprise cancels the terrain. A 10 is NR.
    units: [3/31/7]
    play: [{do: fire, units: [81, 90, 79], hexes: [1208]}, {do: target, units: [3/31/7, 1/32/7]}, {roll: 10}]
  - say: Their one way out is through the Marines, who hold 1209 open. The Chinese choose not to advance.
    play: [{do: retreat, units: [3/31/7, 1/32/7], hexes: [1209, 1210]}, done]
  - say: The 80th fires at 4:1. Rough ground turns a 7 into an 8, which is NR.
    units: [41RMC]
    play: [{do: fire, units: [80], hexes: [1410]}, {roll: 7}]
  - say: The Royal Marines fall back to 1512, and the 80th stays where it is.
    play: [{do: retreat, units: [41RMC], hexes: [1511, 1512]}, done]
  - predict: Now 31 factors assault the ROK 8th's 4. Which column is that?
    options:
      - {text: "8:1", because: "That needs 32, which is why the defender shot at NK5."}
      - {text: "7:1", because: "The table has no such column."}
      - {text: "6:1", right: true}
    say: Without NK5, 31 factors face 4. There is no 7:1 column, so it is 6:1. A 4, plus 2 for the mountain, destroys the ROK 8th.
    units: [ROK8]
    play: [{do: fire, units: [58, 59, 60, 89, 124, 125, 126], hexes: [1113]}, {roll: 4}]
  - say: Two divisions advance. Taking the hex of a destroyed ROK division earns 1 ASP.
    play: [{do: advance, units: [58, 59]}]
  - say: The 38th Army fires at 3:1 on the surprised ROK 7th. A 7 is NR.
    units: [ROK7]
    play: [{do: fire, units: [112, 113, 114], hexes: [0914]}, {roll: 7}]
  - say: Zones close every way out, so the division is destroyed. All three attackers advance, for another ASP.
    play: [{do: advance, units: [112, 113, 114]}]
  - say: The wave doubles 30 factors to 60, for 6:1. Rough adds 1 and the artillery takes off 2, so an 11 becomes a 10, and NR.
    units: [US2]
    play: [{do: fire, units: [115, 116, 117, 118, 119, 120], hexes: [0714]}, {roll: 11}]
  - predict: The US 2nd is surrounded, and has suffered an NR from a human wave. Who is destroyed?
    options:
      - {text: "The US 2nd", because: "It is not alone."}
      - {text: "The six Chinese divisions", because: "They are not alone."}
      - {text: "All seven divisions", right: true}
    say: The US 2nd has no retreat and is destroyed. So are all six divisions of the wave.
    hexes: [0714]
    play: [next]
    question: {ask: hex, hex: 0714, expect: {units: 0}}
  - say: Last, 18 factors fire on 5 at 3:1. An 8 does nothing.
    units: [ROK1]
    play: [{do: fire, units: [148, 149, 150, NK31, NK32, NK47], hexes: [0317]}, {roll: 8}]
  - say: Nobody is regrouping, so the turn is over. The rulebook's example ends on 2 ASP, but it forgets the two captures, so there are 4.
    play: [next]
    question: {ask: tracks, expect: {asp: 4}}
