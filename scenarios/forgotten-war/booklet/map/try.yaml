format: 1
game: forgotten-war
title: Try the hills
prompt: Pick each counter and see how far north it can get. Where do the trucks gain most from the road?
like: forgotten-war/booklet/map/costs
