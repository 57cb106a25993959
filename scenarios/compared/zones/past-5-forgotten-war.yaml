format: 1
game: forgotten-war
title: Getting past
map:
  corners: [B02.01, B06.05]
units:
  - {id: Enemy, side: Communist, hex: B04.03, strength: 4, ar: 3, ma: 5, mobility: leg}
  - {id: Foot, side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: Trucks, side: UN, hex: B02.04, strength: 6, ar: 3, ma: 12, mobility: truck}
  - {id: Guard, side: UN, hex: B04.02, strength: 6, ar: 3, ma: 5, mobility: leg}
script:
  - say: Legs and tracks ignore zones (OCS 4.5).
    question: {ask: move, unit: Foot, path: [B03.03, B03.02], expect: {legal: true}}
  - say: Trucks are the one kind of mover that a zone stops (OCS 4.5a).
    question: {ask: move, unit: Trucks, path: [B03.04, B03.05], expect: {legal: false}}
  - say: On foot, it is an ordinary step.
    question: {ask: move, unit: Guard, path: [B05.03], expect: {legal: true}}
  - say: A friend that stays put negates it (OCS 4.5b).
    question: {ask: move, unit: Trucks, path: [B02.03, B02.02, B03.02, B04.02, B04.01], expect: {legal: true}}
