"""Makers of drills, a module for each topic. Both editions use them."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.engine.coursework import Misreading, Topic
from tutor.games.yalu.teaching.drills import combat, morale, movement, retreats, stacking, supply, support, zones

TOPICS = tuple(module.TOPIC for module in (supply, stacking, zones, movement, combat, retreats, support, morale))


def narrowed(topic: Topic, misreadings: Mapping[str, Misreading]) -> Topic:
    makers = (replace(m, catches=tuple(name for name in m.catches if name in misreadings)) for m in topic.makers)
    return replace(topic, makers=tuple(maker for maker in makers if maker.catches))
