"""passk's client for Python agents. It needs only Python 3.9, and works as a copy in a project too."""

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
import itertools
import json
import os
import re
import sys
import threading
import time
import traceback
import types
import typing
import urllib.parse
import uuid
from collections.abc import AsyncIterable, Awaitable, Callable, Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any, TypeVar, Union, overload

__all__ = [
    "ModelUnavailable",
    "Reply",
    "ToolError",
    "Turn",
    "answer",
    "answer_async",
    "serve",
    "stream_in_trial",
    "tool",
    "trial",
]


@dataclasses.dataclass(frozen=True, eq=False)
class Turn:
    """One user message. `messages` is the session so far, and ends with it.

    `transcript` is the same with tool calls and their results, as OpenAI's chat messages.
    """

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
    transcript: list[dict[str, Any]] = dataclasses.field(default_factory=list)
    mcp_command: list[str] = dataclasses.field(default_factory=list)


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


class _SetupError(Exception):
    """`intercept` cannot do its work."""


Answer = Union[str, Reply, Iterator[Union[str, Reply]], AsyncIterable[Union[str, Reply]]]
Handler = Callable[[Turn], Union[Answer, Awaitable[Answer]]]
_Function = TypeVar("_Function", bound=Callable[..., Any])
_Piece = TypeVar("_Piece")
_Posted = Union[Mapping[str, Any], str, bytes]
_Write = Callable[[str], object]

# What frameworks pass to a tool beside the model's arguments, as an annotation or a class names it.
_CONTEXT = re.compile(
    r"\b(RunContext|RunContextWrapper|ToolContext|ToolRuntime|Injected(State|Store)"
    r"|(google\.adk|mcp|fastmcp)\.[\w.]*Context)\b"
)
_INJECTED = re.compile(
    _CONTEXT.pattern + r"|\b(RunnableConfig|InjectedTool(Arg|CallId)|(Async)?CallbackManagerForToolRun)\b"
)
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
_CALLS_PASSK = re.compile(rb"tool_url|mcp_url|mcp_command|PASSK_TOOL_URL|PASSK_MCP")
_UNSUPPORTED = ("agno.agent", "autogen_agentchat", "claude_agent_sdk", "crewai", "google.adk", "smolagents")
_BY_HAND = "Remove `intercept`, and wrap each tool with `@passk.tool`."
_MODEL_SDKS = ("openai.", "anthropic.", "google.genai.", "pydantic_ai.")
_BEDROCK_CALLS = ("Converse", "ConverseStream", "InvokeModel", "InvokeModelWithResponseStream")
# An error inside a stream has a code, and no status of its own.
_STATUS_BY_CODE = {
    "rate_limit_(error|exceeded)|too_many_requests|(server_is_)?overloaded(_error)?|ThrottlingException": 429,
    "(server|api|timeout|service_unavailable)_error|insufficient_quota": 500,
    "(InternalServer|ServiceUnavailable)Exception": 500,
}
_FLUSH_LIMIT_SECONDS = 3
# Just below what passk reads of a request.
_MAX_RESULT_BYTES = 8_000_000
_CUT_LENGTH = 100_000
# What LangGraph and Pydantic AI raise to stop a function that they may run again.
_PAUSES = ("GraphBubbleUp", "ApprovalRequired", "CallDeferred")

_TRIAL_HEADER = "x-passk-trial"
_TRIAL_URL = re.compile(r"http://127\.0\.0\.1:\d+/trials/[0-9a-f]{32}/tools")
_PROXY_URL = re.compile(r"http://127\.0\.0\.1:\d+/[0-9a-f]{32}/\d")
_HTTP_CLIENTS = [
    *((module, name) for module in ("httpx", "httpx2") for name in ("Client", "AsyncClient")),
    ("requests", "Session"),
]

