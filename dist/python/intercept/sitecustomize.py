"""Python runs this as it starts, since `intercept` puts this folder first on PYTHONPATH."""

import os
import sys


def _run_shadowed():  # type: () -> None
    from importlib.machinery import PathFinder
    from importlib.util import module_from_spec

    here = os.path.dirname(os.path.realpath(__file__))
    spec = PathFinder.find_spec(
        "sitecustomize", [path for path in sys.path if os.path.realpath(path) != here]
    )
    if spec and spec.loader:
        module = sys.modules["sitecustomize"] = module_from_spec(spec)
        spec.loader.exec_module(module)


# The agent may start any Python, so this file must parse in all of them.
if os.environ.get("PASSK_INTERCEPT") == "1" and sys.hexversion >= 0x03090000:
    import passk_intercept

    passk_intercept.install()
if sys.hexversion >= 0x03050000:
    _run_shadowed()
