# MacArthur's terms. `also` holds abbreviations and other spellings; `rules` starts with the one to read first.
format: 1
game: macarthur
terms:
  - term: Air control
    also: [air power, airfield, planes]
    meaning: Red's extra die on Luzon, for holding all three airfield towns.
    rules: [bataan.air-control]

  - term: Air strip
    also: [airstrip, air drop, drop, airborne, paratroops]
    meaning: A New Guinea town marked with a plane, where Blue's Large reserves may arrive.
    rules: [new-guinea.reserves]

  - term: Allocation
    also: [Troop Allocation Grid, secret plan]
    meaning: Red's hidden sharing of its army among Luzon's five zones.
    rules: [bataan.setup]

  - term: Attacker
    also: [attack, attacking]
    meaning: The side whose units are on the road, trying to take a town.
    rules: [battles, retreating]

  - term: Bataan
    also: [peninsula, inset, insert]
    meaning: The peninsula beyond Olongapo and Layac, drawn enlarged.
    rules: [bataan.peninsula, bataan.air-control]

  - term: Battle
    also: [combat, fight]
    meaning: Both sides throwing dice for one town.
    rules: [battles, casualties, retreating]

  - term: Blue
    also: [United Nations, UN, Allies, Allied]
    meaning: MacArthur's side, which always moves first.
    rules: [movement-deck]

  - term: Breakout
    also: [break out, fighting retreat, optional rule]
    meaning: A beaten defender's attack on a neighbouring enemy town.
    rules: [breakout]

  - term: Casualty
    also: [casualties, hit, loss, losses]
    meaning: Harm done by matching dice. One costs a Small unit.
    rules: [casualties, new-guinea.battles]

  - term: Change
    also: [no change]
    meaning: What you never get back when a Large unit pays for a single casualty.
    rules: [casualties]

  - term: Clear road
    also: [blocked, open road]
    meaning: A road with no enemy on it, and none in the town at its far end.
    rules: [retreating]

  - term: Defender
    also: [defence, defense, garrison]
    meaning: The side whose units are in the town under attack.
    rules: [battles, retreating]

  - term: Dice
    also: [die, throw, roll]
    meaning: One for each Large unit and each pair of Small ones, up to five.
    rules: [battles, new-guinea.battles]

  - term: Double
    also: [pair, triple, matching dice]
    meaning: Two of one player's dice that show the same number.
    rules: [casualties]

  - term: Game Ends
    also: [last turn, game length]
    meaning: The card under Blue's pack that stops play.
    rules: [korea.duration, new-guinea.duration, bataan.duration]

  - term: Landing area
    also: [landing, beach, triangle, invasion]
    meaning: A space at sea that leads to one coastal town. Its number is how many units may use it in a turn.
    rules: [landings]

  - term: Large unit
    also: [armor, armour, American, Experienced]
    meaning: The bigger piece, worth two Small ones in battle everywhere but New Guinea.
    rules: [positioning, battles, casualties]

  - term: Movement card
    also: [card, deck, pack]
    meaning: A numbered card. The two that lie face up give the points for a turn.
    rules: [movement-deck]

  - term: Movement Point
    also: [MP, points]
    meaning: What a side spends to move or land its units.
    rules: [movement, movement-deck]

  - term: Objective
    also: [victory, win, winning]
    meaning: The two towns that decide a campaign.
    rules: [korea.objective, new-guinea.objective, bataan.objective]

  - term: Open city
    also: [Manila]
    meaning: Manila, where no battle is ever fought.
    rules: [bataan.manila]

  - term: Pusan Perimeter
    also: [perimeter]
    meaning: The seven towns in which Blue starts the Korean campaign.
    rules: [korea.setup]

  - term: Red
    also: [North Korea, North Korean, Japan, Japanese]
    meaning: MacArthur's enemy, which always moves second.
    rules: [movement-deck]

  - term: Reserves
    also: [reserve, reinforcements]
    meaning: Units that wait off the board until they are landed.
    rules: [korea.reserves, new-guinea.reserves, bataan.reserves]

  - term: Retreat
    also: [withdraw, fall back]
    meaning: The loser's free move to the next town.
    rules: [retreating, breakout]

  - term: Road
    also: [road segment, solid, dashed, dotted]
    meaning: The line from one town to the next, costing 1, 2 or 3 points and taking five units a turn.
    rules: [movement]

  - term: Small unit
    also: [infantry, Filipino, Inexperienced]
    meaning: The lesser piece. Two earn one die, and they are the first to be lost.
    rules: [positioning, battles, casualties]

  - term: Stack
    also: [stacking]
    meaning: The units that stand or move together. A town holds ten.
    rules: [positioning]

  - term: Storm hazard
    also: [storm]
    meaning: The throw that sinks a unit on a 1 or 2 as it lands in New Guinea's Zone II.
    rules: [new-guinea.reserves]

  - term: Supply
    also: [supplies, cut off, out of supply]
    meaning: Red's open road to the north of Korea.
    rules: [korea.supplies]

  - term: Surrender
    also: [surrounded, trapped]
    meaning: The loss of beaten defenders who have no road to leave by.
    rules: [retreating]

  - term: Tie
    also: [equal totals]
    meaning: Both sides throwing the same total. Either may leave, or they throw again.
    rules: [retreating]

  - term: Total
    also: [dice total]
    meaning: The sum of one side's dice. The lower one retreats.
    rules: [retreating]

  - term: Town
    also: [city, circle]
    meaning: A circle where roads meet, and where units stand.
    rules: [positioning]

  - term: Zone
    also: [Zone I, Zone II]
    meaning: A stretch of coast, with its landing areas.
    rules: [bataan.setup, new-guinea.reserves]
