format: 1
game: forgotten-war
title: Lead the landing
prompt: Open **Leave the Sea Box**, pick the Marines and the Air Entry Point, and press the red button. Then sail to a better beach than we did, and **Land**.
like: forgotten-war/booklet/landings/ashore
phases: 1
