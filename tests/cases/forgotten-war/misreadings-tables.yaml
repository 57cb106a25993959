format: 1
game: forgotten-war
title: Tables and the calendar, where a misreading gives another answer. Each value is worked from the rules.
scenario: 5.1
options: [1.6]
date: 1950-12-01
china: intervened
map:
  corners: [B01.01, B04.04]
  places: {north-korea: [B01.04-B04.04]}
units:
  - {id: one, side: Communist, hex: B01.01, steps: 3, ar: 3, oos: true}
  - {id: two, side: Communist, hex: B01.01, steps: 3, ar: 3, oos: true}
  - {id: dump, side: UN, hex: B03.04, type: supply, sp: 1}
questions:
  - {ask: weather, date: 1950-08-15, roll: 3, expect: {result: no-flight}}
  - {ask: supply-roll, date: 1950-08-15, ppz-abandoned: true, roll: 7, expect: {sp: 3/2}}
  - {ask: supply-roll, date: 1950-10-01, ppz-abandoned: true, roll: 7, expect: {sp: 4}}
  - {ask: repl-roll, side: Communist, date: 1951-01-01, roll: 8, expect: {pax: 2}}
  - {ask: landing, terrain: open, north: true, gunfire: 49, expect: {drm: -2}}
  # Six steps add 3, and a 12 takes them all.
  - {ask: attrition, hex: B01.01, roll: 9, expect: {steps: 6}}
  # December has nine turns, and under 1.6 they are the last.
  - {ask: calendar, expect: {turns: 9, cites: 1.6}}
  # A dump is a unit (OCS 3.0).
  - {ask: initiative-bonus, expect: {drm: 2, cites: 2.6b}}
