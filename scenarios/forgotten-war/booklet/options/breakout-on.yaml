format: 1
game: forgotten-war
title: Cut off after Inchon
like: forgotten-war/booklet/options/breakout-off
options: [4.17]
script:
  - predict: "Option 4.17 takes breakout away. From whom?"
    options:
      - {text: "North Koreans only", right: true}
      - {text: "All Communist units", because: "The Chinese keep it."}
    say: Under 4.17 **North Koreans** may not. The division must march out, fight out or starve. The Chinese and the UN still may.
    question: {ask: breakout, unit: NK 3, expect: {legal: false}}
