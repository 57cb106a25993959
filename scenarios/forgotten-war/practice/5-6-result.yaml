format: 1
game: forgotten-war
title: After the landing
prompt: "Inchon (5.6) ends. The UN holds Seoul, Inchon and all the south, but no line in the north. What is the result?"
like: forgotten-war/booklet/victory/at-the-end
show: [victory-lines]
scenario: 5.6
date: 1951-06-29
control: {}
units: []
questions:
  - {ask: victory, expect: {level: Draw}}
exercise:
  key: level
  rules: [5.6]
  hints:
    - "It is a campaign, so count lines from each side's rear."
  wrong:
    - {answer: UN Victory, because: "Seoul and Inchon win MacArthur's Triumph. This one starts alike, but is a campaign (5.6)."}
