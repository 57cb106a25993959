"""Menus, and the shapes of action that go in them."""

from fractions import Fraction

from tests.engine.toy import toy
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Pick
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.kit.actions import (
    button,
    hex_action,
    number_action,
    only,
    stack_to_hex_action,
    unit_action,
    unit_to_hex_action,
    units_action,
)
from tutor.kit.free_play import free_choice, fresh_move, may_stand, put_anywhere
from tutor.kit.menu import act, choose, on_offer, told
from tutor.kit.moves import move_action, path_action

NO, WHY = fault("1", "No."), Reason("2", "Because.")
START = toy()


def legal(*_):
    return ()


def walk(position, stack, path):
    return position.updating([unit.id for unit in stack], hex=path[-1])


def put(position, stack, to):
    return walk(position, stack, [to])


def after(pick, *menu):
    """The position and the logged reasons, once the pick has been played."""
    run = Playthrough(START, lambda position: act(position, "Blue", "Go.", "1", *menu))
    assert run.answer(pick).value
    return run.position, [reason for entry in run.log for reason in entry.reasons]


def test_a_menu_keeps_its_order_and_leaves_out_what_is_not_on_offer():
    nobody = unit_action(START, "dig", "Dig", "", [], legal)
    always = unit_action(START, "fill", "Fill", "", [], legal, when=True)
    menu = [button("a", "A"), None, [nobody, (always,)], button("b", "B", when=False), button("c", "C")]
    assert [action.verb for action in on_offer(menu)] == ["a", "fill", "c"]


def test_an_action_may_give_a_position_a_ruling_or_steps():
    one = START.but(state=1)
    menu = [
        button("bare", "", lambda: one),
        button("ruled", "", lambda: Ruling(one, (WHY,))),
        button("steps", "", lambda: told(one, WHY)),
    ]
    assert [after(Pick(action.verb), menu) for action in menu] == [(one, []), (one, [WHY]), (one, [WHY])]


def test_a_button_with_nothing_to_perform_finishes():
    def phase(position):
        chosen = yield from choose(position, "Blue", "", "1", button("done", "End"))
        return position.but(state=chosen)

    run = Playthrough(START, phase)
    run.answer(Pick("done"))
    assert run.position.state is None
    assert after(Pick("done"), button("done", "End", reasons=iter([WHY]))) == (START, [WHY])
    assert button("done", "End", reasons=lambda: [NO]).check(Pick("done")) == Ruling(False, (NO,))


def test_a_sequel_follows_an_action_but_not_the_end_of_a_phase():
    def double(position):
        return position.but(state=position.state * 2)

    assert after(Pick("a"), button("a", "", lambda: START.but(state=3)).then(double))[0].state == 6
    assert after(Pick("done"), button("done", "").then(double))[0] == START


def test_counters_are_judged_and_acted_on():
    action = unit_action(START, "lose", "", "", "ab", only("b", NO, WHY), lambda p, unit: p.without([unit.id]))
    assert list(action.options()) == [Pick("lose", ("b",))]
    assert after(Pick("lose", ("b",)), action) == (START.without("b"), [WHY])
    several = units_action(START, "rest", "", "", START.units.values(), legal, if_none=NO)
    assert several.check(Pick("rest")).faults == (NO,)
    assert several.check(Pick("rest", ("a", "b"))).value


def test_a_hex_and_a_number_are_judged_and_acted_on():
    action = hex_action(START, "mine", "", "", iter(["0102", "0103"]), only(["0103"], NO), lambda p, h: p.but(state=h))
    assert action.guide(Pick("mine")).tints == (("0102", "reach"), ("0103", "reach"))
    assert after(next(action.options()), action)[0].state == "0103"
    bid = number_action(START, "bid", "", "", range(4), lambda _, n: [NO] if n % 2 else [], lambda p, n: p.but(state=n))
    assert (bid.most, [pick.number for pick in bid.options()]) == (3, [0, 2])
    assert after(Pick("bid", number=2), bid)[0].state == 2


def test_counters_are_sent_to_a_hex():
    def targets(_, unit):
        return ["0202"] if unit.id == "a" else ["0303"]

    action = stack_to_hex_action(START, "fly", "", "", "ab", targets, legal, put, shape="path")
    assert list(action.options()) == [Pick("fly", ("a",), ("0202",)), Pick("fly", ("b",), ("0303",))]
    assert action.guide(Pick("fly", ("b", "a"))).tints == (("0303", "reach"),)
    assert action.route(Pick("fly", ("a",)), "0303") == ("0303",)
    one = unit_to_hex_action(START, "fly", "", "", "ab", targets, legal, lambda p, unit, to: put(p, [unit], to))
    assert one.group == "one"
    assert after(Pick("fly", ("b",), ("0303",)), one)[0] == START.updating("b", hex="0303")


def test_a_move_shows_its_reach_only_to_a_stack_that_may_set_out():
    action = move_action(
        START,
        "a",
        permit=lambda _, stack: [NO for unit in stack if unit.id == "b"],
        judge=lambda *_: [WHY],
        perform=walk,
        reach=lambda *_: {"0102": Fraction(1, 2), "0103": 2},
        way=lambda _, __, to: (to,),
        stops=lambda *_: {"0103"},
    )
    shown = action.guide(Pick("move", ("a",)))
    assert (shown.tints, shown.notes) == ((("0102", "reach"), ("0103", "stop")), {"0102": "½", "0103": "2"})
    assert not action.guide(Pick("move", ("a", "b"))).tints
    assert action.check(Pick("move", ("b",), ("0102",))).reasons == (NO,)
    assert after(list(action.options())[1], action) == (START.updating("a", hex="0103"), [WHY])


def test_a_click_means_a_listed_path_that_goes_on_from_the_hexes_clicked():
    paths = [("0102", "0202"), ("0201", "0202")]
    action = path_action(START, "retreat", "", "", "ab", lambda *_: paths, legal, walk, stacks=lambda: ["ab"])
    assert action.route(Pick("retreat", ("a",)), "0202") == paths[0]
    assert action.route(Pick("retreat", ("a",), ("0201",)), "0202") == paths[1]
    assert action.route(Pick("retreat", ("a",)), "0103") == ("0102", "0103")
    assert action.guide(Pick("retreat", ("a",))).tints == (("0202", "reach"),)
    assert list(action.options()) == [Pick("retreat", ("a", "b"), path) for path in paths]


def test_free_play_refuses_a_hex_but_only_remarks_on_a_crowd():
    judge = may_stand(lambda _, __, to: NO if to == "0303" else None, lambda *_: Ruling(False, (fault("3", "Full."),)))
    choice = next(free_choice(START, "1", put_anywhere(START, judge, put), fresh_move(lambda: START, when=False)))
    assert [offer.verb for offer in choice.offers] == ["put"]
    assert choice.check(Pick("put", ("a",), ("0303",))).faults == (NO,)
    assert choice.check(Pick("put", ("a",), ("0202",))) == Ruling(True, (Reason("3", "Full."),))
