# Exercises with a few things changed: see "Variations" in docs/teachers/writing-lessons.md. The first choice is the right one.

practice/whose-counter#2:
  prompt: Later in this turn, UN fire may make a Communist unit retreat. Who moves that counter?
  units: [{id: G1, hex: 0303}]
  solution: [{do: move, units: [G1], hexes: [0302]}]
  choices:
    - The Communist player
    - The UN player
    - Whoever's player-turn it is
    - "Nobody: a die picks its path"

sequence/check-2-late-guns#2:
  prompt: In what order does the UN do these things in its player-turn?
  rules: [3.1]
  turn: 8
  question: {target: 0303}
  choices:
    - Bombard, take new units, move, fight
    - Take new units, move, bombard, fight
    - Move, bombard, fight, take new units
    - Take new units, bombard, move, fight

practice/air-between-halves#2:
  prompt: When in the turn is each side's **supply** checked?
  turn: 8
  choices:
    - The Communists' before they move, and the UN's after it has fought
    - Each side's before it moves
    - Each side's after it has fought
    - The UN's before it moves, and the Communists' after they have fought

practice/weather-for-a-week#2:
  prompt: It is Feb I. How many dice are rolled for weather in this whole turn?
  turn: 10
  solution: [{roll: 2}]
  choices:
    - One
    - One for each player-turn
    - Two, added together
    - One for each side of the Weather Line

practice/weather-number#2:
  prompt: The weather roll is a 2, and that number is marked. What is later rolled against it?
  solution: [{roll: 2}]
  choices:
    - Evacuations and airdrops
    - Morale checks
    - Bombardments and raids on ASP
    - Infiltration

weather/check-1-first-turn#2:
  prompt: It is Nov IV, and the 187th Airborne might jump. What counts as this turn's **weather roll**?
  units: [{id: US2, hex: 0503}]
  choices:
    - 3
    - 1
    - 6
    - Whatever a die shows

practice/ring-of-zones#2:
  prompt: The south and east edges are friendly to the UN. Pick the hex of every **isolated** UN unit.
  rules: [8.3.2, 5.1.3, 5.1, 8.3]
  units:
    - {id: ROK8, side: UN, nation: ROK, hex: 0102, cf: 4}
    - {id: ROK6, side: UN, nation: ROK, hex: 0702, cf: 4}
    - {id: 114, side: Communist, nation: PVA, hex: 0103, cf: 5, army: 38}
  question: {ask: cut-off, side: UN}
  key: hexes
  answer: [0102, 0403]

practice/marker-stays#2:
  prompt: The 112th was marked Isolated this turn, and now stands on the north edge. How would it fight in this turn's Combat Phase, in an attack paid for with ASP?
  units: [{id: 112, hex: 0201}]
  question: {expect: {supplied: true}}
  choices:
    - At half strength
    - At full strength
    - At a quarter of its strength
    - It cannot attack

practice/isolated-rally#2:
  prompt: The 112th is neutralized, and next to the US 2nd. It is in supply. Nothing has moved yet. May it be marked to regroup?
  units: [{id: 112, isolated: false}]
  without: [US3]
  answer: true

practice/isolated-rally#3:
  prompt: The 112th is neutralized and marked Isolated. When may it first try to regroup?
  without: [US3]
  question: {expect: {legal: false}}
  choices:
    - After a Supply Phase removes the marker
    - Now, with a penalty to its roll
    - Now, if it has a supply line at this moment
    - As soon as it is out of UN zones

practice/ship-in-supply#2:
  prompt: It is the UN Morale Phase. Which UN units must trace a supply line?
  units: [{id: CA, hex: 0701}]
  question: {expect: {supplied: true}}
  choices:
    - All ground units
    - All ground units and ships
    - Only those in Communist zones
    - Only those that attacked
    - Only divisions

practice/cut-off-check#2:
  prompt: The ROK 7th is already **neutralized**, and has no supply line in the UN Morale Phase. It rolls 12 for morale. What happens?
  units: [{id: ROK7, neutralized: true}]
  choices:
    - It is destroyed
    - It stays neutralized
    - It retreats two hexes
    - Its strength is halved

morale/check-1-may#2:
  prompt: A Blizzard is blowing. Which neutralized UN units may be marked to regroup?
  without: [113]
  weather: blizzard
  weather-roll: 6
  question: {expect: {legal: false}}
  choices:
    - Supplied ones south of the Weather Line
    - Supplied ones, wherever they are
    - Any south of the Weather Line, supplied or not
    - "None"

practice/fourth-turn-arrival#2:
  prompt: It is turn 4, and NK15 is due. Roll for ASP, then place NK15 **next to the ROK 7th**.
  units: [{id: ROK7, hex: 0602}, {id: 112, hex: 0302}]
  goal: [{ask: hex, hex: 0601, expect: {units: 1}}]
  solution: [{roll: 3}, {do: place, hexes: [0601]}]

practice/city-reward#2:
  prompt: The Communists get Pyongyang's units and ASP now. If the UN retakes the city next turn, what must they give back?
  units: [{id: US2, hex: 0304}]
  choices:
    - Nothing
    - The ASP
    - The units
    - The units and the ASP

practice/one-conscript-or-two#2:
  prompt: The UN has retaken Pyongyang, and the Communists hold no city. How many conscripts are drafted?
  control: {UN: [0303]}
  units: [{id: 112, hex: 0202}]
  answer: 0

new-units/check-3-guerrilla#2:
  prompt: A guerrilla is due. Place it **on the road**, west of the US 2nd Division and as close to it as the rules allow.
  units: [{id: US2, hex: 0603}]
  goal: [{ask: hex, hex: 0403, expect: {units: 1}}]
  solution: [{do: place, hexes: [0403]}]

practice/un-schedule#2:
  prompt: What decides the turn on which a new UN unit, such as the Turkish Brigade, is due?
  rules: [6.1.2.1, 6.1.2]
  units: [{id: 29Br, hex: 0503}]
  choices:
    - The UN Order of Battle
    - A die roll each turn
    - The cities that the UN holds
    - The UN's losses so far

practice/landing#2:
  prompt: The US 3rd embarked at Hungnam last turn. In which phase does it come ashore?
  units: [{id: 29Br, hex: 0503}]
  choices:
    - The UN Reinforcement and Replacement Phase
    - The UN Movement Phase
    - The UN Bombardment Phase
    - The Communist Reinforcement and Replacement Phase

practice/own-army#2:
  prompt: It is Jan I, and the 113th has fallen back. Roll for ASP, then bring **one** of the two dead Chinese divisions back onto the map.
  units: [{id: 113, hex: 0202}]
  goal: [{ask: hex, hex: 0202, expect: {units: 2}}]
  solution: [{roll: 3}, rebuild-112, {do: place, hexes: [0202]}]

new-units/check-2-mid-month#2:
  prompt: It is Jan II, and the Communists hold Pyongyang. How many **North Korean** divisions may they rebuild this turn?
  turn: 7
  answer: 0

practice/rok-rate#2:
  prompt: It is Jan III. How many dead ROK regiments or battalions may the UN rebuild this turn?
  turn: 8
  answer: 1

practice/rok-in-april#2:
  prompt: It is **Mar IV**, and the UN holds Seoul. How many dead ROK regiments or battalions may it rebuild this turn, at most?
  turn: 17
  answer: 2

new-units/check-1-us#2:
  prompt: It is Apr I. How many dead US Army battalions may the UN rebuild this turn?
  turn: 18
  answer: 3

