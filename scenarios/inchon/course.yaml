title: Inchon
about: Battalions land at Inchon and race for Seoul, September 1950. A classic move-then-fight hex game.
difficulty: 2
first_page: inchon/index.ipynb
first_move: inchon/zones/slip
parts:
  - title: Playing on Saturday? The 90-minute path
    lessons:
      - {path: inchon/saturday.ipynb, section: "A", title: The rules you need, minutes: 60,
         about: "The goal, the sequence and the core rules, on one page"}
      - {path: inchon/first-turns.ipynb, section: "B", title: The first two turns, minutes: 25,
         about: "A guided opening on the full map, and then your own"}
      - {path: inchon/checklist.ipynb, section: "C", title: Set-up and turn 1 checklist, minutes: 5,
         about: "To print and tick off at the table"}
  - title: "The rules, section by section"
    lessons:
      - {path: first-steps.ipynb, section: "★", title: First steps, minutes: 12, exercises: inchon/first-steps/check-*,
         about: "Hexes, counters and a first battle, from nothing"}
      - {path: inchon/02-components.ipynb, section: "2", title: The map and the counters, minutes: 8, exercises: inchon/components/check-*,
         about: "Colours, symbols, ranges and steps"}
      - {path: inchon/03-set-up-and-control.ipynb, section: "3", title: Set-up and control, minutes: 10, exercises: inchon/set-up/check-*,
         about: "Who starts where, and who owns a hex"}
      - {path: inchon/04-turn-sequence.ipynb, section: "4", title: The turn sequence, minutes: 10, exercises: inchon/sequence/check-*,
         about: "Who does what, and in which order"}
      - {path: inchon/05-zones-of-control.ipynb, section: "5", title: Zones of control, minutes: 10, exercises: inchon/zones/check-*,
         about: The ring of hexes that stops the enemy}
      - {path: inchon/06-supply.ipynb, section: "6", title: Supply, minutes: 15, exercises: inchon/supply/check-*,
         about: "Tracing a line home, and what happens without one"}
      - {path: inchon/07-new-units.ipynb, section: "7", title: New units, minutes: 15, exercises: inchon/new-units/check-*,
         about: "Reinforcements, their delays, and replacements"}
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
      - {path: inchon/13-improved-positions.ipynb, section: "13", title: Improved positions, minutes: 8, exercises: inchon/positions/check-*,
         about: "Digging in, and spoiling the enemy's digging"}
      - {path: inchon/14-invasion-turn.ipynb, section: "14", title: The Invasion Turn, minutes: 15, exercises: inchon/invasion/check-*,
         about: "Two landings and a stunned garrison"}
      - {path: inchon/15-victory.ipynb, section: "15", title: How to win, minutes: 8, exercises: inchon/victory/check-*,
         about: "Seoul, the points and the clock"}
      - {path: inchon/16-optional-rules.ipynb, section: "16", title: Optional rules, minutes: 15, exercises: inchon/options/check-*,
         about: "Paratroops, weather, rivalry, mines and fog"}
      - {path: inchon/17-variants.ipynb, section: "17", title: Variants, minutes: 15, exercises: inchon/variants/check-*,
         about: "Commandos, and an NKPA that is ready"}
  - title: Practice and reference
    lessons:
      - {path: inchon/play.ipynb, section: "▶", title: Play the campaign, minutes: 240,
         about: "All sixteen turns, with a friend or against the computer"}
      - {path: inchon/player-aid.ipynb, section: "≡", title: Player aid, minutes: 2,
         about: "The standard game on one printed page"}
      - {path: inchon/test-me.ipynb, section: "✓", title: Test me, minutes: 15,
         about: "Read the rulebook? Find the lessons that you can skip"}
      - {path: inchon/review.ipynb, section: "↻", title: Review, minutes: 10, about: "Your shaky and due rules, and turns to umpire"}
      - {path: inchon/at-the-table.ipynb, section: "÷", title: At the table, minutes: 1,
         about: "A battle calculator and a turn checklist, for your phone"}
      - {path: inchon/look-up.ipynb, section: "?", title: Look it up, minutes: 1, about: "Every rule and term, searchable"}
