format: 1
game: yalu
title: Six hexes to an edge, a road or a supplied friend, and never in a circle
map:
  corners: [0101, 3030]
  routes: {road: [[2001, 2002, 2003, 2004, 2005, 2006, 2007, 2008, 2009, 2010]]}
markers: {interdiction: [2005]}
units:
  - {id: six, side: Communist, hex: 0728}
  - {id: chained, side: Communist, hex: 1328}
  - {id: too-far, side: Communist, hex: 2028}
  - {id: circle, side: Communist, hex: 2128, isolated: true}
  - {id: by-road, side: Communist, hex: 2016}
  - {id: band, side: Communist, type: guerrilla, hex: 2525}
questions:
  - {ask: supply, unit: six, expect: {supplied: true, cites: 5.1.1}}
  - {ask: supply, unit: chained, expect: {supplied: true}}
  - {ask: supply, unit: too-far, expect: {supplied: false, cites: [5.1.3, 5.2.1]}}
  - {ask: supply, unit: by-road, expect: {supplied: true, cites: 13.7.5}}
  - {ask: supply, unit: band, expect: {supplied: true, cites: 16.1}}
  - {ask: cut-off, side: Communist, expect: {hexes: [2028, 2128]}}
