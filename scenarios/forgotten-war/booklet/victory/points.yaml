format: 1
game: forgotten-war
title: Every half-month counts
like: forgotten-war/booklet/victory/at-the-end
show: [victory-lines]
options: [4.12]
points: -6
script:
  - say: Under 4.12 the summer was scored as it went, and has left the Communists **6 points** ahead. If the game ended here, they would win.
    question: {ask: victory, expect: {winner: Communist}}
  - say: On the 1st and the 15th, a Minor line scores 1, a Major 2 and a Massive 3. Kansas cuts the lead to **5**.
    play: [{roll: 4}]
    question: {ask: victory, expect: {points: -5}}
