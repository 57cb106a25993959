format: 1
game: forgotten-war
title: The calendar chooses
like: forgotten-war/booklet/china/choice
phases: 1
options: [4.2a]
script:
  - say: Under 4.2a there is no choice. The Chinese come on their scheduled dates, beginning today.
    play: [next]
  - say: "There is no infiltration either: they start at a source in China, like any other arrival."
    play: [next]
