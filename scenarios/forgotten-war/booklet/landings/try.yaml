format: 1
game: forgotten-war
title: Lead the landing
prompt: Press **Leave the Sea Box**, pick the Marines, then the Air Entry Point. Sail to a better beach than we did, and press **Land**.
like: forgotten-war/booklet/landings/ashore
phases: 1