practice/marines-return#2:
  prompt: It is turn 12. The 5th Marines were lost on turn 2, and none has been rebuilt. What was the **first** turn on which they could have returned?
  turn: 12
  choices:
    - Turn 10
    - Turn 3
    - Turn 8
    - Turn 12

practice/british-return#2:
  prompt: Both British brigades were lost on turn 3. The UN rebuilds the 29th on turn 14. When may the 27th return?
  turn: 14
  choices:
    - Never
    - On turn 15
    - On turn 22
    - When the 29th is lost again

practice/garrison-comes-back#2:
  prompt: It is Dec III. Two turns ago a US garrison with a circled **1** was shipped out. How many dead US Army battalions may the UN rebuild this turn, in all?
  garrison-battalions: [4]
  answer: 2

practice/held-back#2:
  prompt: The Turks are due at Inchon. For how long may the UN hold them back?
  without: [112]
  choices:
    - Exactly one turn
    - Up to two turns
    - As long as it likes
    - It may not

practice/four-of-one-army#2:
  prompt: Three divisions of the 20th Army and one of the 38th are in 0303. Is the stack legal?
  rules: [7.1]
  units: [{id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}]
  without: [89, C1]
  answer: false

practice/four-of-one-army#3:
  prompt: Three Chinese divisions are in 0303. When must a Communist hex be within its stacking limit?
  rules: [7.1]
  without: [89, C1]
  question: {expect: {legal: true}}
  choices:
    - At every moment
    - When each unit ends its move
    - When the Movement Phase ends
    - When the turn ends

practice/whole-fleet#2:
  prompt: How many ships does the stacking limit allow in 0603?
  without: [DD2]
  question: {expect: {legal: true}}
  choices:
    - Any number
    - One
    - Two
    - Three
    - As many as make two divisions' worth

practice/overstacked#2:
  prompt: Three US divisions end the UN's movement in 0403, and are neutralized for overstacking. When may they regroup?
  units: [{id: US25, hex: 0402}]
  choices:
    - Once the hex is within the limit
    - In this turn's Morale Phase
    - Next turn, wherever they are
    - Never

practice/shared-ground#2:
  prompt: Pick every hex in the **Communist** zone of control.
  question: {side: Communist}
  answer: [0201, 0202, 0301, 0303, 0401, 0402]

practice/friend-in-the-zone#2:
  prompt: The 113th already holds 0303, in the ROK zone. May the 112th march into that hex, and end its move there?
  question: {path: [0303]}
  answer: true

practice/friend-in-the-zone#3:
  prompt: The 112th marches into 0303, where the 113th stands in the ROK zone. It has MP left. How may it go on?
  question: {path: [0303, 0304], expect: {legal: false}}
  choices:
    - Only by infiltrating
    - Freely, since a friend holds the hex
    - By paying 1 MP more
    - Only to a hex outside the zone

movement/check-4-behind#2:
  prompt: The 112th starts in the ROK zone. May it step out to 0302, and carry on to **0301**?
  rules: [8.3.1.2]
  question: {ask: move, unit: 112, path: [0302, 0301]}
  key: legal
  answer: true

practice/run-the-gauntlet#2:
  prompt: The 9th bugs out down column 04, and enters the zone of the 113th. What does that zone do?
  without: [114]
  question: {expect: {legal: true}}
  choices:
    - It lets the 113th fire
    - It halts the run
    - It destroys the 9th
    - It costs 1 more MP
    - Nothing

practice/guerrilla-zone#2:
  prompt: A guerrilla and a North Korean division watch the road. Pick every hex in a **Communist** zone.
  units: [{id: G1, hex: 0203}, {id: NK5, hex: 0602}, {id: 9/2, hex: 0105}]
  answer: [0502, 0503, 0601, 0603, 0702, 0703]

practice/six-points#2:
  prompt: The 112th has <from ma=6> MP. Rough costs it <chart terrain rough communist=2>. May it march 0203, 0303, 0403?
  question: {path: [0203, 0303, 0403]}
  answer: true

practice/six-points#3:
  prompt: The 112th has <from ma=6> MP, and spends <from terrain=2> to enter 0203. What may be done with the other <from ma=4> if it stops there?
  question: {path: [0203], expect: {legal: true}}
  choices:
    - Nothing
    - They may be saved for next turn
    - They may be lent to a unit in its hex
    - They may pay for an advance after combat

practice/one-hex-always#2:
  prompt: A Blizzard and isolation leave the 112th <from ma weather-effects=2> MP. May it enter the mountain in 0303, which costs <chart terrain mountain communist=3>, and go on to **0304**?
  question: {path: [0303, 0304]}
  answer: false

practice/one-hex-always#3:
  prompt: A Blizzard and isolation leave the 112th <from ma weather-effects=2> MP. When may it enter a hex that costs more than it has left?
  units: [{id: 112, hex: 0304}]
  question: {expect: {legal: true}}
  choices:
    - When that hex is its whole move
    - When that hex is the last of any move
    - When it is in supply
    - Never

practice/rally-first#2:
  prompt: Both divisions are neutralized. Have the 113th **regrouping**, and the 112th in **0203**.
  goal: [{ask: unit, unit: 113, expect: {regrouping: true}}, {ask: unit, unit: 112, expect: {hex: 0203}}]
  units: [{id: 113, neutralized: true}]
  solution: [{do: regroup, units: [113]}, {do: move, units: [112], hexes: [0203]}]

practice/walk-to-the-train#2:
  prompt: The 112th begins the phase on the railroad. May it ride to 0703 this turn?
  rules: [9.2.2]
  moving: []
  units: [{id: 112, moved: false, spent: 0}]
  answer: true

practice/walk-to-the-train#3:
  prompt: In fair weather, what can the Communists move by rail in one turn?
  rules: [9.2.2]
  moving: []
  units: [{id: 112, moved: false, spent: 0}]
  question: {hex: 0503, expect: {legal: true}}
  choices:
    - Two divisions, 12 hexes each
    - Two divisions, 24 hexes each
    - One army, 12 hexes
    - Any number of divisions, 12 hexes each

practice/twelve-hexes#2:
  prompt: The weather does not slow trains this turn. May the 112th ride from 0102 to **1402**?
  question: {hex: 1402}
  answer: false

practice/twelve-hexes#3:
  prompt: The weather does not slow trains this turn. How many hexes can the 112th ride?
  question: {ask: rides, unit: 112}
  key: furthest
  answer: 12

practice/second-train#2:
  prompt: "**Two** Chinese divisions have gone by rail this turn. May the 113th ride to 0603 as well?"
  railed: 18
  answer: false

practice/second-train#3:
  prompt: No train has run yet. How many Communist divisions may ride in this turn?
  railed: 0
  without: [112]
  question: {expect: {legal: true}}
  choices:
    - Two
    - One
    - Three
    - One on each railroad

practice/slip-twice#2:
  prompt: The 112th enters the zone at 0303, and infiltrates to 0304. May it go on trying in this move?
  solution: [{do: move, units: [112], hexes: [0303]}, {do: infiltrate, units: [112], hexes: [0304]}, {roll: 1}, {do: infiltrate, units: [112], hexes: [0404]}, {roll: 5}]
  choices:
    - Yes, until it fails or runs out of MP
    - Yes, until it runs out of MP, failing or not
    - Yes, but just once more
    - "No"

practice/zone-to-zone-slip#2:
  prompt: The 112th starts **outside** the ROK zone, and steps to 0304. May it then try to infiltrate into 0404?
  units: [{id: 112, hex: 0203}]
  answer: true

