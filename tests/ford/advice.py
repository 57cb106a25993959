from tutor.engine.advice import Advice, Objective

ADVICE = Advice(
    objectives=lambda position, side: [Objective(hex_, "the ford") for hex_ in position.board.place("ford")],
    worth=lambda position, unit: 1,
    gain=lambda position, sheet: 0,
)
