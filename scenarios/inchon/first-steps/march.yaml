format: 1
game: inchon
title: Take a walk
like: inchon/first-steps/ashore
prompt: Click the Marines. Each hex shows what it costs to get there. Click one to march, and keep going until your **<counter 1/5 ma=10> points** run out. Then try the sea.
units:
  - {id: 1/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
