"""Tells an error that a handler means from a bug in it."""

from __future__ import annotations

import dis
import os
import sys
import sysconfig
import traceback

_STANDARD = os.path.join(sysconfig.get_path("stdlib"), "")
_OURS = os.path.dirname(__file__)


def is_bug(error: BaseException) -> bool:
    """As a tool error, a bug would pass every check that nothing changed."""
    kind = type(error)
    if kind is Exception:
        return False
    # Python code refuses with these by custom, but `int("x")` raises one too.
    if kind in (ValueError, RuntimeError):
        return not _is_raised_by_user(error)
    if not isinstance(error, Exception) or (isinstance(error, OSError) and error.errno is not None):
        return True
    return _is_standard(getattr(sys.modules.get(kind.__module__), "__file__", None))


def stack_of(error: BaseException) -> str:
    """The user's last frames, the innermost first."""
    frames = [
        f"    at {frame.name} ({frame.filename}:{frame.lineno})"
        for frame in reversed(traceback.extract_tb(error.__traceback__))
        if not _is_standard(frame.filename) and os.path.dirname(frame.filename) != _OURS
    ]
    return "\n".join(frames[:3])


def _is_raised_by_user(error: BaseException) -> bool:
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if last is None:
        return False
    code = last.tb_frame.f_code
    return not _is_standard(code.co_filename) and dis.opname[code.co_code[last.tb_lasti]] == "RAISE_VARARGS"


def _is_standard(file: str | None) -> bool:
    if file is None or file.startswith("<frozen"):
        return True
    return file.startswith(_STANDARD) and "site-packages" not in file
