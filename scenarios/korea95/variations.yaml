# Exercises with a few things changed: see "Variations" in docs/teachers/writing-lessons.md. The first choice is the right one.

practice/reading-the-ground#2:
  prompt: Where do you find what the broken ground in **4213** does to movement and combat?
  question: {hex: 4213, expect: {terrain: broken}}
  choices:
    - On the terrain chart
    - On the counter of the unit that enters
    - On the turn track
    - "Nowhere: terrain is only scenery"

components/check-2-militia#2:
  prompt: No counter stands in the city of Uijongbu, **5017**. With what value does it defend itself?
  question: {hex: 5017}
  answer: 1

practice/across-the-line#2:
  prompt: 1 Inf, a <from cf=5>, is in supply, and attacks **south** across the demarcation line. What is its strength?
  rules: [2.12]
  side: North
  question: {attackers: [1 Inf], targets: [0404]}
  answer: 5/2

components/check-1-counter#2:
  prompt: Read the counter of **1 Armd**. What is its movement allowance?
  rules: [2.2]
  question: {unit: 1 Armd}
  key: ma
  answer: 16

components/check-3-scale#2:
  prompt: 4 Inf has reached Uijongbu, **5017**. Seoul, **4816**, is about 24 km away. How many hexes is that?
  units: [{id: 4 Inf, hex: 5017}]
  question: {from: 5017, to: 4816}
  answer: 2

movement/check-2-one#2:
  prompt: 1 ROK is unsupplied, and has only **<from ma=6> MP**. May it cross the river into the mountains in 4215, and go on to **4216**?
  question: {path: [4215, 4216]}
  answer: false

movement/check-2-one#3:
  prompt: The mountain in 4315 has no road. When may 1 Tk step into it?
  units: [{id: 1 Tk, side: North, type: armor, size: brigade, hex: 4415, cf: 2, ma: 16}]
  map: {hexsides: {}}
  question: {unit: 1 Tk, path: [4315], expect: {legal: false}}
  choices:
    - Never
    - When that is its whole move
    - When it is in supply
    - When it pays double

practice/off-the-pass#2:
  prompt: 1 Tk stands on a **mountain** road. May it drive along the road into **4314**, another mountain hex?
  question: {path: [4314]}
  answer: true

practice/off-the-pass#3:
  prompt: 1 Tk stands on the road below the mountains. Which mountain hexes may it enter next?
  units: [{id: 1 Tk, hex: 4414}]
  question: {path: [4313], expect: {legal: false}}
  choices:
    - Only 4314, by the road
    - 4313 or 4314, as both touch the road
    - Either, if that is its whole move
    - Neither

stacking/check-2-box#2:
  prompt: II Corps holds one division and two brigades. Which of its neighbours could **not** join it?
  without: [5 Inf]
  phase: movement
  phases: 1
  solution: [{do: move, units: [IV Corps], hexes: [4314]}, done]
  choices:
    - IV Corps
    - 6 Inf
    - 1 Tk
    - "None: each of them could"

practice/fed-by-helicopter#2:
  prompt: The North has cut every road, and the helicopter has gone. No air supply has been declared. Is 1 ROK **supplied**?
  rules: [6.4]
  without: [1 Avn]
  answer: false

practice/fed-by-helicopter#3:
  prompt: The North has cut every road. 1 ROK shares its hex with a helicopter. Pick every South unit that is **out** of supply.
  rules: [6.4]
  units: [{id: 2 ROK, side: South, type: semi-motorized, hex: 4517, cf: 11, ma: 12}]
  question: {ask: cut-off, side: South}
  key: hexes
  answer: [4517]

supply/check-5-feed#2:
  prompt: You are the South, and have no helicopter. Get **2 ROK** supplied in this Movement Phase.
  rules: [6.41]
  without: [1 Avn, 1 ROK]
  goal: [{ask: supply, unit: 2 ROK, expect: {supplied: true}}]
  solution: [{do: air-supply, hexes: [4417]}]

