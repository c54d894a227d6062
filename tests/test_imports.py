"""import-linter holds the layers. This holds the files within them."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

APP = Path(__file__).parents[1] / "app"


def module_name(path):
    return ".".join(path.relative_to(APP).with_suffix("").parts).removesuffix(".__init__")


def imports(path, modules):
    """Those inside functions and for type checking too."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in modules else node.module


def test_no_files_import_each_other_in_a_circle():
    paths = {module_name(path): path for path in APP.rglob("*.py")}
    graph = {name: paths.keys() & set(imports(path, paths)) for name, path in paths.items()}
    assert "drillbook.store.runner" in graph["drillbook.store.sqlite"]
    TopologicalSorter(graph).prepare()  # its CycleError lists the circle
