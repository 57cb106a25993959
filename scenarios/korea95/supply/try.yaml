format: 1
game: korea95
title: Get round the roadblock
prompt: 1 Mz has cut the road. Move 1 ROK about, and find the hexes where it is supplied again. Then move 1 Mz and cut it off once more.
show: [south-supply]
map:
  corners: [3911, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014, 3914]]}
  places: {south-urban: [3914]}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4415, cf: 11, ma: 12}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4214, cf: 3, ma: 16}
