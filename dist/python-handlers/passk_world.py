"""The World that a handler gets: dicts and lists that note each write, so that none is copied or searched."""

from __future__ import annotations

import dataclasses
import datetime
import decimal
import enum
import json
import math
import re
import uuid
from collections.abc import Iterable
from contextvars import ContextVar
from typing import Any, Callable, Union

MAX_DEPTH = 100
_LAST_PLACE = 2**32 - 1

# See core/world/patch.ts.
Patch = dict[str, Any]


class WorldDict(dict[str, Any]):
    __slots__ = ("_parent",)
    _parent: Node | None

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        """A copy is a plain dict."""
        return dict, (dict(self),)


class WorldList(list[Any]):
    __slots__ = ("_parent",)
    _parent: Node | None

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return list, (list(self),)


Node = Union[WorldDict, WorldList]
NODES = (WorldDict, WorldList)


class Draft:
    """One call's writes. They are made in place, and undone when it ends."""

    current: Draft | None = None

    def __init__(self, world: Node) -> None:
        self.world = world
        # By id: each node that was written to or holds one that was, and what it held before.
        self.before: dict[int, tuple[Node, Any]] = {}

    def __enter__(self) -> Draft:  # noqa: PYI034 (`Self` needs 3.11)
        Draft.current = self
        _started_by.set(self)
        return self

    def __exit__(self, *error: object) -> None:
        Draft.current = None
        for node, content in self.before.values():
            _fill(node, content)

    def patch(self) -> Patch | None:
        return self._change(self.world, self.world, MAX_DEPTH)

    def _change(self, old: Any, new: Any, room: int) -> Patch | None:
        if new is old and id(old) not in self.before:
            return None
        _check_depth(room)
        content = self.before[id(old)][1] if id(old) in self.before else old
        if isinstance(old, dict) and isinstance(new, dict):
            return self._fields(content, {_key(key): item for key, item in new.items()}, room - 1)
        if isinstance(old, list) and isinstance(new, list):
            return self._items(content, new, room - 1)
        value = as_json(new, room)
        return None if type(value) is type(old) and value == old else {"value": value}

    def _fields(self, old: dict[str, Any], new: dict[str, Any], room: int) -> Patch | None:
        changes = [(key, self._change(old.get(key, _MISSING), item, room)) for key, item in new.items()]
        patch: Patch = {
            "fields": [change for change in changes if change[1]],
            "removed": [key for key in old if key not in new],
        }
        if [key for key in {**old, **new} if key in new] != list(new):
            patch["keys"] = list(new)
        return patch if any(patch.values()) else None

    def _items(self, old: list[Any], new: list[Any], room: int) -> Patch | None:
        places = {id(item): i for i, item in enumerate(old) if isinstance(item, NODES)}
        items: list[Patch] = [{"from": 0, "count": 0}]
        for i, item in enumerate(new):
            source = places.get(id(item), i)
            change = self._change(old[source] if source < len(old) else _MISSING, item, room)
            last = items[-1]
            if change:
                items.append({"from": source, "patch": change})
            elif "count" in last and last["from"] + last["count"] == source:
                last["count"] += 1
            else:
                items.append({"from": source, "count": 1})
        return None if items == [{"from": 0, "count": len(old)}] else {"items": items}


_MISSING = object()
# A task keeps the draft of the call that started it, so it cannot write to a later call's World.
_started_by: ContextVar[Draft | None] = ContextVar("draft", default=None)


def _note_write(node: Node) -> None:
    # One that the handler made itself, as `type(world)()` does, is no part of a World.
    if not hasattr(node, "_parent"):
        return
    path = [node]
    while (parent := path[-1]._parent) is not None:
        path.append(parent)
    draft = Draft.current
    if draft is None or path[-1] is not draft.world or _started_by.get() not in (None, draft):
        raise TypeError("this part of the World belongs to a call that has ended")
    for part in path:
        if id(part) not in draft.before:
            draft.before.setdefault(id(part), (part, part.copy()))


