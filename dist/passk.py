"""passk's client for Python agents. It needs only Python 3.9: copy it into a project."""

from __future__ import annotations

import asyncio
import contextvars
import dataclasses
import datetime
import decimal
import enum
import functools
import http.client
import inspect
import json
import os
import re
import sys
import threading
import time
import traceback
import urllib.parse
from collections.abc import AsyncIterable, Awaitable, Callable, Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any, TypeVar, Union, overload

__all__ = ["ModelUnavailable", "Reply", "ToolError", "Turn", "answer", "answer_async", "serve", "tool"]


@dataclasses.dataclass(frozen=True, eq=False)
class Turn:
    """One user message. `messages` is the session so far, and ends with it."""

    message: str
    messages: list[dict[str, str]]
    session_id: str
    context: dict[str, Any]
    case: str
    trial: int
    tool_url: str
    mcp_url: str
    traceparent: str
    turn_id: str | None = None
    flush_spans: bool = False


@dataclasses.dataclass(frozen=True)
class Reply:
    """An answer with its cost. In a stream, it adds its text and gives the usage."""

    text: str = ""
    input_tokens: int | None = None
    output_tokens: int | None = None


class ToolError(Exception):
    """A mocked error or an injected fault."""

    def __init__(self, message: str, code: str = "TOOL_ERROR", status: int = 500) -> None:
        super().__init__(message)
        self.code = code
        self.status = status


class ModelUnavailable(Exception):
    """Raised by a handler whose model is down: the trial is tried again, and does not count."""


Answer = Union[str, Reply, Iterator[Union[str, Reply]], AsyncIterable[Union[str, Reply]]]
Handler = Callable[[Turn], Union[Answer, Awaitable[Answer]]]
_Function = TypeVar("_Function", bound=Callable[..., Any])
_Posted = Union[Mapping[str, Any], str, bytes]
_Write = Callable[[str], object]

# What frameworks pass to a tool beside the model's arguments, as it is named in an annotation.
_INJECTED = re.compile(
    r"\b(RunContext|RunContextWrapper|ToolContext|ToolRuntime|RunnableConfig"
    r"|Injected(ToolArg|ToolCallId|State|Store)|(Async)?CallbackManagerForToolRun)\b"
)
_MODEL_SDKS = ("openai.", "anthropic.", "google.genai.", "pydantic_ai.")
_FLUSH_LIMIT_SECONDS = 3

_context: contextvars.ContextVar[Turn | None] = contextvars.ContextVar("passk", default=None)
_lock = threading.RLock()
_open: set[_Run] = set()
_latest: Turn | None = None
_under_test = False


@overload
def tool(name: _Function, /) -> _Function: ...
@overload
def tool(name: str | None = None, *, ignore: Collection[str] = ()) -> Callable[[_Function], _Function]: ...
def tool(name: Any = None, *, ignore: Collection[str] = ()) -> Any:
    """Under passk, a call goes to the trial's tools and the function never runs. Elsewhere it runs.

    `ignore` names parameters that are not the model's arguments, such as a connection.
    """
    if name is None or isinstance(name, str):
        return lambda function: _wrap(function, name, ignore)
    return _wrap(name, None, ignore)


