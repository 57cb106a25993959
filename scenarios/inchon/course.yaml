title: Inchon
about: Battalions land at Inchon and race for Seoul, September 1950. A classic move-then-fight hex game.
difficulty: 2
first_page: inchon/index.ipynb
parts:
  - title: The core rules
    lessons:
      - {path: first-steps.ipynb, section: "★", title: First steps, minutes: 8, exercises: inchon/first-steps/check-*,
         about: "Hexes, counters and a first battle, from nothing"}
      - {path: inchon/04-turn-sequence.ipynb, section: "4", title: The turn sequence, minutes: 10, exercises: inchon/sequence/check-*,
         about: "Who does what, and in which order"}
      - {path: inchon/05-zones-of-control.ipynb, section: "5", title: Zones of control, minutes: 10, exercises: inchon/zones/check-*,
         about: The ring of hexes that stops the enemy}
      - {path: inchon/06-supply.ipynb, section: "6", title: Supply, minutes: 15, exercises: inchon/supply/check-*,
         about: "Tracing a line home, and what happens without one"}
      - {path: inchon/08-stacking.ipynb, section: "8", title: Stacking, minutes: 8, exercises: inchon/stacking/check-*,
         about: "How much fits in a hex, and when it is checked"}
      - {path: inchon/09-movement.ipynb, section: "9", title: Movement, minutes: 12, exercises: inchon/movement/check-*,
         about: "Terrain, roads, ferries and ships"}
      - {path: inchon/10-combat-odds.ipynb, section: "10", title: "Combat: the odds", minutes: 15, exercises: inchon/odds/check-*,
         about: From counters to a column and a die roll}
      - {path: inchon/10-combat-results.ipynb, section: "10", title: "Combat: the results", minutes: 15, exercises: inchon/results/check-*,
         about: "Losses, retreats and advances"}
      - {path: inchon/11-artillery-and-shock.ipynb, section: "11", title: Artillery and shock, minutes: 12, exercises: inchon/shock/check-*,
         about: "Support, bombardment and shaken units"}
      - {path: inchon/12-air-power.ipynb, section: "12", title: Air power, minutes: 8, exercises: inchon/air/check-*,
         about: One pool of points for the whole turn}
  - title: Practice and reference
    lessons:
      - {path: inchon/review.ipynb, section: "↻", title: Review, minutes: 10, about: "Drills on your shaky rules, and turns to umpire"}
      - {path: inchon/look-up.ipynb, section: "?", title: Look it up, minutes: 1, about: "Every rule and term, searchable"}
