"""The UI is made of Textual's parts, and its files import each other one way."""

import ast
import inspect
from graphlib import TopologicalSorter
from importlib import import_module
from pkgutil import walk_packages

import grimp
from textual.dom import DOMNode

import brick_tui


def attributes_set(kind):
    nodes = ast.walk(ast.parse(inspect.getsource(kind)))
    return {
        node.attr
        for node in nodes
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and getattr(node.value, "id", "") == "self"
    }


def test_no_widget_takes_one_of_textuals_private_names_by_accident():
    modules = [
        import_module(found.name)
        for found in walk_packages(brick_tui.__path__, "brick_tui.")
        if ".ui." in found.name or ".screens" in found.name
    ]
    ours = {
        kind
        for module in modules
        for kind in vars(module).values()
        if inspect.isclass(kind)
        and issubclass(kind, DOMNode)
        and kind.__module__ == module.__name__
    }
    bases = {
        base for kind in ours for base in kind.__mro__ if base.__module__.startswith("textual")
    }
    names = {base: attributes_set(base) | set(vars(base)) for base in bases}
    clashes = {
        f"{kind.__name__}.{name}"
        for kind in ours
        for name in attributes_set(kind)
        if name.startswith("_") and any(name in names.get(base, ()) for base in kind.__mro__)
    }
    assert len(ours) > 20
    assert not clashes


def test_no_files_import_each_other_in_a_circle():
    graph = grimp.build_graph("brick_tui", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 300  # a circle raises
