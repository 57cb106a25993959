format: 1
game: korea95
title: Win or die
prompt: 1 Cdo has tunnelled into 0404, but the North makes **no attack** there. What happens as its Combat Phase ends?
like: korea95/practice/no-way-back
exercise:
  rules: [12.134]
  solution: [done]
  options:
    - {text: "1 Cdo is eliminated", right: true}
    - text: "1 Cdo goes back to 0504"
      because: There is no way back down the tunnel (12.134).
    - text: "1 Cdo stays, and may attack next turn"
      because: It lasts only until this Combat Phase ends (12.134).
    - text: "1 ROK must retreat"
      because: An infiltrator moves no one without a battle (12.13).
  hints:
    - The two sides cannot go on sharing a hex.