practice/zone-to-zone-slip#3:
  prompt: The 112th starts in the ROK zone. What must it do before it can infiltrate?
  units: [{id: 112, hex: 0402}]
  question: {path: [0303], hex: 0304, expect: {legal: false}}
  choices:
    - Step out of the zone, and enter it again
    - "Nothing: it may roll at once"
    - Step straight to another hex of the zone
    - Wait a turn where it is

practice/un-rally-first#2:
  prompt: Both units are neutralized. Have the Turks **regrouping**, and the 9th in **0505**.
  units: [{id: Turks, neutralized: true}]
  goal: [{ask: unit, unit: Turks, expect: {regrouping: true}}, {ask: unit, unit: 9/2, expect: {hex: 0505}}]
  solution: [{do: regroup, units: [Turks]}, {do: move, units: [9/2], hexes: [0505]}]

practice/march-then-ride#2:
  prompt: The US 3rd has marched **5** of its <from ma=6> MP to reach the railroad. May it ride on to 0703 this turn?
  rules: [9.3.2]
  units: [{id: US3, spent: 5}]
  answer: false

practice/march-then-ride#3:
  prompt: In fair weather, what can the UN move by rail in one turn?
  rules: [9.3.2]
  question: {hex: 0503, expect: {legal: true}}
  choices:
    - Two divisions, 24 hexes each
    - Two divisions, 12 hexes each
    - Four divisions, 24 hexes each
    - Any number of divisions, 24 hexes each

practice/ride-then-march#2:
  prompt: The US 3rd boards, and rides just **one** hex. How many of its <from ma=4> unspent MP may it then march?
  solution: [{do: rail, units: [US3], hexes: [0203]}]
  choices:
    - "None"
    - 1
    - 2
    - All <from ma=4>

practice/third-un-train#2:
  prompt: "**One** UN division has gone by rail this turn. May the ROK 6th ride to 0503?"
  railed: 9
  without: [US3]
  answer: true

practice/third-un-train#3:
  prompt: No train has run yet. How many UN divisions may ride in this turn?
  railed: 0
  without: [US2, US3]
  question: {expect: {legal: true}}
  choices:
    - Two
    - One
    - Three
    - Two US and two ROK

guerrillas/check-4-hunt#2:
  prompt: The 9th breaks down, and **two** of its battalions end their move with the guerrilla. What does the UN roll?
  rules: [16.4, 9.3.3]
  dice: [4]
  solution: [{do: break-down, units: [9/2]}, {do: move, units: [1/9/2, 2/9/2], hexes: [0403]}, done, {roll: 4}, {roll: 4}]
  choices:
    - Two dice, each needing 5 or 6
    - One die, needing 5 or 6
    - Two dice, each needing a 6
    - One die, needing 4 or more

practice/who-splits#2:
  prompt: Which of these three can break down into smaller units?
  units: [{id: US2, side: UN, nation: US, hex: 0302, cf: 10}]
  without: [ROK6]
  solution: [{do: break-down, units: [Turks]}]
  choices:
    - The US division alone
    - The US division and the Turks
    - The US division and the British
    - All three

un-movement/check-1-rok#2:
  prompt: A **US** division with <from ma=6> MP breaks down into regiments. How many MP has each regiment left?
  units: [{id: US2, side: UN, nation: US, hex: 0302, cf: 10}]
  without: [ROK6]
  solution: [{do: break-down, units: [US2]}]
  choices:
    - <from ma=4>
    - <from ma=2>
    - <from ma=6>
    - "None"

practice/down-to-battalions#2:
  prompt: The US 2nd wants to send off a lone **battalion**. How many MP has that battalion spent before it moves?
  units: [{id: US2, hex: 0303}]
  choices:
    - 4
    - 2
    - 6
    - "None"

practice/split-on-the-spot#2:
  prompt: A Blizzard leaves the ROK 6th <from ma weather-effects=3> MP, and breaking down costs it 4. On what condition may it break down?
  units: [{id: ROK6, hex: 0303}]
  choices:
    - Its parts stay in 0303
    - Its parts are neutralized
    - It is outside enemy zones
    - It is in a city

practice/shaken-parts#2:
  prompt: The neutralized US 2nd breaks down. In what state is the **9th Regiment**?
  units: [{id: US2, hex: 0303}]
  choices:
    - Neutralized
    - In good order
    - Neutralized only if it fails a morale check
    - In good order, if the UN picks another to be neutralized

practice/shaken-whole#2:
  prompt: Three regiments recombine into the US 2nd. How many of them must be neutralized for the division to be?
  units: [{id: 23/2, neutralized: true}]
  choices:
    - One
    - Two
    - All three
    - It never is

un-movement/check-4-reunion#2:
  prompt: The regiments are scattered. Recombine them into the **US 2nd Division** this turn. Each has <from ma=6> MP, and every clear hex costs <chart terrain clear un-other=1>.
  units: [{id: 9/2, hex: 0203}, {id: 23/2, hex: 0603}, {id: 38/2, hex: 0803}]
  solution: [{do: move, units: [9/2], hexes: [0303, 0403, 0503]}, {do: move, units: [23/2], hexes: [0503]}, {do: move, units: [38/2], hexes: [0703, 0603, 0503]}, {do: recombine, units: [9/2, 23/2, 38/2]}]

practice/join-last#2:
  prompt: The three regiments recombine where they stand, for 2 of their <from ma=6> MP. How far may the division then move?
  solution: [{do: recombine, units: [9/2, 23/2, 38/2]}]
  choices:
    - Not at all
    - As far as <from ma=4> MP take it
    - As far as <from ma=6> MP take it
    - One hex

practice/a-battalion-short#2:
  prompt: How many of its battalions may the US 2nd have in the dead pile, and still recombine?
  without: [3/9/2]
  dead: [{id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0403, cf: 1}, {id: 3/9/2, side: UN, nation: US, size: battalion, hex: 0403, cf: 1}]
  choices:
    - "None"
    - One
    - Two
    - Any number, if each regiment has one left

practice/next-door#2:
  prompt: How far from the others may the 38th be when the US 2nd is formed?
  units: [{id: 38/2, hex: 0603}]
  choices:
    - It must be in their hex
    - One hex
    - Two hexes
    - As far as its MP could take it

practice/to-the-ships#2:
  prompt: The US 3rd embarks at Hungnam. When and where can it come ashore?
  rules: [9.3.5]
  units: [{id: US3, hex: 0503}]
  solution: [{do: embark, units: [US3]}]
  choices:
    - Next turn, at a UN port
    - This turn, at a UN port
    - Next turn, on any coast
    - In two turns, at a UN port

practice/garrison-sails#2:
  prompt: The US garrison embarks at Hungnam. When does that counter come back?
  units: [{id: 79, hex: 0403}]
  choices:
    - Never
    - Next turn
    - In two turns
    - In eight turns

practice/small-port#2:
  prompt: It is Sunny, and the whole US 3rd **Division** is in Iwon. May it embark as it is?
  units: [{id: US3, side: UN, nation: US, hex: 0503, cf: 10}]
  without: [9/2, 23/2]
  question: {ask: embark, unit: US3}
  key: legal
  answer: false

practice/port-in-a-blizzard#2:
  prompt: The weather is Subfreezing Snow. Which ports does it shut?
  weather: subfreezing-snow
  weather-roll: 4
  map: {places: {port: [0503], iwon: [0503]}, labels: {0503: Iwon}}
  without: [US3]
  choices:
    - Only Iwon
    - "None"
    - Iwon and Chinampo
    - All north of the Weather Line

