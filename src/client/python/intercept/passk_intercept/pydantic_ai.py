"""Pydantic AI. Toolsets can rename a tool, so it is wrapped for each step, once its name is final."""

from __future__ import annotations

import functools
import importlib
from typing import Any

import passk

from .shared import HOSTED, OTHER_MCP, Framework, after, is_own_mcp, is_wrapped, module_of

FRAMEWORK = Framework("Pydantic AI", "pydantic-ai-slim", (2, 0), 3)
_final_names: set[str] = set()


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
    # So that the tools of an agent that has not run yet are known.
    after(module.Tool, "__init__", _see_made)
    after(importlib.import_module("pydantic_ai.models").Model, "prepare_request", _see_hosted)
    return True


def _see_made(tool: Any, /, *args: Any, **kwargs: Any) -> None:
    if not is_wrapped(tool.function):
        passk._note("wrapped", tool.name, tool.takes_ctx)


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
        passk._note("unseen", name, "it runs outside the agent")
    elif not module_of(type(toolset)).startswith("pydantic_ai."):
        _wrap_toolset(name, toolset)
    elif tool.tool_def.kind != "output":
        passk._note("unseen", name, "it is the framework's own")


def _wrap_function(name: str, tool: Any) -> None:
    call = tool.call_func
    schema = getattr(call, "__self__", None)
    function = getattr(schema, "function", call)
    if is_wrapped(function):
        return
    passk._note("wrapped", name, getattr(schema, "takes_ctx", False))
    with passk._lock:
        # No call comes under the name that a renamed tool was made with, so a check of it would prove nothing.
        _final_names.add(name)
        made_as = str(getattr(tool, "original_name", None) or getattr(schema, "name", name))
        if made_as not in _final_names:
            passk._known["wrapped"].pop(made_as, None)

    def describe(args: dict[str, Any], context: Any) -> passk._Call:
        # The model gives the fields of a lone object parameter as the arguments.
        lone = getattr(schema, "single_arg_name", None)
        return passk._Call(name, passk._plain(args[lone]) if lone else args, passk._as_result_of(function))

    tool.call_func = passk._route(call, describe)


def _wrap_toolset(name: str, toolset: Any) -> None:
    passk._note("wrapped", name, True)
    if is_wrapped(toolset.call_tool):
        return

    def describe(name: str, tool_args: dict[str, Any], ctx: Any, tool: Any) -> passk._Call:
        return passk._Call(_called_as(ctx, name), tool_args, lambda value: value)

    vars(toolset)["call_tool"] = passk._route(toolset.call_tool, describe)
