# Exercises with a few things changed: see "Variations" in docs/teachers/writing-lessons.md. The first choice is the right one.

practice/counter-size#2:
  prompt: Look at the mark above the symbol of 10RR. What **size** of unit is it?
  units: [{id: 10RR, side: NKPA, type: railroad, size: regiment, hex: 0202, cf: 2, pr: 2, ma: 6}]
  without: [1/42]
  question: {unit: 10RR}
  answer: regiment

components/check-2-mechanized#2:
  prompt: Do the tanks of **A/1Tk** use the mechanized column of the terrain chart?
  question: {unit: A/1Tk}
  answer: true

components/check-2-mechanized#3:
  prompt: "**2/42** is infantry in vehicles. Does it use the mechanized column of the terrain chart?"
  question: {unit: 2/42}
  answer: true
  rules: [2.7, 2.7.1]

components/check-2-mechanized#4:
  prompt: The Marines of **1/5** are as fast as most guns. Do they use the mechanized column of the terrain chart?
  question: {unit: 1/5}
  answer: false
  rules: [2.7, 2.7.2]

practice/guns-on-tracks#2:
  prompt: Suppose that 1/308 is **ordinary** artillery, with the same MA. Does it pay the mechanized costs when it moves?
  units: [{id: 1/308, type: artillery}]
  answer: false
  rules: [2.7.1, 2.7.2]

practice/guns-on-tracks#3:
  prompt: A company of **tanks** follows the guns. Does it pay the mechanized costs when it moves?
  units: [{id: tanks, side: NKPA, type: armor, size: company, hex: 0102, cf: 2, pr: 3, ma: 12}]
  question: {unit: tanks}
  answer: true

practice/towed-guns#2:
  prompt: Suppose that 18AT is given **self-propelled** guns. Does it pay the mechanized costs when it moves?
  units: [{id: 18AT, type: self-propelled-artillery, range: 6}]
  answer: true

practice/counter-strength#2:
  prompt: Red's 1/22 is attacked. How many **factors** does it defend with?
  side: NKPA
  question: {unit: 1/22}
  answer: 4

components/check-3-range#2:
  prompt: Read the counter of the Marines' guns, **1/11**. How many hexes away can they hit?
  question: {ask: counter, unit: 1/11}
  key: range
  answer: 7

practice/counter-quality#2:
  prompt: These guards come under shellfire. What is their **proficiency rating**?
  units: [{id: guards, side: NKPA, type: security, hex: 0302, cf: 3, pr: 2, ma: 8}]
  without: [SAG]
  question: {unit: guards}
  answer: 2

first-steps/check-2-counter#2:
  prompt: These are railroad troops. How many **movement points** do they have?
  units: [{id: rails, side: NKPA, type: railroad, size: regiment, hex: 0202, cf: 3, pr: 2, ma: 6}]
  without: [SAG]
  question: {unit: rails}
  answer: 6

components/check-4-losses#2:
  prompt: 1/22 is at full strength, and has a printed back. It pays a result with **one step**. What happens to its counter?
  without: [877AF, 1/107S]
  units: [{id: 2/5, hex: 0505}]
  solution: [{do: attack, units: [1/5], hexes: [0604]}, {roll: 1}, {do: lose, units: [1/22]}]
  dice: [1]
  choices:
    - It is flipped
    - It is removed
    - It gets a shock marker
    - It is flipped, and must retreat too

practice/whose-marines#2:
  prompt: 1/226 is a battalion of marines too. Which **side** commands it?
  units: [{id: 1/226, side: NKPA, type: marine, hex: 0302, cf: 4, pr: 2, ma: 8}]
  question: {unit: 1/226}
  answer: NKPA

practice/whose-marines#3:
  prompt: Kenya is a cruiser. Which **side** commands it?
  units: [{id: Kenya, side: UN, type: cl, hex: 0102, cf: 8, range: 15}]
  map: {terrain: {deep-sea: [0101-0103]}}
  question: {unit: Kenya}
  answer: UN

practice/whose-marines#4:
  prompt: 877AF is made up of air force ground crews. Which **side** commands it?
  units: [{id: 877AF, side: NKPA, type: air-force, hex: 0302, cf: 1, pr: 1, ma: 6, steps: 1}]
  question: {unit: 877AF}
  answer: NKPA

