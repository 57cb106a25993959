format: 1
game: macarthur
title: Korea, September 1950
like: macarthur/korea
script:
  - say: Blue is the United Nations, penned into the seven towns of the **Pusan Perimeter**. It places 1 Large unit (armor) and 18 Small (infantry) there, as it likes. The square button beside the map shows all of Korea.
    hexes: [Pusan, Masan, Miryang, Ulsan, Taegu, Yongchon, Pohang]
  - say: "Red is North Korea, and sets up second: **four units in each** of the five towns next to the perimeter. Its only choice is where its 2 Large units go."
    hexes: [Chinju, Hyopchon, Kumchon, Andong, Yongdok]
  - say: Blue also has 4 Small units in reserve. They may use any of the four landing areas, on any turn.
    question: {ask: beaches, side: Blue, expect: {hexes: [Inchon landing, Kunsan landing, Pusan landing, Samchok landing]}}
    hexes: [Inchon landing]
  - say: Blue throws a die after each of its turns. A **4 or 5** adds a Small unit to the reserve, three times at most. A **6** adds a Large one, once. Red has no reserves.
    question: {ask: reserves, side: Blue, roll: 5, expect: {brings: small}}
  - predict: The starred cities are Seoul and Pusan. Who wins if Blue just sits tight in Pusan to the end?
    options:
      - {text: Blue, because: It would need Seoul too.}
      - {text: Red, because: It would need units in both cities.}
      - {text: "Nobody: it is a draw", right: true}
    say: To win you need units in **both** cities when the game ends, after 15 turns each. Taking them earlier proves nothing.
    question: {ask: victory, expect: {winner: draw}}
    hexes: [Seoul, Pusan]
