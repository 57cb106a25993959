game: inchon
title: Seoul is not doubled under 17.7, and taken late it still loses
options: [17.7]
turn: 15
charts: {turn-track: "turn,105th,seoul\n15,2,8"}
map: {corners: [0101, 0404], terrain: {urban: [0101-0202]}, places: {seoul: [0101, 0102, 0201, 0202], capitol: [0101], kimpo-airfield: [0404]}}
control: {UN: [0101-0202, 0404]}
questions:
  - {ask: victory, expect: {points: 18, level: NKPA Tactical}}