practice/cruiser-station#2:
  prompt: The UN is setting up its ships. Pick every hex where the destroyer Gurke may start.
  map: {corners: [0101, 0503], terrain: {deep-sea: [0101, 0102, 0202], shallow-sea: [0103, 0201, 0203, 0301-0303]}}
  units: [{id: Gurke, side: UN, type: dd, hex: 0202, cf: 4, range: 9}]
  without: [Jamaica]
  question: {ask: set-up, unit: Gurke}
  key: hexes
  answer: [0101, 0102, 0202]

sequence/check-3-forgotten#2:
  prompt: The NKPA has finished the last phase of its half of turn 4. What begins now?
  side: NKPA
  phase: shock-removal
  question: {ask: phase}
  choices:
    - Turn 5, with the UN's player-turn
    - Turn 5, with the NKPA's player-turn
    - The UN's half of turn 4
    - A joint phase that closes turn 4

sequence/check-1-next#2:
  prompt: The NKPA has just checked its supply. Which phase comes next?
  side: NKPA
  phase: supply
  question: {ask: phase, expect: {next: new-units}}
  choices:
    - NKPA New Units
    - NKPA Movement
    - NKPA Shock Removal
    - UN Supply

practice/zone-on-the-neck#2:
  prompt: The neck in 0402 and the hex beyond it are in a red zone, and **Marines stand in both**. Can 1/5 trace supply?
  units:
    - {id: 2/5, side: UN, type: marine, hex: 0402, cf: 7, pr: 5, ma: 10}
    - {id: 3/5, side: UN, type: marine, hex: 0302, cf: 7, pr: 5, ma: 10}
  answer: true

practice/zone-on-the-neck#3:
  prompt: The only land between east and west is the neck in 0402. Pick every UN unit that **cannot** trace supply.
  units:
    - {id: 2/5, side: UN, type: marine, hex: 0502, cf: 7, pr: 5, ma: 10}
    - {id: 3/5, side: UN, type: marine, hex: 0204, cf: 7, pr: 5, ma: 10}
  question: {ask: cut-off, side: UN}
  key: hexes
  answer: [0502, 0703]

practice/zone-behind#2:
  prompt: 1/32 has lost a battle with 1/22. May it **retreat** one hex to 0303, where 2/32 stands?
  units: [{id: 2/32, side: UN, formation: 7-infantry, hex: 0303, cf: 6, pr: 4, ma: 10}]
  answer: true

practice/zone-behind#3:
  prompt: 1/32 must retreat, and every empty hex next to it is in a red zone. What happens?
  units: [{id: 2/22, hex: 0302}]
  question: {path: [0303], expect: {legal: false}}
  choices:
    - It pays the result in steps
    - It retreats through a zone, and loses a step for that
    - It retreats into a zone, and stops there
    - It is eliminated, whatever the result

practice/advance-past-zone#2:
  prompt: Attack the guards in **0403** and roll. Then put 2/5 in **0502** in this phase, though red zones cover the whole way.
  units: [{id: 1/22, hex: 0402}, {id: 2/22, hex: 0603}]
  goal: [{ask: unit, unit: 2/5, expect: {hex: 0502}}]
  solution: [{do: attack, units: [1/5, 2/5], hexes: [0403]}, {roll: 3}, {do: advance, units: [2/5], hexes: [0403, 0502]}]

practice/zone-takes-nothing#2:
  prompt: The Marines passed through the airfield in **0403**, and have gone. Now red's 1/22 stands beside it. Who **controls** it?
  control: {UN: [0403]}
  without: [1/5, 2/5]
  units: [{id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}]
  answer: UN

practice/zone-takes-nothing#3:
  prompt: Kimpo airfield is empty, and lies in the zones of two Marine battalions. What must the UN do to control it?
  map: {places: {kimpo-airfield: [0403]}}
  question: {ask: hex, hex: 0403, expect: {control: NKPA}}
  choices:
    - Move a ground unit into it
    - Nothing more
    - Keep it in a zone until the turn ends
    - Put a zone on each hex around it
    - Bombard it

