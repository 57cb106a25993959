game: inchon
title: The rulebook's two sample counters, and a one-step tank company
map: {corners: [0101, 0303], terrain: {deep-sea: [0101]}}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0202, cf: 7, pr: 5, ma: 10}
  - {id: Jamaica, side: UN, type: cl, hex: 0101, cf: 8, range: 15}
  - {id: tanks, side: NKPA, type: armor, size: company, hex: 0303, steps: 1}
questions:
  - ask: counter
    unit: 1/5
    expect: {service: us-marines, size: battalion, mechanized: false, cf: 7, pr: 5, ma: 10, steps: 2,
             cites: [2.3B, 2.4, 2.6, 2.7.2, 2.8, "2.10", 2.11, 2.12B, 3.1B]}
  - {ask: counter, unit: Jamaica, expect: {side: UN, cf: 8, range: 15, ma: null, cites: [2.3D, 2.5B, 2.9]}}
  - {ask: counter, unit: tanks, expect: {side: NKPA, mechanized: true, steps: 1, cites: [2.7.1, 2.12C, 3.1C]}}