practice/beach-in-a-blizzard#2:
  prompt: The ROK 3rd is on the coast, with no port near. How can it get away by sea?
  rules: [9.3.6]
  weather: subfreezing-overcast
  weather-roll: 3
  solution: [{do: evacuate, units: [ROK3]}, {roll: 6}]
  choices:
    - By an evacuation, with a die roll
    - By sea transfer, for 2 MP
    - By boarding a ship that is next to it
    - It cannot

practice/the-drop#2:
  prompt: This turn's weather roll was a 3. The 187th jumps, and its die shows a **3**. What happens to it?
  weather-roll: 3
  solution: [{do: airdrop, units: [187], hexes: [0702]}, {roll: 3}]
  choices:
    - It lands neutralized
    - It lands safely
    - It is destroyed
    - It drifts one hex

practice/after-the-drop#2:
  prompt: The 187th dropped into 0202 **last** turn, and has no line to any source. Is it in supply in this Morale Phase?
  units: [{id: 187, dropped: false}]
  answer: false

practice/after-the-drop#3:
  prompt: The 187th dropped this turn, and has no line to any source. For how long does it count as supplied?
  units: [{id: 187, hex: 0203}]
  question: {expect: {supplied: true}}
  choices:
    - For this turn
    - For this turn and the next
    - Until it moves
    - Not at all

practice/round-by-pusan#2:
  prompt: On Feb I the US 3rd leaves the map by the **eastern** road to Pusan. When and where does it come back?
  turn: 10
  units: [{id: US3, hex: 0605}]
  choices:
    - On Feb III, by the western road
    - On Feb II, by the western road
    - On Feb III, by either road
    - On Feb IV, by the western road

bug-outs/check-1-battalion#2:
  prompt: It is Dec I. May this US **regiment** bug out?
  units: [{id: 31/7, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}]
  without: [1/32/7]
  question: {unit: 31/7}
  answer: true

bug-outs/check-1-battalion#3:
  prompt: It is Dec I. May the Turkish **Brigade** bug out?
  units: [{id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0403, cf: 3}]
  without: [1/32/7]
  question: {unit: Turks}
  answer: true

bug-outs/check-4-run#2:
  prompt: Bug the 9th out to **0506** without being shot at. Click hexes along the way to steer.
  rules: [9.4.2]
  units: [{id: 113, hex: 0304}]
  goal: [{ask: hex, hex: 0506, expect: {units: 1}}]
  solution: [{do: bug-out, units: [9/2], hexes: [0504, 0505, 0506]}]

practice/one-shot-each#2:
  prompt: The 9th bugs out past the 113th, and enters **two** hexes of its zone. How often may the 113th fire?
  units: [{id: 114, hex: 0305}]
  choices:
    - Once
    - Twice
    - Once, and again if it misses
    - Not at all

practice/hold-fire#2:
  prompt: The 9th bugs out through 0403 and 0404, both next to the 113th. When must the 113th decide whether to fire at it in 0403?
  units: [{id: 113, hex: 0504}]
  choices:
    - As it enters 0403
    - Before the run begins
    - When the run is over
    - When all the runs are over

bug-outs/check-3-odds#2:
  prompt: The US 2nd, a <from cf=10>, is bugging out, and has just entered 0403. The 112th, a <from cf=5>, fires at it alone. On which column?
  without: [113]
  question: {attackers: [112]}
  answer: "1:1"

practice/hit-while-running#2:
  prompt: The 9th means to bug out to 0406, but fire neutralizes it in 0403. Where does it end?
  units: [{id: 113, hex: 0504}]
  choices:
    - In 0403
    - In 0406
    - In 0405, two hexes back
    - In 0402, where it began

practice/price-of-running#2:
  prompt: When does a unit that bugs out end up **neutralized**?
  units: [{id: 112, hex: 0302}]
  choices:
    - Always
    - Only if fire hits it
    - Only if it was fired at
    - Only if it ends in a Communist zone

practice/follow-up#2:
  prompt: The 9th bugs out of 0402. When may the 112th advance into that hex?
  units: [{id: 112, hex: 0302}]
  choices:
    - When all the runs are over
    - As soon as the 9th leaves it
    - Only if it fired at the 9th
    - Not until its next Movement Phase

practice/no-contact#2:
  prompt: Apart from the two Combat Phases, when can a combat unit fire?
  units: [{id: 112, hex: 0201}]
  choices:
    - During bug-outs
    - During movement, on entering a zone
    - In the Morale Phases
    - Never

practice/who-shoots-first#2:
  prompt: In what order does a Combat Phase go?
  units: [{id: 113, hex: 0503}]
  choices:
    - Designation, defensive fire, assault
    - Designation, assault, defensive fire
    - Defensive fire, designation, assault
    - Designation, then both sides fire at once

practice/whose-fire#2:
  prompt: It is the Communist player-turn, and the 112th attacks the US 2nd. In which subphase does **the 112th** fire?
  side: Communist
  attacks: [{hexes: [0403], units: [112], kind: supplied}]
  solution: [{do: fire, units: [112], hexes: [0403]}]
  choices:
    - Assault
    - Defensive Fire
    - Both
    - Designation

practice/fired-at-once#2:
  prompt: The 112th and 113th were both designated against the ROK 7th, and neither has fired. May they fire at it together?
  units: [{id: 112, fired: false}, {id: ROK7, targeted: false}]
  question: {attackers: [112, 113]}
  answer: true

practice/fired-at-once#3:
  prompt: The 112th, a <from cf=5>, has fired at the ROK 8th. How many of its factors may it now fire at the ROK 7th?
  units: [{id: ROK7, targeted: false}, {id: ROK8, side: UN, nation: ROK, hex: 0403, cf: 4, targeted: true}]
  question: {attackers: [112], defenders: [ROK7], expect: {legal: false}}
  choices:
    - "None"
    - All <from cf=5>
    - Half of them
    - Any that it held back

components/check-1-counter#2:
  prompt: Now the ROK 1st attacks NK31. What combat factor does it fire with?
  question: {attackers: [ROK1], targets: [0302]}
  side: UN
  key: attack
  answer: 5

practice/two-hexes-one-fire#2:
  prompt: Both North Korean divisions are in **0402**. May the US 2nd attack the two in one fire?
  units: [{id: NK12, hex: 0402}]
  question: {targets: [0402]}
  answer: true

practice/two-hexes-one-fire#3:
  prompt: Two US divisions, in different hexes, each touch both enemy hexes. What is the most that **one fire** may take in?
  units: [{id: US3, side: UN, nation: US, hex: 0302, cf: 10}]
  question: {attackers: [US2, US3], expect: {legal: false}}
  choices:
    - Both firers, and one enemy hex
    - Both firers, and both enemy hexes
    - One firer, and both enemy hexes
    - One firer, and one enemy hex

practice/read-the-table#2:
  prompt: The 112th and 113th assault at <from cf=2:1>, and the mountain adds <chart terrain mountain assault=2>. On our table that column gives D up to <from combat=3>, and NR up to <from combat=6>. The dice show **4**. What is the result?
  question: {roll: 4}
  answer: NR

practice/read-the-table#3:
  prompt: The 112th and 113th assault at <from cf=2:1>, in clear terrain. On our table that column gives D up to <from combat=3>, and NR up to <from combat=6>. The dice show **3**. What is the result?
  map: {terrain: {rough: [0303, 0504]}}
  question: {roll: 3}
  answer: D