practice/fed-from-the-beach#2:
  prompt: 9 MEB is now **five** hexes inland. The naval unit is in the landing area. Is 9 MEB supplied?
  units: [{id: 9 MEB, hex: 0608}]
  answer: false

practice/fed-from-the-beach#3:
  prompt: 9 MEB is two hexes inland, but the naval unit has **left the landing area** for 0601. Is 9 MEB supplied?
  units: [{id: 9 MEB, hex: 0605}, {id: Navy, hex: 0601}]
  answer: false

practice/fed-from-the-beach#4:
  prompt: 9 MEB is three hexes inland, with no road home. The naval unit is in the landing area. Is 9 MEB supplied?
  units: [{id: 9 MEB, hex: 0606}]
  answer: true

practice/one-hex-at-a-time#2:
  prompt: 1 ROK touches two North units. May it attack just the one in **4313**, and leave the other alone?
  question: {targets: [4313]}
  answer: true

practice/one-hex-at-a-time#3:
  prompt: Both tank brigades, each a <from cf=2> and in supply, are in **4313**. 1 ROK would like to attack only one. What defence does it face?
  units: [{id: 2 Tk, hex: 4313}]
  question: {targets: [4313]}
  key: defence
  answer: 4

practice/tanks-at-the-foot#2:
  prompt: 1 Tk is off the road, in 4313. Pick every hex that it may attack.
  units: [{id: 1 Tk, hex: 4313}, {id: 7 Bde, hex: 4312}]
  answer: [4312]

practice/which-modifier#2:
  prompt: Two divisions attack infantry in **open** country, and the unit types give no modifier. What is the **die modifier**?
  rules: [7.3]
  map: {places: {south-urban: [4014]}}
  answer: 0

practice/who-declares#2:
  prompt: The North has declared 1 Gun's support for this attack. When does the South decide about 1 Art?
  units: [{id: 1 Gun, hex: 4415}]
  choices:
    - Now, before the die is rolled
    - It had to decide first
    - After the die is rolled
    - It had to decide in its own Movement Phase

practice/guns-in-front#2:
  prompt: 1 Gun is next to the attackers, and **not** next to their target. May it join in as support, safe from the result?
  units: [{id: 1 Gun, hex: 4414}]
  answer: true

practice/guns-in-front#3:
  prompt: 1 Gun is next to 5 Bde, and is to join 1 Inf in attacking it. What part does the gun play?
  without: [2 Inf]
  question: {attackers: [1 Inf], expect: {legal: false}}
  choices:
    - It fights, and shares any bad result
    - It supports, and is safe from the result
    - It supports, at half its value
    - It fights, but is safe from the result

results/check-3-small#2:
  prompt: 4 Inf attacks with both guns in support, and the result is **AE**. May the North give up 2 Gun to pay it?
  rules: [7.63]
  question: {result: AE, lose: [2 Gun]}
  key: legal
  answer: false

practice/guns-again#2:
  prompt: 1 Gun **supported** another attack earlier in this phase. May it now **support** 1 Inf's attack too?
  units: [{id: 1 Gun, hex: 4414}]
  question: {attackers: [1 Inf], support: [1 Gun]}
  answer: true

practice/guns-again#3:
  prompt: 1 Gun has supported one attack in this phase. What else may it do before the phase ends?
  units: [{id: 2 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}]
  question: {expect: {legal: false}}
  choices:
    - Support any number of others
    - Support just one more
    - Attack a hex that is next to it
    - Nothing

retreats/check-5-pushed#2:
  prompt: 31R, an <from cf=8>, was **displaced** earlier in this phase. It is in supply. What does it defend with?
  rules: [7.72]
  without: [1 Mz]
  answer: 4

practice/nothing-vacated#2:
  prompt: 1 Inf and 2 Inf attack, and the result is **D1**. 5 Bde retreats. May 1 Inf **advance** into 4214?
  question: {result: D1, lose: []}
  answer: true