practice/un-sources#2:
  prompt: Red has retaken Inchon, and the airfield in 0302. The UN controls the town in 0404 and the airfield in 0604. Pick every UN **supply source**.
  control: {UN: [0404, 0604]}
  units: [{id: 1/22, hex: 0103}]
  answer: [0604]

supply/check-3-river#2:
  prompt: No ferry is left on the Han. Both tank units belong to the 105th Tank Division. Pick every red unit that **cannot** trace a line.
  units: [{id: 1/107, hex: 0202}, {id: 2/107, hex: 0404}, {id: 1/70, hex: 0206}]
  answer: [0202, 0206]

practice/fourth-check#2:
  prompt: 1/32, with a PR of <from pr=4>, is marked **OOS 3** and still has no line. In its Supply Phase it rolls a **5**. What happens?
  solution: [{roll: 5}]
  choices:
    - It is eliminated
    - It survives, and its marker turns to OOS +3
    - It loses a step
    - It is shocked

practice/paratroops-fly-in#2:
  prompt: It is turn 5. The UN controls Inchon and both airfields. Pick every hex where the **187th** may come on.
  turn: 5
  control: {UN: [0103, 0402, 0605]}
  units: [{id: 1/70, hex: 0701}]
  answer: [0402, 0605]

practice/missouri#2:
  prompt: Inchon fell on **turn 1**. On which turn does the **Missouri** arrive?
  turn: 1
  inchon-taken: 1
  answer: 5

practice/first-wave-lands#2:
  prompt: Inchon held out until turn 3. When does the rocket ship leave the game?
  rules: [7.9]
  turn: 4
  inchon-taken: 3
  without: [2/5, 3/5]
  choices:
    - On turn 4, as the first +1 units land
    - It should have left on turn 2
    - On turn 5, as the Missouri comes
    - Never, since the landing was late

practice/first-wave-lands#3:
  prompt: 1/11 lands in Inchon, on top of three battalions. By when must the hex be within the stacking limit?
  rules: [8.4]
  without: [LSMR401]
  choices:
    - The end of the coming Movement Phase
    - The end of this New Units Phase
    - The end of the UN's Combat Phase
    - The end of the turn

practice/paratroops-first-chance#2:
  prompt: Suppose that red **still holds Inchon**, but the UN has seized Kimpo on turn 1. What is the first turn on which the 187th may fly in?
  rules: [7.10.1]
  control: {UN: [0402]}
  units: [{id: 1/70, hex: 0103}]
  answer: 2

practice/count-from-the-port#2:
  prompt: Inchon fell on **turn 1**, and nothing has been delayed. The 31st Infantry is marked **+4**. On which turn does it land?
  inchon-taken: 1
  schedule: [{name: The 31st Infantry, by: inchon, after: 4, units: [{id: 1/31, side: UN, formation: 7-infantry, hex: 0302, cf: 6, pr: 4, ma: 10}]}]
  question: {unit: 1/31}
  answer: 5

practice/red-calendar#2:
  prompt: Inchon fell on **turn 1**. The NKPA's 25th Brigade is marked **5**, and its entry hex is clear. On which turn does it come?
  inchon-taken: 1
  schedule: [{name: The 25th Brigade, by: edge, turn: 5, units: [{id: 1/25, side: NKPA, hex: 0601, cf: 4, pr: 3, ma: 8}]}]
  question: {unit: 1/25}
  answer: 5

practice/red-replacements#2:
  prompt: It is turn 4. How many replacement **points** may the NKPA spend in this phase?
  turn: 4
  answer: 0

stacking/check-2-harbour#2:
  prompt: "**Four** destroyers end the Movement Phase in Inchon, with no troops there. Is that legal?"
  rules: [8.2]
  without: [1/5, 2/5, 3/5]
  units:
    - {id: Swenson, side: UN, type: dd, hex: 0203, cf: 4, range: 9}
    - {id: DeHaven, side: UN, type: dd, hex: 0203, cf: 4, range: 9}
  answer: false

stacking/check-2-harbour#3:
  prompt: Two destroyers are in 0103. What else may end the phase there?
  rules: [8.2]
  without: [1/5, 2/5, 3/5]
  units: [{id: Gurke, hex: 0103}, {id: Collett, hex: 0103}]
  question: {hex: 0103}
  choices:
    - One more ship, of any class
    - One more ship, if it is a destroyer
    - Two more ships
    - No more ships

