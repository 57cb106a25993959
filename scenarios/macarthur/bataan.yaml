# The forces are the rulebook's. Where the Allies stand is a usual set-up of ours, which their player may rearrange.
format: 1
game: macarthur
title: The retreat to Bataan, 1941-42
prompt: The Japanese have thirty-six turns to take and hold Manila and Mariveles.
campaign: bataan
map: bataan
turn: 1
side: Red
phase: allocation
reserves:
  - {side: Red, large: 16, small: 40}
units:
  - {id: BL1, side: Blue, town: Aparri, size: large}
  - {id: BL2, side: Blue, town: Aparri, size: large}
  - {id: BS1, side: Blue, town: Aparri, size: small}
  - {id: BS2, side: Blue, town: Aparri, size: small}
  - {id: BL3, side: Blue, town: Gonzaga, size: large}
  - {id: BS3, side: Blue, town: Gonzaga, size: small}
  - {id: BS4, side: Blue, town: Gonzaga, size: small}
  - {id: BS5, side: Blue, town: San Vicente, size: small}
  - {id: BS6, side: Blue, town: San Vicente, size: small}
  - {id: BL4, side: Blue, town: Vigan, size: large}
  - {id: BL5, side: Blue, town: Vigan, size: large}
  - {id: BS7, side: Blue, town: Vigan, size: small}
  - {id: BS8, side: Blue, town: Vigan, size: small}
  - {id: BL6, side: Blue, town: Candon, size: large}
  - {id: BS9, side: Blue, town: Candon, size: small}
  - {id: BS10, side: Blue, town: Candon, size: small}
  - {id: BS11, side: Blue, town: Candon, size: small}
  - {id: BS12, side: Blue, town: Candon, size: small}
  - {id: BL7, side: Blue, town: Legaspi, size: large}
  - {id: BL8, side: Blue, town: Legaspi, size: large}
  - {id: BS13, side: Blue, town: Legaspi, size: small}
  - {id: BS14, side: Blue, town: Legaspi, size: small}
  - {id: BL9, side: Blue, town: Daet, size: large}
  - {id: BS15, side: Blue, town: Daet, size: small}
  - {id: BS16, side: Blue, town: Daet, size: small}
  - {id: BS17, side: Blue, town: Daet, size: small}
  - {id: BS18, side: Blue, town: Daet, size: small}
  - {id: BL10, side: Blue, town: Bauang, size: large}
  - {id: BS19, side: Blue, town: Bauang, size: small}
  - {id: BS20, side: Blue, town: Bauang, size: small}
  - {id: BL11, side: Blue, town: Lingayen, size: large}
  - {id: BS21, side: Blue, town: Lingayen, size: small}
  - {id: BS22, side: Blue, town: Lingayen, size: small}
  - {id: BS23, side: Blue, town: Lingayen, size: small}
  - {id: BS24, side: Blue, town: Lingayen, size: small}
  - {id: BL12, side: Blue, town: Mauban, size: large}
  - {id: BS25, side: Blue, town: Mauban, size: small}
  - {id: BS26, side: Blue, town: Mauban, size: small}
  - {id: BS27, side: Blue, town: Siain, size: small}
  - {id: BS28, side: Blue, town: Siain, size: small}
  - {id: BS29, side: Blue, town: Tarlac, size: small}
  - {id: BS30, side: Blue, town: Tarlac, size: small}
  - {id: BL13, side: Blue, town: San Fernando, size: large}
  - {id: BS31, side: Blue, town: San Fernando, size: small}
  - {id: BS32, side: Blue, town: San Fernando, size: small}
  - {id: BL14, side: Blue, town: Manila, size: large}
  - {id: BS33, side: Blue, town: Manila, size: small}
  - {id: BS34, side: Blue, town: Manila, size: small}
  - {id: BL15, side: Blue, town: Layac, size: large}
  - {id: BS35, side: Blue, town: Layac, size: small}
  - {id: BS36, side: Blue, town: Layac, size: small}
  - {id: BS37, side: Blue, town: Olongapo, size: small}
  - {id: BS38, side: Blue, town: Olongapo, size: small}
  - {id: BS39, side: Blue, town: Abucay, size: small}
  - {id: BS40, side: Blue, town: Abucay, size: small}
  - {id: BL16, side: Blue, town: Mariveles, size: large}