practice/nothing-vacated#3:
  prompt: What must be true of 4214 before the attackers may advance into it?
  question: {unit: 2 Inf, lose: [1 Inf], expect: {legal: false}}
  choices:
    - The battle must have emptied it
    - The defenders must have been eliminated
    - The attackers must have lost nothing
    - It must be open ground

practice/no-northern-air#2:
  prompt: The North attacks, and the South has 4 air points left for close support. May the South add **2** of them to the defence?
  air-points: 4
  question: {air: 0, defence-air: 2}
  answer: true

practice/no-northern-air#3:
  prompt: The South has 4 air points in hand. What may be done with them?
  air-points: 4
  question: {air: 1, expect: {legal: false}}
  choices:
    - Each is spent once in this turn, anywhere
    - Each is spent once in each player turn
    - They may be saved for the next turn
    - Each is spent once, within reach of a base

practice/air-each-turn#2:
  prompt: A turn begins. What decides how many air points the South gets?
  solution: [{roll: 5}]
  choices:
    - A die roll, less any for lost air bases
    - The number of its air bases alone
    - A die roll, plus any saved from the last turn
    - The number printed on the turn track

practice/air-table#2:
  prompt: It is turn 1 of scenario 2, and the South holds seven air bases. It rolls a **3**. The table's column for turn 1 gives <from air-points=5>, and its column for later turns gives 12. How many **air points**?
  turn: 1
  answer: 5

practice/two-missions#2:
  prompt: The South has 8 air points, and gives **5** to interdiction. What may it do with the other 3?
  solution: [{do: allocate, number: 5}]
  choices:
    - Add them to ground battles
    - Save them for the next turn
    - Spend them on air supply
    - Spend them on air transport

air/check-2-cut-off#2:
  prompt: 1 ROK, an <from cf=11>, is in supply, and is given two air points. What is the total defence?
  units: [{id: 1 ROK, hex: 0304}]
  without: [2 Inf, 1 Inf]
  question: {attackers: [3 Inf], targets: [0304], defence-air: 2}
  answer: 13

practice/over-the-mountains#2:
  prompt: 1 Avn flies from 4113 to **4215**, two mountain hexes in South Korea. How many **MP** does that cost?
  rules: [9]
  question: {path: [4214, 4215]}
  answer: 2

helicopters/check-3-fire#2:
  prompt: A/2 flies along row 03, from 0302 to 0307. How many rolls of air defense fire does it face?
  without: [6 Tk]
  side: South
  phase: movement
  phases: 1
  solution: [{do: move, units: [A/2], hexes: [0303, 0304, 0305, 0306, 0307]}, {roll: 7}]
  choices:
    - One
    - "None"
    - Two
    - Three

practice/helicopter-escapes#2:
  prompt: 1 Avn must retreat one hex. May it **end** its retreat in 4015, where 3 Inf stands?
  units:
    - {id: 1 Avn, hex: 4114}
    - {id: 1 Inf, hex: 4214}
    - {id: 2 Inf, hex: 4214}
    - {id: 3 Inf, side: North, type: infantry, hex: 4015, cf: 5, ma: 6}
  question: {path: [4015]}
  answer: false

practice/helicopter-escapes#3:
  prompt: 1 Avn must retreat, with a river and then mountains behind it. Which of them bars its way?
  map: {terrain: {mountain: [4113, 4114]}}
  question: {expect: {legal: true}}
  choices:
    - Neither
    - The river
    - The mountains
    - Both

airlift/check-1-bases#2:
  prompt: 2 Inf stands in the city in **0303**, and no North unit has been in 0306. Click every base that 1 SF can reach by air transport.
  rules: [10]
  control: {}
  units: [{id: 2 Inf, hex: 0303}]
  answer: [0107, 0306]

practice/after-the-jump#2:
  prompt: 1 SF is about to make an **airborne assault** on 0304. What may it do in the rest of that turn?
  units: [{id: 1 SF, hex: 0102, jumped: false, moved: false, limit: null, journey: null, supplied-by: null}]
  question: {ask: may, do: assault, unit: 1 SF, hex: 0304}
  choices:
    - Attack, but not move
    - Move 2 MP, and attack
    - Move, but not attack
    - Nothing

