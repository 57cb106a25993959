"""Every chart of the game: the series', then the booklet's."""

from tutor.games.forgotten_war.model.booklet.charts import BOOKLET_CHARTS
from tutor.games.forgotten_war.model.series.charts import SERIES_CHARTS

CHARTS = {spec.name: spec for spec in (*SERIES_CHARTS, *BOOKLET_CHARTS)}