practice/no-overrun#2:
  prompt: The guards have left the town. May 1/5 **move into 0403**?
  units: [{id: guards, hex: 0603}]
  answer: true

practice/no-overrun#3:
  prompt: The guards in 0403 are shocked. What must 1/5 pay to **move** into their hex?
  units: [{id: guards, shocked: true}]
  question: {expect: {legal: false}}
  choices:
    - It cannot enter at any price
    - The town's usual cost
    - The town's cost, and 1 more
    - Its whole allowance

practice/wading#2:
  prompt: Hex **0403** is coast, part land and part shallow sea. May 1/5 cross it to 0404?
  map: {terrain: {shallow-sea: [0103, 0203, 0303]}, places: {shallow-coast: [0403]}}
  answer: true

practice/wading#3:
  prompt: Suppose that 1/5 is engineers. Which ground units may enter the all-sea hex 0403?
  map: {terrain: {shallow-sea: [0103, 0203, 0303, 0403, 0503, 0603]}}
  units: [{id: 1/5, type: engineer}]
  question: {expect: {legal: false}}
  choices:
    - "None"
    - Marines only
    - Engineers only
    - Any that spends its whole allowance

practice/red-ferry#2:
  prompt: 1/5 has marched up to red's ferry. May the **Marines** cross the Han by it?
  side: UN
  units: [{id: 1/5, hex: 0403}, {id: 1/42, hex: 0705}]
  question: {unit: 1/5, path: [0503]}
  answer: false

practice/red-ferry#3:
  prompt: 1/5 marches up to red's ferry, and will march away next turn. When can red use the ferry again?
  units: [{id: 1/5, hex: 0403}, {id: 1/42, hex: 0705}]
  side: UN
  question: {unit: 1/5, path: [0503], expect: {legal: false}}
  choices:
    - Never
    - As soon as 1/5 has left
    - A turn after 1/5 has left
    - When a red engineer has mended it

movement/check-6-crossing#2:
  prompt: A UN ferry is in place between 0403 and 0503, and the engineers are in 0204. May the tanks cross now?
  rules: [9.8]
  markers: {un-ferry: [0403/0503]}
  units: [{id: A/1Tk, hex: 0403}]
  question: {ask: move, unit: A/1Tk, path: [0503]}
  key: legal
  answer: false

movement/check-5-channel#2:
  prompt: Can the rocket ship LSMR401 sail to **0404**?
  units: [{id: LSMR401, side: UN, type: lsmr, hex: 0103, cf: 6, range: 3}]
  question: {unit: LSMR401}
  answer: true

movement/check-5-channel#3:
  prompt: Pick every other hex to which the destroyer Gurke can sail.
  map: {corners: [0101, 0403], terrain: {deep-sea: [0101, 0102, 0201, 0303], shallow-sea: [0103, 0202, 0203, 0301, 0302]}, places: {}}
  question: {ask: reach, unit: Gurke}
  key: hexes
  answer: [0101, 0201]

practice/no-forced-attack#2:
  prompt: The UN may want to attack with both 1/32 and 2/32, in separate battles. When must it announce the second?
  units: [{id: 2/32, side: UN, formation: 7-infantry, hex: 0604, cf: 6, pr: 4, ma: 10}]
  choices:
    - Not until the first is over
    - Before the first is rolled
    - At the end of its Movement Phase
    - After the first is rolled, but before losses are taken

practice/second-attack#2:
  prompt: 1/5 has already attacked 2/22 in this phase. May it now attack **1/22**, which has not fought?
  units: [{id: 1/22, fought: false}, {id: 2/22, side: NKPA, hex: 0401, cf: 4, pr: 3, ma: 8}]
  question: {attackers: [1/5]}
  answer: false

practice/second-attack#3:
  prompt: 1/22 was **bombarded** and shocked earlier in this phase. May 2/5 attack it?
  units: [{id: 1/22, fought: false, shocked: true}, {id: 1/5, fought: false}]
  answer: true

practice/second-attack#4:
  prompt: 1/5 has attacked 2/22 in this phase. May **2/5** now attack 1/22? Neither has fought.
  units: [{id: 1/22, fought: false}, {id: 2/22, side: NKPA, hex: 0401, cf: 4, pr: 3, ma: 8, fought: true}]
  answer: true

