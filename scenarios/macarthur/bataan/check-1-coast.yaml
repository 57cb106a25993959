format: 1
game: macarthur
title: Guarding Zone I
prompt: Blue puts 2 Large and 4 Small in Aparri, 2 Small in Gonzaga and 1 Large in Tuguegarao. Is Zone I properly guarded?
campaign: bataan
map:
  from: bataan
  towns: [Aparri, Gonzaga, San Vicente, Tuguegarao, Aparri landing, Gonzaga landing, San Vicente landing]
units:
  - {id: BL1, side: Blue, town: Aparri, size: large}
  - {id: BL2, side: Blue, town: Aparri, size: large}
  - {id: BS1, side: Blue, town: Aparri}
  - {id: BS2, side: Blue, town: Aparri}
  - {id: BS3, side: Blue, town: Aparri}
  - {id: BS4, side: Blue, town: Aparri}
  - {id: BS5, side: Blue, town: Gonzaga}
  - {id: BS6, side: Blue, town: Gonzaga}
  - {id: BL3, side: Blue, town: Tuguegarao, size: large}
questions:
  - {ask: set-up, side: Blue, expect: {legal: false}}
exercise:
  options:
    - {text: "Yes: that is 3 Large and 6 Small", because: Only the towns with landing areas count.}
    - {text: "No: San Vicente is empty", because: "Blue may use one, two or all three of the coastal towns."}
    - {text: "No: the coast is one Large unit short", right: true}
  rules: [bataan.setup]
  explain: Tuguegarao is inland, so its unit is no part of the coast's guard.
  hints:
    - Which of these towns have landing areas?