airlift/check-3-again#2:
  prompt: Another unit has made an airborne assault in this turn. 1 SF has never jumped. When may it?
  units: [{id: 1 SF, jumped: false}]
  used: [assault]
  question: {expect: {legal: false}}
  choices:
    - On a later turn
    - In this turn too
    - "Never: the South has one assault a game"

practice/no-ships-yet#2:
  prompt: It is turn 9. The 9th MEB and the 3rd Marine Division have arrived. May the Korean marine division **put to sea**?
  rules: [11.31]
  turn: 9
  arrived: [9-meb, 3-marine]
  answer: true

practice/no-ships-yet#3:
  prompt: The South wants to land marines behind the North's line. What must happen before any landing?
  turn: 2
  question: {expect: {legal: false}}
  choices:
    - The US 9th MEB must arrive
    - The US 1st MEB must arrive
    - The US 3rd Marine Division must arrive
    - The South must take a North Korean port
    - The US 5th MEB must arrive

naval/check-4-home#2:
  prompt: A North unit passed through the city of 0103, and has gone. Pick every port to which 5 SF may be **evacuated**.
  rules: [11.1]
  control: {North: [0103]}
  units: [{id: 5 SF, hex: 0603}]
  question: {ask: where, do: evacuate, unit: 5 SF}
  key: hexes
  answer: [0103, 0303]

naval/check-1-raid#2:
  prompt: 1 Inf holds the coast at 0503. Where may 5 SF **raid**?
  units: [{id: 1 Inf, hex: 0503}]
  question: {hex: 0503, expect: {legal: false}}
  choices:
    - Any coastal hex that is free of the enemy
    - Any coastal hex, fighting for it if need be
    - Only a landing area
    - Only a port

practice/first-ships#2:
  prompt: Only the 9th MEB's ships have come. Suppose that the Korean marine **division** is in the At Sea box. May it land at 0603?
  waiting: [{by: sea, turn: 9, unit: {id: 1 Mar, side: South, type: marine, hex: 0103, cf: 9, ma: 6, origin: stand-in}}]
  question: {unit: 1 Mar}
  answer: false

practice/first-ships#3:
  prompt: Only the 9th MEB's ships have come. What may land in one turn?
  turn: 10
  question: {expect: {legal: true}}
  choices:
    - Either the 1st or the 9th MEB
    - Both the 1st and the 9th MEB
    - Any three units of US Marines
    - One Korean marine division

naval/check-2-shipping#2:
  prompt: The 3rd Marine Division has arrived, but not the 5th MEB. How many **US Marine** units may land in one turn?
  units: [{id: 1 Mar, hex: 0303}, {id: 1 MEB, hex: 0103}]
  question: {expect: {legal: true}}
  choices:
    - Three
    - One
    - Two
    - Four

practice/fourth-brigade#2:
  prompt: The 7th MEB has arrived, but **not the 5th**. Three US Marine units have landed at 0603 in this phase. May 7 MEB land there too?
  arrived: [9-meb, 3-marine]
  answer: false
  units:
    - {id: 4/3, side: South, type: marine, size: regiment, hex: 0603, cf: 6, ma: 6, service: us-marines, formation: 3-marine, origin: stand-in, moved: true}
  without: [5 MEB]

practice/fourth-brigade#3:
  prompt: The 5th and 7th MEBs have both arrived, after the 3rd Marine Division. How many US Marine units may land in one turn?
  ashore: []
  used: []
  without: [9 MEB, 1 MEB, 5 MEB]
  question: {expect: {legal: true}}
  choices:
    - Four
    - Three
    - Five
    - Any number

practice/marines-put-to-sea#2:
  prompt: 9 MEB begins this phase **next to** the port in 0303. May it put to sea in this phase?
  units: [{id: 9 MEB, hex: 0304}]
  key: legal
  answer: false