_tagged: set[type] = set()
_context: contextvars.ContextVar[Turn | None] = contextvars.ContextVar("passk", default=None)
# The tool address that `trial` was given.
_trial: contextvars.ContextVar[str | None] = contextvars.ContextVar("passk_trial", default=None)
_lock = threading.RLock()
_open: set[_Run] = set()
_latest: Turn | None = None
_under_test = False
# The tool whose own function is running, and the wrapper that let it.
_body: contextvars.ContextVar[tuple[str, object] | None] = contextvars.ContextVar("passk_body", default=None)
# The tool that a framework is about to call, and its arguments as the model sent them.
_sent: contextvars.ContextVar[tuple[str, object] | None] = contextvars.ContextVar("passk_sent", default=None)
# A tool that is left to the app is unseen, unless the app wraps a function of that name by hand.
_known: dict[str, dict[str, Any]] = {
    kind: {} for kind in ("wrapped", "by_hand", "unseen", "left_to_app", "frameworks", "problems")
}
_scanned: set[str] = set()
_direct = False


@overload
def tool(name: _Function, /) -> _Function: ...
@overload
def tool(name: str | None = None, *, ignore: Collection[str] = ()) -> Callable[[_Function], _Function]: ...
def tool(name: Any = None, *, ignore: Collection[str] = ()) -> Any:
    """Under passk, a call goes to the trial's tools, and the function runs only if the case says so.

    `ignore` names parameters that are not the model's arguments, such as a connection.
    """
    if name is None or isinstance(name, str):
        return lambda function: _wrap_by_hand(function, name, ignore)
    return _wrap_by_hand(name, None, ignore)


def _wrap_by_hand(function: Any, name: str | None, ignore: Collection[str]) -> Callable[..., Any]:
    wrapped = _wrap(function, name, ignore)
    _note("by_hand", name or function.__name__)
    return wrapped


def _wrap(
    function: Callable[..., Any],
    name: str | None,
    ignore: Collection[str],
    adapt: Callable[[_Call], _Call] = lambda call: call,
) -> Callable[..., Any]:
    if not inspect.isroutine(function):
        raise TypeError("passk: put @tool directly on the function, below a framework's decorator")
    tool_name = name or function.__name__
    signature = _signature(function)
    _note("wrapped", tool_name, _takes_context(function))

    def describe(*args: Any, **kwargs: Any) -> _Call:
        sent: dict[str, Any] = {}
        for key, value in signature.bind(*args, **kwargs).arguments.items():
            parameter = signature.parameters[key]
            if parameter.kind is parameter.VAR_KEYWORD:
                sent.update(value)
            elif key not in ("self", "cls") and not _INJECTED.search(str(parameter.annotation)):
                sent[key] = value
        kept = {key: value for key, value in sent.items() if key not in ignore}
        return adapt(_Call(tool_name, kept, _as_result_of(function)))

    return _route(function, describe)


def _signature(function: Callable[..., Any]) -> inspect.Signature:
    if sys.version_info >= (3, 14):
        from annotationlib import Format

        # By default, a name that is imported only under TYPE_CHECKING would raise.
        return inspect.signature(function, annotation_format=Format.FORWARDREF)
    return inspect.signature(function)


def _takes_context(function: Callable[..., Any]) -> bool:
    with suppress(TypeError, ValueError):
        parameters = _signature(function).parameters
        return "tool_context" in parameters or any(
            _CONTEXT.search(str(parameter.annotation)) for parameter in parameters.values()
        )
    return False


def _is_injected(value: object) -> bool:
    return any(_INJECTED.search(f"{kind.__module__}.{kind.__name__}") for kind in type(value).__mro__)


def _is_a(value: object, *names: str) -> bool:
    """By name, so that no framework need be imported."""
    return any(
        kind.__name__ in names and kind.__module__.startswith(("langchain", "langgraph", "pydantic_ai"))
        for kind in type(value).__mro__
    )


@contextmanager
def _as_sent(name: str, args: object) -> Iterator[None]:
    token = _sent.set((name, args))
    try:
        yield
    finally:
        _sent.reset(token)


