format: 1
game: forgotten-war
title: 1 December
like: forgotten-war/booklet/weather/water
date: 1950-12-01
script:
  - say: The lake has frozen (1.2a). A unit on foot may cross, as its **whole move**. Tanks and trucks still may not.
    question: {ask: move, unit: CCF 79, path: [B06.02], expect: {legal: true}}
  - say: On foot, a frozen river adds **nothing**, and infantry attack across it at full strength.
    question: {ask: move, unit: CCF 80, path: [B01.02], expect: {cost: 1}}
  - say: Tanks still pay <chart terrain frozen-river track=2> extra, and trucks <chart terrain frozen-river truck=3>.
    question: {ask: move, unit: NK 17 Tk, path: [B03.02], expect: {cost: 3}}