practice/marines-put-to-sea#3:
  prompt: 9 MEB puts to sea from 0103. When and where may it land?
  units: [{id: 9 MEB, hex: 0103}]
  question: {expect: {legal: true}}
  choices:
    - On any later turn, at any landing area
    - On the next turn only, at a landing area named now
    - On any later turn, on any coast
    - On the next turn only, on any coast

naval/check-5-cut#2:
  prompt: 9 MEB lands on the empty beach in 0603. What may it do in that player turn?
  rules: [11.351]
  solution: [{do: land, hexes: [0603]}]
  units: [{id: 1 Inf, hex: 0505}]
  choices:
    - Spend 2 MP, and attack at full value
    - Spend 2 MP, and attack at half value
    - Spend all its MP, but not attack
    - Nothing more

naval/check-3-strength#2:
  prompt: 9 MEB, an <from cf=8>, attacks the beach from the sea, alone. The naval unit supports with <from cf=8>. What is the attack's strength?
  without: [2/2]
  question: {attackers: [9 MEB]}
  answer: 12

practice/marines-leave#2:
  prompt: 9 MEB is on the **landing area** at 0603. May it be evacuated from there?
  units: [{id: 9 MEB, hex: 0603}]
  answer: true

practice/marines-leave#3:
  prompt: 9 MEB and the UW brigade 5 SF are each on a stretch of coast that is not a landing area. Which may be **evacuated** from there?
  units:
    - {id: 5 SF, side: South, type: airborne-commando, size: brigade, hex: 0403, cf: 2, ma: 6, origin: stand-in}
  question: {expect: {legal: false}}
  choices:
    - Only 5 SF
    - Only 9 MEB
    - Either
    - Neither

practice/raid-or-rescue#2:
  prompt: The South evacuated a UW unit **last** turn. May 7 SF, in port, make a raid on 0503 in this one?
  used: []
  without: [5 SF]
  answer: true

practice/raid-or-rescue#3:
  prompt: The South has just evacuated 5 SF. How many more UW units may it evacuate in this turn?
  units: [{id: 7 SF, hex: 0503}]
  question: {do: evacuate, hex: 0303, expect: {legal: false}}
  choices:
    - "None"
    - One
    - Two
    - Any number

practice/port-to-port#2:
  prompt: Only the **9th MEB's** ships have come, and nothing has sailed this turn. May the division 1 ROK put to sea from its port?
  arrived: [9-meb]
  answer: false

practice/port-to-port#3:
  prompt: 1 ROK, which is no marine unit, puts to sea. Where may it come ashore on a later turn?
  units: [{id: 1 ROK, hex: 0303}]
  question: {expect: {legal: true}}
  choices:
    - At any friendly port
    - At any landing area
    - On any empty coast
    - Only at the port that it left

practice/shallows#2:
  prompt: May the naval unit move to **0503**, an empty coastal hex?
  question: {hex: 0503}
  answer: true

practice/shallows#3:
  prompt: In which hexes may the naval unit stand?
  units: [{id: Navy, hex: 0601}]
  question: {expect: {legal: false}}
  choices:
    - Sea and coast, but not shallow water
    - Sea only
    - Sea and shallow water, but not coast
    - Sea, ports and landing areas only

practice/any-distance#2:
  prompt: No counter stands in the North's city on the coast, **0703**. May the naval unit move there?
  question: {hex: 0703}
  answer: false

practice/any-distance#3:
  prompt: How far may the naval unit go in the South's Movement Phase?
  question: {hex: 0601, expect: {legal: true}}
  choices:
    - Any distance
    - As far as its range
    - Six hexes
    - One hex

practice/infiltration-odds#2:
  prompt: In which phase does 1 Cdo try to infiltrate?
  solution: [{do: tunnel, units: [1 Cdo], hexes: [0404]}, {roll: 1}]
  choices:
    - The Unconventional Warfare Phase
    - The North's Movement Phase
    - The North's Combat Phase
    - The Adjustment Phase, before combat

practice/empty-hex#2:
  prompt: 1 ROK holds **0404**, across the line from 1 Cdo. May 1 Cdo tunnel into that hex?
  question: {hex: 0404}
  answer: true

