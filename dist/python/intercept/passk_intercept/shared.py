"""What the frameworks' files have in common."""

from __future__ import annotations

import dataclasses
import functools
import inspect
import weakref
from collections.abc import Callable, Mapping
from importlib import metadata
from types import ModuleType
from typing import Any

import passk

HOSTED = "the model's provider runs it"
OTHER_MCP = "it is on another MCP server"


_originals: weakref.WeakKeyDictionary[Any, Any] = weakref.WeakKeyDictionary()


@dataclasses.dataclass(frozen=True)
class Framework:
    name: str
    package: str
    lowest: tuple[int, ...]
    below: int


def apply(framework: Framework, patch: Callable[[Any], bool], module: ModuleType) -> None:
    """`patch` gives False for a module of the project's that only has the name of the framework's."""
    try:
        version = metadata.version(framework.package)
    except metadata.PackageNotFoundError:
        return
    try:
        if not patch(module):
            return
        numbers = tuple(int(part) for part in version.split(".")[:2])
        if framework.lowest <= numbers < (framework.below,):
            passk._note("frameworks", framework.name)
            return
        why = f"it needs {'.'.join(map(str, framework.lowest))} or later, below {framework.below}"
    except (AttributeError, ImportError, KeyError, ValueError) as error:
        why = str(error)
    problem = f"`intercept` does not support {framework.package} {version}: {why}. {passk._BY_HAND}"
    passk._note("problems", problem)
    # Before a turn, the client refuses to start one. Within one, only this keeps real tools from running.
    if passk._open or passk._notes()[1]:
        raise passk._SetupError(problem)


def after(owner: Any, method: str, then: Callable[..., object]) -> None:
    """Calls `then` with the method's arguments, each time that the method has run."""
    original = getattr(owner, method)

    @functools.wraps(original)
    def patched(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        result = original(self, *args, **kwargs)
        then(self, *args, **kwargs)
        return result

    setattr(owner, method, patched)


def is_wrapped(function: object) -> bool:
    if isinstance(function, functools.partial):
        return is_wrapped(function.func)
    return getattr(function, "__passk__", False) is True


def is_wrapped_by_hand(function: object) -> bool:
    return is_wrapped(function) and not hasattr(function, "_passk_layer")


def original_of(function: Any) -> Any:
    """Undoes `for_the_app`, since a tool that is made from another's function has a name of its own."""
    return _originals.get(function, function) if inspect.isfunction(function) else function


def for_the_app(function: Any, name: str, adapt: Callable[[passk._Call], passk._Call]) -> Any:
    """A tool's function as the app and other tools get it, so that their calls go to passk too."""
    function = original_of(function)
    if is_wrapped_by_hand(function) or not (inspect.isfunction(function) or inspect.ismethod(function)):
        return function
    wrapped: Any = passk._wrap(function, name, (), adapt)
    wrapped._passk_layer = name
    _originals[wrapped] = function
    return wrapped


def module_of(function: object) -> str:
    return f"{getattr(function, '__module__', '')}."


def is_own_mcp(server: Any) -> bool:
    """Whether an MCP client's settings, with a `url` or `args`, lead to passk."""
    turn = passk._context.get() or passk._latest
    settings = server if isinstance(server, Mapping) else getattr(server, "__dict__", {})
    if not turn:
        return False
    # The gateway's own host and port, since a reused process has an address that differs from its turn's.
    gateway = turn.mcp_url.partition("/trials/")[0] + "/"
    return any(str(part).startswith(gateway) for part in (settings.get("url"), *(settings.get("args") or ())))
