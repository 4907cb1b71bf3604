import asyncio
import copy
import dataclasses
import datetime
import decimal
import heapq
import importlib
import json
import os
import pathlib
import random
import sys
import threading
import time

from rules import Limit

print("importing", end="")


def misspells(args, world):
    world["log"].append(arg["id"])  # noqa: F821


def reads_nothing(args, world):
    world["logs"].append(1)


def parses_nothing(args, world):
    json.loads("")


def has_no_number(args, world):
    int("x")


def has_no_date(args, world):
    datetime.datetime.strptime("x", "%Y")


def reads_no_file(args, world):
    pathlib.Path("absent.json").read_text()


def recurses(args, world):
    recurses(args, world)


def imports_nothing(args, world):
    importlib.import_module("absent")


def cycles(args, world):
    world["log"].append(world)


def gives_a_set(args, world):
    return {1}


def exits(args, world):
    sys.exit(0)


def loops(args, world):
    while True:
        pass


def blocks(args, world):
    time.sleep(600)


async def waits(args, world):
    await asyncio.Event().wait()


def refuses(args, world):
    world["log"].append("half")
    raise {"own": Limit, "plain": Exception, "value": ValueError}[args["kind"]]("too much")


async def adds(args, world):
    await asyncio.sleep(0.001)
    world["log"].append(args["id"])
    return len(world["log"])


def starts_a_loop(args, world):
    return asyncio.run(adds(args, world))


def prints(args, world):
    print('{"type":"returned","value":"é"}', end="")
    os.write(1, b"raw\n")
    return sys.stdin.read()


@dataclasses.dataclass
class Receipt:
    day: datetime.date
    parts: tuple


def converts(args, world):
    return Receipt(datetime.date(2024, 1, 2), (decimal.Decimal("1.5"), float("nan"), {1: True}))


def counts(args, world):
    world["log"].append(args["id"] + 1)
    return args["id"] + 2


async def throws_later(args, world):
    threading.Thread(target=lambda: {}["left behind"]).start()
    await asyncio.sleep(0.2)


def nodes(value):
    if isinstance(value, (dict, list)):
        yield value
        for item in value.values() if isinstance(value, dict) else value:
            yield from nodes(item)


def change(data, dice):
    node = dice.choice(list(nodes(data)))
    new = dice.choice([0, 1, True, False, None, "a", [], [1, [2]], {"k": {"m": []}}])
    key = dice.choice("abcd")
    if isinstance(node, dict):
        moves = [
            lambda: node.update({key: new}),
            lambda: node.setdefault(key, new),
            lambda: node.__ior__({key: new}),
            lambda: node.__setitem__(dice.choice("abcd"), node.pop(key, new)),
            lambda: node.__setitem__(key, copy.deepcopy(node.get("a"))),
            lambda: node and node.popitem(),
        ]
    else:
        moves = [
            lambda: node.insert(0, new),
            lambda: node.__iadd__([new]),
            lambda: node.extend(node[:1]),
            lambda: node.__setitem__(slice(0, 1), [new]),
            lambda: node and node.pop(0),
            lambda: node.sort(key=json.dumps),
            lambda: dice.shuffle(node),
            lambda: all(type(item) is int for item in node) and heapq.heappush(node, 5),
        ]
    dice.choice(moves)()


def shuffles(args, world):
    """Makes the same random writes to the World and to plain data. The next call checks that they agree."""
    assert json.dumps(world["data"]) == world["expected"]
    plain = json.loads(world["expected"])
    for data in (world["data"], plain):
        dice = random.Random(args["seed"])
        for _ in range(4):
            change(data, dice)
    world["expected"] = json.dumps(plain)
    if dice.random() < 0.2:
        raise Exception("undone")  # noqa: TRY002