odds/check-1-outnumbered#2:
  prompt: 1/5 would like to attack just one of the two battalions in 0503. What **defence** does it face?
  rules: [10.4]
  units: [{id: 3/70, hex: 0603}]
  key: defence
  answer: 10

results/check-4-breakthrough#2:
  prompt: The Marines attack from 0303 and destroy the guards in **0403**. Where must an advance begin?
  rules: [10.16]
  solution: [{do: attack, units: [1/5, 2/5, 3/5], hexes: [0403]}, {roll: 3}, {do: advance, units: [2/5], hexes: [0404]}]
  choices:
    - In 0403
    - In 0403, or any hex next to it
    - In any hex next to 0303
    - In any hex outside red zones

results/check-4-breakthrough#3:
  prompt: The Marines attack the guards in 0403, and the result is **0/E**. What does it mean?
  rules: [10.6]
  without: [1/22]
  solution: [{do: attack, units: [1/5, 2/5, 3/5], hexes: [0403]}, {roll: 3}]
  choices:
    - The guards are eliminated
    - The Marines are eliminated
    - Each side loses a step
    - The guards must retreat

practice/who-pays-first#2:
  prompt: Now red's 1/22 attacks 1/32, and both have a result to pay. In what order is that done?
  side: NKPA
  units: [{id: 1/22, cf: 6, pr: 4}, {id: 1/32, cf: 4, pr: 3}]
  solution: [{do: attack, units: [1/22], hexes: [0303]}, {roll: 4}]
  choices:
    - 1/32 pays in full, and then 1/22
    - 1/22 pays in full, and then 1/32
    - Both take losses, and then both retreat
    - The side with the larger result pays first

practice/retreat-together#2:
  prompt: 1/22 and 2/22 must retreat. When may such a stack **split up**?
  units: [{id: 1/70, side: NKPA, hex: 0703, cf: 4, pr: 3, ma: 8}]
  choices:
    - Only to avoid overstacking
    - Whenever its owner likes
    - Only to get past an enemy zone
    - Never

practice/fugitives#2:
  prompt: 2/22 was beaten earlier in this phase, and retreated onto 1/70 and 2/70. Now 1/5 attacks that hex. What is the **defence**?
  units: [{id: 2/70, side: NKPA, hex: 0403, cf: 5, pr: 3, ma: 8}, {id: 2/22, cf: 2}]
  answer: 8

results/check-5-ferry#2:
  prompt: 1/5 has won through the UN ferry, and the ground beyond is clear. Where does it end the battle?
  without: [1/22]
  choices:
    - In 0503
    - In 0403 or 0503, as it likes
    - In 0503 or a hex next to that, as it likes
    - In 0403

practice/counterpunch#2:
  prompt: 1/22 attacks 1/5, does it no harm, and retreats two hexes. How far may 1/5 follow?
  units: [{id: 2/5, side: UN, type: marine, hex: 0103, cf: 7, pr: 5, ma: 10}]
  choices:
    - One hex, into 0403
    - Not at all
    - Two hexes, along the retreat
    - One hex, in any direction

practice/never-nothing#2:
  prompt: Suppose that 1/22 has a factor of <from cf=1>. It is **out of supply**, and attacks. What is its strength?
  units: [{id: 1/22, cf: 1, shocked: false}]
  answer: 1

practice/open-country#2:
  prompt: Two battalions, <from cf=14> in all, attack **out of a town** against <from cf=7> in open country. Which **column**?
  units: [{id: 1/22, cf: 7}]
  map: {terrain: {urban: [0303]}}
  answer: "2:1"

practice/up-the-hill#2:
  prompt: Two battalions, <from cf=14> in all, attack <from cf=4> on a **hill**. Which **column**?
  units: [{id: 2/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}]
  question: {attackers: [1/5, 2/5]}
  answer: "2:1"

practice/dug-in#2:
  prompt: Two battalions of <from cf=7> attack **out of** a finished improved position. What is their strength?
  markers: {ip: [0303]}
  key: attack
  answer: 14

