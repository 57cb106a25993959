game: inchon
title: Four Seoul hexes without the capitol do not take the city
map: {corners: [0101, 0303], terrain: {urban: [0101-0203]}, places: {seoul: [0101, 0102, 0103, 0201, 0202], capitol: [0101]}}
control: {UN: [0102, 0103, 0201, 0202]}
questions:
  - {ask: victory, expect: {seoul: false}}
