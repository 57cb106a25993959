format: 1
game: forgotten-war
title: Due on 29 September
like: forgotten-war/booklet/options/navy-off
phases: 1
options: [4.6]
script:
  - say: Under 4.6 the carrier **Leyte** comes too, with three air units.
    play: [{do: place, hexes: [B07.05]}, {do: place, hexes: [B07.05]}, {do: place, hexes: [B07.05]}, {do: place, hexes: [B07.05]}]
