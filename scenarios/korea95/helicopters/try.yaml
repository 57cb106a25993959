format: 1
game: korea95
title: Fly them yourself
prompt: Find out which helicopter takes which brigade. Fly one to a passenger, then choose **Carry by helicopter**.
like: korea95/helicopters/lift
units:
  - {id: A/2, side: South, type: helicopter, size: brigade, hex: 0202, cf: 8, ma: 16, service: us-army, formation: 2, origin: stand-in}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 0104, cf: 6, ma: 13, origin: stand-in}
  - {id: 1 MAW, side: South, type: helicopter, size: brigade, hex: 0207, cf: 7, ma: 16, service: us-marines, origin: stand-in}
  - {id: 2/2, side: South, type: airmobile-infantry, size: brigade, hex: 0303, cf: 5, ma: 6, service: us-army, formation: 2, origin: stand-in}
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 0305, cf: 2, ma: 6, origin: stand-in}
  - {id: 1/82, side: South, type: airborne-infantry, size: brigade, hex: 0205, cf: 6, ma: 6, service: us-army, formation: 82}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