practice/guns-on-the-dice#2:
  prompt: The 9th assaults NK5 in clear terrain. The artillery in its hex, with a factor of <from cf=1>, supports it. What is added to the dice?
  rules: [10.2.3, 12.1]
  units: [{id: ART1, cf: 1}]
  key: drm
  answer: -1

practice/a-miss#2:
  prompt: The 112th is about to assault. What is the worst that **this roll** can do to the 112th itself?
  solution: [{do: fire, units: [112], hexes: [0403]}, {roll: 11}]
  choices:
    - Nothing
    - Make it retreat
    - Neutralize it
    - Destroy it

practice/destroyed#2:
  prompt: The 38th Army fires at the Turks and the Thais together, and scores a **D**. What goes to the dead pile?
  solution: [{do: fire, units: [112, 113, 114], hexes: [0403]}, {do: target, units: [Turks, RT]}, {roll: 2}, done]
  units: [{id: RT, side: UN, nation: Thailand, size: battalion, hex: 0403, cf: 1}]
  choices:
    - Both
    - One of them, as the UN chooses
    - One of them, as the Communists choose
    - Neither

practice/after-an-nr#2:
  prompt: The ROK 7th suffers an NR, and retreats. What would a **second** NR do, before it has regrouped?
  units: [{id: 113, hex: 0303}]
  choices:
    - Destroy it
    - Drive it back two more hexes
    - Halve its strength
    - Nothing

practice/waves-are-communist#2:
  prompt: Which UN units may make a human wave attack?
  units: [{id: US2, side: UN, nation: US, hex: 0403, cf: 10}]
  without: [ROK7]
  question: {attackers: [US2], expect: {legal: false}}
  choices:
    - "None"
    - ROK units
    - Marines
    - Any, once Ridgway commands

practice/split-the-stack#2:
  prompt: Here a supplied attack costs 1 ASP. The 112th and 114th, from two hexes, attack 0303, and the 113th attacks 0403. What do the Communists pay?
  rules: [10.5.1, 10.5, 11.4]
  units: [{id: 114, hex: 0302}]
  solution: [{do: attack, units: [112, 114], hexes: [0303]}, {do: attack, units: [113], hexes: [0403]}]
  choices:
    - 2 ASP
    - 1 ASP
    - 3 ASP
    - Nothing until each assault is rolled

practice/one-kind-a-hex#2:
  prompt: The 112th has designated a supplied attack on 0403. May the 113th add a **supplied** attack on that hex?
  question: {kind: supplied}
  answer: true

practice/one-kind-a-hex#3:
  prompt: The 112th has designated a supplied attack on 0403. What kind of attack may the 113th add against that hex?
  question: {kind: unsupplied, expect: {legal: false}}
  choices:
    - Supplied only
    - Supplied or unsupplied
    - Supplied or a human wave
    - Any kind

practice/empty-dumps#2:
  prompt: The Communists have no ASP. Two divisions of <from cf=4> attack the ROK 7th unsupplied. What is their strength?
  units: [{id: 112, cf: 4}, {id: 113, cf: 4}]
  key: attack
  answer: 4

practice/commit-early#2:
  prompt: The UN wants its artillery and aircraft to help an assault. In which subphase does it assign them?
  units: [{id: 112, hex: 0303}]
  solution: [{do: attack, units: [US2], hexes: [0303]}, {do: support, units: [ART1], hexes: [0303]}]
  choices:
    - Both in Designation
    - Both in Assault
    - The artillery in Designation, and the aircraft in Assault
    - Both in Defensive Fire

practice/support-in-defence#2:
  prompt: The 112th is attacking the 9th. When does the UN choose support for the 9th's **defensive fire**?
  units: [{id: 112, hex: 0303}]
  solution: [{do: fire, units: [9/2], hexes: [0303]}, {do: support, units: [ART1]}]
  choices:
    - As it makes that fire
    - While the attacks are designated
    - In its own Bombardment Phase
    - After the dice are rolled

practice/no-guns-in-defence#2:
  prompt: The Communists have 8 ASP. For which fires may they buy artillery?
  units: [{id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}]
  question: {attackers: [112, 113], expect: {legal: false}}
  choices:
    - Assaults only
    - Defensive fire only
    - Assaults and defensive fire
    - Assaults and fire at bug-outs
    - Any fire

practice/defenders-stay#2:
  prompt: The US 2nd's defensive fire empties 0303. Which UN units may advance into it?
  units: [{id: NK5, hex: 0303}]
  solution: [{do: fire, units: [US2], hexes: [0303]}, {roll: 2}]
  choices:
    - "None"
    - Only the US 2nd
    - Any that are next to it
    - Any that are outside enemy zones

practice/any-order#2:
  prompt: Two attacks were designated, and defensive fire is over. In what order are the assaults rolled?
  question: {attackers: [112], targets: [0203], expect: {legal: true}}
  choices:
    - As the attacker likes
    - As they were designated
    - As the defender likes
    - From west to east
    - The best odds first

practice/late-volunteer#2:
  prompt: The 112th and 113th were both designated against the ROK 7th, and its defensive fire missed. May they assault together?
  attacks: [{hexes: [0403], units: [112, 113], kind: supplied}]
  answer: true

practice/late-volunteer#3:
  prompt: Both divisions were designated against the ROK 7th. Its defensive fire neutralized the 113th. Who assaults?
  attacks: [{hexes: [0403], units: [112, 113], kind: supplied}]
  units: [{id: 113, neutralized: true}]
  question: {expect: {legal: false}}
  choices:
    - Only the 112th
    - Both, at full strength
    - Both, with the 113th halved
    - Neither

practice/take-the-hex#2:
  prompt: The 112th and 113th destroy the Turks. The 114th is next to the hex too, but did not attack. Who may advance, and when?
  rules: [10.8.1, 10.8]
  units: [{id: 114, hex: 0503}]
  choices:
    - The 112th and 113th, at once
    - Any of the three, at once
    - The 112th and 113th, after all the assaults
    - Just one division, at once

practice/free-advance#2:
  prompt: The 112th's assault destroys the Thais, in a mountain hex in a US zone. What does it cost to advance there?
  units: [{id: US2, hex: 0504}]
  choices:
    - Nothing
    - The mountain's MP, from next turn
    - 1 ASP
    - An infiltration roll

practice/declare-a-wave#2:
  prompt: In which subphase is a human wave declared?
  without: [113]
  solution: [{do: human-wave, units: [112], hexes: [0403]}]
  choices:
    - Designation
    - Defensive Fire
    - Assault
    - "None: it is declared during movement"

results/check-3-wave#2:
  prompt: Two <from cf=4>-<from ma=6> divisions make a human wave, and **both** are isolated. What is their total strength in the assault?
  rules: [10.9.3]
  units: [{id: 79, isolated: true}]
  answer: 8

results/check-4-stand#2:
  prompt: It is Dec I, and Walker commands. May the US Army's 9th Regiment make defensive fire at this human wave?
  units: [{id: 9/2, side: UN, nation: US, size: regiment, hex: 0402, cf: 3}]
  without: [27BC]
  question: {attackers: [9/2]}
  answer: false

results/check-4-stand#3:
  prompt: Ridgway commands. Which UN units may fire at a human wave?
  turn: 8
  ridgway: in-command
  units: [{id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0402, cf: 3}]
  without: [27BC]
  question: {attackers: [Turks], expect: {legal: false}}
  choices:
    - US units and British brigades
    - US units only
    - US units and every Allied brigade
    - All of them

