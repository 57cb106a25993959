title: The Forgotten War
about: The whole Korean War under the Operational Combat Series rules, where every attack is paid for in supply. The hardest game here.
difficulty: 5
first_page: forgotten-war/index.ipynb
parts:
  - title: The series rules
    lessons:
      - {path: forgotten-war/ocs-1-turn-and-modes.ipynb, section: "S1", title: "Counters, modes and the turn", minutes: 12,
         exercises: forgotten-war/ocs-modes/check-*, about: "Fight or march, eight phases, and two turns in a row"}
      - {path: forgotten-war/ocs-2-movement.ipynb, section: "S2", title: "Movement, zones and stacking", minutes: 12,
         exercises: forgotten-war/ocs-movement/check-*, about: "Legs, tracks and trucks, and zones that stop only one of them"}
      - {path: forgotten-war/ocs-3-spending-supply.ipynb, section: "S3", title: "Supply: spending it", minutes: 15,
         exercises: forgotten-war/ocs-supply/check-*, about: "Draw and throw, fuel, combat supply and internal stocks"}
      - {path: forgotten-war/ocs-4-trace-supply.ipynb, section: "S4", title: "Supply: staying alive", minutes: 15,
         exercises: forgotten-war/ocs-trace/check-*, about: "Trace, eating off the map, attrition and breakout"}
      - {path: forgotten-war/ocs-5-hauling-supply.ipynb, section: "S5", title: "Supply: hauling and building", minutes: 15,
         exercises: forgotten-war/ocs-hauling/check-*, about: "Trucks, trains, ports, engineers and hedgehogs"}
      - {path: forgotten-war/ocs-6-combat.ipynb, section: "S6", title: "Combat: odds and surprise", minutes: 15,
         exercises: forgotten-war/ocs-combat/check-*, about: "Terrain, action ratings and your exact chances"}
      - {path: forgotten-war/ocs-7-losses.ipynb, section: "S7", title: "Losses, retreats and rebuilds", minutes: 15,
         exercises: forgotten-war/ocs-losses/check-*, about: "Options, disorganization, breakdowns and replacements"}
      - {path: forgotten-war/ocs-8-overruns-and-reserves.ipynb, section: "S8", title: "Overruns and reserves", minutes: 15,
         exercises: forgotten-war/ocs-reserves/check-*, about: "Attacking on the move, reaction and exploitation"}
      - {path: forgotten-war/ocs-9-barrage.ipynb, section: "S9", title: "Guns, planes and ships", minutes: 15,
         exercises: forgotten-war/ocs-barrage/check-*, about: "The Barrage Table, air missions and naval gunfire"}
  - title: Practice and reference
    lessons:
      - {path: forgotten-war/play.ipynb, section: "▶", title: Play a scenario, minutes: 120,
         about: "The Naktong, Inchon, Chosin and ten more, with a friend or against the computer"}
      - {path: forgotten-war/player-aid.ipynb, section: "≡", title: Player aid, minutes: 2, about: The rules of every turn on one printed page}
      - {path: forgotten-war/review.ipynb, section: "↻", title: Review, minutes: 10, about: "Drills on your shaky rules, and turns to umpire"}
      - {path: forgotten-war/look-up.ipynb, section: "?", title: Look it up, minutes: 1, about: "Every rule and term, searchable"}
