"""Does what its message names, as handler.mjs does. A real tool leaves a file behind."""

import asyncio
import dataclasses
import datetime
import enum
import sys
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from passk import ModelUnavailable, Reply, ToolError, answer, answer_async, serve, tool

OpenAIError = type("OpenAIError", (Exception,), {"__module__": "openai"})
Speed = enum.Enum("Speed", {"FAST": "fast"})
pool = ThreadPoolExecutor(1)
jobs = None


@dataclasses.dataclass
class Parcel:
    speed: Speed
    day: datetime.date


class RunContext:
    pass


@tool
def refund(orderId: str) -> str:
    """Refunds an order."""
    Path("real-refund").write_text(orderId)
    return "real"


@tool("refund", ignore=["db"])
async def refund_async(ctx: RunContext, db, orderId, parcel=None, **more):
    Path("real-refund").write_text(orderId)


def call(turn):
    try:
        return refund(**turn.context)
    except ToolError as error:
        return f"{error.code} {error.status}"


def stream(turn):
    yield from ["a", "b", Reply(input_tokens=7, output_tokens=3)]


async def async_stream(turn):
    yield await refund_async(RunContext(), object(), "1", Parcel(Speed.FAST, datetime.date(2026, 1, 2)), n=1)


async def work():
    while True:
        order, done = await jobs.get()
        done.set_result(await refund_async(None, None, order))


async def lazy_queue(turn):
    global jobs, worker
    if jobs is None:
        jobs = asyncio.Queue()
        worker = asyncio.create_task(work())
    done = asyncio.get_running_loop().create_future()
    jobs.put_nowait((str(turn.trial), done))
    return await done


def raising(kind, status=None):
    def move(turn):
        error = kind("no")
        error.status_code = status
        raise RuntimeError("wrapped") from error

    return move


MOVES = {
    "call": call,
    "usage": lambda turn: Reply("é\u2028😀", 7, 3),
    "stream": stream,
    "asyncStream": async_stream,
    "session": lambda turn: f"{len(turn.messages)} {len(turn.session_id)}",
    "queue": lambda turn: pool.submit(refund, str(turn.trial)).result(),
    "lazyQueue": lazy_queue,
    "nothing": lambda turn: None,
    "down": raising(ModelUnavailable),
    "limited": raising(OpenAIError, 429),
    "badRequest": raising(OpenAIError, 400),
    "database": raising(OSError, 503),
}


def handle(turn):
    return MOVES[turn.message](turn)


class Server(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()

    def do_POST(self):
        turn = self.rfile.read(int(self.headers["content-length"]))
        body = asyncio.run(answer_async(turn, handle)) if self.path == "/async" else answer(turn, handle)
        self.do_GET()
        self.wfile.write(body.encode())


if __name__ == "__main__":
    if sys.argv[1:]:
        ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Server).serve_forever()
    else:
        serve(handle)
