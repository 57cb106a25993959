"""The one optional rule."""

from tutor.games.yalu_classic.variants.options.air_power import AIR_POWER

OPTIONS = (AIR_POWER,)
