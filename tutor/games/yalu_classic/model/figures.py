"""The figures of the Classic rules, where they are not those of Deluxe."""

FREE_COLUMN = "1:2"
"""15: the best column that needs no attack supply."""
ROLL_ASP = 1
"""15: what each roll on a better one costs."""
MOST_FURTHER_ASP = 8
"""The most that can be entered for further rolls against one hex. The rules set no limit."""
SURPRISE_TURNS = 1

GUERRILLA_PACE = 4
"""17: in hexes."""
HARASSED_ROAD_MP = 1
HARASSED_RAIL_HEXES = 5
"""17: what a guerrilla's hex counts for a UN train."""
REGROUPING_MP = 3
"""23A: for a Communist unit."""

CONSCRIPTS_DRAFTED = 2
"""22A: a turn, while the Communists hold Pyongyang."""
CONSCRIPTS_FIELDED = 2
"""18: a turn, while they do not."""
MOST_CONSCRIPTS = 6

RAID_ROLL = 2
"""26B: the highest roll that destroys an ASP."""
SORTIE_FACTORS = 1
"""32: the UN air factors that a sortie ties up."""
