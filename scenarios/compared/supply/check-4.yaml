format: 1
game: forgotten-war
title: In the Forgotten War
prompt: You are playing **The Forgotten War**. Can the unit in B10.03 trace supply?
map:
  corners: [B03.02, B10.03]
  ground: sea
  terrain:
    open: [B03.03, B04.02, B04.03, B05.03, B06.02, B06.03, B07.03, B08.02, B08.03, B09.03, B10.02, B10.03]
  places:
    port-1sp: [B03.03]
control:
  UN: [B03.03]
units:
  - {id: Ours, side: UN, hex: B10.03, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: Friend, side: UN, hex: B04.03, strength: 6, ar: 3, ma: 5, mobility: leg}
questions:
  - {ask: supply, unit: Ours, expect: {supplied: false}}
exercise:
  key: supplied
  rules: [OCS 12.6]
  explain: Even with the last hex free, the port is six truck movement points away, and five is the most.
  hints: ['Is the friend a headquarters?']
  wrong:
    - {answer: true, because: That is Yalu's rule. Here only a headquarters throws supply on (OCS 12.3b).}
