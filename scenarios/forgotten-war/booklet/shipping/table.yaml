format: 1
game: forgotten-war
title: UN shipping and rail
prompt: Step through the months. What does China's entry do to the UN's shipping?
like: forgotten-war/booklet/shipping/turn
questions:
  - {ask: capacities, date: 1950-08-15, expect: {shipping: 5/2, un-rail: 1}}
