format: 1
game: forgotten-war
title: Planning a double move
prompt: You have won the initiative. You want a chance of two player-turns in a row, starting with this turn's. What do you choose?
like: forgotten-war/ocs-modes/turn
exercise:
  solution: [{roll: 5}, {roll: 9}, {roll: 6}, second]
  rules: [OCS 2.2]
  hints:
    - Each side has exactly one player-turn in each turn.
  options:
    - {text: Play first now, because: "Then the enemy plays next, whatever the dice do."}
    - {text: "Play second now, and hope to win the next roll", right: true, because: "You could then play first next turn. But if the enemy played second last turn, you have just given it two in a row."}
    - {text: "Nothing: the winner must play first", because: The winner picks either (OCS 2.2).}
