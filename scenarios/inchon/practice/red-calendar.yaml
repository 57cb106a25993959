format: 1
game: inchon
title: Red's calendar
prompt: Inchon held out until **turn 3**. The NKPA's 78th Regiment is on the schedule for turn 8, and its entry hex is clear. On which turn does it come?
like: inchon/practice/missouri
schedule: [{name: The 78th Regiment, by: edge, turn: 8, units: [{id: 1/78, side: NKPA, hex: 0601, cf: 4, pr: 3, ma: 8}]}]
questions:
  - {ask: arrival, unit: 1/78, expect: {turn: 8}}
exercise:
  rules: [7.11]
  key: turn
  explain: Red's schedule is by the calendar. Only a blocked entry hex delays it.
  hints:
    - Whose reinforcements depend on the port?
  wrong:
    - answer: 11
      because: Only the UN counts from Inchon's fall.
    - answer: 10
      because: A late capture does nothing to red's schedule.
