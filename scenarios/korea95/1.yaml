# The rulebook comes without its counters and its Reinforcement Schedule. A unit marked `stand-in` has values of ours;
# most names, all arrival turns and each usual hex of a unit with a `set-up` code are ours too. If you own the game,
# copy this file and put in your own. docs/games/korea95/rulings.md says what the text fixes.
format: 1
game: korea95
title: "Scenario 1: Basic Scenario"
prompt: The North must take or cut off two urban hexes of the South, while the US is busy elsewhere.
map: korea95
turn: 1
side: South
phase: south-set-up
air-points: 0
scenario: 1

units:
  # South Korea: printed hexes
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 5023, cf: 6, ma: 13, origin: stand-in}
  - {id: 1 Mar, side: South, type: marine, hex: 2731, cf: 9, ma: 6, replacement-cf: 5, origin: stand-in}
  - {id: 2 Mar, side: South, type: marine, hex: 4815, cf: 9, ma: 6, replacement-cf: 5, origin: stand-in}
  # A: the regular divisions, next to the MDL
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 5115, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 5216, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 3 ROK, side: South, type: semi-motorized, hex: 5316, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 5 ROK, side: South, type: semi-motorized, hex: 5417, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 6 ROK, side: South, type: semi-motorized, hex: 5418, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 7 ROK, side: South, type: semi-motorized, hex: 5518, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 8 ROK, side: South, type: semi-motorized, hex: 5519, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 9 ROK, side: South, type: semi-motorized, hex: 5520, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 11 ROK, side: South, type: semi-motorized, hex: 5521, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 12 ROK, side: South, type: semi-motorized, hex: 5522, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 15 ROK, side: South, type: semi-motorized, hex: 5523, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 17 ROK, side: South, type: semi-motorized, hex: 5424, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 21 ROK, side: South, type: semi-motorized, hex: 5425, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 22 ROK, side: South, type: semi-motorized, hex: 5426, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 25 ROK, side: South, type: semi-motorized, hex: 5427, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 26 ROK, side: South, type: semi-motorized, hex: 5527, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 27 ROK, side: South, type: semi-motorized, hex: 5528, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 28 ROK, side: South, type: semi-motorized, hex: 5629, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  - {id: 30 ROK, side: South, type: semi-motorized, hex: 5728, cf: 11, ma: 12, replacement-cf: 6, set-up: a, origin: front-printed}
  # B: the reserve divisions, in cities and urban hexes
  - {id: 31R ROK, side: South, type: semi-motorized, hex: 4816, cf: 8, ma: 12, reserve: true, replacement-cf: 4, set-up: b, origin: front-printed}
  - {id: 32R ROK, side: South, type: semi-motorized, hex: 4716, cf: 8, ma: 12, reserve: true, replacement-cf: 4, set-up: b, origin: front-printed}
  - {id: 35R ROK, side: South, type: semi-motorized, hex: 4714, cf: 8, ma: 12, reserve: true, replacement-cf: 4, set-up: b, origin: front-printed}
  - {id: 36R ROK, side: South, type: semi-motorized, hex: 5017, cf: 8, ma: 12, reserve: true, replacement-cf: 4, set-up: b, origin: front-printed}
  - {id: 37R ROK, side: South, type: semi-motorized, hex: 5023, cf: 8, ma: 12, reserve: true, replacement-cf: 4, set-up: b, origin: front-printed}
  - {id: 39R ROK, side: South, type: semi-motorized, hex: 4417, cf: 8, ma: 12, reserve: true, replacement-cf: 4, set-up: b, origin: front-printed}
  - {id: 50R ROK, side: South, type: semi-motorized, hex: 4424, cf: 8, ma: 12, reserve: true, replacement-cf: 4, set-up: b, origin: front-printed}
  - {id: 51R ROK, side: South, type: semi-motorized, hex: 4731, cf: 8, ma: 12, reserve: true, replacement-cf: 4, set-up: b, origin: front-printed}
  - {id: 52R ROK, side: South, type: semi-motorized, hex: 3418, cf: 8, ma: 12, reserve: true, replacement-cf: 4, set-up: b, origin: front-printed}
  - {id: 53R ROK, side: South, type: semi-motorized, hex: 2725, cf: 8, ma: 12, reserve: true, replacement-cf: 4, set-up: b, origin: front-printed}
  - {id: 55R ROK, side: South, type: semi-motorized, hex: 1928, cf: 8, ma: 12, reserve: true, replacement-cf: 4, set-up: b, origin: front-printed}
  - {id: 56R ROK, side: South, type: semi-motorized, hex: 2212, cf: 8, ma: 12, reserve: true, replacement-cf: 4, set-up: b, origin: front-printed}
  - {id: 57R ROK, side: South, type: semi-motorized, hex: 3916, cf: 8, ma: 12, reserve: true, replacement-cf: 4, set-up: b, origin: front-printed}
  # C: anywhere else in South Korea
  - {id: Cap Mech, side: South, type: mechanized, hex: 4916, cf: 14, ma: 16, replacement-cf: 7, set-up: c, origin: stand-in}
  - {id: 20 Mech, side: South, type: mechanized, hex: 5117, cf: 14, ma: 16, replacement-cf: 7, set-up: c, origin: stand-in}
  - {id: 1 Arm, side: South, type: armor, size: brigade, hex: 5116, cf: 4, ma: 16, set-up: c, origin: stand-in}
  - {id: 2 Arm, side: South, type: armor, size: brigade, hex: 5218, cf: 4, ma: 16, set-up: c, origin: stand-in}
  - {id: 1 Art, side: South, type: artillery, size: brigade, hex: 5017, cf: 4, ma: 12, set-up: c, origin: stand-in}
  - {id: 2 Art, side: South, type: artillery, size: brigade, hex: 5319, cf: 4, ma: 12, set-up: c, origin: stand-in}
  - {id: 3 Art, side: South, type: artillery, size: brigade, hex: 4816, cf: 4, ma: 12, set-up: c, origin: stand-in}
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 5023, cf: 2, ma: 6, set-up: c, origin: stand-in}
  - {id: 3 SF, side: South, type: airborne-commando, size: brigade, hex: 4815, cf: 2, ma: 6, set-up: c, origin: stand-in}
  - {id: 5 SF, side: South, type: airborne-commando, size: brigade, hex: 4714, cf: 2, ma: 6, set-up: c, origin: stand-in}
  - {id: 7 SF, side: South, type: airborne-commando, size: brigade, hex: 4316, cf: 2, ma: 6, set-up: c, origin: stand-in}
  - {id: 9 SF, side: South, type: airborne-commando, size: brigade, hex: 4417, cf: 2, ma: 6, set-up: c, origin: stand-in}
  - {id: 11 SF, side: South, type: airborne-commando, size: brigade, hex: 4731, cf: 2, ma: 6, set-up: c, origin: stand-in}
  - {id: 13 SF, side: South, type: airborne-commando, size: brigade, hex: 3718, cf: 2, ma: 6, set-up: c, origin: stand-in}
  # The US 2nd Division
  - {id: A/2, side: South, type: helicopter, size: brigade, hex: 5217, cf: 8, ma: 16, service: us-army, formation: 2, origin: stand-in}
  - {id: 2/2, side: South, type: airmobile-infantry, size: brigade, hex: 5217, cf: 5, ma: 6, service: us-army, formation: 2, origin: stand-in}
  - {id: 1/2, side: South, type: mechanized, size: brigade, hex: 5217, cf: 7, ma: 16, service: us-army, formation: 2, origin: stand-in}
  - {id: 3/2, side: South, type: mechanized, size: brigade, hex: 5016, cf: 7, ma: 16, service: us-army, formation: 2, origin: stand-in}
  # North Korea: printed hexes
  - {id: 239 Mar, side: North, type: marine-commando, size: brigade, hex: 6406, cf: 3, ma: 6, origin: stand-in}
  - {id: 259 Mar, side: North, type: marine-commando, size: brigade, hex: 6406, cf: 3, ma: 6, origin: stand-in}
  - {id: 249 Mar, side: North, type: marine-commando, size: brigade, hex: 6522, cf: 3, ma: 6, origin: stand-in}
  - {id: 1R, side: North, type: infantry, hex: 6709, cf: 3, ma: 6, reserve: true, origin: stand-in}
  - {id: 2R, side: North, type: infantry, hex: 6709, cf: 3, ma: 6, reserve: true, origin: stand-in}
  - {id: 3R, side: North, type: infantry, hex: 5312, cf: 3, ma: 6, reserve: true, origin: stand-in}
  - {id: 4R, side: North, type: infantry, hex: 5506, cf: 3, ma: 6, reserve: true, origin: stand-in}
  - {id: 5R, side: North, type: infantry, hex: 6108, cf: 3, ma: 6, reserve: true, origin: stand-in}
  - {id: 6R, side: North, type: infantry, hex: 6308, cf: 3, ma: 6, reserve: true, origin: stand-in}
  - {id: 7R, side: North, type: infantry, hex: 6406, cf: 3, ma: 6, reserve: true, origin: stand-in}
  # The rulebook has lost the hex of this pair
  - {id: 8R, side: North, type: infantry, hex: 5720, cf: 3, ma: 6, reserve: true, origin: stand-in}
  - {id: 9R, side: North, type: infantry, hex: 5720, cf: 3, ma: 6, reserve: true, origin: stand-in}
  # Corps, each before the units in its box
  - {id: II Corps, side: North, type: corps, hex: 5215, cf: 10, ma: 12, set-up: free, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 5215, cf: 5, ma: 6, set-up: free, corps: II Corps}
  - {id: 2 Inf, side: North, type: infantry, hex: 5215, cf: 5, ma: 6, set-up: free, corps: II Corps}
  - {id: 1 CA, side: North, type: combined-arms, size: brigade, hex: 5215, cf: 4, ma: 16, set-up: free, corps: II Corps, origin: stand-in}
  - {id: IV Corps, side: North, type: corps, hex: 5315, cf: 10, ma: 12, set-up: free, origin: stand-in}
  - {id: 3 Inf, side: North, type: infantry, hex: 5315, cf: 5, ma: 6, set-up: free, corps: IV Corps}
  - {id: 4 Inf, side: North, type: infantry, hex: 5315, cf: 5, ma: 6, set-up: free, corps: IV Corps}
  - {id: 2 CA, side: North, type: combined-arms, size: brigade, hex: 5315, cf: 4, ma: 16, set-up: free, corps: IV Corps, origin: stand-in}
  - {id: V Corps, side: North, type: corps, hex: 5416, cf: 10, ma: 12, set-up: free, origin: stand-in}
  - {id: 5 Inf, side: North, type: infantry, hex: 5416, cf: 5, ma: 6, set-up: free, corps: V Corps}
  - {id: 6 Inf, side: North, type: infantry, hex: 5416, cf: 5, ma: 6, set-up: free, corps: V Corps}
  - {id: 3 CA, side: North, type: combined-arms, size: brigade, hex: 5416, cf: 4, ma: 16, set-up: free, corps: V Corps, origin: stand-in}
  - {id: III Corps, side: North, type: corps, hex: 5516, cf: 8, ma: 12, set-up: free, origin: stand-in}
  - {id: 7 Inf, side: North, type: infantry, hex: 5516, cf: 5, ma: 6, set-up: free, corps: III Corps}
  - {id: 8 Inf, side: North, type: infantry, hex: 5516, cf: 5, ma: 6, set-up: free, corps: III Corps}
  - {id: 4 CA, side: North, type: combined-arms, size: brigade, hex: 5516, cf: 4, ma: 16, set-up: free, corps: III Corps, origin: stand-in}
  - {id: I Corps, side: North, type: corps, hex: 5620, cf: 8, ma: 12, set-up: free, origin: stand-in}
  - {id: 9 Inf, side: North, type: infantry, hex: 5620, cf: 5, ma: 6, set-up: free, corps: I Corps}
  - {id: 10 Inf, side: North, type: infantry, hex: 5620, cf: 5, ma: 6, set-up: free, corps: I Corps}
  - {id: 815 Corps, side: North, type: mechanized-corps, hex: 5214, cf: 8, ma: 16, set-up: free, origin: stand-in}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 5214, cf: 3, ma: 16, set-up: free, corps: 815 Corps, origin: stand-in}
  - {id: 2 Mz, side: North, type: mechanized, size: brigade, hex: 5214, cf: 3, ma: 16, set-up: free, corps: 815 Corps, origin: stand-in}
  - {id: 3 Mz, side: North, type: mechanized, size: brigade, hex: 5214, cf: 3, ma: 16, set-up: free, corps: 815 Corps, origin: stand-in}
  - {id: 4 Mz, side: North, type: mechanized, size: brigade, hex: 5214, cf: 3, ma: 16, set-up: free, corps: 815 Corps, origin: stand-in}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 5214, cf: 2, ma: 16, set-up: free, corps: 815 Corps}
  - {id: 425 Corps, side: North, type: mechanized-corps, hex: 5314, cf: 8, ma: 16, set-up: free, origin: stand-in}
  - {id: 5 Mz, side: North, type: mechanized, size: brigade, hex: 5314, cf: 3, ma: 16, set-up: free, corps: 425 Corps, origin: stand-in}
  - {id: 6 Mz, side: North, type: mechanized, size: brigade, hex: 5314, cf: 3, ma: 16, set-up: free, corps: 425 Corps, origin: stand-in}
  - {id: 7 Mz, side: North, type: mechanized, size: brigade, hex: 5314, cf: 3, ma: 16, set-up: free, corps: 425 Corps, origin: stand-in}
  - {id: 8 Mz, side: North, type: mechanized, size: brigade, hex: 5314, cf: 3, ma: 16, set-up: free, corps: 425 Corps, origin: stand-in}
  - {id: 2 Tk, side: North, type: armor, size: brigade, hex: 5314, cf: 2, ma: 16, set-up: free, corps: 425 Corps}
  - {id: 806 Corps, side: North, type: mechanized-corps, hex: 5415, cf: 8, ma: 16, set-up: free, origin: stand-in}
  - {id: 9 Mz, side: North, type: mechanized, size: brigade, hex: 5415, cf: 3, ma: 16, set-up: free, corps: 806 Corps, origin: stand-in}
  - {id: 10 Mz, side: North, type: mechanized, size: brigade, hex: 5415, cf: 3, ma: 16, set-up: free, corps: 806 Corps, origin: stand-in}
  - {id: 11 Mz, side: North, type: mechanized, size: brigade, hex: 5415, cf: 3, ma: 16, set-up: free, corps: 806 Corps, origin: stand-in}
  - {id: 12 Mz, side: North, type: mechanized, size: brigade, hex: 5415, cf: 3, ma: 16, set-up: free, corps: 806 Corps, origin: stand-in}
  - {id: 3 Tk, side: North, type: armor, size: brigade, hex: 5415, cf: 2, ma: 16, set-up: free, corps: 806 Corps}
  - {id: 108 Corps, side: North, type: mechanized-corps, hex: 5616, cf: 8, ma: 16, set-up: free, origin: stand-in}
  - {id: 13 Mz, side: North, type: mechanized, size: brigade, hex: 5616, cf: 3, ma: 16, set-up: free, corps: 108 Corps, origin: stand-in}
  - {id: 14 Mz, side: North, type: mechanized, size: brigade, hex: 5616, cf: 3, ma: 16, set-up: free, corps: 108 Corps, origin: stand-in}
  - {id: 15 Mz, side: North, type: mechanized, size: brigade, hex: 5616, cf: 3, ma: 16, set-up: free, corps: 108 Corps, origin: stand-in}
  - {id: 16 Mz, side: North, type: mechanized, size: brigade, hex: 5616, cf: 3, ma: 16, set-up: free, corps: 108 Corps, origin: stand-in}
  - {id: 4 Tk, side: North, type: armor, size: brigade, hex: 5616, cf: 2, ma: 16, set-up: free, corps: 108 Corps}
  - {id: 820 Corps, side: North, type: armored-corps, hex: 5313, cf: 8, ma: 16, set-up: free, origin: stand-in}
  - {id: 5 Tk, side: North, type: armor, size: brigade, hex: 5313, cf: 2, ma: 16, set-up: free, corps: 820 Corps}
  - {id: 6 Tk, side: North, type: armor, size: brigade, hex: 5313, cf: 2, ma: 16, set-up: free, corps: 820 Corps}
  - {id: 7 Tk, side: North, type: armor, size: brigade, hex: 5313, cf: 2, ma: 16, set-up: free, corps: 820 Corps}
  - {id: 8 Tk, side: North, type: armor, size: brigade, hex: 5313, cf: 2, ma: 16, set-up: free, corps: 820 Corps}
  - {id: 17 Mz, side: North, type: mechanized, size: brigade, hex: 5313, cf: 3, ma: 16, set-up: free, corps: 820 Corps, origin: stand-in}
  # Other units
  - {id: 1 Gun, side: North, type: artillery, size: brigade, hex: 5414, cf: 6, ma: 12, set-up: free, origin: stand-in}
  - {id: 2 Gun, side: North, type: artillery, size: brigade, hex: 5515, cf: 6, ma: 12, set-up: free, origin: stand-in}
  - {id: 3 Gun, side: North, type: artillery, size: brigade, hex: 5617, cf: 6, ma: 12, set-up: free, origin: stand-in}
  - {id: 4 Gun, side: North, type: artillery, size: brigade, hex: 5719, cf: 6, ma: 12, set-up: free, origin: stand-in}
  - {id: 5 Gun, side: North, type: artillery, size: brigade, hex: 5514, cf: 6, ma: 12, set-up: free, origin: stand-in}
  - {id: 6 Gun, side: North, type: artillery, size: brigade, hex: 5413, cf: 6, ma: 12, set-up: free, origin: stand-in}
  - {id: 9 Tk, side: North, type: armor, size: brigade, hex: 5414, cf: 2, ma: 16, set-up: free}
  - {id: 10 Tk, side: North, type: armor, size: brigade, hex: 5515, cf: 2, ma: 16, set-up: free}
  - {id: 11 Tk, side: North, type: armor, size: brigade, hex: 5513, cf: 2, ma: 16, set-up: free}
  - {id: 12 Tk, side: North, type: armor, size: brigade, hex: 5513, cf: 2, ma: 16, set-up: free}
  - {id: 13 Tk, side: North, type: armor, size: brigade, hex: 5512, cf: 2, ma: 16, set-up: free}
  - {id: 14 Tk, side: North, type: armor, size: brigade, hex: 5512, cf: 2, ma: 16, set-up: free}
  - {id: 18 Mz, side: North, type: mechanized, size: brigade, hex: 5414, cf: 3, ma: 16, set-up: free, origin: stand-in}
  - {id: 19 Mz, side: North, type: mechanized, size: brigade, hex: 5413, cf: 3, ma: 16, set-up: free, origin: stand-in}
  - {id: 20 Mz, side: North, type: mechanized, size: brigade, hex: 5513, cf: 3, ma: 16, set-up: free, origin: stand-in}
  - {id: 11 Inf, side: North, type: infantry, hex: 5517, cf: 5, ma: 6, set-up: free}
  - {id: 12 Inf, side: North, type: infantry, hex: 5517, cf: 5, ma: 6, set-up: free}
  - {id: 13 Inf, side: North, type: infantry, hex: 5618, cf: 5, ma: 6, set-up: free}
  - {id: 14 Inf, side: North, type: infantry, hex: 5618, cf: 5, ma: 6, set-up: free}
  - {id: 15 Inf, side: North, type: infantry, hex: 5619, cf: 5, ma: 6, set-up: free}
  - {id: 16 Inf, side: North, type: infantry, hex: 5619, cf: 5, ma: 6, set-up: free}
  - {id: 17 Inf, side: North, type: infantry, hex: 5621, cf: 5, ma: 6, set-up: free}
  - {id: 18 Inf, side: North, type: infantry, hex: 5621, cf: 5, ma: 6, set-up: free}
  - {id: 19 Inf, side: North, type: infantry, hex: 5622, cf: 5, ma: 6, set-up: free}
  - {id: 20 Inf, side: North, type: infantry, hex: 5623, cf: 5, ma: 6, set-up: free}
  - {id: 21 Inf, side: North, type: infantry, hex: 5624, cf: 5, ma: 6, set-up: free}
  - {id: 22 Inf, side: North, type: infantry, hex: 5524, cf: 5, ma: 6, set-up: free}
  - {id: 23 Inf, side: North, type: infantry, hex: 5526, cf: 5, ma: 6, set-up: free}
  - {id: 24 Inf, side: North, type: infantry, hex: 5628, cf: 5, ma: 6, set-up: free}
  - {id: 25 Inf, side: North, type: infantry, hex: 5828, cf: 5, ma: 6, set-up: free}
  - {id: 26 Inf, side: North, type: infantry, hex: 5114, cf: 5, ma: 6, set-up: free}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 5215, cf: 3, ma: 6, set-up: free, corps: II Corps, origin: stand-in}
  - {id: 2 Cdo, side: North, type: commando, size: brigade, hex: 5315, cf: 3, ma: 6, set-up: free, corps: IV Corps, origin: stand-in}
  - {id: 3 Cdo, side: North, type: commando, size: brigade, hex: 5416, cf: 3, ma: 6, set-up: free, corps: V Corps, origin: stand-in}
  - {id: 4 Cdo, side: North, type: commando, size: brigade, hex: 5516, cf: 3, ma: 6, set-up: free, corps: III Corps, origin: stand-in}
  - {id: 5 Cdo, side: North, type: commando, size: brigade, hex: 5623, cf: 3, ma: 6, set-up: free, origin: stand-in}
  - {id: 6 Cdo, side: North, type: commando, size: brigade, hex: 5624, cf: 3, ma: 6, set-up: free, origin: stand-in}
  - {id: 7 Cdo, side: North, type: commando, size: brigade, hex: 5524, cf: 3, ma: 6, set-up: free, origin: stand-in}
  - {id: 8 Cdo, side: North, type: commando, size: brigade, hex: 5620, cf: 3, ma: 6, set-up: free, corps: I Corps, origin: stand-in}
  - {id: 9 Cdo, side: North, type: commando, size: brigade, hex: 5526, cf: 3, ma: 6, set-up: free, origin: stand-in}
  - {id: 10 Cdo, side: North, type: commando, size: brigade, hex: 5622, cf: 3, ma: 6, set-up: free, origin: stand-in}
  - {id: 11 Cdo, side: North, type: commando, size: brigade, hex: 5828, cf: 3, ma: 6, set-up: free, origin: stand-in}
  - {id: River, side: North, type: river-commando, size: brigade, hex: 5114, cf: 3, ma: 6, set-up: free, origin: stand-in}
  - {id: 1 Abn, side: North, type: airborne-commando, size: brigade, hex: 6216, cf: 3, ma: 6, set-up: free, origin: stand-in}
  - {id: 2 Abn, side: North, type: airborne-commando, size: brigade, hex: 6216, cf: 3, ma: 6, set-up: free, origin: stand-in}
  - {id: 3 Abn, side: North, type: airborne-commando, size: brigade, hex: 6216, cf: 3, ma: 6, set-up: free, origin: stand-in}
  - {id: 1 Para, side: North, type: parachute-recon, size: brigade, hex: 6909, cf: 1, ma: 6, set-up: free, origin: stand-in}
  - {id: 2 Para, side: North, type: parachute-recon, size: brigade, hex: 6909, cf: 1, ma: 6, set-up: free, origin: stand-in}
  - {id: 3 Para, side: North, type: parachute-recon, size: brigade, hex: 6909, cf: 1, ma: 6, set-up: free, origin: stand-in}
  - {id: 4 Para, side: North, type: parachute-recon, size: brigade, hex: 6308, cf: 1, ma: 6, set-up: free, origin: stand-in}