practice/across-the-han#2:
  prompt: The Han runs between 1/5 and the guards, with a **UN ferry** on that hexside. May 1/5 attack them?
  markers: {un-ferry: [0403/0503]}
  answer: true

practice/across-the-han#3:
  prompt: The guards would like to attack 1/5 across the Han. When may the NKPA do that?
  side: NKPA
  question: {attackers: [guards], targets: [0403], expect: {legal: false}}
  choices:
    - Never
    - At half strength, anywhere
    - Through a UN ferry
    - With an engineer in the hex

practice/at-reds-ferry#2:
  prompt: 1/5 has just marched up to an **NKPA ferry**. Who may attack across that hexside?
  side: UN
  question: {attackers: [1/5], targets: [0503], expect: {legal: false}}
  choices:
    - Nobody
    - Only the NKPA
    - Only the UN
    - Either side, at half strength
    - Either side, at full strength

practice/attack-by-ferry#2:
  prompt: May the guards attack 1/5 through the **UN ferry**?
  side: NKPA
  question: {attackers: [guards], targets: [0403]}
  key: legal
  answer: false

practice/causeway#2:
  prompt: 3/5, a <from cf=7>, attacks Inchon alone along the **causeway** from Wolmi-do. What is its strength?
  without: [2/5]
  question: {attackers: [3/5]}
  answer: 3

odds/check-5-first-day#2:
  prompt: It is **turn 1**. Two Marine battalions, <from cf=14> in all, attack <from cf=7> in open country. Which column is used?
  rules: [10.22]
  without: [A/1 Tank, 1/42]
  map: {terrain: {hill: [0701, 0801]}}
  units: [{id: 1/226, cf: 7}]
  question: {attackers: [1/5, 2/5]}
  answer: "3:1"

practice/one-shot#2:
  prompt: 1/11 last fired in the turn before this one. Now red attacks 1/5. May 1/11 **support the defence**?
  units: [{id: 1/11, fired: false}]
  answer: true

practice/one-shot#3:
  prompt: 1/11 has bombarded in this UN Combat Phase. When may it next fire?
  side: UN
  question: {ask: attack, attackers: [1/5], targets: [0503], support: [1/11], expect: {legal: false}}
  choices:
    - In the next game turn
    - In support of an attack in this phase
    - In defence, in red's half of this turn
    - In two turns' time

practice/shock-after-support#2:
  prompt: 1/5 attacks with <from cf=3> factors of artillery. Which is the least of these air strikes that, added in support, makes 1/22 check for shock after the battle?
  question: {air: 8, expect: {attack: 18}}
  choices:
    - <from cf=8> points
    - <from cf=5> points
    - <from cf=11> points
    - "None will: only a bombardment shocks"

practice/dig-deeper#2:
  prompt: The position in this hex was removed last turn. May 1/22 start a new one there?
  markers: {}
  answer: true

practice/dig-deeper#3:
  prompt: Two battalions share a finished position. How many more may they dig in that hex?
  markers: {ip: [0503]}
  units: [{id: 2/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}]
  question: {unit: 2/22, expect: {legal: false}}
  choices:
    - "None"
    - One, so that each has its own
    - Two
    - As many as red has markers

practice/first-tide#2:
  prompt: More UN troops will come by sea as the game goes on. Which turns have Landing Phases?
  rules: [14.1]
  units: [{id: 1/226, hex: 1910}]
  explain: Only turn 1 has the invasion's sequence. Later turns follow the usual one, which has no Landing Phase.
  choices:
    - Turn 1 only
    - Turns 1 and 2 only
    - Every turn until Inchon falls
    - Every turn in which troops come by sea

practice/first-tide#3:
  prompt: Wolmi-do is empty, and 3/5 is about to land there. From which battalions was the UN free to choose?
  rules: [14.2]
  units: [{id: 1/226, hex: 1811}]
  explain: The UN picks any one battalion of the 1st or the 5th Marines for Green Beach.
  choices:
    - Those of the 1st and 5th Marines
    - Only those of the 5th Marines
    - Those of the 1st, 5th and 7th Marines
    - Those of any UN regiment

