"""A crowded position for random play, in either edition."""

from tests.games.yalu.table import gun, line, red, table, un
from tutor.games.yalu.model.charts import WEATHERS

LAND = [f"{column:02}{row:02}" for column in range(2, 8) for row in range(1, 8)]


def melee(random, game):
    """One of every kind of counter, close together on a map that has one of everything."""
    ours, theirs = random.sample(LAND[:28], 6), random.sample(LAND[14:], 12)
    theirs = [h for h in theirs if h not in ours]
    reds = [{}, {}, {"nation": "NKPA"}, {"neutralized": True}, {"isolated": True}, {"army": "20"}]
    units = [red(f"r{n}", h, **keys) for n, (h, keys) in enumerate(zip(ours, reds, strict=True))]
    units += [red("c", ours[0], 2, type="conscript"), red("g", random.choice(LAND), 0, type="guerrilla")]
    blues = [{}, {"nation": "ROK"}, {"size": "battalion"}, {"type": "airborne", "size": "regiment"}]
    blues += [
        {"type": "garrison", "size": "battalion", "ma": 0},
        {"neutralized": True},
        {"type": "marine"},
        {"isolated": True},
    ]
    units += [un(f"u{n}", random.choice(theirs), **keys) for n, keys in enumerate(blues)]
    units += [gun("art", random.choice(theirs)), gun("tk", random.choice(theirs), "tank"), gun("bb", "0104", "bb", 3)]
    places = {"port": ["0203", "0206"], "iwon": "0203", "seoul": "0606", "inchon": "0206", "pyongyang": "0402"}
    side, phase = random.choice(
        [("Communist", "weather"), ("Communist", "bug-out"), ("UN", "bombardment"), ("UN", "designation")]
    )
    return table(
        *units,
        game=game,
        corners=("0101", "0707"),
        turn=random.choice([1, 3, 7, 17]),
        side=side,
        phase=phase,
        weather=random.choice(WEATHERS),
        asp=random.choice([0, 5]),
        terrain={"sea": ["0101-0107"], "mountain": random.sample(LAND, 8)},
        hexsides={"river": ["0403/0404"], "reservoir": ["0503/0504"]},
        routes={"road": [line(1, 7, "04")], "rail": [line(1, 7, "06")]},
        places=places | {"to-pusan": ["0407", "0707"], "city": ["0606", "0402"], "staging-1": "0301"},
        dead=[un("bn", "0606", size="battalion"), red("nk", "0402", nation="NKPA")],
    )
