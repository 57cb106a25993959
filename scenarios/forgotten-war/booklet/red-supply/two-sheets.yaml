format: 1
game: forgotten-war
title: Playing without sheet A
date: 1951-01-08
china: intervened
map:
  from: forgotten-war
  corners: [B15.26, B35.35]
  places: {communist-source: [B16.34, B19.34, B24.34, B17.27, B34.33]}
script:
  - say: With China off the table, three hexes by the north edge of sheet B stand in for it (2.10). **Chinese** units come on there, and rebuild in B16.34 with no HQ.
    hexes: [B16.34, B19.34, B24.34]
  - say: "**North Koreans** come on at P'yongyang or Yonghung. Rolled supply and Repls may come to any of the five."
    hexes: [B17.27, B34.33]
