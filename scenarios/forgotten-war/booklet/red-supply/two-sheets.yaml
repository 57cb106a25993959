format: 1
game: forgotten-war
title: Playing without sheet A
date: 1951-01-08
china: intervened
map: {from: forgotten-war, corners: [B01.01, B62.35]}
control: {Communist: [B16.34, B19.34, B24.34, B17.27, B34.33]}
script:
  - say: With China off the table, five hexes of sheet B stand in (2.10). Rolled supply and Repls may come to any of them.
    question: {ask: sources, side: Communist, expect: {hexes: [B16.34, B19.34, B24.34, B17.27, B34.33]}}
    hexes: [B19.34]
  - say: "**Chinese** units come on at the three by the north edge, and rebuild in B16.34 with no HQ."
    question: {ask: entry-hexes, unit: CCF 190, expect: {hexes: [B16.34, B19.34, B24.34]}}
  - say: "**North Koreans** come on at P'yongyang or Yonghung."
    question: {ask: entry-hexes, unit: NK 36, expect: {hexes: [B17.27, B34.33]}}