def _noting(write: Callable[..., Any]) -> Callable[..., Any]:
    def method(node: Node, /, *args: Any, **named: Any) -> Any:
        _note_write(node)
        return write(node, *args, **named)

    return method


for _kind, _writes in (
    (WorldDict, "__setitem__ __delitem__ __ior__ clear pop popitem setdefault update"),
    (
        WorldList,
        "__setitem__ __delitem__ __iadd__ __imul__ append clear extend insert pop remove reverse sort",
    ),
):
    for _name in _writes.split():
        setattr(_kind, _name, _noting(getattr(_kind, _name)))


def apply_patch(old: Any, patch: Patch) -> Any:
    """Changes `old` in place where it can."""
    if "value" in patch:
        return _tracked(patch["value"])
    if "items" in patch:
        _fill(old, _patched_items(old, patch["items"]))
        return old
    fields = {**old, **{key: apply_patch(old.get(key), change) for key, change in patch["fields"]}}
    for key in patch.get("removed", ()):
        del fields[key]
    keys = patch.get("keys") or (fields if fields.keys() == old.keys() else sorted(fields, key=_place))
    _fill(old, {key: fields[key] for key in keys})
    return old


def _place(key: str) -> int:
    """JavaScript puts keys such as "7" first. Without that, their order would depend on earlier trials."""
    return min(int(key), _LAST_PLACE) if re.fullmatch("0|[1-9][0-9]{0,9}", key) else _LAST_PLACE


def _patched_items(old: list[Any], items: list[Patch]) -> list[Any]:
    used: set[int] = set()
    sources: list[tuple[Any, Patch | None]] = []
    for item in items:
        change = item.get("patch")
        if change and "value" in change:
            sources.append((None, change))
            continue
        for i in range(item["from"], item["from"] + item.get("count", 1)):
            # An item that is used twice is copied, or a write to one would show in both.
            sources.append((_tracked(old[i]) if i in used else old[i], change))
            used.add(i)
    return [apply_patch(source, change) if change else source for source, change in sources]


def _tracked(value: Any) -> Any:
    node: Node
    if isinstance(value, dict):
        node = WorldDict({key: _tracked(item) for key, item in value.items()})
    elif isinstance(value, list):
        node = WorldList([_tracked(item) for item in value])
    else:
        return value
    node._parent = None
    _set_parent(node, node)
    return node


def _fill(node: Node, content: Any) -> None:
    _set_parent(node, None)
    if isinstance(node, dict):
        dict.clear(node)
        dict.update(node, content)
    else:
        list.__setitem__(node, slice(None), content)
    _set_parent(node, node)


def _set_parent(node: Node, parent: Node | None) -> None:
    children: Iterable[Any] = node.values() if isinstance(node, dict) else node
    for child in children:
        # A handler may have put here a node whose place is elsewhere, and which keeps that place.
        if isinstance(child, NODES) and (parent is not None or getattr(child, "_parent", None) is node):
            child._parent = parent


def as_json(value: Any, room: int = MAX_DEPTH) -> Any:
    """Copies a value as JSON would hold it."""
    _check_depth(room)
    if isinstance(value, enum.Enum):
        return as_json(value.value, room)
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, decimal.Decimal) and value.is_finite() and value == int(value):
        return int(value)
    if isinstance(value, (float, decimal.Decimal)):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, dict):
        return {_key(key): as_json(item, room - 1) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [as_json(item, room - 1) for item in value]
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    if isinstance(value, uuid.UUID):
        return str(value)
    if dataclasses.is_dataclass(value):
        return as_json({field.name: getattr(value, field.name) for field in dataclasses.fields(value)}, room)
    if hasattr(value, "model_dump"):
        return as_json(value.model_dump(mode="json"), room)
    raise TypeError(f"it holds a {type(value).__name__}")


def _key(key: object) -> str:
    plain = key if isinstance(key, str) else as_json(key)
    return plain if isinstance(plain, str) else json.dumps(plain)


def _check_depth(room: int) -> None:
    if room < 0:
        raise ValueError("it nests too deeply, or contains itself")
