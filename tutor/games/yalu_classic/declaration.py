"""Classic Yalu, as the rest of the tutor sees it."""

from dataclasses import replace

from tutor.games.yalu.declaration import GAME as DELUXE
from tutor.games.yalu_classic.display import citations
from tutor.games.yalu_classic.model.charts import CHARTS, TURNS
from tutor.games.yalu_classic.model.numbering import number
from tutor.games.yalu_classic.model.validation import flaws
from tutor.games.yalu_classic.variants.edition import CLASSIC
from tutor.games.yalu_classic.variants.options import OPTIONS

GAME = replace(
    DELUXE,
    name="yalu-classic",
    title="Yalu (Classic)",
    edition="Classic",
    base=DELUXE.name,
    cited_as=number,
    overlays=CLASSIC,
    legend=replace(DELUXE.legend, void_at={"port": ("iwon", "chinampo")}),
    charts=CHARTS,
    turns=TURNS,
    options={overlay.name: overlay for overlay in OPTIONS},
    questions={name: citations.question(kind) for name, kind in DELUXE.questions.items()},
    flaws=flaws,
    next_action=citations.procedure(DELUXE.next_action),
    free_play=citations.procedure(DELUXE.free_play),
    outcome=citations.verdict_of(DELUXE.outcome),
)
