format: 1
game: inchon
title: Reading a counter
map:
  corners: [0101, 0403]
  terrain: {hill: [0401, 0301]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0202, cf: 7, pr: 5, ma: 10}
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0102, cf: 3, pr: 5, ma: 12}
  - {id: 1/226, side: NKPA, type: marine, hex: 0402, cf: 4, pr: 2, ma: 8}
script:
  - say: At the top is its name. **1/5** is the 1st Battalion of the 5th Marine Regiment. Green is for US Marines, on the United Nations (UN) side; red is for North Korea (NKPA).
    units: [1/5]
  - predict: The box shows the kind of troops. A cross means soldiers on foot. What might the **oval** on A/1Tk be?
    units: [A/1Tk]
    options:
      - {text: "A boat", because: "Think of something with tracks."}
      - {text: "Tanks", right: true}
      - {text: "A field kitchen", because: "Sadly, the game has none."}
    say: "The oval is a tank's track. The ticks above the box give the size: two for a **battalion**, one for a smaller **company** (2.6)."
  - say: Now the numbers, **<from cf=7>-<from pr=5>-<from ma=10>**. The first is **strength** in battle, which the game calls the combat factor (2.8). These Marines have <from cf=7> to red's <from cf=4>.
    units: [1/5, 1/226]
  - say: "The middle one is **quality**, or proficiency rating (2.10). The last is **speed**: the movement points that it may spend in a turn (2.11)."
    units: [1/5]
  - predict: So which of these three has the most movement points?
    options:
      - {text: "1/5, the Marines", because: "They are the strongest. Speed is the last number."}
      - {text: "A/1Tk, the tanks", right: true}
      - {text: "1/226, the red battalion", because: "Its last number is <from ma=8>, the lowest here."}
    say: "The tanks are <from cf=3>-<from pr=5>-**<from ma=12>**: few, well trained and quick. You can now read a counter."
