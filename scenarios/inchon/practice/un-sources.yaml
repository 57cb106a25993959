format: 1
game: inchon
title: Where the UN draws from
prompt: The UN has taken Inchon, the town in 0404 and the airfield in 0302. The airfield in 0604 is still red's. Pick every UN **supply source**.
map: {corners: [0101, 0705], terrain: {urban: [0103, 0404]}, places: {inchon: [0103], airfield: [0302, 0604]}, labels: {0103: Inchon}}
control: {UN: [0103, 0404, 0302]}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0404, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0702, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: sources, side: UN, expect: {hexes: [0103, 0302]}}
exercise:
  rules: [6.3.1, 6.3]
  key: hexes
  explain: The UN is fed through its port and through the airfields that it controls.
  hints:
    - Supplies come by ship or by plane.
  wrong:
    - answer: [0103]
      because: An airfield is a source too, once the UN controls it.
    - answer: [0103, 0302, 0404]
      because: An ordinary town is no source for the UN.
    - answer: [0103, 0302, 0604]
      because: The UN does not control that airfield.