practice/second-tide#2:
  prompt: It is the Second Landing, and red holds Inchon. What do the two battalions for Red Beach do?
  units: [{id: 1/226, hex: 1610}]
  solution: [{do: land, units: [1/5, 2/5], hexes: [1610]}]
  choices:
    - They attack Inchon from 1509
    - They land on Blue Beach instead
    - They land on Wolmi-do instead
    - They stay aboard until turn 2

invasion/check-5-port#2:
  prompt: 3/5 joins the landing at Inchon from Wolmi-do, but the defenders hold the beach. Who pays the UN's result?
  rules: [14.7]
  without: [Jamaica, LSMR401]
  solution: [{do: attack, units: [1/5, 2/5, 3/5], hexes: [1610]}, {roll: 6}]
  choices:
    - Only 3/5
    - Only the two landing battalions
    - Any of the three
    - Nobody

practice/no-pursuit#2:
  prompt: It is the Second Landing. Which UN units **advance** after winning a battle in this phase?
  without: [3/1]
  solution: [{do: attack, units: [1/1, 2/1], hexes: [1811]}, {roll: 1}]
  choices:
    - Only those that attacked from the sea
    - Only those that attacked from the land
    - Any, by one hex
    - Any, by two hexes

invasion/check-4-rockets#2:
  prompt: In the NKPA Combat Phase of turn 1, 1/226 attacks 3/5. May the destroyer **Mansfield** support the defence? It fired in the First Landing.
  question: {defence-support: [Mansfield]}
  answer: true

invasion/check-4-rockets#3:
  prompt: On turn 1, in which phases may the rocket ship **LSMR401** fire?
  units: [{id: LSMR401, hex: 1511}]
  question: {expect: {legal: false}}
  choices:
    - In both landing phases
    - In one landing phase only
    - In both landing phases and red's Combat Phase
    - In red's Combat Phase only

practice/first-day-shock#2:
  prompt: Red's guns shocked 3/5 on **turn 1**. When does its marker come off?
  units: [{id: 1/226, shocked: false}, {id: 3/5, shocked: true}]
  choices:
    - At the end of the UN's half of turn 2
    - At the end of turn 1
    - As the UN's half of turn 2 begins
    - At the end of red's half of turn 2

practice/no-foothold#2:
  prompt: Turn 1 has ended. Wolmi-do is empty and UN ships lie offshore, but no UN ground unit has survived on land. What happens?
  without: [3/226]
  question: {expect: {level: NKPA Strategic}}
  choices:
    - The game ends in a strategic win for red
    - The game ends in a tactical win for red
    - The UN lands again on turn 2
    - The game ends in a draw

victory/check-3-late#2:
  prompt: Turn 16 is over. The UN holds Kimpo Airfield, but never entered Seoul. Who wins?
  ended: last-turn
  turn: 16
  without: [1/5, 2/5, 3/5, 1/1]
  key: winner
  answer: NKPA
  rules: [15.1]

victory/check-3-late#3:
  prompt: Seoul falls on turn 13, when it is worth **<from turn-track=12>**. Apart from that, the UN holds only Kimpo Airfield. How many points has it?
  turn: 13
  rules: [15.1, 15.5]
  key: points
  answer: 17

victory/check-3-late#4:
  prompt: The UN has taken Seoul. Has it won?
  turn: 14
  rules: [15.1]
  question: {ask: victory}
  choices:
    - Only if it also has enough points
    - Yes, whatever the turn
    - Only if it also holds Suwon
    - Only if it holds Seoul until turn 16

practice/port-lost#2:
  prompt: Red has made its last attack of **turn 16**. The UN holds Inchon, but has not taken Seoul. What now?
  turn: 16
  units: [{id: 1/22, hex: 1910}, {id: 1/5, side: UN, type: marine, hex: 1610, cf: 7, pr: 5, ma: 10}]
  choices:
    - The game ends with this turn
    - The UN gets one more player-turn
    - Play goes on until Seoul falls
    - Play goes on until a side is wiped out

practice/options-agreed#2:
  prompt: The players chose the **airdrop** before this game, and no other optional rule. On turn 3, may the UN drop the 187th on 0502, 0503 and 0603?
  options: [16.2]
  schedule:
    - name: The 187th
      by: airfield
      turn: 2
      units:
        - {id: 1/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 0402, cf: 4, pr: 4, ma: 10}
        - {id: 2/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 0402, cf: 4, pr: 4, ma: 10}
        - {id: 3/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 0402, cf: 4, pr: 4, ma: 10}
  answer: true

