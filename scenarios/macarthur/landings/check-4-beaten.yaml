format: 1
game: macarthur
title: Thrown back
prompt: Three units land at Inchon, and two help from Suwon. Blue throws **1, 2, 5** and Red **4, 6**. How many units does Blue lose?
campaign: korea
map:
  from: korea
  towns: [Inchon landing, Inchon, Seoul, Suwon, Kaesong]
units:
  - {id: BS1, side: Blue, town: Inchon landing, attacking: Inchon}
  - {id: BS2, side: Blue, town: Inchon landing, attacking: Inchon}
  - {id: BS3, side: Blue, town: Inchon landing, attacking: Inchon}
  - {id: BL1, side: Blue, town: Suwon, size: large, attacking: Inchon}
  - {id: BS4, side: Blue, town: Suwon, attacking: Inchon}
  - {id: RL1, side: Red, town: Inchon, size: large}
  - {id: RL2, side: Red, town: Inchon, size: large}
questions:
  - {ask: attack, attackers: [BS1, BS2, BS3, BL1, BS4], targets: [Inchon], dice: {attacker: [1, 2, 5], defender: [4, 6]}, expect: {retreats: attacker}}
exercise:
  options:
    - {text: None, because: "No dice match, but the landing has the lower total."}
    - {text: Three, right: true}
    - {text: Five, because: The two from Suwon can retreat along their road.}
  rules: [landings]
  explain: The three from the sea are eliminated, and the helpers return to Suwon.
  hints:
    - Which of them have somewhere to retreat to?
