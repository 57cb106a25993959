format: 1
game: korea95
title: A line with a hole in it
free: true
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014], south-city: [4116]}
units:
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4415, cf: 3, ma: 16, fed: true}
  - {id: 4 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4313, cf: 11, ma: 12}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 4314, cf: 11, ma: 12}
  - {id: 3 ROK, side: South, type: semi-motorized, hex: 4316, cf: 11, ma: 12}
  - {id: 5 ROK, side: South, type: semi-motorized, hex: 4317, cf: 11, ma: 12}
script:
  - say: No unit may enter an enemy's hex, however strong or fast it is.
    play: [{do: move, units: [1 Mz], hexes: [4314]}]
    refused: true
  - predict: 1 Mz drives between two divisions and on to 4215. Open hexes cost it <from terrain=2>. What does it pay?
    options:
      - {text: <from terrain=4> MP, right: true}
      - {text: "More, for passing the enemy", because: There is no extra cost.}
      - {text: It must stop in 4315, because: Nothing makes it stop.}
    say: It pays for the terrain alone. Starting, passing or ending beside an enemy makes no difference (4.5).
    play: [{do: move, units: [1 Mz], hexes: [4315, 4215]}]
    hexes: [4315, 4215]
  - predict: No counter stands in the city in 4116. Must 1 Mz stop short of it?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: The city has a defender that you cannot see.}
    say: Enemy **militia** occupies the hex. The only way in is to beat it in combat.
    play: [{do: move, units: [1 Mz], hexes: [4115, 4116]}]
    refused: true
    hexes: [4116]
