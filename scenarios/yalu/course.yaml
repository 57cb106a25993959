title: Yalu
about: China enters the war and drives the UN south, winter 1950. Two armies that play by different rules.
difficulty: 3
first_page: yalu/index.ipynb
first_move: yalu/zones/try
parts:
  - title: "Deluxe Yalu, section by section"
    lessons:
      - {path: yalu/02-components.ipynb, section: "2", title: "The map and the counters", minutes: 8,
         exercises: yalu/components/check-*, about: "Counters, places, and who holds a city"}
      - {path: yalu/03-sequence-of-play.ipynb, section: "3", title: "The sequence of play", minutes: 10,
         exercises: yalu/sequence/check-*, about: "Two halves that do not mirror each other"}
      - {path: yalu/04-weather.ipynb, section: "4", title: "Weather", minutes: 8,
         exercises: yalu/weather/check-*, about: "One die, and two charts"}
      - {path: yalu/05-supply.ipynb, section: "5", title: "Supply and isolation", minutes: 15,
         exercises: yalu/supply/check-*, about: "Six-hex chains, and two kinds of isolation"}
      - {path: yalu/06-new-units.ipynb, section: "6", title: "New units", minutes: 10,
         exercises: yalu/new-units/check-*, about: "Who arrives, who is rebuilt, and where"}
      - {path: yalu/07-stacking.ipynb, section: "7", title: "Stacking", minutes: 8,
         exercises: yalu/stacking/check-*, about: "Armies, thirds and traffic jams"}
      - {path: yalu/08-zones-of-control.ipynb, section: "8", title: "Zones of control", minutes: 15,
         exercises: yalu/zones/check-*, about: "Who has one, and whose friends can open one"}
      - {path: yalu/09-movement.ipynb, section: "9", title: "Movement and infiltration", minutes: 15,
         exercises: yalu/movement/check-*, about: "Marching, trains, and slipping through the line"}
      - {path: yalu/09-un-movement.ipynb, section: "9", title: "UN ways to move", minutes: 12,
         exercises: yalu/un-movement/check-*, about: "Splitting, sailing and jumping"}
      - {path: yalu/09-bug-outs.ipynb, section: "9", title: "Bug-outs", minutes: 10,
         exercises: yalu/bug-outs/check-*, about: "Running before the blow falls"}
      - {path: yalu/10-combat-fire.ipynb, section: "10", title: "Combat: who fires", minutes: 15,
         exercises: yalu/fire/check-*, about: "The defender shoots first"}
      - {path: yalu/10-combat-results.ipynb, section: "10", title: "Combat: results and human waves", minutes: 15,
         exercises: yalu/results/check-*, about: "Retreats, traps and doubled attacks"}
      - {path: yalu/11-attack-supply.ipynb, section: "11", title: "Attack supply", minutes: 10,
         exercises: yalu/attack-supply/check-*, about: "Paying for every attack"}
      - {path: yalu/12-support-units.ipynb, section: "12", title: "UN support units", minutes: 12,
         exercises: yalu/support/check-*, about: "Tanks, guns, ships and air on the dice"}
      - {path: yalu/13-bombardment.ipynb, section: "13", title: "Bombardment", minutes: 10,
         exercises: yalu/bombardment/check-*, about: "Troops, supplies or roads"}
      - {path: yalu/14-neutralization.ipynb, section: "14", title: "Neutralization", minutes: 8,
         exercises: yalu/neutralization/check-*, about: "Disorder, and why twice is fatal"}
      - {path: yalu/15-morale.ipynb, section: "15", title: "Regrouping and morale", minutes: 12,
         exercises: yalu/morale/check-*, about: "Recovering, and holding out when cut off"}
      - {path: yalu/16-guerrillas.ipynb, section: "16", title: "Guerrillas", minutes: 8,
         exercises: yalu/guerrillas/check-*, about: "Ambushes on the roads"}
      - {path: yalu/17-conscripts.ipynb, section: "17", title: "Conscripts", minutes: 8,
         exercises: yalu/conscripts/check-*, about: "Drafted, fielded and used once"}
      - {path: yalu/18-ridgway.ipynb, section: "18", title: "General Ridgway", minutes: 8,
         exercises: yalu/ridgway/check-*, about: "The general who ends the running"}
      - {path: yalu/19-surprise.ipynb, section: "19", title: "Surprise and the first turn", minutes: 8,
         exercises: yalu/surprise/check-*, about: "Caught unready in the first five turns"}
      - {path: yalu/20-victory.ipynb, section: "20", title: "How to win", minutes: 8,
         exercises: yalu/victory/check-*, about: "Seoul and the 38th Parallel"}
      - {path: yalu/21-set-up.ipynb, section: "21", title: "Setting up", minutes: 8,
         exercises: yalu/set-up/check-*, about: "Staging areas and the first turn"}
      - {path: yalu/22-optional-rules.ipynb, section: "22", title: "Optional rules", minutes: 8,
         exercises: yalu/options/check-*, about: "Looser set-ups, and Chinese aircraft"}
      - {path: yalu/24-example-of-play.ipynb, section: "24", title: "The example of play", minutes: 25,
         exercises: yalu/example/check-*, about: "The whole first Communist turn"}
  - title: "Classic Yalu, and where it differs"
    lessons:
      - {path: yalu-classic/1-the-campaign.ipynb, section: "C1", title: "The Classic campaign", minutes: 14,
         exercises: yalu-classic/campaign/check-*, about: "Set-up, the turn, weather and victory"}
      - {path: yalu-classic/2-zones-and-supply.ipynb, section: "C2", title: "Zones and supply", minutes: 10,
         exercises: yalu-classic/zones/check-*, about: "Everyone has a zone, and ports give nothing"}
      - {path: yalu-classic/3-movement.ipynb, section: "C3", title: "Communist movement", minutes: 14,
         exercises: yalu-classic/movement/check-*, about: "Regrouping on the march, trains and guerrillas"}
      - {path: yalu-classic/4-un-movement.ipynb, section: "C4", title: "Bug-outs and UN movement", minutes: 14,
         exercises: yalu-classic/un-movement/check-*, about: "Running, rallying and sailing"}
      - {path: yalu-classic/5-combat.ipynb, section: "C5", title: "Combat", minutes: 12,
         exercises: yalu-classic/combat/check-*, about: "The rulebook's battle, wider targets and retreats"}
      - {path: yalu-classic/6-attack-supply.ipynb, section: "C6", title: "Attack supply, waves and surprise", minutes: 15,
         exercises: yalu-classic/attack-supply/check-*, about: "A point for every roll"}
      - {path: yalu-classic/7-support.ipynb, section: "C7", title: "Support and bombardment", minutes: 15,
         exercises: yalu-classic/support/check-*, about: "No limit on the dice"}
      - {path: yalu-classic/8-new-units.ipynb, section: "C8", title: "New units", minutes: 14,
         exercises: yalu-classic/new-units/check-*, about: "Conscripts, and whole ROK divisions"}
  - title: Practice and reference
    lessons:
      - {path: yalu/play.ipynb, section: "▶", title: Play the campaign, minutes: 360,
         about: "Deluxe or Classic, with a friend or against the computer"}
      - {path: yalu/player-aid.ipynb, section: "≡", title: Player aid, minutes: 2,
         about: "The Deluxe game on one printed page"}
      - {path: yalu/test-me.ipynb, section: "✓", title: Test me, minutes: 15,
         about: "Read the Deluxe rulebook? Find the lessons that you can skip"}
      - {path: yalu/review.ipynb, section: "↻", title: Review, minutes: 10,
         about: "Your shaky and due rules, and turns to umpire"}
      - {path: yalu/at-the-table.ipynb, section: "÷", title: At the table, minutes: 1,
         about: "A battle calculator and a turn checklist, for your phone"}
      - {path: yalu/look-up.ipynb, section: "?", title: Look it up, minutes: 1,
         about: "Every Deluxe rule and term, searchable"}
      - {path: yalu-classic/test-me.ipynb, section: "✓", title: "Test me: Classic", minutes: 15,
         about: "Read the Classic rulebook? Find the lessons that you can skip"}
      - {path: yalu-classic/review.ipynb, section: "↻", title: "Review: Classic", minutes: 10,
         about: "Your shaky and due Classic rules"}
      - {path: yalu-classic/at-the-table.ipynb, section: "÷", title: "At the table: Classic", minutes: 1,
         about: "A battle calculator and a turn checklist, for your phone"}
      - {path: yalu-classic/look-up.ipynb, section: "?", title: "Look it up: Classic", minutes: 1,
         about: "The same for the Classic rules"}
