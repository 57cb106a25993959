title: The Forgotten War
about: The first year of the Korean War under the Operational Combat Series rules, where every attack is paid for in supply. The hardest game here.
difficulty: 5
first_page: forgotten-war/index.ipynb
first_move: forgotten-war/ocs-movement/try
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
         exercises: forgotten-war/ocs-hauling/check-*, about: "Trucks, trains, ports, airlifts, engineers and hedgehogs"}
      - {path: forgotten-war/ocs-6-combat.ipynb, section: "S6", title: "Combat: odds and surprise", minutes: 15,
         exercises: forgotten-war/ocs-combat/check-*, about: "Terrain, action ratings and your exact chances"}
      - {path: forgotten-war/ocs-7-losses.ipynb, section: "S7", title: "Losses, retreats and rebuilds", minutes: 15,
         exercises: forgotten-war/ocs-losses/check-*, about: "Options, disorganization, breakdowns and replacements"}
      - {path: forgotten-war/ocs-8-overruns-and-reserves.ipynb, section: "S8", title: "Overruns and reserves", minutes: 15,
         exercises: forgotten-war/ocs-reserves/check-*, about: "Attacking on the move, reaction and exploitation"}
      - {path: forgotten-war/ocs-9-barrage.ipynb, section: "S9", title: "Guns, planes and ships", minutes: 15,
         exercises: forgotten-war/ocs-barrage/check-*, about: "The Barrage Table, air missions and naval gunfire"}
      - {path: forgotten-war/ocs-10-air-power.ipynb, section: "S10", title: "The fight for the air", minutes: 12,
         exercises: forgotten-war/ocs-air/check-*, about: "Sweeps, aborts, and bombing, taking and changing bases"}
      - {path: forgotten-war/ocs-11-air-cargo.ipynb, section: "S11", title: "Airlifts and drops", minutes: 12,
         exercises: forgotten-war/ocs-air-cargo/check-*, about: "Flying troops, supply by parachute, and paratroops"}
  - title: The game's own rules
    lessons:
      - {path: forgotten-war/01-map.ipynb, section: "1", title: "The map and its terrain", minutes: 12,
         exercises: forgotten-war/booklet/map/check-*, about: "Three sheets, and what hills cost legs, tracks and trucks"}
      - {path: forgotten-war/02-calendar-and-weather.ipynb, section: "2", title: "Dates, weather and ice", minutes: 10,
         exercises: forgotten-war/booklet/weather/check-*, about: "Nine turns a month, grounded planes and frozen rivers"}
      - {path: forgotten-war/03-victory.ipynb, section: "3", title: "Victory Lines", minutes: 10,
         exercises: forgotten-war/booklet/victory/check-*, about: "Eight lines, counted from your own rear"}
      - {path: forgotten-war/04-allies.ipynb, section: "4", title: "Allies who do not mix", minutes: 10,
         exercises: forgotten-war/booklet/allies/check-*, about: "Whose HQs, whose spotters, and mixed stacks"}
      - {path: forgotten-war/05-communist-supply.ipynb, section: "5", title: "Communist supply", minutes: 10,
         exercises: forgotten-war/booklet/red-supply/check-*, about: "Five sources, one railway and a roll of two dice"}
      - {path: forgotten-war/06-pusan-perimeter.ipynb, section: "6", title: "The Pusan Perimeter", minutes: 8,
         exercises: forgotten-war/booklet/perimeter/check-*, about: "Six divisions, or an early counter-attack"}
      - {path: forgotten-war/07-shipping.ipynb, section: "7", title: "UN supply and shipping", minutes: 12,
         exercises: forgotten-war/booklet/shipping/check-*, about: "Ports, Japan, the Sea Box and too few ships"}
      - {path: forgotten-war/08-replacements.ipynb, section: "8", title: "Arrivals and rebuilds", minutes: 12,
         exercises: forgotten-war/booklet/repls/check-*, about: "Where units come on, Repls and Far East Command"}
      - {path: forgotten-war/09-air-war.ipynb, section: "9", title: "The air war", minutes: 10,
         exercises: forgotten-war/booklet/air/check-*, about: "Flights from Japan, Trainbusting and MiG Alley"}
      - {path: forgotten-war/10-landings.ipynb, section: "10", title: "Landings", minutes: 15,
         exercises: forgotten-war/booklet/landings/check-*, about: "From the Sea Box to the beach, with your exact chances"}
      - {path: forgotten-war/11-chinese-intervention.ipynb, section: "11", title: "China enters the war", minutes: 15,
         exercises: forgotten-war/booklet/china/check-*, about: "Waiting, infiltration and the sanctuary"}
      - {path: forgotten-war/12-options.ipynb, section: "12", title: "Seven small options", minutes: 12,
         exercises: forgotten-war/booklet/options/check-*, about: "Tanks, trucks, recruits and a readier America"}
      - {path: forgotten-war/13-wider-war.ipynb, section: "13", title: "Options for a wider war", minutes: 15,
         exercises: forgotten-war/booklet/wider/check-*, about: "Interdiction, no sanctuary, the Soviets and the bomb"}
  - title: Practice and reference
    lessons:
      - {path: forgotten-war/play.ipynb, section: "▶", title: Play a scenario, minutes: 120,
         about: "The Naktong, Inchon, Chosin and ten more, with a friend or against the computer"}
      - {path: forgotten-war/scenarios.ipynb, section: "◎", title: The thirteen scenarios, minutes: 5,
         about: "Every set-up on the map, and who arrives when"}
      - {path: forgotten-war/player-aid.ipynb, section: "≡", title: Player aid, minutes: 2, about: The rules of every turn on one printed page}
      - {path: forgotten-war/test-me.ipynb, section: "✓", title: Test me, minutes: 15,
         about: "Read the rulebook? Find the lessons that you can skip"}
      - {path: forgotten-war/review.ipynb, section: "↻", title: Review, minutes: 10, about: "Your shaky and due rules, and turns to umpire"}
      - {path: forgotten-war/at-the-table.ipynb, section: "÷", title: At the table, minutes: 1,
         about: "A battle calculator and a turn checklist, for your phone"}
      - {path: forgotten-war/look-up.ipynb, section: "?", title: Look it up, minutes: 1, about: "Every rule and term, searchable"}
