format: 1
game: forgotten-war
title: Cut it yourself
prompt: Move the 766th about, and watch the tags under the UN counters. Try it next to the port, and then in Move Mode.
like: forgotten-war/ocs-trace/line
show: [un-supply]
