# The game's place on the front page.
title: "Starter Game"
about: Blue has five turns to take a ford, and Red stands in the way.
difficulty: 1
first_page: starter-game/index.ipynb
parts:
  - title: The rules
    lessons:
      - {path: starter-game/01-movement.ipynb, section: "1", title: Moving, minutes: 5,
         exercises: starter-game/movement/check-*, about: "What each hex costs, and what is in the way"}
  - title: Practice
    lessons:
      - {path: starter-game/play.ipynb, title: Play, minutes: 5, about: A whole game against the computer}
      - {path: starter-game/review.ipynb, title: Review, minutes: 5, about: Drills on whatever is shaky}
