"""The same agent with no passk around it."""

import asyncio
from types import SimpleNamespace

from handler import handle


async def main() -> None:
    messages = [{"role": "user", "content": "Refund order 4471"}]
    turn = SimpleNamespace(message=messages[0]["content"], transcript=messages, session_id="1")
    print("".join([piece async for piece in handle(turn) if isinstance(piece, str)]))


asyncio.run(main())
