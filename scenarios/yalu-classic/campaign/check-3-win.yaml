format: 1
game: yalu-classic
title: One move to win
prompt: It is May IV. Make **one** move, so that the Communists would win if the game ended now.
like: yalu-classic/campaign/seoul
side: Communist
phase: movement
phases: 1
show: [victory]
control: {Communist: [0404]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 38}
  - {id: 115, side: Communist, nation: PVA, hex: 0704, cf: 5, army: 39}
  - {id: 116, side: Communist, nation: PVA, hex: 0704, cf: 5, army: 39}
  - {id: 117, side: Communist, nation: PVA, hex: 0704, cf: 5, army: 39}
  - {id: 118, side: Communist, nation: PVA, hex: 0503, cf: 5, army: 40}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0203, cf: 4}
exercise:
  goal:
    - {ask: victory, expect: {winner: Communist}}
  solution: [{do: move, units: [NK5], hexes: [0304, 0404]}]
  rules: [3]
  explain: That makes <from cf=39> factors, with two divisions in Seoul. A North Korean division counts like any other.
  hints:
    - You have <from cf=35> factors that count, and one division in Seoul.
    - One unit can mend both faults.
  wrong:
    - play: [{do: move, units: [118], hexes: [0403, 0404]}]
      because: Seoul is held, but the North Koreans are on a red dot, and <from cf=35> is one short.
