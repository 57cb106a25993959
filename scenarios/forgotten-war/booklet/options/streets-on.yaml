format: 1
game: forgotten-war
title: Seoul falls
like: forgotten-war/booklet/options/streets-off
phases: 1
options: [4.11]
script:
  - say: Under 4.11 it also gains **a Pax**, placed here in P'yongyang. The same goes for Taejon, Taegu, P'yongyang and each hex of Seoul, every time one changes hands. The UN's is an ROK Pax.
    play: [{do: move, units: [NK 3], hexes: [B03.04]}, {do: place, hexes: [B03.06]}]
