format: 1
game: forgotten-war
title: The long way from the Naktong
prompt: "Pusan Perimeter (5.4) ends. The UN never lost Taegu or Masan, but the Communists hold Taejon-Andong and all behind it. What is the result?"
like: forgotten-war/booklet/victory/at-the-end
show: [victory-lines]
scenario: 5.4
date: 1951-06-29
control: {Communist: [B03.03, B05.03, B03.04, B05.04]}
units: []
questions:
  - {ask: victory, expect: {level: Communist Major}}
exercise:
  key: level
  rules: [5.4]
  hints:
    - "It is a campaign, so count lines from each side's rear."
  wrong:
    - {answer: UN Victory, because: "Towns decide On the Naktong. This one starts alike, but is a campaign (5.4)."}
    - {answer: Communist Minor, because: "Wonju is Minor, and they hold the next line too."}
