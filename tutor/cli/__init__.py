"""The `tutor` command. Each subcommand has a module, which imports widgets and servers only when it runs."""

import sys

import typer

from tutor.cli.ask import ask
from tutor.cli.charts import charts
from tutor.cli.drill import drill
from tutor.cli.export import export
from tutor.cli.lab import lab
from tutor.cli.new import new
from tutor.cli.new_game import new_game
from tutor.cli.play import play
from tutor.cli.quiz import quiz
from tutor.cli.replay import replay
from tutor.cli.rules import rules
from tutor.cli.serve import serve
from tutor.cli.terminal import print_in_utf8
from tutor.files.faults import BadInput
from tutor.games.installed import BrokenGame

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve)
app.command()(lab)
app.command()(export)
app.command()(new)
app.command()(ask)
app.command()(rules)
app.command()(play)
app.command()(replay)
app.command()(drill)
app.command()(quiz)
app.command()(charts)
app.command()(new_game)


@app.callback(invoke_without_command=True)
def tutor(context: typer.Context) -> None:
    """Learn a board wargame's rulebook by trying each rule on a map. With no command, opens the course."""
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    """Run the command line. Any command may raise `BadInput`: its message is printed, and the exit status is 2."""
    print_in_utf8()
    try:
        app(prog_name="tutor")
    except (BadInput, BrokenGame) as fault:
        print(fault, file=sys.stderr)
        sys.exit(2)
