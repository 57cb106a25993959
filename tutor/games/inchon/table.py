"""For use beside the real game: the battle calculator and the turn checklist."""

from tutor.engine.calculator import Calculator
from tutor.engine.checklist import Checklist
from tutor.games.inchon.teaching import calculator, checklist

CALCULATOR = Calculator(calculator.OPENING, calculator.sections, calculator.work_out)
CHECKLIST = Checklist(checklist.steps, checklist.ENDING)
