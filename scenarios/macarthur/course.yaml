title: MacArthur
about: Towns, roads, cards and dice, in Korea, New Guinea and the Philippines. The easiest game, and the place to start.
difficulty: 1
first_page: macarthur/index.ipynb
first_move: macarthur/towns/stroll
parts:
  - title: The general rules
    lessons:
      - {path: macarthur/01-towns-and-units.ipynb, section: "1", title: "Towns and units", minutes: 8,
         exercises: macarthur/towns/check-*, about: "The map, the pieces and one whole turn, from nothing"}
      - {path: macarthur/02-movement-cards.ipynb, section: "2", title: "The movement cards", minutes: 6,
         exercises: macarthur/cards/check-*, about: "Two cards give the points for a turn"}
      - {path: macarthur/03-movement.ipynb, section: "3", title: "Moving", minutes: 10,
         exercises: macarthur/movement/check-*, about: "Three kinds of road, and five units to each"}
      - {path: macarthur/04-battles.ipynb, section: "4", title: "Battles", minutes: 12,
         exercises: macarthur/battles/check-*, about: "Attacking a town, counting dice, and your exact chances"}
      - {path: macarthur/05-casualties.ipynb, section: "5", title: "Casualties", minutes: 10,
         exercises: macarthur/casualties/check-*, about: "Matching dice, and which units pay"}
      - {path: macarthur/06-retreating.ipynb, section: "6", title: "Retreating", minutes: 12,
         exercises: macarthur/retreating/check-*, about: "Who leaves, by which road, and who surrenders"}
      - {path: macarthur/07-breaking-out.ipynb, section: "7", title: "Breaking out (optional)", minutes: 6,
         exercises: macarthur/breakout/check-*, about: "A trapped defender fights for a way out"}
      - {path: macarthur/08-landings.ipynb, section: "8", title: "Landings from the sea", minutes: 8,
         exercises: macarthur/landings/check-*, about: "Coming ashore, with or without a fight"}
  - title: The three campaigns
    lessons:
      - {path: macarthur/09-korea.ipynb, section: "9", title: "Korea", minutes: 12,
         exercises: macarthur/korea/check-*, about: "The Pusan Perimeter, reserves and Red supply"}
      - {path: macarthur/10-new-guinea.ipynb, section: "10", title: "New Guinea", minutes: 12,
         exercises: macarthur/new-guinea/check-*, about: "A die for every unit, storms and air drops"}
      - {path: macarthur/11-bataan.ipynb, section: "11", title: "Bataan: the invasion", minutes: 12,
         exercises: macarthur/bataan/check-*, about: "A secret plan, air control and open Manila"}
      - {path: macarthur/12-bataan-peninsula.ipynb, section: "12", title: "Bataan: the peninsula", minutes: 10,
         exercises: macarthur/peninsula/check-*, about: "Two gates, double points and the last reserves"}
  - title: Practice and reference
    lessons:
      - {path: macarthur/play.ipynb, section: "▶", title: Play a campaign, minutes: 60,
         about: "Korea, New Guinea or Bataan, with a friend or against the computer"}
      - {path: macarthur/player-aid.ipynb, section: "≡", title: Player aid, minutes: 2, about: The whole game on one printed page}
      - {path: macarthur/test-me.ipynb, section: "✓", title: Test me, minutes: 15,
         about: "Read the rulebook? Find the lessons that you can skip"}
      - {path: macarthur/review.ipynb, section: "↻", title: Review, minutes: 10, about: "Your shaky and due rules, and turns to umpire"}
      - {path: macarthur/at-the-table.ipynb, section: "÷", title: At the table, minutes: 1,
         about: "A battle calculator and a turn checklist, for your phone"}
      - {path: macarthur/look-up.ipynb, section: "?", title: Look it up, minutes: 1, about: "Every rule and term, searchable"}
