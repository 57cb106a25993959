format: 1
game: inchon
title: Getting past
map:
  corners: [0101, 0505]
units:
  - {id: Enemy, side: NKPA, hex: 0303, cf: 4, pr: 3, ma: 10}
  - {id: Foot, side: UN, hex: 0104, cf: 6, pr: 3, ma: 10}
  - {id: Trucks, side: UN, hex: 0102, cf: 6, pr: 3, ma: 10, type: mechanized-infantry}
  - {id: Guard, side: UN, hex: 0304, cf: 6, pr: 3, ma: 10}
script:
  - predict: The foot unit walks into the hex beside the enemy, and wants to keep going. In which games may it?
    say: It must stop on entering the zone (5.3A).
    question: {ask: move, unit: Foot, path: [0204, 0205], expect: {legal: false}}
  - predict: Now the trucks try the same thing, north of the enemy.
    say: Wheels or feet, the zone stops them (5.3A).
    question: {ask: move, unit: Trucks, path: [0203, 0202], expect: {legal: false}}
  - predict: The guard starts beside the enemy. May it sidle into the next hex of the same zone?
    say: Never straight from zone to zone. It must step out first (5.3B).
    question: {ask: move, unit: Guard, path: [0404], expect: {legal: false}}
  - predict: The trucks swing round to the south, and pass through the guard's hex. Does a friend open the zone?
    say: A friend helps supply and retreats, never a move (5.4B).
    question: {ask: move, unit: Trucks, path: [0103, 0104, 0205, 0304, 0305], expect: {legal: false}}
