format: 1
game: forgotten-war
title: In the Forgotten War
prompt: You are playing **The Forgotten War**. The enemy is in Move Mode. May the trucks drive through B03.04 and B04.04 to B05.05?
map:
  corners: [B02.01, B06.05]
units:
  - {id: Enemy, side: Communist, hex: B04.03, strength: 4, ar: 3, ma: 5, mobility: leg, mode: move}
  - {id: Ours, side: UN, hex: B02.04, strength: 6, ar: 3, ma: 12, mobility: truck}
questions:
  - {ask: move, unit: Ours, path: [B03.04, B04.04, B05.05], expect: {legal: true}}
exercise:
  key: legal
  rules: [OCS 4.5]
  explain: A unit in Move Mode has no zone, so nothing stops the trucks.
  hints: ['Zones do stop trucks. Does this enemy have one?']
  wrong:
    - {answer: false, because: In Inchon every land unit has a zone. Here only one in Combat Mode does (OCS 4.5).}