class _Call:
    """One call of a tool: what passk is told, and what its replies mean."""

    def __init__(self, name: str, args: Mapping[str, Any], convert: Callable[[Any], Any]) -> None:
        self.name = name
        sent = _sent.get()
        if sent and sent[0] == name and isinstance(sent[1], dict):
            args = sent[1]
        self.args = {k: v for k, v in args.items() if k != "tool_context" and not _is_injected(v)}
        self.convert = convert
        # Where the model sees only a part of a result: that part, and how to put another in its place.
        self.open: Callable[[Any], tuple[Any, Callable[[Any], Any]] | None] = lambda result: None
        self.reply: dict[str, Any] = {}
        self.value: Any = None
        self.error: BaseException | None = None

    def ask(self) -> bool:
        """Whether the real function is to run."""
        self.url = _tool_url(self.name)
        call = {"name": self.name, "args": _plain(self.args), "canRun": True, "nested": bool(_body.get())}
        self.reply = _post(self.url, self.name, call)
        return bool(self.reply["kind"] == "run")

    @contextmanager
    def running(self, wrapper: object) -> Iterator[None]:
        token = _body.set((self.name, wrapper))
        try:
            with _as_sent(self.name, None):
                yield
        except Exception as error:  # noqa: BLE001 (it is raised again, unless a fault takes its place)
            self.error = error
        except BaseException as error:
            # Cancelled, so nobody waits for the reply.
            self.error = error
            with suppress(Exception):
                self.report()
            raise
        finally:
            _body.reset(token)

    def report(self) -> None:
        self.reply = _post(self.url, self.name, {"id": self.reply["id"], "result": self.outcome()})

    def outcome(self) -> dict[str, Any]:
        value, error = self.value, self.error
        if error is not None and _is_a(error, "ParentCommand"):
            value = error.args[0]
        elif _is_a(error, *_PAUSES):
            return {"kind": "paused"}
        elif error is not None:
            return {"kind": "error", "message": f"{type(error).__name__}: {_text(error)}"[:_CUT_LENGTH]}
        value, self.convert = self.open(value) or (value, self.convert)
        try:
            value = _plain(value)
            text = json.dumps(value)
        except Exception:  # noqa: BLE001 (a cycle, say, must not fail a tool that worked)
            return {"kind": "value", "value": f"<{type(value).__name__}>"}
        if len(text) > _MAX_RESULT_BYTES:
            return {"kind": "cut", "bytes": len(text), "start": text[:_CUT_LENGTH]}
        return {"kind": "value", "value": value}

    def result(self) -> Any:
        reply = self.reply
        if reply["kind"] == "error":
            raise ToolError(reply["message"], reply["code"], reply["status"])
        if reply["kind"] != "keep":
            return self.convert(reply["text"] if reply["kind"] == "raw" else reply.get("value"))
        if self.error is not None:
            raise self.error
        return self.value

    def last_items(self, held: list[Any]) -> Iterator[Any]:
        """A generator's last item is its result, and so is held back until no fault can take its place."""
        if self.reply["kind"] == "keep":
            yield from held
            self.result()
        else:
            yield self.result()


