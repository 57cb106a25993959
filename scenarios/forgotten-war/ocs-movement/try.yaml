format: 1
game: forgotten-war
title: Over the river
prompt: Click each unit to see how far it can go. Which can cross the river away from the bridge, and in which mode? Fuel is free here.
like: forgotten-war/ocs-movement/terrain
