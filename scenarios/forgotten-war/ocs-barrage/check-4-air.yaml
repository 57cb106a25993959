format: 1
game: forgotten-war
title: A long way from home
prompt: Two planes, <from strength=18> points in all, strike a lone regiment in hills. Their base is 12 hexes away, and nobody spots. Which column?
map:
  corners: [C01.01, C13.03]
  terrain: {hills: [C13.02, C12.02, C12.03, C13.03]}
markers: {air-base-1: [C01.02]}
units:
  - {id: F-51, side: UN, nation: usaf, hex: C01.02, type: aircraft, model: F-51, air: 4, strength: 10, range: 100}
  - {id: F-80c, side: UN, nation: usaf, hex: C01.02, type: aircraft, model: F-80c, air: 6, strength: 8, range: 80}
  - {id: NK 766, side: Communist, nation: nk, hex: C13.02, strength: 5, ar: 3, ma: 3}
questions:
  - {ask: barrage, units: [F-51, F-80c], target: C13.02, expect: {column: 2}}
exercise:
  key: column
  rules: [OCS 14.7, OCS 10.0a]
  hints:
    - Start at 17-24. Three things shift it, all to the left.
  wrong:
    - {answer: 8-11, because: With no spotter it goes 3 more to the left (OCS 10.0a).}
    - {answer: 3-4, because: "Count 3 for no spotter, 1 for the hills and 1 for 1 RE. The base is too far off for a bonus."}