waiting:
  - {by: north-edge, turn: 2, unit: {id: 10R, side: North, type: infantry, hex: 7009, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 2, unit: {id: 11R, side: North, type: infantry, hex: 7011, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 2, unit: {id: 12R, side: North, type: infantry, hex: 7022, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 3, unit: {id: 13R, side: North, type: infantry, hex: 7009, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 3, unit: {id: 14R, side: North, type: infantry, hex: 7011, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 3, unit: {id: 15R, side: North, type: infantry, hex: 7022, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 4, unit: {id: 16R, side: North, type: infantry, hex: 7009, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 4, unit: {id: 17R, side: North, type: infantry, hex: 7011, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 4, unit: {id: 18R, side: North, type: infantry, hex: 7022, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 5, unit: {id: 19R, side: North, type: infantry, hex: 7009, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 5, unit: {id: 20R, side: North, type: infantry, hex: 7011, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 5, unit: {id: 21R, side: North, type: infantry, hex: 7022, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 6, unit: {id: 22R, side: North, type: infantry, hex: 7009, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 6, unit: {id: 23R, side: North, type: infantry, hex: 7011, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 6, unit: {id: 24R, side: North, type: infantry, hex: 7022, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 7, unit: {id: 25R, side: North, type: infantry, hex: 7009, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 7, unit: {id: 26R, side: North, type: infantry, hex: 7011, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: fleet, unit: {id: Navy, side: South, type: naval, hex: 4612, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}}
  - {by: marines, unit: {id: 9 MEB, side: South, type: marine, size: brigade, hex: 1928, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in}}
  - {by: marines, unit: {id: 4/3, side: South, type: marine, size: regiment, hex: 1928, cf: 6, ma: 6, service: us-marines, formation: 3-marine, origin: stand-in}}
  - {by: marines, unit: {id: 9/3, side: South, type: marine, size: regiment, hex: 1928, cf: 6, ma: 6, service: us-marines, formation: 3-marine, origin: stand-in}}
  - {by: marines, unit: {id: 12/3, side: South, type: marine-mechanized, size: regiment, hex: 1928, cf: 6, ma: 12, service: us-marines, formation: 3-marine, origin: stand-in}}
  - {by: air-base, turn: 4, unit: {id: 25 US, side: South, type: infantry, hex: 4316, cf: 11, ma: 6, service: us-army}}
  - {by: air-base, turn: 5, unit: {id: 1 MAW, side: South, type: helicopter, size: brigade, hex: 4417, cf: 7, ma: 16, service: us-marines, origin: stand-in}}
  - {by: prepositioned, turn: 6, unit: {id: 1 MEB, side: South, type: marine, size: brigade, hex: 3111, cf: 8, ma: 6, service: us-marines, formation: 1-meb, airmobile: true}}