practice/empty-hex#3:
  prompt: 1 Cdo stands on the MDL. Pick every hex that it may tunnel into.
  units: [{id: 1 ROK, hex: 0405}]
  question: {ask: where, do: tunnel, unit: 1 Cdo}
  key: hexes
  answer: [0405]

practice/extra-commandos#2:
  prompt: The North is setting up. 0606, **behind** the line, is full with two divisions. May 1 Cdo start there too?
  rules: [12.11]
  units: [{id: 1 Inf, hex: 0606}, {id: 2 Inf, hex: 0606}]
  question: {hex: 0606}
  answer: false

practice/extra-commandos#3:
  prompt: 1 Cdo sets up in 0504, over the stacking limit. What if the hex is still overstacked when the North's first Movement Phase ends?
  rules: [12.11]
  units: [{id: 1 Cdo, hex: 0603}]
  question: {expect: {legal: true}}
  choices:
    - The excess is eliminated
    - Nothing, for the rest of the game
    - The excess is displaced one hex
    - The stack may not attack

infiltration/check-1-where#2:
  prompt: A tunnel into **0405** failed last turn. 1 Cdo stands on the MDL. Click every hex that it may tunnel into now.
  markers: {tunnel: [0405]}
  answer: [0404]

practice/inside-only#2:
  prompt: 1 Cdo has tunnelled into **0404**. May it attack 5 Bde, in that same hex?
  units: [{id: 1 ROK, hex: 0405}, {id: 5 Bde, hex: 0404}]
  question: {targets: [0404]}
  answer: true

practice/inside-only#3:
  prompt: 1 Cdo tunnels into 0404, and its roll **succeeds**. What may it do in the Combat Phase?
  phase: unconventional-warfare
  units: [{id: 1 Cdo, hex: 0504, infiltrating: null}]
  solution: [{do: tunnel, units: [1 Cdo], hexes: [0404]}, {roll: 1}]
  choices:
    - Attack 0404, and no other hex
    - Attack 0404 or any hex next to it
    - Attack any hex next to 0404
    - Nothing until the next turn

infiltration/check-3-supply#2:
  prompt: Commandos have tunnelled into **0404**, on the only road. Click each South unit's hex that is **out** of supply.
  units: [{id: 2 ROK, hex: 0304}, {id: 3 ROK, hex: 0704}]
  answer: [0704]

practice/win-or-die#2:
  prompt: 1 Cdo has tunnelled into 0404. What must be true when the North's Combat Phase ends, for it to survive?
  without: [2 Inf]
  choices:
    - No South unit is left in its hex
    - It has attacked, whatever the result
    - A North unit is next to it
    - It can trace a supply line

practice/boats-for-marines#2:
  prompt: All three marine commando brigades are in port. How many may try to infiltrate by sea in this phase?
  units:
    - {id: 249 Mar, side: North, type: marine-commando, size: brigade, hex: 0703, cf: 3, ma: 6, origin: stand-in}
  question: {hex: 0303, expect: {legal: true}}
  choices:
    - All three, at one hex or several
    - All three, but at one hex only
    - All three, but each at its own hex
    - Just one

infiltration/check-4-follow#2:
  prompt: 239 Mar took the port in 0303 last turn. Pick every hex where 2 Cdo, which is no marine brigade, may try to come ashore.
  question: {ask: where, do: follow-up, unit: 2 Cdo}
  key: hexes
  answer: [0303]

infiltration/check-5-cut#2:
  prompt: It is turn 1. May 1 Para be placed by pre-war infiltration in **0302**, an empty hex of broken ground?
  rules: [12.5]
  question: {ask: may, do: pre-war, unit: 1 Para, hex: 0302}
  key: legal
  answer: false

militia/check-1-defence#2:
  prompt: 1 ROK, an <from cf=11>, holds a **city**, in supply. What is the total defence?
  rules: [13]
  map: {places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], south-city: [0304]}}
  answer: 12

