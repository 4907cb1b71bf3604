"""Runs the Python handlers of one folder, one call at a time. The messages are those of handler.ts."""

# ruff: noqa: BLE001 (whatever user code raises is reported)
from __future__ import annotations

import sys

if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit(f"passk: handlers need Python 3.9 or later, and {sys.executable} is older")

# heapq's C code writes to a list without calling its methods, so the World would miss the write.
sys.modules["_heapq"] = None  # type: ignore[assignment]
sys.modules.pop("heapq", None)

import asyncio
import importlib
import importlib.util
import inspect
import json
import os
import threading
from pathlib import Path
from types import ModuleType
from typing import Any, Callable

from passk_errors import is_bug, stack_of
from passk_world import Draft, apply_patch, as_json

Message = dict[str, Any]


class Host:
    def __init__(self, marker: str, package: str) -> None:
        self.marker = marker
        self.package = package
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "wb")
        # Nothing that a handler or its child reads or prints can touch the messages.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self.sending = threading.Lock()
        self.loop = asyncio.new_event_loop()
        asyncio.set_event_loop(self.loop)
        self.queue: asyncio.Queue[Message] = asyncio.Queue()
        self.modules: dict[str, ModuleType] = {}
        self.worlds: dict[int, Any] = {}

    def serve(self) -> None:
        self.loop.set_exception_handler(lambda _, event: self.uncaught(event.get("exception")))
        threading.excepthook = lambda event: self.uncaught(event.exc_value)
        threading.Thread(target=self.read, daemon=True).start()
        while True:
            # The loop stops for each request, so that a sync handler can start its own.
            request = self.loop.run_until_complete(self.queue.get())
            self.send(self.load(request) if request["type"] == "load" else self.call(request))

    def read(self) -> None:
        for line in self.requests:
            request = json.loads(line)
            # Through the loop, so that there is no answer while user code blocks it.
            if request["type"] == "ping":
                self.loop.call_soon_threadsafe(self.send, {"type": "pong"})
            else:
                self.loop.call_soon_threadsafe(self.queue.put_nowait, request)
        os._exit(0)

    def send(self, reply: Message) -> None:
        with self.sending:
            self.replies.write(f"{self.marker}{json.dumps(reply)}\n".encode())
            self.replies.flush()

    def uncaught(self, error: BaseException | None) -> None:
        if error is not None and not isinstance(error, SystemExit):
            self.send({"type": "uncaught", "message": describe(error)})

    def load(self, request: Message) -> Message:
        file, name = request["handler"]["file"], request["handler"]["name"]
        shown = f"`{request['shownAs']}`"
        try:
            module = self.modules[file] = self.modules.get(file) or import_file(Path(file), self.package)
        except Exception as error:
            where = f" (with {sys.executable})" if isinstance(error, ImportError) else ""
            return broken(f"cannot import {shown}: {describe(error)}{where}", error)
        if callable(getattr(module, name, None)):
            return {"type": "loaded"}
        names = ", ".join(key for key, item in vars(module).items() if inspect.isfunction(item))
        return {"type": "broken", "message": f"{shown} has no function `{name}`; it has: {names}"}

    def call(self, request: Message) -> Message:
        slot = request["slot"]
        if "patch" in request:
            self.worlds[slot] = apply_patch(self.worlds.get(slot), request["patch"])
        handler: Callable[..., Any] = getattr(
            self.modules[request["handler"]["file"]], request["handler"]["name"]
        )
        asyncio.set_event_loop(self.loop)
        with Draft(self.worlds[slot]) as draft:
            try:
                value = handler(request["args"], draft.world)
                if inspect.isawaitable(value):
                    value = self.loop.run_until_complete(value)
            except (Exception, asyncio.CancelledError) as error:
                if is_bug(error):
                    return broken(describe(error), error)
                return {"type": "threw", "message": str(error) or type(error).__name__}
            try:
                reply, patch = {"type": "returned", "value": as_json(value)}, draft.patch()
            except Exception as error:
                return {"type": "broken", "message": f"its reply or the World is not JSON: {error}"}
            return {**reply, "patch": patch} if patch else reply


def import_file(file: Path, package: str) -> ModuleType:
    if package:
        importlib.import_module(package)
    name = package if file.stem == "__init__" and package else ".".join(filter(None, [package, file.stem]))
    known = sys.modules.get(name)
    if known and Path(getattr(known, "__file__", None) or "").resolve() == file.resolve():
        return known
    # A file such as `select.py` must not replace the module that has its name.
    spec = importlib.util.spec_from_file_location(f"{name}_handlers" if known else name, file)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[spec.name]
        raise
    return module


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def broken(message: str, error: BaseException) -> Message:
    return {"type": "broken", "message": message, "stack": stack_of(error)}


def main() -> None:
    marker, package, root, *others = sys.argv[1:]
    del sys.argv[1:]
    sys.path[0] = root
    sys.path.extend(others)
    try:
        Host(marker, package).serve()
    except SystemExit as error:
        # At once: Python would first wait for the handler's threads.
        os._exit(error.code if isinstance(error.code, int) else int(error.code is not None))


if __name__ == "__main__":
    main()
