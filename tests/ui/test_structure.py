"""The UI is made of Textual's parts, and its files import each other one way."""

import ast
import inspect
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import grimp
from textual.app import App
from textual.css.stylesheet import Stylesheet
from textual.dom import DOMNode
from textual.screen import Screen
from textual.widgets import Button, Input, OptionList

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


def test_no_other_file_uses_a_private_name_of_textuals():
    things = (App(), Screen(), Button(), Input, OptionList(), Stylesheet())
    theirs = {name for thing in things for name in dir(thing) if name[0] == "_" != name[1]}
    uses = set()
    for path in Path(brick_tui.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if "from textual" not in source or path.name == "textual_private.py":
            continue
        nodes = list(ast.walk(ast.parse(source)))
        ours = {node.name for node in nodes if isinstance(node, ast.FunctionDef)} | {
            node.attr
            for node in nodes
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        }
        for node in nodes:
            if isinstance(node, ast.ImportFrom) and node.module.startswith("textual"):
                uses |= {(path.name, node.module)} if "._" in node.module else set()
            elif isinstance(node, ast.Attribute) and node.attr in theirs:
                is_own = node.attr in ours and getattr(node.value, "id", "") == "self"
                uses |= set() if is_own else {(path.name, node.attr)}
    assert not uses