practice/guns-alone#2:
  prompt: 1 Gun, a (<from cf=6>), shares its hex with a division, a <from cf=5>. Both are in supply. 5 Bde attacks them. What is the **defence**?
  rules: [14]
  units: [{id: 1 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}]
  answer: 11

special/check-1-corps#2:
  prompt: I Corps, an (<from cf=8>), is supplied, but its box is **empty**. 1 ROK attacks it. What is the defence?
  without: [1 Inf]
  answer: 1

replacements/check-2-twice#2:
  prompt: 1 ROK has a printed back, and has never been lost. It is in supply, with open ground behind it. If it is eliminated, does it return?
  units: [{id: 1 ROK, cf: 11, replacement: false, replacement-cf: 6}]
  answer: true

replacements/check-2-twice#3:
  prompt: Which eliminated units can ever be replaced?
  units: [{id: 1 Arm, side: South, type: armor, size: brigade, hex: 0204, cf: 4, ma: 16, origin: stand-in}]
  question: {unit: 1 Arm, expect: {eligible: false}}
  choices:
    - South Korean divisions with a printed back
    - South Korean units of any size
    - South Korean and US divisions
    - Divisions of either Korea with a printed back

replacements/check-4-trap#2:
  prompt: 2 ROK is in supply, and 0306 is open to it. If it were eliminated as things stand, would it be replaced?
  question: {ask: replacement, unit: 2 ROK}
  key: eligible
  answer: true

replacements/check-1-when#2:
  prompt: 1 ROK is eliminated on **turn 3**, and qualifies. The South rolls a **1**. On which turn does it return?
  turn: 3
  question: {roll: 1}
  answer: 5

replacements/check-3-where#2:
  prompt: 1 ROK is due back. Click every hex where it may enter.
  units: [{id: 1 Inf, hex: 0408}]
  answer: [0108, 0205, 0305]

reinforcements/check-4-order#2:
  prompt: The North controls Kimhae, the only base where **25 US** could enter, and still does when the phase ends. What becomes of 25 US?
  rules: [16]
  solution: [done]
  choices:
    - It is lost
    - It comes next turn
    - It comes when a base is retaken
    - It enters at the nearest port

practice/marines-by-port#2:
  prompt: 9 MEB is due, and will not make a landing. The North owns 0703, and has been in no other port. Pick every hex where it may **come on**.
  units: [{id: 1 Inf, hex: 0505}]
  answer: [0103, 0303]

reinforcements/check-1-marines#2:
  prompt: The 9th MEB arrives on **turn 2**, and the South then rolls a **4**. On which turn does the 3rd Marine Division arrive?
  rules: [16.22]
  solution: [{roll: 1}, done, done, {roll: 6}, done, done, {roll: 4}]
  choices:
    - Turn 7
    - Turn 4
    - Turn 5
    - Turn 6

reinforcements/check-2-edge#2:
  prompt: 10R is due at **7009**, and South commandos hold the hex next to it. Click every hex where it may enter.
  without: [1 SF]
  answer: [7009]

practice/north-sets-up#2:
  prompt: The North is setting up. May 1 Inf start in **0405**, an empty hex just south of the line?
  question: {hex: 0405}
  answer: false

practice/north-sets-up#3:
  prompt: The North is setting up. Where may 1 Inf, which has no hex printed on it, start?
  question: {hex: 0602, expect: {legal: true}}
  choices:
    - Anywhere in North Korea
    - Only next to the MDL
    - Only in a town
    - Anywhere in North Korea, except next to the MDL

practice/tanks-in-the-hills#2:
  prompt: The North is setting up. May **1 Tk** start in 0603, a **rugged** hex of North Korea with a road?
  map: {terrain: {rugged: [0501, 0508, 0603]}}
  question: {hex: 0603}
  answer: true

practice/tanks-in-the-hills#3:
  prompt: The North is setting up. Which of its two units may start in **0508**, a rugged hex with no road?
  units: [{id: 1 Inf, side: North, type: infantry, hex: 0606, cf: 5, ma: 6, set-up: free}]
  question: {hex: 0508, expect: {legal: false}}
  choices:
    - Only 1 Inf
    - Only 1 Tk
    - Either
    - Neither

