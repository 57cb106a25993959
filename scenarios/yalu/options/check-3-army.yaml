format: 1
game: yalu
title: And the Army?
prompt: The UN also wants one regiment of the US 2nd to start a hex away from the others. Which options does that need?
like: yalu/options/pieces
options: [22.1, 22.2]
exercise:
  options:
    - {text: 22.2 alone, because: "That breaks the division down, but keeps it in its hex."}
    - {text: 22.2 and 22.3, because: Option 22.3 is for the Marines only.}
    - {text: 22.1 and 22.2, right: true}
  solution: [{do: break-down, units: [US2]}, {do: shift, units: [9/2], hexes: [0304]}]
  rules: [22.1, 22.2]
  hints:
    - One option splits it, and another lets the parts shift.
