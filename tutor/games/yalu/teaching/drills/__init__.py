"""Makers of drills, a module for each part of the rules. Both editions use them."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.engine.coursework import Misreading, Topic
from tutor.games.yalu.teaching.drills import (
    combat,
    morale,
    movement,
    rail,
    retreats,
    sea,
    stacking,
    supply,
    support,
    victory,
    weather,
    zones,
)

_TOPICS = (
    Topic("weather", "Weather", (*weather.MAKERS, *rail.MAKERS)),
    Topic("supply", "Supply", supply.MAKERS),
    Topic("stacking", "Stacking", stacking.MAKERS),
    Topic("zones", "Zones of control", zones.MAKERS),
    Topic("movement", "Movement", movement.MAKERS),
    Topic("infiltration", "Infiltration", movement.MAKERS),
    Topic("rail", "Rail movement", rail.MAKERS),
    Topic("sea", "Leaving by sea", sea.MAKERS),
    Topic("bug-outs", "Bug-outs", movement.MAKERS),
    Topic("combat", "Combat", combat.MAKERS),
    Topic("defensive-fire", "Defensive fire", combat.MAKERS),
    Topic("retreats", "Retreats", retreats.MAKERS),
    Topic("attack-supply", "Attack supply", combat.MAKERS),
    Topic("support", "Support units", support.MAKERS),
    Topic("bombardment", "Bombardment", support.MAKERS),
    Topic("morale", "Morale", morale.MAKERS),
    Topic("surprise", "Surprise and Ridgway", combat.MAKERS),
    Topic("victory", "Victory", victory.MAKERS),
)


def _narrowed(topic: Topic, misreadings: Mapping[str, Misreading]) -> Topic:
    drilled = {name for name, misreading in misreadings.items() if topic.name in misreading.topics}
    makers = (replace(m, catches=tuple(name for name in m.catches if name in drilled)) for m in topic.makers)
    return replace(topic, makers=tuple(maker for maker in makers if maker.catches))


def topics_for(misreadings: Mapping[str, Misreading]) -> dict[str, Topic]:
    """An edition's topics. Each keeps the makers that catch its own misreadings, and aims them at those alone."""
    topics = (_narrowed(topic, misreadings) for topic in _TOPICS)
    return {topic.name: topic for topic in topics if topic.makers}
