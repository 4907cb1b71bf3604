"""OpenAI Agents: `function_tool`, and a `FunctionTool` with a handler of the project's."""

from __future__ import annotations

import functools
import inspect
import json
from contextlib import suppress
from typing import Any

import passk

from .shared import HOSTED, OTHER_MCP, Framework, after, is_own_mcp, is_wrapped, module_of

FRAMEWORK = Framework("OpenAI Agents", "openai-agents", (0, 7), 1)
_LOCAL = ("ApplyPatchTool", "ComputerTool", "CustomTool", "LocalShellTool", "ShellTool")


def patch_tools(module: Any) -> bool:
    if module_of(getattr(module, "FunctionTool", None)) != "agents.tool.":
        return False
    original = module.function_tool

    @functools.wraps(original)
    def function_tool(func: Any = None, **options: Any) -> Any:
        if func is None:
            return functools.partial(function_tool, **options)
        # Made from the real function first, so that the framework names it, or refuses it, as ever.
        tool = original(func, **options)
        if module_of(func) == "agents.agent.":
            # Older versions make an agent's `as_tool` this way.
            tool._is_agent_tool = True
        elif not is_wrapped(func):
            real, tool = tool, original(_wrap(func, tool.name), **options)
            tool.description, tool.params_json_schema = real.description, real.params_json_schema
        _mark(tool)
        return tool

    module.function_tool = function_tool
    after(module.FunctionTool, "__post_init__", _wrap_handler)
    if invoker := getattr(module, "_FailureHandlingFunctionToolInvoker", None):
        _keep_input(invoker)
    return True


def _keep_input(invoker: Any) -> None:
    """A function gets the arguments only after its validators have changed them."""
    original = invoker.__call__

    @functools.wraps(original)
    async def patched(self: Any, ctx: Any, input: str) -> Any:
        sent = None
        with suppress(TypeError, ValueError):
            sent = json.loads(input or "{}")
        with passk._as_sent(getattr(ctx, "tool_name", ""), sent):
            return await original(self, ctx, input)

    invoker.__call__ = patched


def _wrap(function: Any, name: str) -> Any:
    if inspect.isroutine(function):
        return passk._wrap(function, name, ())
    if inspect.isclass(function):
        passk._note("unseen", name, "it is a class, not a function")
        return function
    wrapped = passk._wrap(function.__call__, name, ())
    wrapped.__name__ = name
    return wrapped


def _mark(tool: Any) -> None:
    tool._passk_name = tool.name


def _is_agent(tool: Any) -> bool:
    return bool(getattr(tool, "_is_agent_tool", False))


def _wrap_handler(tool: Any) -> None:
    handler = tool.on_invoke_tool
    if module_of(handler).startswith("agents.") or _is_agent(tool):
        return
    if is_wrapped(handler) and not hasattr(handler, "_passk_handler"):
        return
    passk._note("wrapped", tool.name, True)
    _mark(tool)
    if is_wrapped(handler):
        return

    async def invoke(context: Any, text: str) -> Any:
        return await handler(context, text)

    def describe(context: Any, text: str) -> passk._Call:
        name = getattr(context, "tool_name", tool.name)
        return passk._Call(name, json.loads(text or "{}"), passk._as_result_of(handler))

    tool.on_invoke_tool = passk._route(invoke, describe)
    tool.on_invoke_tool._passk_handler = True


def patch_agents(module: Any) -> bool:
    if module_of(getattr(module, "AgentBase", None)) != "agents.agent.":
        return False
    original = module.AgentBase.get_all_tools

    @functools.wraps(original)
    async def get_all_tools(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        tools = await original(self, *args, **kwargs)
        for tool in tools:
            _check(tool, self)
        return tools

    module.AgentBase.get_all_tools = get_all_tools
    return True


def _check(tool: Any, agent: Any) -> None:
    """Looks at a tool as the model is about to get it."""
    if not hasattr(tool, "params_json_schema"):
        is_local = any(kind.__name__ in _LOCAL for kind in type(tool).__mro__)
        passk._note("unseen", tool.name, "it is not a function tool" if is_local else HOSTED)
        return
    # A handler may have been assigned since the tool was made.
    _wrap_handler(tool)
    server_name = getattr(getattr(tool, "_tool_origin", None), "mcp_server_name", None)
    made_as = getattr(tool, "_passk_name", None)
    if _is_agent(tool):
        passk._note("unseen", tool.name, "it is an agent, which passk leaves to run")
    elif made_as is None and (server_name or agent.mcp_servers):
        named = [server for server in agent.mcp_servers if server.name == server_name] or agent.mcp_servers
        if not (named and all(is_own_mcp(getattr(server, "params", None)) for server in named)):
            passk._note("unseen", tool.name, OTHER_MCP)
    elif made_as != tool.name and tool.name not in passk._known["wrapped"]:
        passk._note("unseen", tool.name, "it was renamed, or the framework made it")
