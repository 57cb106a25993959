format: 1
game: forgotten-war
title: Hot pursuit
prompt: The air sanctuary has been broken. May the 9th Regiment now cross into China at B04.05?
like: forgotten-war/booklet/wider/sanctuary-on
sanctuary-broken: true
side: UN
units:
  - {id: 9/2, side: UN, hex: B04.04, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Sov MiG 8, side: Communist, hex: B02.05, nation: soviet, type: aircraft, strength: 2, range: 60, model: MiG-15, role: fighter, air: 8, origin: stand-in, printed: [air, strength]}
questions:
  - {ask: move, unit: 9/2, path: [B04.05], expect: {legal: false}}
exercise:
  key: legal
  rules: [2.7a]
  hints:
    - There are two sanctuaries.
  wrong:
    - {answer: true, because: Options lift only the air sanctuary. UN troops never enter China (2.7a).}