def _route(function: Callable[..., Any], describe: Callable[..., _Call | None]) -> Callable[..., Any]:
    """A function of the same kind, whose calls go to passk. `describe` gives None for a call to leave alone."""

    def begin(args: tuple[Any, ...], kwargs: dict[str, Any]) -> _Call | None:
        call = describe(*args, **kwargs) if _is_under_test() else None
        body = _body.get()
        # Layers of one tool, such as an async method that calls the sync one, make one call.
        return None if call and body and body[0] == call.name and body[1] is not wrapper else call

    def plain(*args: Any, **kwargs: Any) -> Any:
        call = begin(args, kwargs)
        if not call:
            return function(*args, **kwargs)
        if call.ask():
            with call.running(wrapper):
                call.value = function(*args, **kwargs)
            if inspect.iscoroutine(call.value):
                return finish(call, lambda: call.value)
            call.report()
        return call.result()

    async def finish(call: _Call, start: Callable[[], Any]) -> Any:
        with call.running(wrapper):
            call.value = await start()
        await asyncio.to_thread(call.report)
        return call.result()

    async def coroutine(*args: Any, **kwargs: Any) -> Any:
        call = begin(args, kwargs)
        if not call:
            return await function(*args, **kwargs)
        if await asyncio.to_thread(call.ask):
            return await finish(call, lambda: function(*args, **kwargs))
        return call.result()

    def generator(*args: Any, **kwargs: Any) -> Any:
        call = begin(args, kwargs)
        if not call:
            return (yield from function(*args, **kwargs))
        held: list[Any] = []
        if call.ask():
            with closing(function(*args, **kwargs)) as items:
                while True:
                    with call.running(wrapper):
                        held += itertools.islice(items, 1)
                    if len(held) == 2:
                        yield held.pop(0)
                    if not items.gi_frame:
                        break
            call.value = held[0] if held else None
            call.report()
        yield from call.last_items(held)

    async def async_generator(*args: Any, **kwargs: Any) -> Any:
        call = begin(args, kwargs)
        held: list[Any] = []
        if not call or await asyncio.to_thread(call.ask):
            items = function(*args, **kwargs)
            try:
                if not call:
                    # There is no `yield from` for these.
                    step = items.asend(None)
                    while True:
                        try:
                            item = await step
                        except StopAsyncIteration:
                            return
                        try:
                            step = items.asend((yield item))
                        except Exception as error:  # noqa: BLE001 (the function's to handle)
                            step = items.athrow(error)
                while items.ag_frame:
                    with call.running(wrapper), suppress(StopAsyncIteration):
                        held.append(await items.asend(None))
                    if len(held) == 2:
                        yield held.pop(0)
            finally:
                await items.aclose()
            call.value = held[0] if held else None
            await asyncio.to_thread(call.report)
        for item in call.last_items(held):
            yield item

    wrapper: Any = plain
    if inspect.iscoroutinefunction(function):
        wrapper = coroutine
    elif inspect.isgeneratorfunction(function):
        wrapper = generator
    elif inspect.isasyncgenfunction(function):
        wrapper = async_generator
    functools.update_wrapper(wrapper, function)
    wrapper.__passk__ = True
    return typing.cast("Callable[..., Any]", wrapper)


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
            if _is_intercepting():
                # For the tools of a child process.
                os.environ["PASSK_TOOL_URL"] = _latest.tool_url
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
        _check_setup()
        await run.take_async(handler(run.turn))
        if run.must_flush:
            await asyncio.to_thread(run.flush)
    return "".join(run.lines)


@contextmanager
def trial(headers: Mapping[str, str] | Any) -> Iterator[None]:
    """Ties the tool calls and model calls in this block to the trial that a request's headers name.

    Outside passk it does nothing.
    """
    url = next((value for name, value in headers.items() if name.lower() == _TRIAL_HEADER), "")
    if os.environ.get("PASSK") != "1" or not _TRIAL_URL.fullmatch(url):
        yield
        return
    before = _trial.get()
    _trial.set(url)
    try:
        _tag_model_calls()
        _announce_tools()
        yield
    finally:
        # Not `reset`: a framework may resume a generator in another context.
        _trial.set(before)


def stream_in_trial(headers: Mapping[str, str] | Any, pieces: Iterator[_Piece]) -> Iterator[_Piece]:
    """`trial` for a plain generator, which Gradio and Starlette resume in a fresh context after each `yield`."""
    with trial(headers):
        context = contextvars.copy_context()
    try:
        while taken := context.run(list, itertools.islice(pieces, 1)):
            yield taken[0]
    finally:
        if isinstance(pieces, types.GeneratorType):
            context.run(pieces.close)