conscripts/check-3-wave#2:
  prompt: The 112th shares its hex with a conscript. May the 112th make a human wave attack **by itself**?
  question: {attackers: [112]}
  answer: true

conscripts/check-3-wave#3:
  prompt: What part may a conscript take in a human wave?
  question: {attackers: [C1], expect: {legal: false}}
  choices:
    - "None"
    - It joins in, and is doubled
    - It joins in, and is not doubled
    - It is lost in place of a division

practice/wave-is-spent#2:
  prompt: The 112th and 113th make a human wave, and **miss**. What becomes of them?
  solution: [{do: fire, units: [112, 113], hexes: [0403]}, {roll: 12}]
  choices:
    - Both are destroyed
    - Both are neutralized
    - One of them is destroyed
    - Nothing

practice/un-pays-nothing#2:
  prompt: The ASP track stands at 8. Whose attacks may they pay for?
  units: [{id: US3, side: UN, nation: US, hex: 0403, cf: 10}]
  question: {attackers: [US2, US3], expect: {legal: false}}
  choices:
    - Any Communist unit's
    - Only those of Communist units with a supply line
    - Only those of Chinese units
    - Either side's
    - Only those made near the place where they were gained

practice/saved-points#2:
  prompt: The Communists ended last turn with **9** ASP. This turn's allotment is <from turn-track=6>. How many have they now?
  asp: 9
  choices:
    - <from turn-track=15>
    - <from turn-track=6>
    - <from turn-track=9>
    - <from turn-track=10>

practice/american-stores#2:
  prompt: The Chinese destroy the US 2nd Division, and advance into its hex. How many ASP does that bring?
  units: [{id: 114, hex: 0503}]
  choices:
    - 2
    - 1
    - 3
    - "None"

practice/rok-stores#2:
  prompt: What must the Communists do to the ROK 7th Division to capture 1 ASP?
  without: [114]
  attacks: [{hexes: [0403], units: [112, 113], kind: supplied}]
  solution: [{do: fire, units: [112, 113], hexes: [0403]}, {roll: 2}, {do: advance, units: [112], hexes: [0403]}]
  choices:
    - Destroy it, and advance into its hex
    - Destroy it
    - Drive it back, and advance into its hex
    - Isolate it

practice/raid-from-afar#2:
  prompt: The destroyers have a range of <from cf=1>. Where must they be to join a raid on the Communists' ASP?
  units: [{id: DD1, hex: 0701}]
  solution: [{do: raid, units: [DD1]}, {roll: 1}]
  choices:
    - Anywhere at sea
    - Next to a Communist unit
    - Next to a road or railroad
    - Next to a port

practice/guns-need-supply#2:
  prompt: Here a supplied attack costs 3 ASP, and the Communists have **5**. May they make it supplied, and spend 2 on artillery?
  asp: 5
  question: {kind: supplied}
  answer: true

practice/guns-need-supply#3:
  prompt: When is Communist artillery bought, and for which attacks?
  asp: 4
  question: {expect: {legal: false}}
  choices:
    - At designation, for supplied ones
    - At designation, for any
    - At the assault, for supplied ones
    - At the assault, for any

practice/one-marker#2:
  prompt: Two separate fires will be made at 0403. How many artillery markers may that hex have?
  units: [{id: 113, hex: 0503}]
  choices:
    - One, which helps one fire
    - One, which helps both fires
    - Two, one for each fire
    - As many as ASP can buy

practice/out-of-markers#2:
  prompt: What limits how many attacks have Communist artillery in a turn?
  asp: 8
  question: {expect: {legal: true}}
  choices:
    - The ASP in hand
    - The markers in the box
    - The weather
    - The number of armies attacking
    - The distance from a railroad

bombardment/check-2-used#2:
  prompt: The artillery bombarded the 112th **last** turn. May it now support the US 3rd's attack?
  units: [{id: ART1, bombarded: false}]
  answer: true

bombardment/check-2-used#3:
  prompt: Which kinds of support may bombard, and then also help an assault in the same turn?
  units: [{id: 112, hex: 0303}]
  question: {targets: [0303], expect: {legal: false}}
  choices:
    - "None"
    - Ships
    - Aircraft
    - Artillery

practice/guns-go-along#2:
  prompt: The 9th, the only combat unit in 0403, suffers a **D**. What happens to the artillery with it?
  solution: [{do: fire, units: [112, 113], hexes: [0403]}, {roll: 2}]
  choices:
    - It is destroyed
    - It retreats two hexes
    - It stays, neutralized
    - It stays, unharmed

practice/fire-at-a-ship#2:
  prompt: Which UN support units can be lost, and then come back as replacements?
  units: [{id: CA, side: UN, nation: US, type: ca, hex: 0603, cf: 2}]
  without: [DD1]
  question: {expect: {legal: false}}
  choices:
    - "None"
    - Tanks and guns
    - Ships
    - Aircraft
    - All of them

practice/tanks-on-the-road#2:
  prompt: On our chart a road hex costs a UN division <chart terrain road un-division=½> MP, and a smaller unit <chart terrain road un-other=⅓>. What does the **artillery** pay to drive from 0103 to 0403?
  units: [{id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0103, cf: 2}]
  without: [TK1]
  question: {unit: ART1, path: [0203, 0303, 0403]}
  answer: 1

practice/tanks-hold-no-ground#2:
  prompt: A tank unit stands alone in 0403. Pick every hex in a **UN** zone.
  without: [1/9/2]
  units: [{id: Turks, hex: 0705}]
  answer: [0604, 0605, 0704]

practice/split-broadside#2:
  prompt: How often may the battleship fire in one whole turn?
  solution: [{do: bombard, units: [BB], hexes: [0402]}, {do: split, number: 2}, {roll: 6}]
  choices:
    - In defence, and in either bombardment or assault
    - In defence, in bombardment and in assault
    - In just one of the three
    - In bombardment, and in either defence or assault

support/check-3-range#2:
  prompt: The cruiser (<from cf=2>) is two hexes from the enemy. May it support the 17th's **attack**?
  units: [{id: CA, side: UN, nation: US, type: ca, hex: 0603, cf: 2}]
  without: [DD1]
  question: {support: [CA]}
  answer: true

support/check-3-range#3:
  prompt: The battleship has <from cf=3> factors, and gives just 1 of them to this attack. What is its range?
  units: [{id: BB, side: UN, nation: US, type: bb, hex: 0703, cf: 3}]
  without: [DD1]
  question: {support: [BB], expect: {legal: true}}
  choices:
    - <from cf=3> hexes
    - <from cf=1> hex
    - <from cf=2> hexes
    - <from cf=4> hexes

practice/sail-and-shell#2:
  prompt: When do the destroyers move, and how far?
  units: [{id: DD1, hex: 0705}, {id: 79, hex: 0501}]
  solution: [{do: sail, units: [DD1], hexes: [0601]}, {do: sail, units: [DD1], hexes: [0502]}]
  choices:
    - In the Bombardment Phase, any distance
    - In the Movement Phase, any distance
    - In the Bombardment Phase, six hexes
    - In the Movement Phase, six hexes

practice/other-coast#2:
  prompt: The cruiser has just sailed the length of the Yellow Sea, and the 112th is in range. May it bombard now?
  units: [{id: CA, rounded: false}]
  answer: true

