title: "Korea '95"
about: A war that never came. Corps, commandos, helicopters and marines, with no zones of control to hold a line.
difficulty: 4
first_page: korea95/index.ipynb
first_move: korea95/movement/try
parts:
  - title: The ground war
    lessons:
      - {path: korea95/02-components.ipynb, section: "2", title: "The map and the counters", minutes: 8,
         exercises: korea95/components/check-*, about: "What you are looking at, and four habits to drop"}
      - {path: korea95/03-sequence-of-play.ipynb, section: "3", title: "The sequence of play", minutes: 10,
         exercises: korea95/sequence/check-*, about: "Two unequal player turns, and who interrupts whom"}
      - {path: korea95/04-movement.ipynb, section: "4", title: "Movement", minutes: 12,
         exercises: korea95/movement/check-*, about: "Three columns of costs, roads, corps, and no zones"}
      - {path: korea95/05-stacking.ipynb, section: "5", title: "Stacking and corps", minutes: 10,
         exercises: korea95/stacking/check-*, about: "Two limits, the holding box, and who is on top"}
      - {path: korea95/06-supply.ipynb, section: "6", title: "Supply", minutes: 14,
         exercises: korea95/supply/check-*, about: "Two hexes and a road, traced at the instant of combat"}
      - {path: korea95/07-combat-odds.ipynb, section: "7", title: "Combat: the odds", minutes: 14,
         exercises: korea95/odds/check-*, about: "Halving, fractions, terrain lines and the die"}
      - {path: korea95/07-support.ipynb, section: "7", title: "Combat: artillery and corps", minutes: 10,
         exercises: korea95/support/check-*, about: "Guns stand beside their friends, not the enemy"}
      - {path: korea95/07-combat-results.ipynb, section: "7", title: "Combat: results", minutes: 10,
         exercises: korea95/results/check-*, about: "Six codes, and how an exchange is paid"}
      - {path: korea95/07-retreats.ipynb, section: "7", title: "Combat: retreats", minutes: 14,
         exercises: korea95/retreats/check-*, about: "Five priorities strike out hexes in turn"}
      - {path: korea95/07-advances.ipynb, section: "7", title: "Combat: advances", minutes: 10,
         exercises: korea95/advances/check-*, about: "The winners go forward, and the second echelon follows"}
  - title: Air, sea and the whole war
    lessons:
      - {path: korea95/08-air-points.ipynb, section: "8", title: "Air points", minutes: 14,
         exercises: korea95/air/check-*, about: "One allowance, for close support or interdiction"}
      - {path: korea95/09-helicopters.ipynb, section: "9", title: "Helicopters", minutes: 14,
         exercises: korea95/helicopters/check-*, about: "Two moves a turn, with a passenger"}
      - {path: korea95/10-air-transport.ipynb, section: "10", title: "Air transport and assault", minutes: 10,
         exercises: korea95/airlift/check-*, about: "One flight a turn, to a base or a drop zone"}
      - {path: korea95/11-naval-operations.ipynb, section: "11", title: "Naval operations", minutes: 18,
         exercises: korea95/naval/check-*, about: "Raids, landings, evacuations and the fleet's guns"}
      - {path: korea95/12-infiltration.ipynb, section: "12", title: "Infiltration", minutes: 15,
         exercises: korea95/infiltration/check-*, about: "The North's five ways behind the line"}
      - {path: korea95/13-militia.ipynb, section: "13", title: "Militia", minutes: 10,
         exercises: korea95/militia/check-*, about: "No town is empty, or stays taken"}
      - {path: korea95/14-special-units.ipynb, section: "14", title: "Special units", minutes: 12,
         exercises: korea95/special/check-*, about: "Guns, chemicals, combined arms and reserves"}
      - {path: korea95/15-replacements.ipynb, section: "15", title: "Replacements", minutes: 10,
         exercises: korea95/replacements/check-*, about: "Which lost divisions come back, when and where"}
      - {path: korea95/16-reinforcements.ipynb, section: "16", title: "Reinforcements", minutes: 10,
         exercises: korea95/reinforcements/check-*, about: "Two dice for the Marines, and the bases to guard"}
      - {path: korea95/17-set-up-and-victory.ipynb, section: "17", title: "Set-up and victory", minutes: 12,
         exercises: korea95/victory/check-*, about: "Nine urban hexes, and five scenarios"}
  - title: Practice and reference
    lessons:
      - {path: korea95/play.ipynb, section: "▶", title: Play a scenario, minutes: 240,
         about: "Any of the five, with a friend or against the computer"}
      - {path: korea95/player-aid.ipynb, section: "≡", title: Player aid, minutes: 2, about: The whole game on one printed page}
      - {path: korea95/test-me.ipynb, section: "✓", title: Test me, minutes: 15,
         about: "Read the rulebook? Find the lessons that you can skip"}
      - {path: korea95/review.ipynb, section: "↻", title: Review, minutes: 10, about: "Your shaky and due rules, and turns to umpire"}
      - {path: korea95/at-the-table.ipynb, section: "÷", title: At the table, minutes: 1,
         about: "A battle calculator and a turn checklist, for your phone"}
      - {path: korea95/look-up.ipynb, section: "?", title: Look it up, minutes: 1, about: "Every rule and term, searchable"}