def _tag_model_calls() -> None:
    """A server's proxy address is the same for all trials, so the HTTP clients of model SDKs add the header."""
    if not (os.environ.get("PASSK_SERVER") and os.environ.get("PASSK_MODEL_API") == "1"):
        return

    def tagged(send: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(send)
        def send_tagged(self: object, request: Any, *args: Any, **kwargs: Any) -> Any:
            turn = _context.get()
            url = turn.tool_url if turn else _trial.get()
            if url and _PROXY_URL.match(str(request.url)):
                request.headers[_TRIAL_HEADER] = url
            return send(self, request, *args, **kwargs)

        return send_tagged

    with _lock:
        for module, name in _HTTP_CLIENTS:
            client = getattr(sys.modules.get(module), name, None)
            if client and client not in _tagged:
                _tagged.add(client)
                client.send = tagged(client.send)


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
        _tag_model_calls()
        _announce_tools()
        try:
            with _in_trace(self.turn.traceparent):
                yield
            self.flush()
            _check_setup(ended=True)
            self.emit({**self.done, "tools": _tools()})
        except _SetupError as error:
            self.emit({"type": "error", "source": "setup", "message": str(error)})
        except Exception as error:  # noqa: BLE001 (whatever the agent raises is its result)
            traceback.print_exc()
            blame = _outage_of(error) or {"source": "agent"}
            self.emit({"type": "error", "message": f"{type(error).__name__}: {error}", **blame})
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
            if event["type"] in ("done", "error"):
                _open.discard(self)
            self.lines.append(line)
            if self.write:
                self.write(line)

    def block(self, handler: Handler, wait: Callable[[Any], object]) -> None:
        """A sync handler runs outside any event loop, so that it can start its own."""
        with self.running():
            _check_setup()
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


def _outage_of(error: BaseException | None, depth: int = 0) -> dict[str, Any] | None:
    """Only a model SDK's own errors count: a 503 from the agent's database is the agent's to handle."""
    if error is None or depth > 8:
        return None
    sdks = ("botocore.",) if _at(error, "operation_name") in _BEDROCK_CALLS else _MODEL_SDKS
    kinds = [kind.__name__ for kind in type(error).__mro__ if f"{kind.__module__}.".startswith(sdks)]
    if isinstance(error, ModelUnavailable) or "APIConnectionError" in kinds:
        return {"source": "model"}
    if not kinds:
        return _outage_of(error.__cause__, depth + 1)
    paths = ("code", "type", "body.error.type", "response.Error.Code")
    codes = [str(_at(error, path)) for path in paths]
    stated = [
        _at(error, path) for path in ("status_code", "code", "response.ResponseMetadata.HTTPStatusCode")
    ]
    statuses = [status for status in stated if isinstance(status, int) and status >= 300] + [
        status
        for known, status in _STATUS_BY_CODE.items()
        if any(re.fullmatch(known, code, re.IGNORECASE) for code in codes)
    ]
    if not statuses:
        return _outage_of(error.__cause__, depth + 1)
    if statuses[0] < 500 and statuses[0] not in (401, 403, 408, 429):
        return None
    # Waiting brings no credit.
    if "insufficient_quota" in codes:
        return {"source": "model"}
    wait = _at(error, "response.headers.retry-after")
    return {"source": "model", "status": statuses[0], "retryAfter": wait and str(wait)}


def _at(value: object, path: str) -> object:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, Mapping) else getattr(value, key, None)
    return value


def _is_under_test() -> bool:
    return _under_test or os.environ.get("PASSK") == "1"


def _is_intercepting() -> bool:
    return os.environ.get("PASSK_INTERCEPT") == "1"


def _notes() -> tuple[str, bool]:
    """The file in which child processes say what they have wrapped, and whether this is one of them."""
    owner, _, path = os.environ.get("PASSK_INTERCEPT_NOTES", "").partition(" ")
    return path, bool(path) and owner != str(os.getpid())


