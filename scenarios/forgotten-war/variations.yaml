# Exercises with a few things changed: see "Variations" in docs/teachers/writing-lessons.md. The first choice is the right one.

practice/1-1a-village#2:
  prompt: The tanks, of strength <from strength=6>, attack open ground with no village on it. Armor is ×<from terrain-combat=2> against open ground. What is their strength?
  map: {places: {}}
  question: {terrain: open}
  answer: 12

booklet/map/check-2-main-line#2:
  prompt: The dump holds **4** SP. How much Rail Cap does it take to send it all down this multi-track line to B03.01?
  units: [{id: Dump, sp: 4}]
  question: {tokens: 16}
  answer: 2

practice/1-1c-parallel#2:
  prompt: The 5th Cavalry has fallen back to B04.04. Is it north of the 38th Parallel?
  units: [{id: 5/1Cav, hex: B04.04}]
  question: {hex: B04.04}
  answer: false

practice/1-1c-parallel#3:
  prompt: Is the North Korean 9th Division, in B04.07, north of the 38th Parallel?
  question: {hex: B04.07}
  answer: true

practice/1-1c-parallel#4:
  prompt: The North Korean 9th Division has moved to B05.04. Is it north of the 38th Parallel?
  units: [{id: NK 9, hex: B05.04}]
  question: {hex: B05.04}
  answer: false

booklet/air/check-1-range#2:
  prompt: The Air Entry Point in C52.10 is 30 from Japan. How much range does the F-80c use to reach **C52.13**?
  question: {hex: C52.13}
  answer: 33

practice/1-1e-entry#2:
  prompt: The landing craft are in the Sea Box. May they come onto the map at **B02.03**?
  question: {to: B02.03}
  answer: true

practice/1-1e-entry#3:
  prompt: Where do ships that leave the Sea Box come onto the map?
  question: {to: B01.02, expect: {legal: false}}
  choices:
    - At an Air Entry Point
    - At any sea hex on the edge
    - At a friendly port
    - At any sea hex

booklet/weather/check-1-turns#2:
  prompt: How many turns are there from 1 September to 15 September, counting both?
  question: {from: 1950-09-01, to: 1950-09-15}
  answer: 5

booklet/weather/check-4-tanks#2:
  prompt: It is 15 December. May the Chinese 79th Division cross the frozen lake into B06.02?
  question: {unit: CCF 79, path: [B06.02]}
  answer: true

booklet/weather/check-4-tanks#3:
  prompt: It is 15 October, and the lake is not frozen. What may cross it?
  date: 1950-10-15
  question: {unit: CCF 79, path: [B06.02], expect: {legal: false}}
  choices:
    - Nothing
    - Units on foot, as their whole move
    - Units on foot and tracks
    - Anything, as its whole move

practice/1-1h-lane#2:
  prompt: May the Missouri sail north from C30.01 into **C30.02**?
  question: {path: [C30.02]}
  answer: false

practice/1-1h-lane#3:
  prompt: The Missouri is sailing from one coast to the other. How do the hexes of the bottom row count?
  units: [{id: Missouri, hex: C33.01}]
  question: {path: [C34.01, C35.01], expect: {legal: true}}
  choices:
    - As all sea
    - As coast, closed to it
    - As all sea, at double cost
    - As open only to landing craft

booklet/map/check-3-cliff#2:
  prompt: An impassable ridge runs right across the map. May the regiment march over it to the dump, as its whole move?
  question: {ask: move, unit: 21/24, path: [B03.02]}
  key: legal
  answer: false

booklet/map/check-3-cliff#3:
  prompt: Where may ground units cross an impassable hexside?
  units: [{id: Dump, hex: B03.01}]
  question: {ask: move, unit: 21/24, path: [B03.02], expect: {legal: false}}
  choices:
    - Only by a road or railway
    - Anywhere, as their whole move
    - Anywhere, with an engineer
    - Nowhere, even by road

booklet/allies/check-3-engineer#2:
  prompt: Is the ROK III Corps Artillery an engineer?
  question: {unit: ROK III Art}
  answer: false

booklet/allies/check-3-engineer#3:
  prompt: Which of the UN's units are engineers?
  question: {unit: 5/1Mar, expect: {legal: false}}
  choices:
    - Its HQs
    - Its US HQs only
    - Its Marines
    - Any in Combat Mode

booklet/victory/check-4-sudden#2:
  prompt: At what moment must a side control all eight lines to win outright?
  units: [{id: 5/1Cav, hex: B03.08}]
  question: {expect: {level: UN Automatic}}
  choices:
    - When the weather is rolled
    - At any moment
    - At the end of its own player-turn
    - At the end of the last turn

practice/1-6-year-end#2:
  prompt: You agreed to end this campaign in 1950. It is **22 December**, and turns fall on the 15th, 19th, 22nd, 26th and 29th. How many turns are left, this one included?
  date: 1950-12-22
  answer: 3

booklet/shipping/check-3-wreck#2:
  prompt: Which of its own facilities may the UN wreck, to deny them to the enemy?
  units: [{id: NK 3, hex: B05.07}]
  question: {expect: {legal: false}}
  choices:
    - "None"
    - Ports only
    - Air bases only
    - Ports and air bases

practice/1-8-two-sheets#2:
  prompt: You play without sheet A. Which hexes stand in as the **Chinese** supply sources?
  units: [{id: 27/25, hex: B34.01}]
  question: {ask: entry-hexes, unit: CCF 58}
  solution: [next]
  choices:
    - B16.34, B19.34 and B24.34
    - P'yongyang and Yonghung
    - Any hex of the north edge
    - Seoul and Inchon

