"""LangChain and LangGraph. Every tool is a `BaseTool`, whose error handling surrounds `_run` and `_arun`."""

from __future__ import annotations

import functools
import inspect
import json
from collections.abc import Callable, Mapping
from typing import Any

import passk

from .shared import (
    HOSTED,
    Framework,
    after,
    for_the_app,
    is_wrapped,
    is_wrapped_by_hand,
    module_of,
    original_of,
)

FRAMEWORK = Framework("LangChain", "langchain-core", (0, 3), 2)
# Tools that only keep the agent's own books.
_OWN = ("langchain.agents.middleware.todo.", "langchain.agents.middleware.tool_search.")


def patch_tools(module: Any) -> bool:
    base = module.BaseTool
    original = base.__pydantic_init_subclass__.__func__

    def wrap_class(kind: Any) -> None:
        for name in ("_run", "_arun"):
            method = inspect.getattr_static(kind, name)
            if method is not vars(base)[name] and not is_wrapped(getattr(kind, name)):
                setattr(kind, name, _wrap(method))
        for child in kind.__subclasses__():
            wrap_class(child)

    def init_subclass(kind: Any, /, **options: Any) -> None:
        original(kind, **options)
        wrap_class(kind)

    base.__pydantic_init_subclass__ = classmethod(init_subclass)
    wrap_class(base)
    after(base, "__init__", lambda tool, /, *args, **kwargs: _see(tool))
    _keep_input(base)
    return True


def _keep_input(base: Any) -> None:
    """`_run` gets the arguments only after the schema's validators have changed them."""
    run, arun = base.run, base.arun

    def as_sent(tool: Any, given: Any) -> Any:
        is_named = isinstance(given, dict) and tool.args_schema is not None
        return passk._as_sent(tool.name, _arguments(tool, (), given) if is_named else None)

    @functools.wraps(run)
    def patched(self: Any, tool_input: Any, *args: Any, **kwargs: Any) -> Any:
        with as_sent(self, tool_input):
            return run(self, tool_input, *args, **kwargs)

    @functools.wraps(arun)
    async def patched_async(self: Any, tool_input: Any, *args: Any, **kwargs: Any) -> Any:
        with as_sent(self, tool_input):
            return await arun(self, tool_input, *args, **kwargs)

    base.run, base.arun = patched, patched_async


def _wrap(method: Any) -> Any:
    if not inspect.isfunction(method):
        # A static or class method gets no tool, and so no name.
        return method

    def describe(tool: Any, /, *args: Any, **kwargs: Any) -> passk._Call | None:
        if not _see(tool):
            return None
        typed = passk._as_result_of(_function_of(tool))
        return _adapt(tool, passk._Call(tool.name, _arguments(tool, args, kwargs), typed))

    wrapped: Any = passk._route(method, describe)
    wrapped._passk_layer = True
    return wrapped


def _adapt(tool: Any, call: passk._Call) -> passk._Call:
    typed = call.convert

    def with_artifact(value: Any) -> Any:
        return tuple(typed(value)) if isinstance(value, list) and len(value) == 2 else (value, None)

    if tool.response_format == "content_and_artifact":
        call.convert, call.open = with_artifact, _open_pair
    else:
        call.open = _open_message
    return call


def _open_pair(result: Any) -> tuple[Any, Callable[[Any], Any]] | None:
    if not isinstance(result, (tuple, list)) or len(result) != 2:
        return None
    return result[0], lambda content: (content, result[1])


def _open_message(result: Any) -> tuple[Any, Callable[[Any], Any]] | None:
    """A tool may give a message of its own, or a LangGraph `Command` that holds one."""
    if not passk._is_a(result, "ToolOutputMixin"):
        return None
    update = getattr(result, "update", None)
    held = update.get("messages") if isinstance(update, Mapping) else getattr(update, "messages", result)
    messages = held if isinstance(held, (list, tuple)) else [held]
    fields = [each if isinstance(each, dict) else getattr(each, "__dict__", {}) for each in messages]
    message = next((each for each in reversed(fields) if "tool_call_id" in each), {})

    def replace(content: Any) -> Any:
        message["content"] = content if isinstance(content, str) else json.dumps(content)
        return result

    return message.get("content"), replace


def _function_of(tool: Any) -> Any:
    if module_of(tool._run).startswith("langchain_core.tools."):
        return original_of(getattr(tool, "func", None) or getattr(tool, "coroutine", None))
    return tool._run


def _see(tool: Any) -> bool:
    """Notes the tool, and says whether its calls are this file's to send."""
    function = _function_of(tool)
    # A tool with no function is only a schema, as for structured output.
    if function is None or module_of(function).startswith(_OWN):
        return False
    parts = [part for part in (function, getattr(tool, "coroutine", None)) if part]
    if all(is_wrapped_by_hand(part) for part in parts):
        return False
    if "__handoff_destination" in (tool.metadata or {}) or _is_graph(function):
        passk._note("unseen", tool.name, "it is an agent or a handoff, which passk leaves to run")
    elif not is_wrapped(tool._run):
        passk._note("unseen", tool.name, "its `_run` is not a plain method")
    else:
        passk._note("wrapped", tool.name, passk._takes_context(function))
        for key in ("func", "coroutine"):
            part = vars(tool).get(key)
            # A copy of a tool may have been renamed.
            if part and (original_of(part) is part or part._passk_layer != tool.name):
                vars(tool)[key] = for_the_app(part, tool.name, functools.partial(_adapt, tool))
        return True
    return False


def _is_graph(function: Any) -> bool:
    """Whether `as_tool` made the function from a graph."""
    if module_of(function) != "langchain_core.tools.convert.":
        return False
    runnable: Any = inspect.getclosurevars(function).nonlocals.get("runnable")
    while hasattr(runnable, "bound"):
        runnable = runnable.bound
    return any(kind.__name__ == "Pregel" for kind in type(runnable).__mro__)


def _arguments(tool: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
    if tool.args_schema is None and type(tool).__name__ == "Tool":
        return {"__arg1": args[0]}
    shown = tool.args
    given = {**dict(zip(shown, args)), **kwargs}
    fields = getattr(tool.tool_call_schema, "model_fields", None)
    if fields is not None:
        return {key: value for key, value in given.items() if key in fields}
    # A JSON schema may allow arguments that it does not name.
    injected = {"config", "run_manager", "callbacks", *getattr(tool, "_injected_args_keys", ())}
    return {key: value for key, value in given.items() if key in shown or key not in injected}


def patch_models(module: Any) -> bool:
    def see_hosted(model: Any, /, **options: Any) -> None:
        for tool in options.get("tools") or ():
            if isinstance(tool, Mapping) and tool.get("type", "function") not in ("function", "custom"):
                name = tool.get("name") or tool["type"]
                if name not in passk._known["wrapped"]:
                    passk._note("unseen", name, HOSTED)

    after(module.BaseChatModel, "bind", see_hosted)
    return True
