format: 1
game: korea95
title: Which war is this?
prompt: No US unit starts on the map, but US reinforcements arrive. Which scenario is it?
scenario: 2
like: korea95/victory/set-up
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 5216, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed, set-up: a}
  - {id: 31R ROK, side: South, type: semi-motorized, hex: 4816, cf: 8, ma: 12, reserve: true, replacement-cf: 4, origin: front-printed, set-up: b}
  - {id: 1 Inf, side: North, type: infantry, hex: 5315, cf: 5, ma: 6, set-up: free}
exercise:
  rules: [17.42]
  solution: [done]
  options:
    - text: 1, the Basic Scenario
      because: The US 2nd Division starts on the map there (17.41).
    - {text: "2, the Carter Plan", right: true}
    - text: 3, Isolationism
      because: No US unit comes at all in that one (17.43).
    - text: 4, War in a Peripheral Theater
      because: That sets up as usual, and has fewer reinforcements (17.44).
  hints:
    - Two scenarios start without Americans. Only one of them sends any.
