# Exercises with a few things changed: see "Variations" in docs/teachers/writing-lessons.md. The first choice is the right one.

practice/who-sets-up-first#2:
  prompt: The UN has laid out its starting units, and now the Communists do. What decides where the 112th goes?
  units: [{id: 112, hex: 0402}]
  choices:
    - The order of battle
    - A die roll
    - "Nothing: it may go anywhere in North Korea"
    - The UN player's choice

campaign/check-1-order#2:
  prompt: The UN player-turn begins. In what order does it go?
  turn: 3
  choices:
    - Bombardment, new units, movement, combat, morale
    - New units, movement, bombardment, combat, morale
    - Morale, new units, bombardment, movement, combat
    - New units, bombardment, movement, morale, combat

new-units/check-1-levy#2:
  prompt: How many conscripts may the Communists have **on the map** at once?
  rules: [18]
  turn: 9
  key: limit
  answer: 6

practice/guerrilla-in-town#2:
  prompt: Chinese troops were the last in Wonsan, and have left. The US 3rd now stands next to the empty city. Who controls it?
  control: {Communist: [0503]}
  units: [{id: US3, hex: 0403}]
  without: [G1]
  answer: Communist

practice/guerrilla-in-town#3:
  prompt: The US 3rd passed through Wonsan and marched on, leaving it empty. Nobody has been there since. Who controls it?
  without: [G1]
  units: [{id: US3, hex: 0102}]
  answer: UN

practice/guerrilla-in-town#4:
  prompt: North Korean regulars were the last troops in Wonsan. They have left, and only a guerrilla is there now. Who controls it?
  control: {Communist: [0503]}
  answer: Communist

practice/battalion-runs#2:
  prompt: It is January, and this US battalion is **neutralized**. May it bug out?
  units: [{id: 1/9/2, neutralized: true}]
  answer: false

practice/battalion-runs#3:
  prompt: It is January. May the Turkish brigade bug out?
  units: [{id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0402, cf: 3}]
  without: [1/9/2]
  question: {unit: Turks}
  answer: true

new-units/check-2-rok#2:
  prompt: It is March III. How many ROK divisions may the UN rebuild this turn?
  turn: 17
  answer: 1

practice/reply-to-the-un#2:
  prompt: The US 2nd attacks the 112th. The Turks are in 0205. May the 112th's defensive fire go at them?
  units: [{id: Turks, hex: 0205}]
  question: {targets: [0205]}
  answer: false

practice/reply-to-the-un#3:
  prompt: The US 2nd attacks the 112th, which is about to fire back. When does the UN hand out its support?
  question: {targets: [0403], expect: {legal: true}}
  choices:
    - After the defensive fire
    - When it commits its attacks
    - After the assault has been rolled
    - In its Bombardment Phase

campaign/check-2-sortie#2:
  prompt: The weather gives the UN <from weather-effects=4> air factors, and the Communists' die for their air force is a **5**. How many may support UN **defensive** fire this turn?
  sortie: false
  answer: 4
