format: 1
game: inchon
title: Ten factors force a check, and each full five more add 1
map:
  corners: [0101, 0808]
markers: {ip: [0606]}
units:
  - {id: poor, side: NKPA, type: infantry, hex: 0404, cf: 4, pr: 2, ma: 8}
  - {id: good, side: NKPA, type: infantry, hex: 0404, cf: 4, pr: 5, ma: 8}
  - {id: shaken, side: NKPA, type: infantry, hex: 0404, cf: 4, pr: 3, ma: 8, shocked: true}
  - {id: dug-in, side: NKPA, type: infantry, hex: 0606, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: bombard, target: 0404, air: 9, expect: {legal: false, cites: 11.6}}
  - ask: bombard
    target: 0404
    air: 10
    expect: {legal: true, factors: 10, drm: 0, shock: {poor: 2/3, good: 1/6, shaken: 0}, cites: [11.4C, 11.5C, 11.7D]}
  - {ask: bombard, target: 0404, air: 14, expect: {drm: 0}}
  - {ask: bombard, target: 0404, air: 15, expect: {drm: 1, shock: {poor: 5/6, good: 1/3, shaken: 0}, cites: 11.5D}}
  - {ask: bombard, target: 0404, air: 20, expect: {drm: 2, shock: {poor: 1, good: 1/2, shaken: 0}}}
  - {ask: bombard, target: 0606, air: 10, expect: {shock: {dug-in: 1/3}, cites: 11.5E}}
  - {ask: bombard, target: 0505, air: 10, expect: {legal: false, cites: 11.4C}}
