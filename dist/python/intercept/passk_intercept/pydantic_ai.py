"""Pydantic AI. Toolsets can rename a tool, so it is wrapped for each step, once its name is final."""

from __future__ import annotations

import functools
import importlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import passk

from .shared import (
    HOSTED,
    OTHER_MCP,
    Framework,
    after,
    for_the_app,
    is_own_mcp,
    is_wrapped,
    is_wrapped_by_hand,
    module_of,
    original_of,
)

FRAMEWORK = Framework("Pydantic AI", "pydantic-ai-slim", (2, 0), 3)
_final_names: set[str] = set()
# The name that the model last knew a function by, by the function and the name that it was made with.
_renamed: dict[tuple[int, str], str] = {}


def patch(module: Any) -> bool:
    manager = importlib.import_module("pydantic_ai.tool_manager").ToolManager
    for_run_step, call_tool = manager.for_run_step, module.FunctionToolset.call_tool

    @functools.wraps(for_run_step)
    async def patched_step(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        step = await for_run_step(self, *args, **kwargs)
        for name, tool in (step.tools or {}).items():
            _see(name, tool)
        return step

    @functools.wraps(call_tool)
    async def patched_call(self: Any, name: str, tool_args: Any, ctx: Any, tool: Any) -> Any:
        # For a toolset that lists its tools again as it calls one.
        _wrap_function(_called_as(ctx, name), tool)
        return await call_tool(self, name, tool_args, ctx, tool)

    manager.for_run_step = patched_step
    module.FunctionToolset.call_tool = patched_call
    _patch_tool(module.Tool)
    for owner in (module.Agent, module.FunctionToolset):
        for decorator in ("tool", "tool_plain"):
            setattr(owner, decorator, _giving_wrapped(getattr(owner, decorator)))
    after(importlib.import_module("pydantic_ai.models").Model, "prepare_request", _see_hosted)
    return True


def _patch_tool(kind: Any) -> None:
    original = kind.__init__

    @functools.wraps(original)
    def init(self: Any, function: Any, *args: Any, **kwargs: Any) -> None:
        original(self, original_of(function), *args, **kwargs)
        # So that the tools of an agent that has not run yet are known.
        if not is_wrapped_by_hand(self.function):
            passk._note("wrapped", self.name, self.takes_ctx)
        self.function = _for_the_app(self.function, self.name)

    kind.__init__ = init


def _giving_wrapped(decorator: Any) -> Any:
    """A decorator gives back the function, which the app can then call by its name."""

    @functools.wraps(decorator)
    def patched(self: Any, func: Any = None, /, **options: Any) -> Any:
        if func is None:
            return functools.partial(patched, self, **options)
        return _for_the_app(decorator(self, func, **options), options.get("name") or func.__name__)

    return patched


def _for_the_app(function: Any, name: str) -> Any:
    def adapt(call: passk._Call) -> passk._Call:
        call.name, call.open = _renamed.get((id(original_of(function)), name), name), _open
        return call

    return for_the_app(function, name, adapt)


def _open(result: Any) -> tuple[Any, Callable[[Any], Any]] | None:
    if not passk._is_a(result, "ToolReturn"):
        return None

    def replace(content: Any) -> Any:
        result.return_value = content
        return result

    return result.return_value, replace


def _call(name: str, validated: Any, context: Any, convert: Callable[[Any], Any]) -> passk._Call:
    """With the arguments as the model sent them, where its latest message has them."""
    args = validated
    latest = next((each for each in reversed(context.messages) if each.kind == "response"), None)
    for part in getattr(latest, "tool_calls", ()):
        if (part.tool_call_id, part.tool_name) == (context.tool_call_id, name):
            with suppress(ValueError, AssertionError):
                args = part.args_as_dict()
    call = passk._Call(name, args, convert)
    call.open = _open
    return call


def _see_hosted(model: Any, model_settings: Any, model_request_parameters: Any) -> None:
    for tool in getattr(model_request_parameters, "native_tools", ()):
        passk._note("unseen", tool.kind, HOSTED)


def _called_as(context: Any, name: str) -> str:
    return getattr(context, "_dispatched_tool_name", None) or name


def _see(name: str, tool: Any) -> None:
    while hasattr(tool, "source_tool"):
        tool = tool.source_tool
    toolset = tool.toolset
    while hasattr(toolset, "wrapped"):
        toolset = toolset.wrapped
    if hasattr(tool, "call_func"):
        _wrap_function(name, tool)
    elif any(kind.__name__ == "MCPToolset" for kind in type(toolset).__mro__):
        if not is_own_mcp(getattr(toolset.client, "transport", None)):
            passk._note("unseen", name, OTHER_MCP)
    elif tool.tool_def.kind == "external":
        passk._note("left_to_app", name, "it runs outside the agent")
    elif not module_of(type(toolset)).startswith("pydantic_ai."):
        _wrap_toolset(name, toolset)
    elif tool.tool_def.kind != "output":
        passk._note("unseen", name, "it is the framework's own")


def _wrap_function(name: str, tool: Any) -> None:
    call = tool.call_func
    schema = getattr(call, "__self__", None)
    function = getattr(schema, "function", call)
    if is_wrapped(call) or is_wrapped_by_hand(function):
        return
    passk._note("wrapped", name, getattr(schema, "takes_ctx", False))
    with passk._lock:
        # No call comes under the name that a renamed tool was made with, so a check of it would prove nothing.
        _final_names.add(name)
        made_as = str(getattr(tool, "original_name", None) or getattr(schema, "name", name))
        _renamed[id(original_of(function)), made_as] = name
        if made_as not in _final_names:
            passk._known["wrapped"].pop(made_as, None)

    def describe(args: dict[str, Any], context: Any) -> passk._Call:
        # The model gives the fields of a lone object parameter as the arguments.
        lone = getattr(schema, "single_arg_name", None)
        return _call(name, passk._plain(args[lone]) if lone else args, context, passk._as_result_of(function))

    tool.call_func = passk._route(call, describe)


def _wrap_toolset(name: str, toolset: Any) -> None:
    passk._note("wrapped", name, True)
    if is_wrapped(toolset.call_tool):
        return

    def describe(name: str, tool_args: dict[str, Any], ctx: Any, tool: Any) -> passk._Call:
        return _call(_called_as(ctx, name), tool_args, ctx, lambda value: value)

    vars(toolset)["call_tool"] = passk._route(toolset.call_tool, describe)
