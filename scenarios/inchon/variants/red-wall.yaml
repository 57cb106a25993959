format: 1
game: inchon
title: The Red Wall
like: inchon/campaign
options: [17.8]
prompt: Take the usual set-ups, and see what waits behind the beaches. Then try to get ashore.
phases: 6
