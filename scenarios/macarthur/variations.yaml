# Exercises with a few things changed: see "Variations" in docs/teachers/writing-lessons.md. The first choice is the right one.

practice/reds-tanks#2:
  prompt: Blue is setting up in Korea. How must it spread its 19 units?
  question: {side: Blue}
  choices:
    - As it likes, inside the Pusan Perimeter
    - Four to a town, as Red does
    - At least two in each town of the Perimeter
    - As it likes, anywhere south of Seoul

korea/check-4-reserve#2:
  prompt: Blue's reserve die has so far brought two Small units. Now it shows a **5**. What does Blue get?
  extra-large: 0
  extra-small: 2
  question: {roll: 5}
  answer: small

korea/check-4-reserve#3:
  prompt: Blue's reserve die has so far brought three Small units. Now it shows a **6**. What does Blue get?
  extra-large: 0
  extra-small: 3
  question: {roll: 6}
  answer: large

practice/korea-clock#2:
  prompt: In Korea, Red has played all **8** of its cards, and turn 9 begins. What does Red do?
  turn: 9
  question: {ask: duration, expect: {turns: 15}}
  choices:
    - It plays the same pack again
    - It sits out the rest of the game
    - "Nothing: the game is over"
    - It draws from Blue's pack

korea/check-5-end#2:
  prompt: Game Ends comes up. Blue has units in Seoul, and just **one** Small unit in Pusan. Who wins?
  units: [{id: BS8, town: Pusan}]
  answer: Blue

korea/check-5-end#3:
  prompt: Game Ends comes up. Blue has units in Seoul, and Red has slipped a unit into Pusan. Who wins?
  units: [{id: RS4, town: Pusan}]
  answer: draw

practice/kokoda-trail#2:
  prompt: Red sets up New Guinea with **2** units each in Ioribawa, Kokoda and Buna. Is that legal?
  units: [{id: RS3, town: Buna}]
  answer: false

practice/kokoda-trail#3:
  prompt: Red has put three units in Ioribawa and two in Kokoda. Where does its sixth start?
  without: [RS6]
  question: {side: Red, expect: {legal: false}}
  choices:
    - In Buna
    - In Gona
    - In reserve
    - In any town that Red likes

practice/new-guinea-clock#2:
  prompt: In New Guinea, Blue has played all **10** of its cards for the first time. What happens?
  turn: 11
  question: {ask: duration, expect: {turns: 20}}
  choices:
    - It turns the pack over, with Game Ends beneath
    - The game ends
    - It turns the pack over, and Game Ends stays out for another pass
    - It takes three of Red's cards

new-guinea/check-5-win#2:
  prompt: Game Ends comes up. Blue holds Gona, but Buna is **empty**. Who wins?
  turn: 20
  ended: game-ends
  without: [BL1, BS3]
  key: winner
  answer: Red

new-guinea/check-5-win#3:
  prompt: Blue took both Gona and Buna on turn 12, but Red has retaken Gona in the turn that followed. What happens?
  side: Red
  units: [{id: RS1, town: Gona}]
  without: [BS1, BS2]
  question: {expect: {over: false}}
  choices:
    - Play goes on
    - Blue wins, as it held both
    - Red wins
    - It is a draw

practice/bataan-clock#2:
  prompt: In Bataan, Blue has played all **12** of its cards for the first time. What happens?
  turn: 13
  question: {ask: duration, expect: {turns: 36}}
  choices:
    - It turns the pack over, without Game Ends
    - It turns the pack over, with Game Ends beneath
    - The game ends
    - Red starts to throw for reserves

peninsula/check-4-early#2:
  prompt: It is turn 26, and Red's first throw for reserves is a **5**. What does it get?
  turn: 26
  question: {roll: 5}
  key: brings
  answer: large

peninsula/check-5-win#2:
  prompt: Game Ends comes up. Red holds Mariveles, but has left Manila **empty**. Who wins?
  turn: 36
  ended: game-ends
  without: [RS1]
  key: winner
  answer: Blue