booklet/shipping/check-2-repls#2:
  prompt: How many Shipping Points does it take to bring just the **two Repls** from Japan to Pusan?
  question: {units: [Pax, Eq]}
  rules: [1.9]
  answer: 1

booklet/air/check-2-red#2:
  prompt: May the North Korean 3rd Division spot an **ordinary barrage** for the IL-2?
  question: {hip-shoot: false}
  answer: true

booklet/air/check-2-red#3:
  prompt: Which Communist planes may make Hip Shoots?
  units: [{id: IL-2, role: fighter}]
  question: {expect: {legal: false}}
  choices:
    - "None"
    - Fighters only
    - Soviet planes only
    - Any that has a spotter

practice/2-3b-korean-hq#2:
  prompt: May the **Chinese** 38th Army HQ throw supply to the North Korean division?
  units:
    - {id: 38 Army, side: Communist, nation: china, hex: C01.02, type: hq, size: army, group: XIII, throw: 6}
    - {id: NK 9, side: Communist, nation: nk, hex: C03.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  question: {hq: 38 Army, unit: NK 9}
  answer: true

practice/2-3b-korean-hq#3:
  prompt: Whom may a North Korean HQ supply and rebuild?
  units: [{id: CCF 112, hex: C03.02}]
  question: {expect: {legal: false}}
  choices:
    - North Koreans alone
    - Both armies
    - North Koreans, and independent Chinese units
    - It supplies both armies, but rebuilds only its own

booklet/repls/check-3-hq#2:
  prompt: Two Communist Pax stand in **Antung**, a source in China. Do they need an HQ to rebuild the Chinese cavalry there?
  units: [{id: Pax 1, hex: B03.08}, {id: Pax 2, hex: B03.08}]
  answer: false

booklet/repls/check-3-hq#3:
  prompt: A Communist Pax stands in P'yongyang, which is a source. Whom may it rebuild there with **no** HQ?
  units: [{id: Pax 2, hex: B03.05}]
  question: {expect: {needs-hq: true}}
  choices:
    - North Koreans only
    - Chinese only
    - North Koreans or Chinese
    - Neither army

booklet/allies/check-1-spotter#2:
  prompt: May the Chinese 112th Division spot for the North Korean III Corps Artillery?
  question: {unit: CCF 112, firer: NK III Art}
  answer: false

booklet/allies/check-1-spotter#3:
  prompt: Who may spot for **North Korean** artillery?
  question: {firer: NK III Art, expect: {legal: true}}
  choices:
    - North Korean units only
    - Chinese units only
    - Any Communist unit
    - Only a unit stacked with it

practice/2-4-door#2:
  prompt: The railway from Antung to P'yongyang is open. Pick every hex where a new **North Korean** division may come on.
  question: {unit: NK 19}
  answer: [B03.06, B03.08]

practice/2-5a-at-once#2:
  prompt: It is 1 October, and China enters at once. May a division be placed in **B02.06**, just inside Korea?
  question: {hex: B02.06}
  answer: false

practice/2-5a-at-once#3:
  prompt: What is the earliest date on which China may choose to enter the war?
  question: {hex: B02.07, expect: {legal: true}}
  choices:
    - 1 October
    - 15 September
    - 15 October
    - 26 October

booklet/china/check-1-depth#2:
  prompt: China has waited since 1 October, and enters on **15 October**. How many hexes may it infiltrate?
  date: 1950-10-15
  answer: 4

booklet/china/check-4-aside#2:
  prompt: China is still waiting, and a Chinese division falls due. What becomes of it?
  date: 1950-11-05
  choices:
    - It joins the Intervention Force
    - It comes on at once, in China
    - It is lost
    - It comes on a turn after the rest

booklet/perimeter/check-4-early#2:
  prompt: It is **5 August**, and the count has found the Communists occupying the zone. What do the Communists add to their initiative roll?
  date: 1950-08-05
  ppz: occupied
  answer: 2

practice/2-6b-north#2:
  prompt: It is **5 January 1951**. China is in the war, and the 9th Regiment is north of the 38th Parallel. What do the Communists add to their initiative roll?
  date: 1951-01-05
  answer: 0

practice/2-7-bombers#2:
  prompt: The sanctuary is in force. May the F-84 barrage the Chinese division in **B04.03**, south of the river?
  question: {hex: B04.03}
  answer: true

practice/2-7-bombers#3:
  prompt: The sanctuary is in force. What may the F-84 attack inside China?
  question: {hex: B02.05, expect: {legal: false}}
  choices:
    - Nothing
    - Air bases only
    - Troops only
    - Anything within a hex of the border

booklet/wider/check-3-troops#2:
  prompt: When may UN ground units enter China?
  sanctuary-broken: false
  question: {expect: {legal: false}}
  choices:
    - Never
    - Once China has entered the war
    - Once the air sanctuary is broken
    - Only in a retreat
    - Only in an advance after combat

practice/2-8-porters#2:
  prompt: What does it cost to rebuild lost porters?
  units: [{id: Porters, hex: B05.05}]
  question: {expect: {legal: false}}
  choices:
    - They cannot be rebuilt
    - 1 Pax
    - 1 Eq
    - 1 Pax and 1 Eq, at an HQ
    - 1 SP

booklet/allies/check-2-group#2:
  prompt: May the XIII Army Group HQ throw supply to the **North Korean** 24th Division?
  question: {unit: NK 24}
  answer: true

booklet/allies/check-2-group#3:
  prompt: To which of these may the 38th Army HQ, of Army Group XIII, **not** throw supply?
  question: {hq: 38 Army, expect: {legal: false}}
  choices:
    - A division of Army Group IX
    - A division of Army Group XIII
    - An independent Chinese unit
    - A North Korean division

practice/3-1b-marines#2:
  prompt: May the 5th Marines spot a Hip Shoot for the **Air Force's** F-51?
  question: {firer: F-51}
  answer: false

practice/3-1b-marines#3:
  prompt: What does a UN Hip Shoot need?
  question: {unit: 9/2, expect: {legal: false}}
  choices:
    - A Navy plane and a Marine spotter
    - A Navy plane and any US spotter
    - Any US plane and a Marine spotter
    - Any fighter and any spotter

booklet/air/check-4-odds#2:
  prompt: A UN plane goes Trainbusting. How many times does it roll for a marker?
  question: {strength: 10}
  choices:
    - Twice
    - Once
    - Three times
    - Once, and again if that fails

booklet/shipping/check-5-arrival#2:
  prompt: The ROK 9th Division is due, and Seoul is lost. No enemy is near Pusan. May the division come on there?
  without: [NK 766]
  answer: true

booklet/shipping/check-5-arrival#3:
  prompt: Where do new **ROK** ground units come on?
  rules: [3.3]
  units: [{id: NK 766, hex: C05.05}]
  question: {expect: {legal: true}}
  choices:
    - At Pusan, or at Seoul if it is a source
    - In Japan
    - At any friendly port
    - At any friendly city in trace supply

booklet/repls/check-2-rok#2:
  prompt: A **UN** Pax has joined the ROK one in Pusan. May it rebuild the Thai battalion?
  units: [{id: Pax, side: UN, nation: us, hex: B05.02, type: pax, mode: move, ar: 0}]
  question: {repl: Pax}
  answer: true

booklet/repls/check-5-seoul#2:
  prompt: Where may a dead **US** regiment be rebuilt with no HQ?
  rules: [3.3b]
  units: [{id: Pax 1, hex: B05.02}, {id: Pax 2, hex: B05.02}]
  question: {unit: 9/2, expect: {needs-hq: false}}
  choices:
    - In Japan or Pusan
    - In Seoul or Pusan
    - In Japan only
    - In any port

booklet/repls/check-4-fec#2:
  prompt: The 34th, an FEC regiment, is in the dead pile on the date of its upgrade. What happens?
  date: 1950-07-15
  question: {expect: {pax: 1}}
  choices:
    - It is swapped there, for nothing
    - It is swapped, and comes back to life
    - It is swapped only if it has been rebuilt
    - It is swapped there, for 1 Pax

booklet/shipping/check-4-both#2:
  prompt: There is no supply in Korea. Get **1 SP** to P'ohang.
  rules: [3.6]
  without: [21/24]
  goal: [{ask: hex, hex: B07.06, expect: {tokens: 4}}]
  solution: [{do: ship, units: [Japan], hexes: [B07.06], number: 4}]

practice/3-7-sailing#2:
  prompt: The 9th Regiment, of 1 RE, is in Japan. How many Shipping Points does it take to bring it to the Sea Box?
  rules: [3.7]
  question: {ask: ship, units: [9/2], to: B01.01}
  key: cost
  answer: 1

practice/3-8a-loading#2:
  prompt: The 5th Marines began the phase in the Sea Box, with the landing craft. May the craft load them, and put to sea now?
  question: {units: [5/1Mar]}
  answer: true

practice/3-8a-loading#3:
  prompt: Where do landing craft take on their cargo?
  question: {units: [9/2, 5/1Mar], expect: {legal: false}}
  choices:
    - Only in the Sea Box
    - In the Sea Box or in Japan
    - At any friendly port
    - On any friendly coast

practice/3-8b-fleet#2:
  prompt: You roll two dice for the invasion fleet each turn. What is the least total that brings it?
  date: 1950-08-19
  question: {to: 1950-08-19}
  choices:
    - 9
    - 7
    - 8
    - 10

practice/3-9-free-shells#2:
  prompt: The Missouri stands off in C02.02, and shells the division from three hexes. How many tokens does that cost?
  units: [{id: Missouri, hex: C02.02}]
  answer: 0

practice/3-10-deck#2:
  prompt: The carrier has room for two more planes. May the **Navy's** F4U B, now ashore, change base to it?
  units:
    - {id: F4U B, side: UN, nation: usn, hex: B05.01, type: aircraft, strength: 12, range: 80, model: F4U, role: fighter, air: 4}
  question: {unit: F4U B}
  answer: true

practice/3-10-deck#3:
  prompt: Which planes may be based on a carrier?
  units: [{id: F-51, role: tactical}]
  question: {expect: {legal: false}}
  choices:
    - US Navy and Commonwealth planes
    - US Navy planes only
    - US Navy and US Air Force planes
    - Any UN fighter

practice/4-2a-historical#2:
  prompt: Option 4.2a is in use, and a Chinese division is due on **1 November**. How many hexes into Korea may it set up?
  date: 1950-11-01
  answer: 0

booklet/wider/check-2-who#2:
  prompt: Option 4.3 is in use, and the Communist player ends the sanctuary. Whose planes does that free?
  options: [4.3, 4.5]
  choices:
    - Both sides'
    - Only the Communists'
    - Only the UN's
    - The Communists' now, and the UN's next turn

booklet/wider/try-dedicated#2:
  prompt: The F-51's base is dedicated to the 2nd Division. May that division's 9th Regiment spot an ordinary barrage for it?
  question: {unit: 9/2}
  answer: true

booklet/wider/try-dedicated#3:
  prompt: The Air Force's F-51 is at a base dedicated to the 2nd Division. Who may spot a Hip Shoot for it?
  question: {hip-shoot: true, expect: {legal: false}}
  choices:
    - Only the 2nd Division
    - Only the Marines
    - The 2nd Division or the Marines
    - Nobody

booklet/options/try-tanks#2:
  prompt: Option 4.5 is in use, and it is September. The tanks in the dead pile are marked "no rebuild". May they be rebuilt?
  date: 1950-09-15
  question: {}
  key: legal
  answer: true

booklet/options/try-navy#2:
  prompt: Option 4.6 is in use. When does the carrier Leyte arrive?
  date: 1950-09-29
  options: [4.6, 4.5]
  choices:
    - On 29 September 1950
    - On 15 September 1950
    - On 5 January 1951
    - When China enters the war

booklet/wider/try-bomb#2:
  prompt: The B-29 gets through to B05.06 with its bomb. What is rolled for the two divisions there?
  dice: [3]
  solution: [{do: nuke, units: [B-29], hexes: [B05.06]}, {roll: 3}]
  choices:
    - "Nothing: both are destroyed"
    - Two dice, on the last barrage column
    - One die for each division
    - One die for each step

booklet/wider/check-4-response#2:
  prompt: The UN used nuclear weapons, and the Soviets answered with **full support**. The campaign ends with the UN holding the Waist and all behind it, which is a Major victory by the lines. What is the result?
  soviet-response: support
  answer: Draw

booklet/wider/try-soviet#2:
  prompt: Option 4.8 is in use. How much more supply does North Korea get each turn?
  question: {roll: 7, expect: {}}
  choices:
    - 1 SP
    - 2T
    - 2 SP
    - "None: the help is all in planes"

booklet/options/check-4-level#2:
  prompt: Options 4.6 and 4.9 are in use. The campaign ends with the UN holding **Kansas** and all behind it. What is the result?
  control: {UN: [B03.05, B05.05]}
  answer: Draw

booklet/wider/try-air-war#2:
  prompt: Option 4.10 takes effect on 5 January 1951. How does it shift the result of the game?
  solution: [{roll: 5}]
  choices:
    - Not at all
    - One level towards the UN
    - One level towards the Communists
    - Two levels towards the Communists

practice/4-12-points#2:
  prompt: Option 4.12 is in use. The game ends with the Communists on Wonju, but the UN 2 points ahead. Who wins?
  points: 2
  control: {Communist: [B03.04, B05.04]}
  units: [{id: 5/1Cav, hex: B04.03}]
  answer: UN

practice/4-12-points#3:
  prompt: Option 4.12 is in use. The game ends with the UN on Kansas, and the Communists just **1** point ahead. Who wins?
  points: -1
  answer: Communist

booklet/options/try-truck#2:
  prompt: Option 4.13 is in use. What is set up in place of the Organic Truck of the 105th Armored Division?
  options: [4.13, 4.5]
  choices:
    - A dump of 1 SP
    - A point of wagons
    - An ordinary truck
    - Nothing

practice/4-15-steeper#2:
  prompt: Option 4.15 is in use. On foot, Hills cost <chart terrain hills leg=1> and Rough costs <chart terrain rough leg=2>. What does the 27th pay to enter the **low hills** in C06.01?
  units: [{id: 27/25, hex: C06.02}]
  question: {path: [C06.01]}
  answer: 1

booklet/weather/check-5-limited#2:
  prompt: Option 4.16 is in use, in July. The weather die is a **5**, which gives Flight, and the two extra dice total 11. What is the weather?
  question: {roll: 5, check: 11}
  answer: limited-flight

booklet/weather/check-5-limited#3:
  prompt: Option 4.16 is in use, in July. The weather die is a 5, which gives Flight, and the two extra dice total **7**. What is the weather?
  question: {roll: 5, check: 7}
  answer: flight

booklet/options/check-2-chinese#2:
  prompt: Option 4.17 is in use. This **North Korean** division cannot trace supply. May it try to break out?
  units:
    - {id: NK 5, side: Communist, nation: nk, hex: B05.02, size: division, strength: 12, ar: 3, ma: 3, steps: 3}
  without: [CCF 112]
  question: {unit: NK 5}
  answer: false

booklet/options/check-2-chinese#3:
  prompt: Option 4.17 is in use. Whom does it bar from Breakout?
  units:
    - {id: NK 5, side: Communist, nation: nk, hex: B05.02, size: division, strength: 12, ar: 3, ma: 3, steps: 3}
  question: {unit: NK 5, expect: {legal: false}}
  choices:
    - North Korean units
    - Chinese units
    - All Communist units
    - ROK units

practice/5-1-result#2:
  prompt: The Korean War (5.1) ends with the UN holding the **Waist** and all behind it. What is the result?
  control: {UN: [B03.05, B05.05, B03.06, B05.06]}
  answer: UN Major

practice/5-2-result#2:
  prompt: Invasion of South Korea (5.2) ends. The Communists hold Seoul and Taejon, and the UN holds Taegu. Who wins? (The map is a sketch.)
  units:
    - {id: NK 3, side: Communist, nation: nk, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  without: [ROK 3]
  answer: Communist

practice/5-2-result#3:
  prompt: Invasion of South Korea (5.2) ends. The UN holds Seoul, Taejon and Taegu. Who wins? (The map is a sketch.)
  units:
    - {id: ROK 1, side: UN, nation: rok, hex: B05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
    - {id: ROK 2, side: UN, nation: rok, hex: B06.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  without: [NK 1, NK 2]
  answer: UN

practice/5-3-result#2:
  prompt: On the Naktong (5.3) ends. The Communists hold Taegu and P'ohang-dong, and the UN holds Masan. Who wins? (The map is a sketch.)
  units: [{id: ROK 3, hex: B04.04}, {id: NK 2, hex: B06.04}]
  answer: draw
  explain: The Communists lack Masan, and the UN lacks two of its three towns, so neither side wins. The booklet names no result for that, and our reading is a draw.

practice/5-3-result#3:
  prompt: On the Naktong (5.3) ends. The UN holds Taegu and Masan, and the Communists hold P'ohang-dong. Who wins? (The map is a sketch.)
  units:
    - {id: ROK 1, side: UN, nation: rok, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
    - {id: ROK 3, hex: B04.04}
    - {id: NK 2, hex: B06.04}
  without: [NK 1]
  answer: draw
  explain: The UN lacks P'ohang-dong, and the Communists lack both of their towns, so neither side wins. The booklet names no result for that, and our reading is a draw.

practice/5-4-result#2:
  prompt: Pusan Perimeter (5.4) ends with the UN holding **Kansas** and all behind it. What is the result?
  control: {UN: [B03.05, B05.05]}
  answer: UN Minor

practice/5-5-result#2:
  prompt: MacArthur's Triumph (5.5) ends. The UN holds Inchon, and the Communists hold all of Seoul. Who wins? (The map is a sketch.)
  units:
    - {id: NK 1, side: Communist, nation: nk, hex: B05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
    - {id: NK 2, side: Communist, nation: nk, hex: B06.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  without: [ROK 2, ROK 3]
  answer: Communist

practice/5-5-result#3:
  prompt: MacArthur's Triumph (5.5) ends. The UN holds all of Seoul, but the Communists have retaken Inchon. Who wins? (The map is a sketch.)
  units:
    - {id: NK 1, side: Communist, nation: nk, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  without: [ROK 1]
  answer: draw
  explain: The UN lacks Inchon, and the Communists lack Seoul, so neither side wins. The booklet names no result for that, and our reading is a draw.

practice/5-6-result#2:
  prompt: Inchon (5.6) ends with the UN holding the **Neck** and all behind it. What is the result?
  control: {UN: [B03.05, B05.05, B03.06, B05.06, B03.07, B05.07]}
  answer: UN Massive

practice/5-7-result#2:
  prompt: Chosin Reservoir (5.7) ends. The Communists hold Hamhung, and the UN holds Hungnam. Who wins? (The map is a sketch.)
  units:
    - {id: NK 1, side: Communist, nation: nk, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  without: [ROK 1]
  answer: draw

practice/5-7-result#3:
  prompt: Chosin Reservoir (5.7) ends. The UN got its troops away by sea, and the Communists hold Hamhung and Hungnam. Who wins? (The map is a sketch.)
  units:
    - {id: NK 1, side: Communist, nation: nk, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
    - {id: NK 2, side: Communist, nation: nk, hex: B04.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  without: [ROK 1, ROK 2]
  answer: Communist

practice/5-8-result#2:
  prompt: Enter the Dragon! (5.8) ends. The Communists hold P'yongyang and Hungnam, and the UN holds Wonsan. Who wins? (The map is a sketch.)
  units:
    - {id: NK 1, side: Communist, nation: nk, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  without: [ROK 1]
  answer: Communist

practice/5-8-result#3:
  prompt: Enter the Dragon! (5.8) ends. The UN holds P'yongyang and Hungnam, and the Communists hold Wonsan. Who wins? (The map is a sketch.)
  units: [{id: NK 3, hex: B04.04}, {id: ROK 2, hex: B06.04}]
  answer: draw

practice/5-9-result#2:
  prompt: The Chinese Intervene (5.9) ends with the Communists on **Wonju**, and no farther. What is the result?
  control: {Communist: [B03.04, B05.04]}
  answer: Communist Minor

practice/5-10-length#2:
  prompt: Ridgeway Duels for Korea (5.10) has reached **15 May 1951**. A month has nine turns, and the 15th is its fifth. How many are left, this one included?
  date: 1951-05-15
  answer: 14

practice/5-11-result#2:
  prompt: CCF 4th Phase Offensive (5.11) ends with the UN on **Kansas**, and no farther. What is the result?
  control: {UN: [B03.05, B05.05]}
  answer: UN Minor

practice/5-12-result#2:
  prompt: Operation Ripper (5.12) ends. The UN holds Chunchon, and the Communists hold all of Seoul. Who wins? (The map is a sketch.)
  units: [{id: ROK 1, hex: B02.04}, {id: NK 3, hex: B05.02}]
  answer: draw

practice/5-12-result#3:
  prompt: Operation Ripper (5.12) ends. The UN holds Chunchon and all of Seoul. Who wins? (The map is a sketch.)
  units:
    - {id: ROK 2, side: UN, nation: rok, hex: B06.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
    - {id: ROK 3, side: UN, nation: rok, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  without: [NK 2, NK 3]
  answer: UN

practice/5-13-result#2:
  prompt: The Chinese Spring Offensive (5.13) ends. The Communists hold all of Seoul, and Hoengsong. Who wins? (The map is a sketch.)
  units:
    - {id: NK 3, side: Communist, nation: nk, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  without: [ROK 3]
  answer: Communist

practice/5-13-result#3:
  prompt: The Chinese Spring Offensive (5.13) ends. The UN holds all of Seoul, and Hoengsong. Who wins? (The map is a sketch.)
  units:
    - {id: ROK 1, side: UN, nation: rok, hex: B05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
    - {id: ROK 2, side: UN, nation: rok, hex: B06.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  without: [NK 1, NK 2]
  answer: UN

ocs-modes/check-5-double#2:
  prompt: Each side throws 7 for the initiative. What happens?
  solution: [{roll: 5}, {roll: 7}, {roll: 7}, {roll: 9}, {roll: 6}, second]
  choices:
    - Both throw again
    - The UN plays first
    - The Communists play first
    - The order stays as it was last turn

practice/ocs-2-3-order#2:
  prompt: The enemy's Reaction Phase is over. In what order does the rest of your player-turn go?
  phase: reaction
  side: UN
  solution: [done]
  choices:
    - Combat, Exploitation, Clean Up
    - Exploitation, Combat, Clean Up
    - Supply, Combat, Clean Up
    - Combat, Supply, Exploitation

practice/ocs-3-1-counter#2:
  prompt: Suppose that the 766th is a <from strength=6>-<from ar=4>-<from ma=2>. What is its movement allowance?
  units: [{id: NK 766, strength: 6, ar: 4, ma: 2}]
  key: allowance
  answer: 2

practice/ocs-4-4-reserve#2:
  prompt: The 27th is in **Move** Mode, next to the enemy, with supply at hand. May it attack in the Combat Phase?
  units: [{id: 27/25, marker: null, mode: move}]
  answer: true

practice/ocs-4-4-reserve#3:
  prompt: In which modes is a unit unable to attack?
  units: [{id: 27/25, marker: strat, mode: move}]
  question: {expect: {legal: false}}
  choices:
    - Reserve and Strat
    - Move and Strat
    - Reserve and DG
    - Move and DG

ocs-movement/check-3-stack#2:
  prompt: The 1st Division has lost **two** of its four steps. With it are a regiment and a dump. How many RE is that?
  units: [{id: NK 1, lost: 2}]
  without: [107Tk]
  answer: 3

ocs-hauling/check-1-cargo#2:
  prompt: A three-step infantry division, with <from ma move-ma=6> Leg MP on its Move side, goes by rail **alone**. How many SP of cargo is it?
  question: {units: [NK 9]}
  answer: 3/2

ocs-movement/check-6-hidden#2:
  prompt: This is your stack, at a real table. What may your opponent see of it?
  without: [90 FA]
  question: {expect: {units: [27/25]}}
  choices:
    - The top combat unit
    - Every counter
    - Every counter, once it has a unit adjacent
    - Only how many steps it has

practice/ocs-5-2-one-mode#2:
  prompt: The 27th has its Move side up, and no marker. May it ride to the village?
  units: [{id: 27/25, marker: null}]
  answer: true

practice/ocs-5-2-one-mode#3:
  prompt: The 27th has its Move side up, under a DG marker. Which mode is it in?
  units: [{id: 27/25, ar: 3}]
  question: {expect: {legal: false}}
  choices:
    - DG Mode only
    - Move Mode only
    - Both
    - Whichever its owner likes

practice/ocs-5-5-zone#2:
  prompt: The 27th is a <from strength move-strength=7>-<from ar=4>-<from ma move-ma=3> on its Combat side, and is in Combat Mode. With what strength does it attack?
  units: [{id: 27/25, strength: 7}]
  key: attack
  answer: 7

ocs-modes/check-4-march#2:
  prompt: The 27th is in Move Mode. Has it a zone of control?
  rules: [OCS 5.6]
  units: [{id: 27/25, mode: move}]
  question: {ask: unit, unit: 27/25}
  key: zoc
  answer: false

practice/ocs-6-1-one-hex#2:
  prompt: The DG tanks have fuel and 3 MP. May they cross the river into C04.03, and go on to **C05.03**?
  question: {path: [C04.03, C05.03]}
  answer: false

practice/ocs-6-1-one-hex#3:
  prompt: The tanks have 3 MP. When may they enter a hex that costs more than that?
  question: {path: [C04.02], expect: {legal: true}}
  choices:
    - When it is their whole move
    - When it is the last hex of any move
    - When they overrun it
    - Never

ocs-reserves/check-4-react#2:
  prompt: It is your Reaction Phase, as the UN. Which ground units may move?
  rules: [OCS 7.0]
  solution: [{do: release, units: [35/25]}, {do: move, units: [TF Smith], hexes: [C05.02]}]
  choices:
    - Released reserves
    - Any that are outside enemy zones
    - Any that are next to an enemy
    - Any, at half their MP

practice/ocs-8-0-overrun#2:
  prompt: The tanks, in Move Mode, overrun the 886th and do not retreat. They have MP and supply to spare. What may they still do?
  units: [{id: NK 886, hex: C03.03}, {id: 89Tk, mode: move, move-ma: 14}]
  question: {targets: [C03.03], expect: {legal: true}}
  choices:
    - Move on, and overrun again
    - Move on, but not overrun again
    - Overrun again, but not move on
    - Nothing
    - Save them for the Exploitation Phase

ocs-reserves/check-1-bridge#2:
  prompt: The enemy is next door, in open ground, with no river between. Can the tanks overrun?
  map: {hexsides: {}}
  answer: true

ocs-reserves/check-1-bridge#3:
  prompt: What is the most that a hex may cost to enter, leaving out roads and bridges, if it is to be overrun?
  units: [{id: 19/24, strength: 4}]
  question: {expect: {legal: false}}
  choices:
    - 3 MP
    - 1 MP
    - 2 MP
    - Half of the unit's allowance

practice/ocs-9-1-all-defend#2:
  prompt: The division attacks C04.02, which holds regiments of strength <from strength=5> and <from strength=4>. Both sides have combat supply. What is the defence strength?
  units: [{id: 35/25, side: UN, nation: us, hex: C04.02, strength: 5, ar: 3, ma: 3}]
  without: [27/25]
  answer: 9

ocs-trace/check-4-weak#2:
  prompt: The 9th, a <from strength=12>-<from ar=3>-<from ma=3>, is in trace supply, but is Exhausted and has no dump. With what strength does it defend?
  rules: [OCS 9.5]
  units: [{id: NK 9, oos: false}]
  answer: 6

ocs-combat/check-5-modifier#2:
  prompt: The **32nd** leads, with action rating <from ar=2>, against a division of <from ar=3> with no hedgehog. What is added to the roll on the Combat Table?
  rules: [OCS 9.6]
  markers: {}
  question: {lead: 32/7}
  answer: -1

ocs-reserves/check-3-exploit#2:
  prompt: Two Marine regiments, action rating <from ar=5>, attack from **one hex** in the Combat Phase. The result gives e4, and they do not retreat. Who gets an Exploit marker?
  units: [{id: 7/1Mar, hex: C02.02}]
  choices:
    - Each that survives
    - Nobody
    - Only one that advances
    - Only the lead unit

practice/ocs-9-14-dump#2:
  prompt: The 27th walks into a dump of **2** SP. Its die of 4 captures 50%. How many tokens does the UN get?
  units: [{id: Red Dump, sp: 2}]
  answer: 4

ocs-air/check-4-scramble#2:
  prompt: The regiment is about to walk onto the base where the Yak is **Inactive**. What is the least roll of two dice that gets the Yak away whole?
  units: [{id: Yak-9, active: false}]
  answer: 7

ocs-air/check-3-bomb#2:
  prompt: "**One** B-26, of strength <from strength=11>, bombs the air base, with nobody to spot. Which column of the Barrage vs Facility Table does it use?"
  question: {units: [B-26 (1)]}
  answer: 11-20

practice/ocs-11-0-release#2:
  prompt: It is your Exploitation Phase. Which ground units may move?
  solution: [{do: release, units: [35/25]}, {do: move, units: [27/25], hexes: [C06.02]}]
  choices:
    - Released reserves, and units with Exploit markers
    - Released reserves, and units that did not attack
    - Any that did not move earlier
    - Only units with Exploit markers

ocs-hauling/check-3-relay#2:
  prompt: A train has brought 1 SP to the railhead. When may the truck there load it?
  units: [{id: 89Tk, hex: C04.02}]
  choices:
    - In a later phase
    - At once
    - At once, for half its MP
    - Never

practice/ocs-12-8e-first-turn#2:
  prompt: The 549th has been out of supply since **last** turn, and has no friend anywhere in trace supply. May it try to break out?
  question: {unit: NK 549}
  answer: false

practice/ocs-12-8e-first-turn#3:
  prompt: The 886th has just been cut off, and adds 1 to its Breakout roll. What total gets it away?
  question: {unit: NK 886, expect: {legal: true}}
  choices:
    - 5 or more
    - 3 or more
    - 4 or more
    - Only 7

ocs-supply/check-6-debt#2:
  prompt: A three-step division is **Exhausted**, and has lost nothing. What must it pay in its next Supply Phase?
  units: [{id: NK 9, stocks: exhausted}]
  choices:
    - 12T
    - 4T
    - 6T
    - 3T

practice/ocs-12-11-blow#2:
  prompt: You try to blow the whole dump of 2 SP, and the die shows **4**, which is 75% on the table. How much supply is left?
  solution: [{do: blow, units: [Dump]}, {roll: 4}]
  choices:
    - 2T
    - 6T
    - 3T
    - 1 SP

practice/ocs-13-1-hq#2:
  prompt: The HQ is in **Move** Mode. With combat supply, what is its defence strength?
  units: [{id: I Corps, mode: move}]
  answer: 1

ocs-hauling/check-4-deliver#2:
  prompt: The trucks are at the dump. Get 1 SP into the 27th's hex.
  units: [{id: Trucks, hex: C01.02}, {id: 27/25, hex: C06.02}]
  goal: [{ask: hex, hex: C06.02, expect: {tokens: 4}}]
  solution: [{do: load, units: [Trucks]}, {do: move, units: [Trucks], hexes: [C02.02, C03.02, C04.02, C05.02, C06.02]}]

practice/ocs-13-5-near#2:
  prompt: The dead 9th Regiment costs 2 Pax. Both stand **three** hexes from an HQ in Combat Mode, with no enemy near. Can they rebuild it?
  units: [{id: Pax A, hex: C06.02}, {id: Pax B, hex: C06.02}]
  answer: false

practice/ocs-13-5-near#3:
  prompt: Two Pax are to rebuild a US regiment, outside Pusan and Japan. What HQ do they need?
  units: [{id: I Corps, mode: move}]
  question: {expect: {legal: false}}
  choices:
    - One on its Combat side, up to 2 hexes away
    - One on either side, up to 2 hexes away
    - One on its Combat side, which must be in their hex
    - One on its Combat side, as far away as it can throw

ocs-trace/check-5-railhead#2:
  prompt: The line has no village. Leave the 27th where it is, and bring it into trace supply with the HQ on the railway. The HQ must end in Combat Mode.
  rules: [OCS 13.8]
  units: [{id: I Corps, hex: C11.02}]

practice/ocs-14-1-inactive#2:
  prompt: It is your Movement Phase, and the F-51 is **Active**. The weather is good, and the target is in range. May it barrage the division?
  units: [{id: F-51, active: true}]
  answer: true

practice/ocs-14-1-inactive#3:
  prompt: The F-51 has flown a barrage, and landed. When can it fly another?
  units: [{id: NK 9, hex: C04.02}]
  question: {hex: C04.02, expect: {legal: false}}
  choices:
    - After it has been refitted
    - In the next phase
    - Later in this phase
    - Next turn, with no refit

ocs-air/check-2-full#2:
  prompt: Four planes are Active at this level 1 base, and it has supply to spare. May it refit just the **F-80c**?
  question: {units: [F-80c]}
  answer: true

ocs-air/check-2-full#3:
  prompt: How many planes may be Active at a **level 1** base?
  units: [{id: Dump, sp: 2}]
  question: {expect: {legal: false}}
  choices:
    - Five
    - Two
    - Four
    - Any number

practice/ocs-14-6-sweep#2:
  prompt: What must a hex hold for the F-51 to fly a fighter sweep to it?
  units: [{id: Yak-9, hex: C05.04}, {id: IL-10, hex: C07.03}]
  solution: [{do: sweep, units: [F-51], hexes: [C05.04]}]
  choices:
    - An Active enemy plane, of any type
    - An enemy plane, Active or not
    - An enemy air base, even an empty one
    - An Active enemy fighter, as a bomber will not do

ocs-barrage/check-4-air#2:
  prompt: The F-51 strikes the regiment with <from strength=10> points. How many tokens of supply does that barrage cost?
  rules: [OCS 14.7]
  question: {units: [F-51]}
  key: tokens
  answer: 0

practice/ocs-14-8-convoy#2:
  prompt: A UN Trainbusting marker is in C04.02. The trucks drive along the road from C01.02 to **C03.02**, at <chart terrain road truck=½> MP a hex. What does that cost?
  question: {path: [C02.02, C03.02]}
  answer: 2

practice/ocs-15-1-refit#2:
  prompt: Three planes are Inactive at this **level 1** base, which reaches just 1T. May it refit them all?
  markers: {air-base-1: [C02.02]}
  answer: false

practice/ocs-15-1-refit#3:
  prompt: How many planes can 1T refit at a **level 3** base?
  markers: {air-base-3: [C02.02]}
  question: {expect: {legal: true}}
  choices:
    - Six
    - Two
    - Three
    - Seven

practice/ocs-15-3-build#2:
  prompt: Raise the air base in C05.02 to **level 2** in this phase.
  markers: {air-base-1: [C05.02]}
  goal: [{ask: hex, hex: C05.02, expect: {air-base: 2}}]

ocs-hauling/check-5-dig#2:
  prompt: The 27th has fallen back to the hex next to the port. Give it a hedgehog in this phase, where it stands.
  rules: [OCS 16.0]
  units: [{id: 27/25, hex: C03.02}]
  goal: [{ask: hex, hex: C03.02, expect: {hedgehog: 1}}]
  solution: [{do: dig, units: [27/25], hexes: [C03.02]}]

practice/ocs-18-1-coast#2:
  prompt: May the Missouri sail out to **C01.02**, with no supply at hand?
  question: {path: [C02.02, C01.02]}
  answer: true

practice/ocs-18-1-coast#3:
  prompt: Which ships may enter a coastal hex?
  question: {path: [C04.01], expect: {legal: false}}
  choices:
    - Only landing craft
    - Any ship
    - Any ship, at a friendly port
    - "None"

practice/ocs-18-2-refit#2:
  prompt: What does it cost to refit the planes on an undamaged carrier?
  without: [F4U (3)]
  choices:
    - Nothing
    - 1T for all of them
    - 1T for every two
    - 1 SP

practice/ocs-18-3-shells#2:
  prompt: A ship shells the land, and the table shows a loss of **1** step. What is the result?
  units: [{id: Missouri, hex: C02.02}]
  question: {roll: 12}
  choices:
    - A half step
    - 1 step
    - DG, and no more
    - 2 steps

booklet/landings/fire-1-bombs#2:
  prompt: The IL-2 has a barrage strength of <from strength=6>, and attacks a group with a protection of **<from protection=2>**. What strength does its barrage have?
  units: [{id: Missouri, protection: 2}]
  answer: 6

booklet/landings/fire-2-shaken#2:
  prompt: How many hits does it take to sink the undamaged Missouri?
  units: [{id: Missouri, hex: B02.04}]
  solution: [{do: bomb-ships, units: [IL-2], hexes: [B02.04]}, {roll: 5}, {roll: 5}]
  choices:
    - Two
    - One
    - Three
    - As many as its protection

practice/ocs-18-4-two-ports#2:
  prompt: This LST stands on a coast with **no** port. May it become one?
  map: {places: {}}
  answer: true

practice/ocs-18-4-two-ports#3:
  prompt: Suppose that the LST goes on to a coast with no port, and becomes one there. What does it handle, and from when?
  units: [{id: 5/1Mar, hex: C05.03}]
  question: {expect: {legal: false}}
  choices:
    - 1 SP, from the next phase
    - 1 SP, at once
    - 2T, from the next phase
    - 2 SP, from the next turn

booklet/landings/fire-3-emptied#2:
  prompt: How much may storm a beach from its craft, in one attack?
  without: [Dump]
  choices:
    - One stack of up to 3 RE
    - One stack of up to 10 RE
    - One unit
    - Any stacks that are next to it

practice/ocs-19-0-hits#2:
  prompt: This 2 SP port has taken **four** hits. Each takes off a fifth. How many SP can it handle in a phase, to the nearest quarter?
  port-hits: {C02.02: 4}
  answer: 1/2

practice/ocs-20-0-rearguard#2:
  prompt: The 9th Division has three steps. How many may it shed as breakdown regiments, given counters enough?
  solution: [{do: detach, units: [NK 9]}]
  choices:
    - Two
    - One
    - All three
    - None, while it is in supply

booklet/landings/check-3-return#2:
  prompt: Which ships may ever go back into the Sea Box?
  units: [{id: NK 18, hex: B06.04}]
  choices:
    - Landing craft and LSTs
    - Carriers and landing craft
    - Only LSTs
    - "None"
