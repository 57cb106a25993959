format: 1
game: inchon
title: The first tide
prompt: It is turn 1, and red holds the island of Wolmi-do. The Marine battalion 3/5, still aboard ship, is to take it. Where is it placed, and when does it attack?
turn: 1
phase: first-landing
phases: 1
air-points: 0
map: {from: inchon, corners: [1307, 2012]}
schedule: [{name: The 5th Marines, by: landing, units: [{id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1311, cf: 7, pr: 5, ma: 10}]}]
units:
  - {id: 1/226, side: NKPA, hex: 1510, cf: 4, pr: 3, ma: 8, type: marine}
exercise:
  rules: [14.2, 14.1]
  options:
    - {text: "At sea in 1410, and it attacks in the First Landing", right: true}
    - text: At sea in 1410, and it attacks in the UN Combat Phase
      because: Turn 1 has a sequence of its own, with no UN Combat Phase (14.1). The attack is part of the landing (14.2A).
    - text: On the island with red, and it attacks in the First Landing
      because: A battalion goes straight onto the island only if no enemy is there (14.2A).
    - text: Nowhere yet, and it attacks in the Second Landing
      because: A defended beach does not put the landing off. The battalion must storm it now (14.2A).
  solution: [{do: land, units: [3/5], hexes: [1510]}]
  explain: Turn 1 has Landing Phases in place of the UN's usual ones, and a defended beach is stormed from the sea within the phase.
  hints:
    - Turn 1 does not follow the usual sequence of play.
