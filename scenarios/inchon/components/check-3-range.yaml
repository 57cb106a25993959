format: 1
game: inchon
title: The raised figure
like: inchon/components/parade
prompt: Pick every enemy hex that the red guns of **Mor/25** have in range.
units:
  - {id: Mor/25, side: NKPA, type: mortar, hex: 0703, cf: 2, pr: 4, ma: 8, range: 3}
  - {id: 1/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0402, cf: 7, pr: 5, ma: 10}
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0405, cf: 6, pr: 4, ma: 10}
  - {id: 1/11, side: UN, type: artillery, formation: 1-marine, hex: 0303, cf: 3, pr: 5, ma: 10, range: 7}
questions:
  - {ask: targets, unit: Mor/25, expect: {hexes: [0402, 0405, 0503]}}
exercise:
  key: hexes
  rules: [2.9]
  explain: Its range is <counter Mor/25 range=3>. 0503 is two hexes away, 0402 and 0405 are three, and 0303 is four.
  hints: [The range is the small figure above the CF., "Count the target's hex, but not the gun's own."]
  wrong:
    - {answer: [0503], because: <counter Mor/25 cf=2> is its combat factor. The range is the raised <counter Mor/25 range=3>.}
    - {answer: [0303, 0402, 0405, 0503], because: <from pr=4> is its proficiency. The range is the raised <counter Mor/25 range=3>.}
