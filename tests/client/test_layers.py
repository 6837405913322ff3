"""The client imports downwards only, and in no circle.

Biome and dependency-cruiser see neither `loadModule` nor, under TypeScript 7, JSDoc's imports.
"""

import re
from graphlib import TopologicalSorter

import pytest

from tests.client.sources import WEB, read
from wordrace.modes.registry import MODES

# Lowest first, as in docs/developers/client.md. Those in one layer do not import each other.
LAYERS = [
    ["shell"],
    ["room"],
    ["modes/interface.js"],
    ["modes/questions"],
    [f"modes/{mode}" for mode in MODES],
    ["modes/registry.js"],
    ["network", "tags", "listening", "homework/dates.js"],
    ["race"],
    ["stage", "recovery", "certificates", "worksheet", "ghosts"],
    ["saved-setups", "saved-groups", "homework/set"],
    ["player", "spectator", "decks", "reports", "learners", "groups"],
    ["classes", "homework", "term"],
    ["classroom", "setup", "home", "desk", "library", "today"],
    ["join"],
    ["events"],
    ["main.js"],
]
HEIGHTS = {part: height for height, layer in enumerate(LAYERS) for part in layer}


def imports(module, code):
    """What a module names in an import, in a JSDoc type, or to load on demand."""
    beside = re.findall(r'(?:\bfrom |\bimport[ (])"(\..+?)"', code)
    files = re.findall(r'\bloadModule\("(.+?)"', code)
    features = re.findall(r'\bloadFeature\("(.+?)"', code)
    return {
        *((module.parent / name).resolve() for name in beside),
        *(WEB / name for name in files),
        *(WEB / name / "index.js" for name in features),
    }


def part_of(module):
    return max((part for part in HEIGHTS if module.is_relative_to(WEB / part)), key=len)


def may_import(importer, imported):
    own, other = part_of(importer), part_of(imported)
    return own == other or HEIGHTS[other] < HEIGHTS[own]


GRAPH = {module: imports(module, read(module)) for module in WEB.rglob("*.js")}


def test_every_import_is_of_a_file_in_the_same_part_or_a_lower_layer():
    wrong = [
        f"{module.relative_to(WEB)} imports {imported.relative_to(WEB)}"
        for module, all_imported in GRAPH.items()
        for imported in all_imported
        if not (imported.is_file() and may_import(module, imported))
    ]
    assert wrong == []


def test_no_modules_import_each_other_in_a_circle():
    TopologicalSorter(GRAPH).prepare()  # raises a CycleError that lists the circle


@pytest.mark.parametrize(
    "code",
    [
        'import {\n  view,\n} from "../player/index.js";',
        'import "../player/index.js";',
        'export { view } from "../player/index.js";',
        '/** @import { View } from "../player/index.js" */',
        '/** @type {import("../player/index.js").View} */',
        'loadModule("player/index.js")',
        'loadFeature("player")',
    ],
)
def test_an_upward_import_is_found_however_it_is_written(code):
    module = WEB / "room/room.js"
    [imported] = imports(module, code)
    assert not may_import(module, imported)
