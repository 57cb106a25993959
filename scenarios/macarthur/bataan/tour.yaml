format: 1
game: macarthur
title: Luzon, December 1941
phase: blue-set-up
side: Blue
like: macarthur/bataan
script:
  - say: Now Red, Japan, is the invader. It wins by having units in **Manila and Mariveles** at the end of a Blue turn. Blue, the Allies, must prevent that for 36 turns. Each side has 16 Large units and 40 Small. The square button beside the map shows the whole island.
    hexes: [Manila, Mariveles]
  - say: First Red writes down, **in secret**, how many units of each size will land in each of the five zones. None may go to Bataan, the peninsula that is drawn enlarged in a box.
    hexes: [Mariveles, Moron, Abucay]
  - say: Then Blue sets up, blind. Each of Zones I, II and III needs at least **3 Large and 6 Small**, in its towns that have landing areas.
    hexes: [Aparri, Gonzaga, San Vicente, Vigan, Candon, Legaspi, Daet]
  - say: One Large unit goes in Mariveles, and two Small anywhere on Bataan. The other 6 Large and 20 Small go wherever Blue likes.
    hexes: [Mariveles, Abucay]
  - predict: Red now shows its plan, and sees a zone left bare. May it switch units to that zone?
    options:
      - {text: "Yes, they are still at sea", because: Then the secret plan would mean nothing.}
      - {text: "No", right: true}
    say: Red's units wait off the zone that it wrote down, and land there over as many turns as it takes.