practice/options-agreed#3:
  prompt: The players chose only the **weather** rule before this game. On turn 3 the UN wants to drop the 187th by parachute. May it?
  options: [16.3]
  question: {expect: {legal: false}}
  choices:
    - "No: that option was not agreed beforehand"
    - "No: the weather rule forbids every airdrop"
    - "Yes: the optional rules come as a set"
    - "Yes: the UN may call for that option at any time"

options/check-1-drop#2:
  prompt: The UN names **0402**, **0403** and **0805** as its three drop hexes. May it?
  question: {hexes: [0402, 0403, 0805]}
  answer: false

options/check-1-drop#3:
  prompt: The UN names **0503**, **0603** and **0604** as its three drop hexes. May it?
  question: {hexes: [0503, 0603, 0604]}
  answer: false

options/check-1-drop#4:
  prompt: The UN names **0502**, **0503** and **0504** as its three drop hexes. May it?
  question: {hexes: [0502, 0503, 0504]}
  answer: true

options/check-2-storm#2:
  prompt: This turn's weather is good. What is the chance that the next turn's is bad? Give a fraction.
  weather: good
  answer: 1/6

practice/beach-supply#2:
  prompt: Option 16.5 is in force, and red holds Inchon. Get the out-of-supply marker off **as many battalions as you can** in this phase.
  units: [{id: 1/1, hex: 1811}, {id: 2/1, hex: 1811}]
  goal: [{ask: unit, unit: 3/5, expect: {oos: 0}}]
  solution: [{do: supply, hexes: [1510]}]

options/check-5-road#2:
  prompt: The UN has **19** air points for the road south of Suwon. By how much can it lower the 105th's number?
  rules: [16.6]
  phase: combat
  air-points: 19
  solution: [{do: interdict, number: 10}]
  choices:
    - By 1
    - By 2
    - By 19
    - Not at all

practice/no-peeking#2:
  prompt: Fog of war is in force. The UN commits 1/5 and 2/5 against **0502**, looks at the stack, and dislikes the odds. What happens?
  question: {targets: [0502]}
  choices:
    - It must attack with those two
    - It may call the attack off
    - It may switch both to 0503
    - It may add more ground attackers

variants/check-1-sight#2:
  prompt: The line from 1/918 to **Jamaica** runs exactly between 1410 and 1509. Both hold a ship. Is the line of sight clear?
  units: [{id: Mansfield, hex: 1410}, {id: Gurke, side: UN, type: dd, hex: 1509, cf: 4, range: 9}]
  answer: false

variants/check-1-sight#3:
  prompt: Mansfield lies in 1509, straight between 1/918 and **Jamaica**. Is the line of sight to Jamaica clear?
  units: [{id: Mansfield, hex: 1509}, {id: Jamaica, hex: 1508}]
  question: {hex: 1508}
  answer: false

variants/check-1-sight#4:
  prompt: "**Jamaica** lies two hexes north of 1/918, across empty water. Is the line of sight clear?"
  units: [{id: Mansfield, hex: 1511}, {id: Jamaica, hex: 1508}]
  question: {hex: 1508}
  answer: true

variants/check-5-raid#2:
  prompt: Land the SAG, and get it to **0603**, beside Kimpo, in this Movement Phase.
  goal: [{ask: hex, hex: 0603, expect: {control: UN}}]
  units: [{id: 1/107S, hex: 0402}, {id: 3/107S, hex: 0703}]
  solution: [{do: raid, hexes: [0204]}, {do: move, units: [SAG], hexes: [0303, 0403, 0503, 0603]}]

practice/railhead#2:
  prompt: Variant 17.6 is in force. The railroad troops, 10RR, are **shocked**. Pick every hex where the **25th Brigade** may come on.
  units: [{id: 10RR, shocked: true}]
  answer: [0602, 0701]

practice/no-surprise#2:
  prompt: The **Red Wall** is in force. On turn 1, two battalions, <from cf=14> in all, attack <from cf=7> in open country. Which **column**?
  units: [{id: 1/22, cf: 7}]
  answer: "2:1"
