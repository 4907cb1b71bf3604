"""Patches each framework as it is imported. Until then nothing is loaded, so other programs start as fast."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_CLIENT = os.path.join(os.path.dirname(os.path.dirname(os.path.dirname(__file__))), "passk.py")
# A framework's module, and the file and function that patch it before anything else can use it.
_PATCHES = {
    "agents.tool": ("openai_agents", "patch_tools"),
    "agents.agent": ("openai_agents", "patch_agents"),
    "langchain_core.tools.base": ("langchain", "patch_tools"),
    "langchain_core.language_models.chat_models": ("langchain", "patch_models"),
    "pydantic_ai": ("pydantic_ai", "patch"),
}


class _Loader:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        _patch(module)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name == "passk":
            # The script's folder comes before PYTHONPATH, and may hold an older copy.
            return importlib.util.spec_from_file_location(name, _CLIENT)
        if name not in _PATCHES:
            return None
        # Only later finders, since an earlier one may be asking this one.
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec and spec.loader:
                spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
                return spec
        return None


def _patch(module: ModuleType) -> None:
    from .shared import apply

    file, function = _PATCHES[module.__name__]
    adapter = importlib.import_module(f"{__name__}.{file}")
    apply(adapter.FRAMEWORK, getattr(adapter, function), module)


def install() -> None:
    if "PASSK_INTERCEPT_NOTES" not in os.environ:
        import tempfile

        notes = os.path.join(tempfile.gettempdir(), f"passk-{os.urandom(12).hex()}")
        os.environ["PASSK_INTERCEPT_NOTES"] = f"{os.getpid()} {notes}"
    sys.meta_path.insert(0, _Finder())
    # A .pth file runs before this one, and may have imported a framework.
    for name in _PATCHES:
        if name in sys.modules:
            _patch(sys.modules[name])
