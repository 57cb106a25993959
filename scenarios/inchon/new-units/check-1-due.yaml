format: 1
game: inchon
title: When do they land?
like: inchon/new-units/port
prompt: Inchon fell on turn 2. The crowded port has since cost one turn's delay. On which turn does **1/7**, marked **+6**, land?
turn: 5
delay: 1
units:
  - {id: 1/5, side: UN, type: marine, hex: 0504, cf: 7, pr: 5, ma: 10}
  - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 0203, cf: 4, pr: 3, ma: 10}
schedule:
  - {name: The 7th Marines, by: inchon, after: 6, units: [{id: 1/7, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}]}
questions:
  - {ask: arrival, unit: 1/7, expect: {turn: 9}}
exercise:
  key: turn
  rules: [7.3]
  explain: 2 + 6 is 8, and the delay makes it 9.
  hints: [Count from the turn of the capture., A delay at the port is passed down the whole queue.]
  wrong:
    - {answer: 6, because: "+6 is counted from the capture of Inchon (7.3A)."}
    - {answer: 8, because: One delay holds up every later arrival too (7.3B).}
