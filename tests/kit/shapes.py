"""The shape of some JSON as lines of text, so that a change to it cannot go unnoticed."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from msgspec import inspect

REQUIRED = "required"

Description = dict[str, set[str]]
"""For each path into the JSON: what may be there, and `REQUIRED` if it has no default."""


def shape_of(kinds: Mapping[str, object]) -> Description:
    found: Description = {}
    for name, kind in kinds.items():
        for path, what in _walk(name, inspect.type_info(kind)):
            found.setdefault(path, set()).add(what)
    return found


def read(file: Path) -> Description:
    return {path: set(what) for path, *what in map(str.split, file.read_text("utf-8").splitlines())}


def write(file: Path, shape: Description) -> None:
    lines = [f"{path} {' '.join(sorted(shape[path]))}\n" for path in sorted(shape)]
    file.write_text("".join(lines), "utf-8", newline="\n")


def breaking_changes(old: Description, new: Description) -> list[str]:
    """The paths at which JSON of the `old` shape could be lost or refused."""
    narrowed = [path for path in old if not old[path] - {REQUIRED} <= new.get(path, set())]
    demanded = [
        path
        for path in new
        if REQUIRED in new[path] - old.get(path, set()) and path.rpartition(".")[0] in old
    ]
    return narrowed + demanded


def _walk(path: str, info: inspect.Type) -> Iterator[tuple[str, str]]:
    match info:
        case inspect.UnionType():
            for option in info.types:
                yield from _walk(path, option)
        case inspect.LiteralType():
            yield from ((path, repr(value)) for value in info.values)
        case inspect.DataclassType() | inspect.StructType():
            yield path, "object"
            for field in info.fields:
                yield from _walk(f"{path}.{field.name}", field.type)
                if field.required:
                    yield f"{path}.{field.name}", REQUIRED
        case inspect.CollectionType():
            yield path, "list"
            yield from _walk(f"{path}.*", info.item_type)
        case inspect.TupleType():
            yield path, f"list-of-{len(info.item_types)}"
            for index, item in enumerate(info.item_types):
                yield from _walk(f"{path}.{index}", item)
        case inspect.DictType():
            yield path, "map"
            yield from _walk(f"{path}.*", info.value_type)
        case _:
            yield path, type(info).__name__.removesuffix("Type").lower()
