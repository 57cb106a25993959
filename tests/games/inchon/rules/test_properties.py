"""Seeded random positions, checked against a second statement of the rules and by random play."""

import re
from fractions import Fraction
from functools import cache
from itertools import islice, pairwise
from random import Random

import networkx as nx
import pytest

from tests.games.inchon.table import COSTS, ask, nkpa, table, un
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Choice, Pick
from tutor.files.rule_index import rule_index

WIDE, DEEP = 7, 15
HEXES = [f"{column:02}{row:02}" for column in range(1, WIDE + 1) for row in range(1, DEEP + 1)]
MECHANIZED = ("armor", "mechanized-infantry", "self-propelled-artillery")
TYPES = ("infantry", "infantry", "marine", "engineer", "artillery", *MECHANIZED)
SEEDS = range(16)


def around(hex_):
    column, row = int(hex_[:2]), int(hex_[2:])
    beside = (row, row + 1) if column % 2 else (row - 1, row)
    found = [(column, row - 1), (column, row + 1), *((c, r) for c in (column - 1, column + 1) for r in beside)]
    return [f"{c:02}{r:02}" for c, r in found if 1 <= c <= WIDE and 1 <= r <= DEEP]


def side_of(a, b):
    return "/".join(sorted((a, b)))


class World:
    """A random position, with the rulebook's sections 5, 6 and 9 worked out on it by networkx."""

    def __init__(self, seed):
        random = Random(seed)
        self.terrain = {h: random.choices(["rural", "hill", "urban", "deep-sea"], [12, 3, 3, 1])[0] for h in HEXES}
        self.land = land = [h for h in HEXES if self.terrain[h] != "deep-sea"]
        dry = sorted({side_of(a, b) for a in land for b in around(a) if b in land})
        bank = random.randint(5, 10)
        han = [side for side in dry if (int(side[2:4]) <= bank) != (int(side[7:]) <= bank)]
        others, ferries = random.sample([side for side in dry if side not in han], 30), random.sample(han, 4)
        self.sides = {"han": han, "minor-river": others[:24], "sea": others[24:]}
        self.sides |= {"un-ferry": ferries[:2], "nkpa-ferry": ferries[2:]}
        self.routes = {"road": [self._wander(random) for _ in range(2)], "rail": [self._wander(random)]}
        self.port, self.station = random.sample(land, 2)
        self.units = []
        front = [h for h in land if abs(int(h[2:]) - bank) <= 2]
        for n, hex_ in enumerate(random.sample(front, 8) + random.sample([h for h in land if h not in front], 4)):
            for k in range(random.choice([1, 1, 2, 3])):
                fields = {key: random.randint(1, most) for key, most in (("cf", 8), ("pr", 5), ("ma", 10))}
                fields |= {"oos": random.choice([0, 0, 0, 0, 1, 3]), "shocked": random.random() < 0.15}
                fields |= {"formation": random.choice(["", "", "105-tank"] if n % 2 else [""]), "range": 5}
                self.units.append((nkpa if n % 2 else un)(f"u{n}-{k}", hex_, random.choice(TYPES), **fields))
        self.held = {side: {u["hex"] for u in self.units if u["side"] == side} for side in ("UN", "NKPA")}
        self.un_ground = ({self.port, *random.sample(land, 6)} | self.held["UN"]) - self.held["NKPA"]
        self.position = table(
            *self.units,
            corners=(HEXES[0], HEXES[-1]),
            terrain={kind: [h for h in HEXES if self.terrain[h] == kind] for kind in ("hill", "urban", "deep-sea")},
            hexsides=self.sides,
            routes=self.routes,
            places={"inchon": [self.port], "seoul-station": [self.station]},
            control={"UN": sorted(self.un_ground)},
        )

    def _wander(self, random):
        chain = [random.choice([h for h in self.land if h.endswith("01")])]
        while onward := [h for h in around(chain[-1]) if h in self.land and h not in chain and h[2:] >= chain[-1][2:]]:
            chain.append(random.choice(onward))
        return chain

    def on(self, kind, a, b):
        return side_of(a, b) in self.sides[kind]

    def along(self, route, a, b):
        return any({a, b} == set(pair) for chain in self.routes[route] for pair in pairwise(chain))

    def dry(self, a, b):
        return b in self.land and not self.on("sea", a, b)

    def passable(self, side, a, b):
        ferry = self.on(f"{side.lower()}-ferry", a, b) and (side == "UN" or not {a, b} & self.held["UN"])
        return self.dry(a, b) and (ferry or not self.on("han", a, b))

    def zone(self, side):
        steps = ((a, b) for a in self.held[side] for b in around(a))
        return {b for a, b in steps if self.dry(a, b) and not self.on("han", a, b) and self.terrain[b] != "urban"}

    def reach(self, unit):
        side, start, mech = unit["side"], unit["hex"], unit["type"] in MECHANIZED
        enemy = "NKPA" if side == "UN" else "UN"
        zone, points = self.zone(enemy), unit["ma"]
        for _ in range(bool(unit["oos"]) + unit["shocked"]):
            points = max(points // 2, 1)
        engineers = {u["hex"] for u in self.units if (u["side"], u["type"]) == ("UN", "engineer")}
        graph = nx.DiGraph()
        graph.add_node(start)
        for a, b in ((h, n) for h in self.land for n in around(h) if self.passable(side, h, n)):
            if b in self.held[enemy] or (a in zone and (a != start or b in zone)):
                continue
            if self.on("han", a, b) and side == "UN" and mech and not {a, b} & engineers:
                continue
            if self.along("road", a, b):
                cost = Fraction(1, 2) if mech else 1
            else:
                cost = COSTS[self.terrain[b]][mech] + COSTS["minor-river"][mech] * self.on("minor-river", a, b)
            graph.add_edge(a, b, weight=cost + COSTS[f"{side.lower()}-ferry"][mech] * self.on("han", a, b))
        costs = nx.single_source_dijkstra_path_length(graph, start, cutoff=points)
        return {h: cost for h, cost in costs.items() if h != start}

    def sources(self, side):
        if side == "UN":
            return {self.port} & self.un_ground
        ways = nx.Graph()
        ways.add_nodes_from(h for chains in self.routes.values() for chain in chains for h in chain)
        for route, chains in self.routes.items():
            for a, b in (pair for chain in chains for pair in pairwise(chain)):
                if self.passable(side, a, b) if route == "road" else not self.on("han", a, b):
                    ways.add_edge(a, b)
        ways.remove_nodes_from(self.un_ground)
        exits = {h for h in ways if int(h[:2]) == WIDE or int(h[2:]) in (1, DEEP)}
        linked = (part for part in nx.connected_components(ways) if part & exits or any(h < "02" for h in part))
        towns = {h for part in linked for h in part if self.terrain[h] == "urban"}
        return exits | towns | ({self.station} - self.un_ground)

    def supplied(self, unit):
        side = unit["side"]
        enemy = "NKPA" if side == "UN" else "UN"
        shut, sources = self.held[enemy] | (self.zone(enemy) - self.held[side]), self.sources(side)
        ground = nx.DiGraph((a, b) for a in self.land if a not in shut for b in around(a) if self.passable(side, a, b))
        ground.add_node(unit["hex"])
        roads = nx.DiGraph((a, b) for a, b in ground.edges if self.along("road", a, b))
        ends = sources | {h for source in sources if source in roads for h in nx.ancestors(roads, source)}
        away = nx.single_source_shortest_path_length(ground, unit["hex"], cutoff=10)
        south = any(h.endswith(str(DEEP)) and h not in shut and length <= 3 for h, length in away.items())
        return bool(ends & set(away)) or (unit["formation"] == "105-tank" and south)


world = cache(World)


def is_a_rule(citation):
    return re.fullmatch(r"[\d.]+[A-J]?", citation) and citation in rule_index("inchon")


@pytest.mark.parametrize("seed", SEEDS)
def test_zones_sources_reach_and_supply_equal_an_independent_search(seed):
    it = world(seed)
    for side in ("UN", "NKPA"):
        assert ask(it.position, "zoc", side=side)["hexes"] == sorted(it.zone(side))
        assert ask(it.position, "sources", side=side)["hexes"] == sorted(it.sources(side))
    for unit in {unit["hex"]: unit for unit in it.units}.values():
        reach, supply = (ask(it.position, question, unit=unit["id"]) for question in ("reach", "supply"))
        assert reach["hexes"] == sorted(it.reach(unit)), unit
        assert supply["supplied"] == it.supplied(unit), unit
        assert supply["supplied"] != any(reason.fault for reason in supply.reasons)
        assert all(is_a_rule(reason.rule) for reason in reach.reasons + supply.reasons)


def test_the_random_positions_hold_units_both_in_and_out_of_supply():
    found = {(unit["side"], world(seed).supplied(unit)) for seed in SEEDS[:2] for unit in world(seed).units}
    assert len(found) == 4


@pytest.mark.parametrize("seed", SEEDS[:12])
def test_every_highlighted_hex_is_a_legal_move_and_every_other_is_refused_with_a_reason(seed):
    it, random = world(seed), Random(seed)
    unit = random.choice(it.units)
    choice = Playthrough(it.position.but(phase="movement", side=unit["side"])).pending
    offer = choice.offer("move")
    for names in {(unit["id"],), tuple(u["id"] for u in it.units if u["hex"] == unit["hex"])}:
        lit = {hex_ for hex_, _ in offer.guide(Pick("move", names)).tints}
        for hex_ in set(HEXES) - {unit["hex"]}:
            path = offer.route(Pick("move", names), hex_)
            ruling = choice.check(Pick("move", names, path))
            assert (path[-1], ruling.value, bool(ruling.faults)) == (hex_, hex_ in lit, hex_ not in lit)
            assert all(is_a_rule(reason.rule) for reason in ruling.reasons)
        if len(names) == 1:
            for hex_, cost in it.reach(unit).items():
                path = offer.route(Pick("move", names), hex_)
                assert Fraction(ask(it.position, "move", unit=unit["id"], path=path)["cost"]) == cost


def random_answer(stop, random):
    if not isinstance(stop, Choice):
        return random.choice(list(stop.options()))
    offers = sorted(stop.offers, key=lambda offer: random.random() * (6 if offer.verb == "done" else 1))
    for offer in offers:
        if options := list(islice(offer.options(), 12)):
            return random.choice(options)
    pytest.fail(f"Dead end: {stop.prompt}")


def snapshot(play):
    return play.position, type(play.pending), getattr(play.pending, "prompt", ""), list(play.log)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_turn_ends_soundly_and_can_be_undone_and_redone_step_by_step(seed):
    start, random = world(seed).position, Random(seed)
    play = Playthrough(start, finished=lambda position: position.turn > start.turn)
    history = [snapshot(play)]
    while play.pending:
        assert play.answer(random_answer(play.pending, random)).value
        history.append(snapshot(play))
        assert len(history) < 1000
        assert all(len({unit.side for unit in stack}) == 1 for stack in play.position.stacks.values())
    for hex_, stack in play.position.stacks.items():
        assert len(stack) <= 3
        assert hex_ in world(seed).land
        assert ask(play.position, "hex", hex=hex_)["control"] == stack[0].side
    assert all(unit.steps_left <= start.units[unit.id].steps_left for unit in play.position.units.values())
    assert all(reason.text and is_a_rule(reason.rule) for entry in play.log for reason in entry.reasons)
    for before in reversed(history[:-1]):
        play.back()
        assert snapshot(play) == before
    for after in history[1:]:
        play.forward()
        assert snapshot(play) == after


@pytest.mark.parametrize("seed", SEEDS)
def test_the_column_is_the_best_that_the_ratio_reaches_less_the_terrain(seed):
    random = Random(seed)
    attack, defence, ground = random.randint(1, 30), random.randint(1, 30), random.choice(["rural", "hill", "urban"])
    position = table(un("a", "0403", cf=attack), nkpa("x", "0404", cf=defence, pr=random.randint(1, 6)), ground=ground)
    ladder = [Fraction(1, n) for n in range(40, 1, -1)] + list(range(1, 60))
    for air in (0, 1, 7, 20):
        rung = max(n for n, odds in enumerate(ladder) if odds <= Fraction(attack + air, defence))
        odds = min(max(ladder[rung - ["rural", "hill", "urban"].index(ground)], Fraction(1, 4)), 7)
        answer = ask(position, "attack", attackers=("a",), targets=("0404",), air=air)
        assert answer["column"] == f"{odds.numerator}:{odds.denominator}"
        assert sum(map(Fraction, answer["chances"].values())) == 1