victory/check-1-reserve#2:
  prompt: 1 ROK has code **A**. Click every hex where it may set up, counting the one that it is in.
  question: {unit: 1 ROK}
  answer: [0401, 0402, 0403, 0404, 0405, 0406, 0407, 0408]

practice/what-turn-one-lacks#2:
  prompt: Which of these is **left out** of turn 1?
  solution: [{roll: 2}]
  choices:
    - The Reaction Phase
    - The roll for air points
    - The Unconventional Warfare Phase
    - The South's Combat Phase

practice/reserves-wait#2:
  prompt: It is **turn 2**. May 31R, a reserve division, move one hex along the road?
  turn: 2
  answer: true

practice/reserves-wait#3:
  prompt: It is **turn 1**. What may 31R, a reserve division, do?
  question: {path: [4014], expect: {legal: false}}
  choices:
    - Defend and retreat
    - Defend, but not retreat
    - Move, but not attack
    - Attack, but not move

practice/grounded#2:
  prompt: It is **turn 2**. 1 SF begins the phase at a friendly base. May it go by **air transport** to the base in 0306?
  turn: 2
  answer: true

practice/grounded#3:
  prompt: It is **turn 1**, and 1 SF is at a friendly base. How may it get to the front?
  question: {do: assault, hex: 0304, expect: {legal: false}}
  choices:
    - On foot
    - By air transport
    - By airborne assault
    - In any of the three ways

practice/no-reaction#2:
  prompt: On which turns do the South's helicopters get a **Reaction Phase**?
  units: [{id: 1 Avn, hex: 4114}]
  choices:
    - Every turn but the first
    - Every turn
    - Only the first
    - Every turn on which the North attacks

practice/first-marine-roll#2:
  prompt: When does the South roll for the arrival of the 9th MEB and the naval unit?
  rules: [17.24]
  solution: [{roll: 2}]
  choices:
    - Once, on turn 1
    - Each turn, until they come
    - Before setting up
    - When the North first takes a town

practice/same-victory#2:
  prompt: You choose scenario **3**, Isolationism. Which US units take part?
  units: [{id: 1 Inf, hex: 5316}]
  rules: [17.43]
  choices:
    - "None"
    - Only those already in Korea
    - Only reinforcements
    - Only the Marines

practice/scenario-one#2:
  prompt: In which scenario does the North attack while the United States is busy with a crisis elsewhere?
  units: [{id: 1 Arm, hex: 5117}]
  choices:
    - 1, the Basic Scenario
    - 2, the Carter Plan
    - 3, Isolationism
    - 5, the Desperate Bid

victory/check-2-scenario#2:
  prompt: You choose scenario **2**, the Carter Plan. Which US units take part?
  units: [{id: 1 Inf, hex: 5316}]
  choices:
    - Only the reinforcements
    - Only those that start on the map
    - "None"
    - All of them

practice/scenario-four#2:
  prompt: US units start in Korea, but only forces from the Pacific reinforce them. Which scenario is it?
  units: [{id: 1 Arm, hex: 5117}]
  choices:
    - 4, War in a Peripheral Theater
    - 1, the Basic Scenario
    - 2, the Carter Plan
    - 5, the Desperate Bid

practice/scenario-five#2:
  prompt: In which scenario does the United States send the **most** help?
  units: [{id: 1 Arm, hex: 5117}]
  choices:
    - 5, the Desperate Bid
    - 1, the Basic Scenario
    - 2, the Carter Plan
    - 4, War in a Peripheral Theater

results/check-3-small#3:
  prompt: 4 Inf attacks with two guns in support. Which results can cost the North a **gun**?
  rules: [7.63]
  question: {result: AE, lose: [1 Gun], expect: {legal: false}}
  choices:
    - "None"
    - AE only
    - EX only
    - Both AE and EX
