format: 1
game: inchon
title: After the victory
like: inchon/stacking/limit
prompt: Four battalions win a battle, and all four advance into 0503. The UN has other attacks still to make. When is that hex checked?
phase: combat
units:
  - {id: 1/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10}
  - {id: 1/32, side: UN, hex: 0503, cf: 6, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0704, cf: 5, pr: 3, ma: 8}
exercise:
  rules: [8.3]
  explain: Every advance and every retreat ends with a check. Leave the fourth battalion behind.
  hints:
    - "Stacking is checked at four moments, and only two are the ends of phases."
  options:
    - {text: "As soon as the advance ends", right: true}
    - {text: "When the Combat Phase ends", because: "It is checked then too, but a battalion will have been lost already (8.3A)."}
    - {text: "When the next UN Movement Phase ends", because: "That much grace is given only to reinforcements (8.4)."}
