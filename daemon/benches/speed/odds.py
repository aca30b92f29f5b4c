"""Works out the cases with icepool, checks the answers, and prints the median time in milliseconds."""

import json
import math
import statistics
import sys
import time

import icepool


def getaway(lead: int, skill: int, helpers: list[int]) -> icepool.Die:
    hit = icepool.Die([0, 0, 1])
    extra = (sum(helpers) @ hit).clip(None, skill)
    return (lead + extra) @ hit


def acing(die: str) -> icepool.Die:
    """Goes just deep enough to be right within 1e-9."""
    sides = int(die[1:])
    return icepool.d(sides).explode(depth=math.ceil(9 / math.log10(sides)))


def downtime(trait: str, modifier: int, against: str, hunted: bool) -> icepool.Die:
    pursuer = icepool.highest(acing(against), acing("d6")) if hunted else acing(against)

    def outcome(kept: int) -> str | icepool.Die:
        if kept == 1:
            return "critical"
        return (pursuer > kept + modifier).if_else("beaten", "success" if kept + modifier >= 4 else "failure")

    return icepool.highest(acing(trait), acing("d6")).map(outcome)


with open(sys.argv[1], encoding="utf-8") as file:
    cases = json.load(file)

times = []
for _ in range(21):
    start = time.perf_counter()
    hits = [getaway(case["lead"], case["skill"], case["helpers"]) for case in cases["getaway"]]
    rolls = [downtime(case["trait"], case["modifier"], case["against"], case["hunted"]) for case in cases["downtime"]]
    times.append(time.perf_counter() - start)

assert all(abs(die.mean() - case["mean"]) < 1e-9 for die, case in zip(hits, cases["getaway"]))
assert all(abs(die.probability("beaten") - case["beaten"]) < 1e-9 for die, case in zip(rolls, cases["downtime"]))
print(statistics.median(times) * 1000)