def _note(kind: str, name: str, detail: object = True) -> None:
    with _lock:
        if name in _known[kind] and (_known[kind][name] or not detail):
            return
        _known[kind][name] = detail
    _announce_tools()
    path, is_child = _notes()
    if is_child:
        with open(path, "a", encoding="ascii") as notes:
            notes.write(json.dumps([kind, name, detail]) + "\n")


def _check_setup(ended: bool = False) -> None:
    if not _is_intercepting():
        return
    if "passk_intercept" not in sys.modules:
        raise _SetupError(
            "`intercept` did not start in this Python. Keep passk's folders first on PYTHONPATH, "
            "and do not pass -E, -I or -S."
        )
    path, _ = _notes()
    with _lock, suppress(FileNotFoundError):
        os.replace(path, f"{path}.read")
        with open(f"{path}.read", encoding="ascii") as notes:
            for kind, name, detail in map(json.loads, notes):
                _known[kind][name] = _known[kind].get(name) or detail
        os.remove(f"{path}.read")
    for problem in _known["problems"]:
        raise _SetupError(problem)
    for name in _UNSUPPORTED:
        if name in sys.modules:
            raise _SetupError(f"`intercept` does not support `{name}`. {_BY_HAND}")
    if ended and not _known["frameworks"]:
        raise _SetupError(
            f"`intercept` found no OpenAI Agents, LangChain or Pydantic AI in this agent. {_BY_HAND}"
        )


def _announce_tools() -> None:
    """The model proxy must know what is wrapped before it lets a tool call through."""
    if os.environ.get("PASSK_MODEL_API") == "1":
        for run in list(_open):
            run.emit({"type": "tools", "tools": _tools()})
    # A server has no turn to say it in.
    url = os.environ.get("PASSK_TOOL_URL") if os.environ.get("PASSK_SERVER") else _trial.get()
    if url:
        problem = next(iter(_known["problems"]), None)
        with suppress(OSError, RuntimeError):
            _post(url, "the list of tools", {"tools": {**_tools(), "problem": problem}})


def _tools() -> dict[str, Any]:
    with _lock:
        left = {name: why for name, why in _known["left_to_app"].items() if name not in _known["by_hand"]}
        return {
            "wrapped": [
                {"name": name, **({"context": True} if context else {})}
                for name, context in _known["wrapped"].items()
            ],
            "unseen": [{"name": name, "why": why} for name, why in {**left, **_known["unseen"]}.items()],
            "frameworks": list(_known["frameworks"]),
            **({"direct": True} if _calls_passk_itself() else {}),
        }


def _calls_passk_itself() -> bool:
    """Whether the project's own code names the gateway or MCP. Each module is read once."""
    global _direct
    library = os.path.dirname(os.__file__) + os.sep
    for name in () if _direct else sys.modules.copy().keys() - _scanned:
        _scanned.add(name)
        try:
            # Not getattr, which would wake a lazy module.
            file = object.__getattribute__(sys.modules[name], "__dict__")["__file__"]
            if not file.endswith(".py") or file.startswith(library) or name.startswith("passk_intercept"):
                continue
            if "site-packages" in file or "dist-packages" in file:
                continue
            with open(file, "rb") as source:
                text = source.read()
        except (AttributeError, KeyError, OSError):
            continue
        if _CALLS_PASSK.search(text) and b"def _calls_passk_itself(" not in text:
            _direct = True
    return _direct


def _tool_url(name: str) -> str:
    inherited, named = _context.get(), _trial.get()
    if named and not inherited:
        return named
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


