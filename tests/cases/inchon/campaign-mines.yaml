game: inchon
title: Covering fire makes mines worse, and engineers make them safer
options: [16.3, 16.7]
map: {corners: [0101, 0808]}
units:
  - {id: covered, side: UN, hex: 0302, pr: 4}
  - {id: enemy, side: NKPA, hex: 0303}
  - {id: escorted, side: UN, hex: 0707, pr: 4}
  - {id: sappers, side: UN, type: engineer, hex: 0707, pr: 3}
questions:
  - {ask: mines, units: [covered], expect: {drm: 1, shock: {covered: 1/2}, cites: 16.7B}}
  - {ask: mines, units: [escorted, sappers], expect: {drm: -1, shock: {escorted: 1/6, sappers: 1/3}}}
  - {ask: weather, expect: {chance: 1/6, cites: 16.3C}}
  - {ask: airdrop, hexes: [0101, 0102, 0103], expect: {legal: false, cites: 16.1}}
  - {ask: replacements, side: UN, expect: {points: 5, hexes: [], cites: 7.14A}}
