format: 1
game: inchon
title: Shaken on the first day
prompt: The fleet shocked 1/226 in the **First Landing**. When does its marker come off?
like: inchon/practice/second-tide
units:
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1510, cf: 7, pr: 5, ma: 10}
  - {id: 1/226, side: NKPA, hex: 1811, cf: 4, pr: 3, ma: 8, type: marine, shocked: true}
exercise:
  rules: [14.11]
  solution: [done]
  options:
    - {text: At the end of red's half of turn 2, right: true}
    - text: After red's attacks on turn 1
      because: The Invasion Turn has no Shock Removal Phase (14.11).
    - text: At the end of turn 1
      because: Nothing is removed on turn 1 (14.11).
    - text: At the end of the UN's half of turn 2
      because: Each side removes only its own markers (14.11).
  hints:
    - When is red's first Shock Removal Phase?