practice/other-coast#3:
  prompt: The cruiser has just sailed from the Sea of Japan to the Yellow Sea. What may it do in this UN player-turn?
  units: [{id: CA, hex: 0202}]
  question: {expect: {legal: false}}
  choices:
    - Neither bombard nor support
    - Support an assault, but not bombard
    - Bombard, but not support an assault
    - Fire at half its factor

practice/two-allowances#2:
  prompt: On our chart this weather gives <from weather-effects=1> defensive and <from weather-effects=2> offensive air units. How many may the UN fly in the **Communist** player-turn?
  rules: [12.3]
  side: Communist
  phase: defensive-fire
  key: defensive-air
  answer: 1

practice/no-saving-air#2:
  prompt: This weather gives the UN <from weather-effects=2> offensive air units. May it bombard the 112th with both?
  question: {air: 2}
  answer: true

practice/no-saving-air#3:
  prompt: The UN ends its player-turn with an air unit unflown. What becomes of it?
  question: {air: 4, expect: {legal: false}}
  choices:
    - It is lost
    - It joins the next defensive allowance
    - It joins the next offensive allowance
    - It may still fly in the Morale Phase

practice/air-anywhere#2:
  prompt: Where may a UN air unit be used?
  units: [{id: 9/2, hex: 0702}, {id: NK5, hex: 0701}]
  question: {targets: [0701], expect: {legal: true}}
  choices:
    - On any hex
    - Within 12 hexes of a UN city
    - Only south of the Weather Line
    - Only next to a UN unit
    - Only in Korea's southern half

practice/guns-once#2:
  prompt: The UN wants both to bombard the 112th and to support the US 3rd's attack on it, in this turn. What can the artillery do?
  units: [{id: 112, hex: 0303}]
  solution: [{do: bombard, units: [ART1], hexes: [0303]}, {roll: 6}]
  choices:
    - Either job, but not both
    - Both jobs
    - Both jobs, at half its factor
    - Both jobs, if the bombardment misses

bombardment/check-4-kill#2:
  prompt: One air unit bombards NK5, and misses. What may the second do?
  rules: [13.4]
  dice: [6]
  solution: [{do: bombard, hexes: [0402], number: 1}, {roll: 6}, {do: bombard, hexes: [0402], number: 1}]
  choices:
    - Strike any hex, 0402 included
    - Strike any hex but 0402
    - Only what was declared for it beforehand
    - Nothing more in this phase

practice/a-die-for-each#2:
  prompt: "**One** air unit bombards the two divisions in 0402. How many dice are rolled?"
  without: [114]
  question: {air: 1, expect: {factors: 1}}
  choices:
    - Two
    - One
    - Three
    - Four

practice/raid-in-cloud#2:
  prompt: The weather is **Sunny**. Two air units attack ASP, and roll a 2 and a 3. How many ASP are lost?
  turn: 22
  weather: sunny
  weather-roll: 1
  solution: [{do: raid, number: 2}, {roll: 2}, {roll: 3}]
  choices:
    - 1
    - 0
    - 2
    - 5

practice/what-to-cut#2:
  prompt: Which of these can **not** be interdicted?
  units: [{id: 112, hex: 0202}]
  choices:
    - A mountain
    - A road
    - A railroad
    - A bridge

practice/road-or-rail#2:
  prompt: The cruiser has cut the road in 0503. How can the **railroad** in that hex be struck in this phase?
  units: [{id: 112, hex: 0303}]
  choices:
    - By aircraft or another ship
    - It has been struck already
    - By artillery that is next to it
    - It cannot be

bombardment/check-3-road#2:
  prompt: One air factor each has interdicted **0302 and 0402**. The road costs the Communists <chart terrain road communist=1> MP a hex. What does the 112th pay to follow it from 0202 to 0502?
  markers: {interdiction: [0302, 0402]}
  answer: 5

practice/supply-over-a-break#2:
  prompt: What kind of interdiction cuts a Communist supply line?
  markers: {rail-break: [0302, 0602]}
  question: {expect: {supplied: true}}
  choices:
    - "None"
    - A rail break
    - Two rail breaks
    - A damaged bridge
    - Any kind

practice/failed-rally#2:
  prompt: The 112th is regrouping, and rolls **2** in the Communist Morale Phase. What becomes of it?
  rules: [15.5.3, 15.5.1, 15.5, 15.1]
  solution: [{roll: 2}]
  choices:
    - It recovers now
    - It stays neutralized
    - It is destroyed
    - It recovers at the end of next turn

practice/each-for-itself#2:
  prompt: The 112th and 113th are regrouping in one hex. How are their checks made?
  solution: [{roll: 2}, {roll: 12}]
  choices:
    - A separate roll for each
    - One roll for both
    - One roll for both, as they are one army
    - The second rolls only if the first passes

practice/un-morale-roll#2:
  prompt: The 9th is regrouping. With everything counted, its morale number is <from morale terrain weather-effects=9>, and the two dice come to **10**. What happens?
  solution: [{roll: 10}]
  choices:
    - It stays neutralized, and loses the Regroup marker
    - It stays neutralized, and keeps the Regroup marker
    - It recovers
    - It is destroyed

practice/rally-and-run#2:
  prompt: The 9th is neutralized, and has **not** been marked to regroup. May it move one hex, out of the Chinese zone?
  units: [{id: 9/2, regrouping: false}]
  answer: true

practice/rally-and-run#3:
  prompt: The 9th has been marked to regroup. What else may it do in this player-turn?
  units: [{id: 112, hex: 0201}]
  question: {expect: {legal: false}}
  choices:
    - Nothing
    - Move one hex
    - Move, but not attack
    - Attack, but not move

guerrillas/check-3-dice#2:
  prompt: The battalion drives into the guerrilla's road hex, and the Communists roll a **6**. What happens?
  without: [G2, 2/9/2, 3/9/2]
  solution: [{do: move, units: [1/9/2], hexes: [0303, 0403, 0503]}, {roll: 6}]
  choices:
    - Its move ends there
    - It is neutralized
    - It goes back one hex
    - The guerrilla is destroyed

practice/no-more-counters#2:
  prompt: What is the most conscripts that the Communists can have, drafted and on the map together?
  units: [{id: US2, hex: 0505}]
  choices:
    - As many as there are counters
    - Six
    - Any number, noted on paper
    - Four for each city

conscripts/check-1-draft#2:
  prompt: The Communists hold Pyongyang, Hungnam and Wonsan. How many conscripts do they draft this turn?
  control: {Communist: [0204, 0602, 0604]}
  answer: 3

conscripts/check-2-limit#2:
  prompt: The Communists hold **Pyongyang**, but neither Hungnam nor Wonsan. How many conscripts may stay on the map?
  control: {Communist: [0204], UN: [0602, 0604]}
  answer: 5

practice/too-many-conscripts#2:
  prompt: The Communists have lost a city, and have one conscript too many on the map. When does it go?
  solution: [{do: remove, units: [C2]}]
  choices:
    - As their Reinforcement and Replacement Phase ends
    - In the UN player-turn, the moment that the city falls
    - As their Movement Phase ends
    - When it next fires

practice/left-behind#2:
  prompt: When may a conscript be in a hex with no Communist combat unit?
  solution: [{do: move, units: [C1], hexes: [0202]}, done]
  choices:
    - During the Communist Movement Phase
    - Never
    - While a combat unit is in the next hex
    - While it is outside UN zones

