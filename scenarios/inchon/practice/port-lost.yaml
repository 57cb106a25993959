format: 1
game: inchon
title: The port is lost
prompt: The last red attack of turn 6 is over. Red has retaken Inchon, and no UN ground unit is left on the map, though more are still at sea. What now?
turn: 6
side: NKPA
phase: combat
phases: 3
air-points: 0
map: {from: inchon, corners: [1307, 2012]}
units:
  - {id: 1/22, side: NKPA, hex: 1610, cf: 4, pr: 3, ma: 8}
  - {id: Jamaica, side: UN, type: cl, hex: 1408, cf: 8, range: 15}
exercise:
  rules: [15.2]
  solution: [done]
  options:
    - {text: "The game ends with this turn, and red wins", right: true}
    - text: Play goes on to turn 16
      because: The game can end early, with Inchon red and no UN troops ashore (15.2B).
    - text: The UN lands again on turn 7
      because: There is only one Invasion Turn, and reinforcements need the port (7.3C).
  hints:
    - There are three ways for the game to end, beside a failed invasion.
