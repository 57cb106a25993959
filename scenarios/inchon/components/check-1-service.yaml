format: 1
game: inchon
title: Whose is it?
like: inchon/components/parade
prompt: Go by its colour. Which service does **1/1K** belong to?
questions:
  - {ask: counter, unit: 1/1K, expect: {service: rok}}
exercise:
  key: service
  rules: [2.4]
  explain: Red on gold is the Republic of Korea (ROK), marines and army alike. The UN player moves it.
  hints: [Both Korean sides use red and gold. Look at which is the background.]
  wrong:
    - {answer: nkpa, because: "The NKPA is the other way round, gold on red."}
    - {answer: us-marines, because: "They are marines, but US Marines are dark green."}
