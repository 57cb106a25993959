title: The games compared
about: One position, ruled side by side by each game. For anyone who knows one of them, and must not carry its habits into the next.
difficulty: 0
first_page: compared/index.ipynb
parts:
  - title: Five rules that every game bends
    lessons:
      - {path: compared/zones.ipynb, section: "1", title: Zones of control, minutes: 8,
         exercises: compared/zones/check-*, about: "From an iron ring to none at all"}
      - {path: compared/supply.ipynb, section: "2", title: Supply, minutes: 8,
         exercises: compared/supply/check-*, about: "How far, through whom, and past what"}
      - {path: compared/odds.ipynb, section: "3", title: Odds, minutes: 8,
         exercises: compared/odds/check-*, about: "Who gets the fraction"}
      - {path: compared/retreats.ipynb, section: "4", title: Retreats, minutes: 8,
         exercises: compared/retreats/check-*, about: "What traps a beaten unit"}
      - {path: compared/stacking.ipynb, section: "5", title: Stacking, minutes: 6,
         exercises: compared/stacking/check-*, about: "How many fit, and who rides free"}
