format: 1
game: forgotten-war
title: Holding the Waist
prompt: "The Chinese Intervene (5.9) ends. The UN has been pushed back, but still holds the Waist and all behind it. What is the result?"
like: forgotten-war/booklet/victory/at-the-end
show: [victory-lines]
scenario: 5.9
date: 1951-06-29
control: {UN: [B03.05, B05.05, B03.06, B05.06]}
units: []
questions:
  - {ask: victory, expect: {level: UN Major}}
exercise:
  key: level
  rules: [5.9]
  hints:
    - "It is a campaign, so count lines from each side's rear."
  wrong:
    - {answer: Communist Victory, because: "Lost ground does not count, only the lines at the end (5.9)."}
    - {answer: UN Minor, because: "Kansas is Minor, and the UN holds the next line too."}
