format: 1
game: korea95
title: Over the river
prompt: The **river commandos** stand across a river from 1 ROK, and not across the demarcation line. May they infiltrate its hex?
like: korea95/infiltration/sea
questions:
  - {ask: may, do: river, unit: River, hex: 0306, expect: {legal: true}}
exercise:
  rules: [12.2]
  key: legal
  explain: This one brigade does across a river what the others do under the line.
  hints:
    - They need no tunnel.
  wrong:
    - answer: false
      because: Tunnels need the line, but river infiltration needs only a river hexside.
