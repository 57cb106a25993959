format: 1
game: korea95
title: Which is which?
prompt: Which of these units could a helicopter carry?
map: {corners: [4011, 4215]}
units:
  - {id: 1 Art, side: South, type: artillery, size: brigade, hex: 4111, cf: 4, ma: 12}
  - {id: 1 Armd, side: South, type: armor, size: brigade, hex: 4112, cf: 4, ma: 16}
  - {id: 2/2, side: South, type: airmobile-infantry, size: brigade, hex: 4113, cf: 5, ma: 6, service: us-army}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4114, cf: 11, ma: 12}
questions:
  - {ask: unit, unit: 2/2, expect: {airmobile: true}}
exercise:
  options:
    - {text: 1 Art, because: Its brackets mark a support strength.}
    - {text: 1 Armd, because: "It is fast, but only on the ground."}
    - {text: 2/2, right: true}
    - {text: 1 ROK, because: It has a plain dash between its numbers.}
  rules: [2.2, 2.21]
  explain: The v in 5v6 marks it as airmobile.
  hints:
    - Look at what stands between each counter's two numbers.