def _post(url: str, name: str, body: dict[str, Any]) -> dict[str, Any]:
    # Unlike urllib.request, http.client knows nothing of proxies.
    address = urllib.parse.urlsplit(url)
    with closing(http.client.HTTPConnection(address.netloc)) as connection:
        connection.request("POST", address.path, json.dumps(body), {"content-type": "application/json"})
        response = connection.getresponse()
        reply: dict[str, Any] = json.load(response)
    if response.status != 200:
        failed = "ran, but its result was refused" if "result" in body else "was not called"
        raise RuntimeError(f"passk: {name} {failed}: {reply['message']}")
    return reply


def _plain(value: Any) -> Any:
    """An argument or a result as JSON."""
    if isinstance(value, enum.Enum):
        return _plain(value.value)
    if isinstance(value, decimal.Decimal) and value.is_finite() and value == int(value):
        return int(value)
    if isinstance(value, (float, decimal.Decimal)):
        return float(value) if decimal.Decimal(value).is_finite() else str(value)
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, type):
        return value.__name__
    if hasattr(value, "model_dump"):
        return _plain(value.model_dump(by_alias=True))
    if dataclasses.is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return {str(_plain(key)): _plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, set, frozenset)):
        return [_plain(item) for item in value]
    return value.isoformat() if isinstance(value, (datetime.date, datetime.time)) else _text(value)


def _text(value: object) -> str:
    """Without memory addresses, which differ in every trial."""
    return _ADDRESS.sub("", str(value))


def _as_result_of(function: Callable[..., Any]) -> Callable[[Any], Any]:
    """Gives a mock's value the function's return type. One that does not fit, as under a fault, stays JSON."""

    def convert(value: Any) -> Any:
        try:
            inner = inspect.unwrap(getattr(function, "func", function))
            hint = _resolved(_signature(function).return_annotation, getattr(inner, "__globals__", {}))
            if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
                hint = typing.get_args(hint)[0]
            return _typed(value, hint)
        except Exception:  # noqa: BLE001 (annotations and validators can raise anything)
            return value

    return convert


def _resolved(hint: Any, names: dict[str, Any]) -> Any:
    """One annotation at a time, since another may name what only a type checker imports."""
    try:
        return typing.get_type_hints(types.SimpleNamespace(__annotations__={"hint": hint}), names)["hint"]
    except NameError:
        return Any


def _typed(value: Any, hint: Any) -> Any:
    """Raises where the value does not fit."""
    kind: Any = typing.get_origin(hint) or hint
    parts = typing.get_args(hint)
    if kind in (Union, getattr(types, "UnionType", Union)):
        for part in () if type(value) in parts else parts:
            with suppress(Exception):
                return _typed(value, part)
        return value
    if kind is Any or kind is inspect.Signature.empty or not hasattr(kind, "__mro__"):
        return value
    if hasattr(kind, "model_validate"):
        return kind.model_validate(value)
    if dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"):
        names = vars(sys.modules[kind.__module__])
        fields = _signature(kind).parameters
        given = dict(zip(fields, value)) if isinstance(value, list) and len(value) <= len(fields) else value
        return kind(**{k: _typed(v, _resolved(fields[k].annotation, names)) for k, v in given.items()})
    if kind in (datetime.datetime, datetime.date, datetime.time):
        return kind.fromisoformat(value.replace("Z", "+00:00"))
    if issubclass(kind, enum.Enum):
        return kind(value)
    if kind in (decimal.Decimal, uuid.UUID):
        return kind(str(value))
    if isinstance(value, list) and kind in (list, tuple, set, frozenset, Sequence):
        each = parts if kind is tuple and parts and ... not in parts else (parts[:1] or (Any,)) * len(value)
        if len(each) == len(value):
            return (list if kind is Sequence else kind)(map(_typed, value, each))
    elif isinstance(value, dict) and issubclass(kind, Mapping):
        return {key: _typed(item, parts[1] if parts else Any) for key, item in value.items()}
    elif kind is float and type(value) is int:
        return float(value)
    elif isinstance(value, kind):
        return value
    raise TypeError(f"not a {kind.__name__}")
