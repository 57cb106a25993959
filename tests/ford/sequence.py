from tests.ford.components import LAST_TURN
from tests.ford.movement import may_move, reach
from tutor.engine.game import Outcome
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.engine.ruling import Reason, Ruling, fault, verdict


def move_offer(position, movers):
    def check(pick):
        if pick.units[0] not in movers:
            return verdict([fault("2.1", f"{pick.units[0]} cannot move now.", units=pick.units)])
        return may_move(position, position.units[pick.units[0]], pick.hexes)

    def ends(units):
        return [hex_ for unit in position.named(units) for hex_ in reach(position, unit).previous]

    def route(pick, hex_):
        unit = position.units[pick.units[0]]
        return reach(position, unit).path(hex_)[1:] or position.board.line(unit.hex, hex_)

    return Offer(
        verb="move",
        label="Move",
        check=check,
        candidates=lambda: (Pick("move", (u,), route(Pick("move", (u,)), h)) for u in movers for h in ends([u])),
        units=movers,
        group="one",
        shape="path",
        route=route,
        guide=lambda pick: Marks(tuple((hex_, "reach") for hex_ in ends(pick.units))),
    )


def free_play(position):
    pick = yield Choice(position, "", "Move any company.", (move_offer(position, tuple(position.units)),), "1.1")
    return position.updating(pick.units, hex=pick.hexes[-1])


def _movement(position):
    movers = tuple(id_ for id_ in ids(position.of(position.side)) if id_ not in position.state.moved)
    offers = (move_offer(position, movers), Offer(verb="done", label="End the turn"))
    pick = yield Choice(position, position.side, "Move each company once.", offers, "2.1")
    if pick.verb == "move":
        return position.updating(pick.units, hex=pick.hexes[-1]).with_state(moved=position.state.moved + pick.units)
    red = position.side == "Red"
    return position.but(side="Blue" if red else "Red", turn=position.turn + red).with_state(moved=())


def outcome(position):
    if any(unit.side == "Blue" for hex_ in position.board.place("ford") for unit in position.at(hex_)):
        return Ruling(Outcome("Blue", "the ford is taken"), (Reason("2.2", "Blue stands on the ford."),))
    if position.turn > LAST_TURN:
        return Ruling(Outcome("Red", "time is up"), (Reason("2.2", "Blue never reached the ford."),))
    return None


def next_action(position):
    return None if outcome(position) else _movement(position)
