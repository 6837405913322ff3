"""What several test modules need belongs in a module of its own, or in a conftest's fixture."""

import ast
from pathlib import Path


def imported(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_no_test_module_is_imported():
    found = [
        (path.name, name)
        for path in Path(__file__).parent.rglob("*.py")
        for name in imported(path.read_bytes())
        if ".test_" in name or ".conftest" in name
    ]
    assert found == []
