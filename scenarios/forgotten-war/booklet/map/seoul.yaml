format: 1
game: forgotten-war
title: Round Seoul, June 1950
map: {from: forgotten-war, corners: [B25.06, B36.16]}
units:
  - {id: NK 3, side: Communist, hex: B36.14, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 1, side: Communist, hex: B26.15, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 7, side: UN, hex: B32.10, nation: rok, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
script:
  - say: A hex is named by **sheet, column and row**. Sheet A is the north, B the middle and C the south. Columns run east and rows run **north**. On our map Seoul fills these four hexes.
    hexes: [B29.08, B30.08, B31.08, B31.09]
  - predict: North Korea starts at the 38th Parallel. Is Seoul south of it?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: Look for the line between the two armies.}
    say: Yes. The dashed line is the **38th Parallel** (1.1c), and Seoul lies south of it. Later rules on landings and initiative ask which side of it you are on.
    question: {ask: north, hex: B31.09, expect: {north: false}}
    hexes: [B31.09]
  - say: "This railway runs from P'yongyang through Seoul to Pusan. It is **multi-track**, so cargo that stays on it uses half as much Rail Cap. Captured track works at once: there is only one gauge (1.1b)."
    hexes: [B25.16, B25.15, B26.14, B26.13, B27.13, B28.12, B29.12, B29.11, B30.10, B30.09, B31.09, B30.08, B29.08, B30.07, B30.06, B31.06]
  - say: The lines from the north and east meet in **B31.09**, inside Seoul, and not in B32.09 next door (1.1). Whoever holds the city holds the junction.
    hexes: [B31.09]
