format: 1
game: forgotten-war
title: Eight lines, in a sketch of Korea
free: true
side: UN
phase: movement
date: 1950-10-01
show: [victory-lines]
rolls: false
map:
  corners: [B01.01, B08.08]
  terrain: {sea: [B01.01-B01.07, B08.01-B08.07], low-hills: [B06.02-B07.07]}
  hexsides:
    parallel: [B02.04/B02.05, B02.04/B03.05, B03.04/B03.05, B04.04/B04.05, B04.04/B03.05, B04.04/B05.05, B05.04/B05.05,
        B06.04/B06.05, B06.04/B05.05, B06.04/B07.05, B07.04/B07.05]
  places:
    north-korea: [B02.05-B07.08]
    line-communist-sudden-death: [B03.01, B05.01]
    line-final-pusan: [B03.02, B05.02]
    line-taejon-andong: [B03.03, B05.03]
    line-wonju: [B03.04, B05.04]
    line-kansas: [B03.05, B05.05]
    line-waist: [B03.06, B05.06]
    line-neck: [B03.07, B05.07]
    line-un-sudden-death: [B03.08, B05.08]
units:
  - {id: 5/1Cav, side: UN, hex: B03.04, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 7/1Cav, side: UN, hex: B02.05, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: NK 9, side: Communist, hex: B07.03, nation: nk, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
script:
  - say: Each pair of tinted hexes is a **Victory Line** (1.5), four in each Korea. The two end ones are the Sudden Death lines. With both sides at home, the game would be a draw.
    question: {ask: victory, expect: {level: Draw, un-lines: 4, communist-lines: 4}}
  - say: "The 5th Cavalry passes through both hexes of the **Kansas** line. It need not stay: the last side to enter a hex keeps it. That is a UN Minor victory."
    play: [{do: move, units: [5/1Cav], hexes: [B03.05, B04.05, B05.05]}]
    question: {ask: victory, expect: {level: UN Minor}}
  - say: "The 7th takes both hexes of **the Waist**: UN Major. The Neck, one farther, would be Massive (1.5b)."
    play: [{do: move, units: [7/1Cav], hexes: [B03.06, B04.06, B05.06]}]
    question: {ask: victory, expect: {level: UN Major}}
  - predict: A division left behind in the south walks into B05.04, one hex of the Wonju line. What is the result now?
    options:
      - {text: Still UN Major, because: "The UN has the Waist, but what about its rear?"}
      - {text: Communist Minor, because: "That needs all of Wonju, and every line north of it."}
      - {text: A draw, right: true}
    say: A **draw**. A line counts only if you hold every line behind it (1.5b), and the UN no longer holds Wonju. Nor do the Communists, who have just one of its hexes.
    play: [{do: move, units: [NK 9], hexes: [B06.03, B05.04]}]
    question: {ask: victory, expect: {level: Draw}}