def _wrap(function: Callable[..., Any], name: str | None, ignore: Collection[str]) -> Callable[..., Any]:
    if not inspect.isroutine(function):
        raise TypeError("passk: put @tool directly on the function, below a framework's decorator")
    tool_name = name or function.__name__
    signature = inspect.signature(function)

    def prepare(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Callable[[], Any]:
        sent: dict[str, Any] = {}
        for key, value in signature.bind(*args, **kwargs).arguments.items():
            parameter = signature.parameters[key]
            if parameter.kind is parameter.VAR_KEYWORD:
                sent.update(value)
            elif key not in ("self", "cls") and not _INJECTED.search(str(parameter.annotation)):
                sent[key] = value
        call = {"name": tool_name, "args": _plain({k: v for k, v in sent.items() if k not in ignore})}
        return functools.partial(_post, _tool_url(tool_name), call)

    @functools.wraps(function)
    def wrapped(*args: Any, **kwargs: Any) -> Any:
        return prepare(args, kwargs)() if _is_under_test() else function(*args, **kwargs)

    @functools.wraps(function)
    async def wrapped_async(*args: Any, **kwargs: Any) -> Any:
        if _is_under_test():
            return await asyncio.to_thread(prepare(args, kwargs))
        return await function(*args, **kwargs)

    return wrapped_async if inspect.iscoroutinefunction(function) else wrapped


def serve(handler: Handler) -> None:
    """Answers the turns of a `command` agent, until passk has no more."""
    global _latest, _under_test
    _under_test = True
    # One loop for all turns: async clients stay bound to the loop that they first ran on.
    loop = asyncio.get_event_loop() if sys.version_info < (3, 10) else asyncio.new_event_loop()
    # A copy of the descriptor, which a framework that captures sys.stdout does not take.
    with os.fdopen(os.dup(1), "w", encoding="ascii", newline="\n") as out, closing(loop):

        def write(line: str) -> None:
            out.write(f"@@passk {line}")
            out.flush()

        write('{"type":"ready"}\n')
        for line in sys.stdin:
            _latest = _turn_of(line)
            _Run(_latest, write).block(handler, loop.run_until_complete)


def answer(turn: _Posted, handler: Handler, write: _Write | None = None) -> str:
    """Answers the turn that was POSTed to a `url` agent, parsed or not, and gives the response's body.

    To stream, send each line that `write` is given instead.
    """
    run = _Run(_turn_of(turn), write)
    run.block(handler, asyncio.run)
    return "".join(run.lines)


async def answer_async(turn: _Posted, handler: Handler, write: _Write | None = None) -> str:
    """`answer`, for a server that is already in an event loop."""
    run = _Run(_turn_of(turn), write)
    with run.running():
        await run.take_async(handler(run.turn))
        if run.must_flush:
            await asyncio.to_thread(run.flush)
    return "".join(run.lines)


def _turn_of(posted: _Posted) -> Turn:
    given = json.loads(posted) if isinstance(posted, (str, bytes)) else posted
    if not isinstance(given, Mapping) or not re.match(r"http://127\.0\.0\.1:\d+/", str(given.get("toolUrl"))):
        raise ValueError("passk: this is not a turn")
    named = {re.sub("([A-Z])", r"_\1", key).lower(): value for key, value in given.items()}
    return Turn(
        **{field.name: named[field.name] for field in dataclasses.fields(Turn) if field.name in named}
    )


class _Run:
    """The whole life of a turn, for both transports."""

    def __init__(self, turn: Turn, write: _Write | None) -> None:
        self.turn = turn
        self.write = write
        self.lines: list[str] = []
        self.done: dict[str, Any] = {"type": "done"}
        self.must_flush = turn.flush_spans

    @contextmanager
    def running(self) -> Iterator[None]:
        global _under_test
        _under_test = True
        token = _context.set(self.turn)
        with _lock:
            _open.add(self)
        try:
            with _in_trace(self.turn.traceparent):
                yield
            self.flush()
            self.emit(self.done)
        except Exception as error:  # noqa: BLE001 (whatever the agent raises is its result)
            traceback.print_exc()
            source = "model" if _is_outage(error) else "agent"
            self.emit({"type": "error", "source": source, "message": f"{type(error).__name__}: {error}"})
        finally:
            with _lock:
                _open.discard(self)
            _context.reset(token)

    def flush(self) -> None:
        """Exports the turn's spans, and notes how long that took."""
        trace = sys.modules.get("opentelemetry.trace") if self.must_flush else None
        self.must_flush = False
        force_flush = getattr(trace.get_tracer_provider(), "force_flush", None) if trace else None
        if not force_flush:
            return
        start = time.monotonic()
        results: list[object] = []
        # In a thread, since the SDK does not keep to a timeout while its exporter retries.
        thread = threading.Thread(target=lambda: results.append(force_flush()), daemon=True)
        thread.start()
        thread.join(_FLUSH_LIMIT_SECONDS)
        if any(results):
            self.done["flushMs"] = (time.monotonic() - start) * 1000

    def emit(self, event: dict[str, Any]) -> None:
        line = json.dumps({**event, "turnId": self.turn.turn_id}) + "\n"
        with _lock:
            if self not in _open:
                return
            if event["type"] != "text":
                _open.discard(self)
            self.lines.append(line)
            if self.write:
                self.write(line)

    def block(self, handler: Handler, wait: Callable[[Any], object]) -> None:
        """A sync handler runs outside any event loop, so that it can start its own."""
        with self.running():
            given = handler(self.turn)
            if inspect.isawaitable(given) or isinstance(given, AsyncIterable):
                wait(self.take_async(given))
            else:
                self.take(given)

    async def take_async(self, given: object) -> None:
        if inspect.isawaitable(given):
            given = await given
        if isinstance(given, AsyncIterable):
            async for piece in given:
                self.emit({"type": "text", "text": self.text_of(piece)})
        else:
            self.take(given)

    def take(self, given: object) -> None:
        if isinstance(given, Iterator):
            for piece in given:
                self.emit({"type": "text", "text": self.text_of(piece)})
        else:
            self.done["text"] = self.text_of(given)

    def text_of(self, given: object) -> str:
        if isinstance(given, Reply):
            if given.input_tokens is not None:
                self.done["usage"] = {"inputTokens": given.input_tokens, "outputTokens": given.output_tokens}
            given = given.text
        if isinstance(given, str):
            return given
        raise TypeError(f"a handler gives a str, a Reply or a stream of them, not {type(given).__name__}")


@contextmanager
def _in_trace(traceparent: str) -> Iterator[None]:
    """Makes the traceparent the parent of new spans, where the app has loaded OpenTelemetry."""
    trace, context = sys.modules.get("opentelemetry.trace"), sys.modules.get("opentelemetry.context")
    ids = re.match(r"00-([0-9a-f]{32})-([0-9a-f]{16})-", traceparent)
    if not (trace and context and ids):
        yield
        return
    parent = trace.SpanContext(int(ids[1], 16), int(ids[2], 16), True, trace.TraceFlags(1))
    token = context.attach(trace.set_span_in_context(trace.NonRecordingSpan(parent)))
    try:
        yield
    finally:
        context.detach(token)


def _is_outage(error: BaseException | None, depth: int = 0) -> bool:
    """Only a model SDK's own errors count: a 503 from the agent's database is the agent's to handle."""
    if error is None or depth > 8:
        return False
    if isinstance(error, ModelUnavailable):
        return True
    kinds = [kind.__name__ for kind in type(error).__mro__ if f"{kind.__module__}.".startswith(_MODEL_SDKS)]
    status = getattr(error, "status_code", getattr(error, "code", None))
    if kinds and isinstance(status, int):
        return status >= 500 or status in (401, 403, 408, 429)
    return "APIConnectionError" in kinds or _is_outage(error.__cause__, depth + 1)


def _is_under_test() -> bool:
    return _under_test or os.environ.get("PASSK") == "1"


def _tool_url(name: str) -> str:
    inherited = _context.get()
    with _lock:
        if inherited and not _open:
            # It cannot be another trial's. If its own has ended, passk is told of a late call.
            return inherited.tool_url
        if _latest:
            # A worker thread has no context, and a command has one trial at a time.
            if (inherited or _latest).tool_url == _latest.tool_url:
                return _latest.tool_url
        elif inherited:
            if any(run.turn.tool_url == inherited.tool_url for run in _open):
                return inherited.tool_url
        elif os.environ.get("PASSK_TOOL_URL"):
            return os.environ["PASSK_TOOL_URL"]
        message = (
            f"{name} was called outside a trial, or by work that an earlier turn started, and did not run"
        )
        # The call may have been theirs, and a framework would swallow what is raised here.
        for run in list(_open):
            run.emit({"type": "error", "source": "isolation", "message": message})
    raise RuntimeError(f"passk: {message}")


def _post(url: str, call: dict[str, Any]) -> Any:
    # Unlike urllib.request, http.client knows nothing of proxies.
    address = urllib.parse.urlsplit(url)
    with closing(http.client.HTTPConnection(address.netloc)) as connection:
        connection.request("POST", address.path, json.dumps(call), {"content-type": "application/json"})
        response = connection.getresponse()
        reply = json.load(response)
    if response.status != 200:
        raise RuntimeError(f"passk: {call['name']} was not called: {reply['message']}")
    if reply["kind"] == "error":
        raise ToolError(reply["message"], reply["code"], reply["status"])
    return reply["text"] if reply["kind"] == "raw" else reply.get("value")


def _plain(value: Any) -> Any:
    """An argument as the JSON that the model would have written."""
    if isinstance(value, enum.Enum):
        return _plain(value.value)
    if isinstance(value, decimal.Decimal) and value.is_finite() and value == int(value):
        return int(value)
    if isinstance(value, (float, decimal.Decimal)):
        return float(value) if decimal.Decimal(value).is_finite() else str(value)
    if value is None or isinstance(value, (str, int)):
        return value
    if hasattr(value, "model_dump"):
        return _plain(value.model_dump(by_alias=True))
    if dataclasses.is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return {str(_plain(key)): _plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, set, frozenset)):
        return [_plain(item) for item in value]
    return value.isoformat() if isinstance(value, (datetime.date, datetime.time)) else str(value)