practice/one-volley#2:
  prompt: How many times can a conscript fire before it goes back to the pool?
  solution: [{do: fire, units: [112, C1], hexes: [0403]}, {roll: 11}]
  choices:
    - Once
    - Once in attack, and once in defence
    - Until it misses
    - Until it is hit

practice/waiting-for-ridgway#2:
  prompt: It is Jan I, and Walker still commands. What must the UN roll for Ridgway to take over?
  turn: 6
  solution: [{roll: 6}]
  choices:
    - A 6
    - A 5 or 6
    - A 4, 5 or 6
    - A 1

bug-outs/check-2-ridgway#2:
  prompt: It is Jan II, and **Walker** still commands. May the US 25th Division bug out?
  ridgway: waiting
  answer: true

bug-outs/check-2-ridgway#3:
  prompt: Ridgway has taken command. Which UN units may still bug out?
  units: [{id: 29Br, side: UN, nation: UK, size: brigade, hex: 0403, cf: 4}]
  without: [US25]
  question: {unit: 29Br, expect: {legal: false}}
  choices:
    - "None"
    - Only US units
    - Only Allied units
    - Only Marines

practice/surprise-is-over#2:
  prompt: In which turns may UN units be surprised?
  turn: 8
  question: {expect: {needs: 0}}
  choices:
    - Nov IV to Dec IV
    - Nov IV only
    - Nov IV to Jan IV
    - Until Ridgway commands

practice/who-rolls-for-surprise#2:
  prompt: On Nov IV the Communists attack both 0303 and 0403. When are the dice rolled for surprise?
  without: [ROK8]
  solution: [{do: attack, units: [112], hexes: [0403]}, {do: attack, units: [113], hexes: [0303]}, done, {roll: 2}, {roll: 6}]
  choices:
    - Once all attacks are declared
    - As each attack is declared
    - Before any attack is declared
    - After defensive fire

surprise/check-1-fading#2:
  prompt: It is December I. Our table's number for this ROK division is <chart surprise rok division=4>. What is the highest roll of the die that surprises it?
  turn: 2
  answer: 3

surprise/check-3-wave#2:
  prompt: It is December I. Against which kind of attack is **no** surprise roll made?
  turn: 2
  solution: [{do: human-wave, units: [112, 113], hexes: [0403]}, done]
  choices:
    - A human wave
    - An unsupplied attack
    - An attack with artillery
    - An attack by North Koreans

surprise/check-2-run#2:
  prompt: It is December I, and the Chinese have just moved up. May the US 2nd bug out?
  turn: 2
  answer: true

surprise/check-2-run#3:
  prompt: What is the first turn on which UN units may bug out?
  without: [113]
  question: {expect: {legal: false}}
  choices:
    - Dec I
    - Nov IV
    - Dec III
    - Jan I

victory/check-2-winner#2:
  prompt: May IV has ended with <from cf=30> Communist factors south of the Parallel, and one Chinese division in Seoul. What is the result?
  rules: [20.3]
  units: [{id: 112, hex: 0404}]
  without: [US2, 124, 125, 126, 118, 119, 120]
  question: {expect: {winner: UN}}
  choices:
    - The UN wins
    - The Communists win
    - It is a draw
    - Play goes on for another month
    - The side with more cities wins

set-up/check-2-shift#2:
  prompt: The 66th Army (the 196th and 197th) may use area 1 or 2. The 196th goes in area 2. Where may the 197th start?
  solution: [{do: shift, units: [196], hexes: [0702]}, done]
  choices:
    - Anywhere in area 2
    - In either area
    - Only in the 196th's hex
    - Only in area 1

set-up/check-1-first#2:
  prompt: The set-up is finished, and the first turn is about to begin. How many ASP are on the track?
  rules: [21.3]
  units: [{id: 149, hex: 0102}]
  choices:
    - "None"
    - 6
    - 12
    - As many as a die shows

options/check-3-army#2:
  prompt: Option 22.1 is on. How far from its listed hex may the US 2nd start?
  rules: [22.1]
  solution: [{do: shift, units: [US2], hexes: [0304]}]
  choices:
    - One hex
    - Two hexes
    - As far as half its MP take it
    - It must start in that hex

options/check-3-army#3:
  prompt: Only option 22.2 is on. How may the US 2nd start?
  rules: [22.2]
  options: [22.2]
  solution: [{do: break-down, units: [US2]}]
  choices:
    - As regiments, in its listed hex
    - As regiments, up to a hex away
    - As battalions, in its listed hex
    - Only as a division

options/check-2-marines#2:
  prompt: Option 22.3 is on. How far from its listed hex may the **whole** 1st Marine Division start?
  solution: [{do: shift, units: [1Mar], hexes: [0604]}]
  choices:
    - One hex
    - Two hexes
    - It must split up to shift at all
    - Anywhere on the same road

options/check-1-air#2:
  prompt: The weather gives the UN <from weather-effects=2> defensive air units and <from weather-effects=3> offensive ones, but the Chinese Air Force sorties. How many **defensive** ones are left?
  key: defensive-air
  turn: 16
  answer: 1

practice/hold-fire#3:
  prompt: The 9th starts in a zone, and bugs out down column 04. Where can it be fired at?
  rules: [9.4.3]
  units: [{id: 113, hex: 0305}]
  solution: [{do: bug-out, units: [9/2], hexes: [0403, 0404, 0405, 0406]}, {do: fire, units: [113], hexes: [0404]}, {roll: 12}]
  choices:
    - In each zone hex that it enters
    - In each zone hex, counting the one where it starts
    - Only in the first zone hex that it enters
    - Only where it ends

practice/split-the-stack#3:
  prompt: The 112th and 113th share a hex, next to two ROK hexes. What may they be designated against?
  rules: [10.5.2]
  units: [{id: 114, hex: 0302}]
  solution: [{do: attack, units: [112], hexes: [0303]}, {do: attack, units: [113], hexes: [0403]}, {do: attack, units: [112], hexes: [0403]}]
  choices:
    - One hex each, the same or different
    - Only the same hex
    - Both hexes each
    - Particular ROK units, which are named now

practice/split-the-stack#4:
  prompt: Here a supplied attack costs 1 ASP. What must be paid for all three divisions to make one against 0403?
  rules: [11.4.1]
  asp: 0
  question: {ask: attack, attackers: [112, 113, 114], targets: [0403]}
  choices:
    - 1 ASP
    - 3 ASP
    - 1 ASP for each fire that they make
    - 1 ASP, but only if it hits

practice/take-the-hex#3:
  prompt: The Turks are destroyed, and the Communists would like to see their other assaults before advancing. What may they do?
  rules: [10.8.2]
  solution: [{do: fire, units: [112, 113], hexes: [0403]}, {roll: 2}, done]
  choices:
    - Advance now, or not at all
    - Advance at any time in this phase
    - Advance at the start of their next move
    - Advance now, and step back later

practice/failed-rally#3:
  prompt: How does the 112th lose its Neutralized marker?
  rules: [14.4]
  solution: [{roll: 11}]
  choices:
    - Only by regrouping
    - By standing still for a turn
    - By tracing a supply line
    - By spending 1 ASP

practice/small-port#3:
  prompt: Which ports can handle only one regiment in a turn?
  units: [{id: 79, hex: 0202}]
  choices:
    - Iwon and Chinampo
    - Iwon and Wonsan
    - Only Iwon
    - All but Inchon

bombardment/check-1-guns#2:
  prompt: The 112th has come up next to the artillery. May the guns bombard it?
  units: [{id: 112, hex: 0403}]
  question: {target: 0403}
  answer: true
