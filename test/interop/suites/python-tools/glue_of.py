"""Serves the agent that argv names. With a message too, it answers that outside passk."""

import asyncio
import importlib
import sys

ask = importlib.import_module(sys.argv[1]).ask
if sys.argv[2:]:
    print(asyncio.run(ask(sys.argv[2])))
else:
    import passk

    passk.serve(lambda turn: ask(turn.message))
