"""Runs inside Pyodide, and writes /library.zip: the bytecode of all that the worker imports.

Stock Pyodide compiles its standard library from source at every start, which is most of its
start-up time. puzpy goes in /puzpy.zip, which the worker asks for when it meets a .puz file.
"""

import sys

# Python loads these by name while it runs, so no import statement gives them away.
LOADED_BY_NAME = [
    "traceback",
    "linecache",
    "warnings",
    *(
        f"encodings.{name}"
        for name in ("ascii", "cp437", "cp1252", "latin_1", "iso8859_15", "utf_8_sig")
    ),
    # Those of other languages' old files, and of their hunspell dictionaries.
    *(f"encodings.cp{number}" for number in (1250, 1251, 1253, 1254, 1255, 1257)),
    *(f"encodings.{name}" for name in ("iso8859_2", "iso8859_7", "iso8859_13", "koi8_r")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
]
# Parsing whole modules to find their imports would double the time that the page takes to build.
IMPORT_STATEMENT = r"(?m)^ *(from [\w.]+ import (?:\([^)]*\)|.*)|import [\w.]+(?=$| as |  #))"


def import_all(name: str, seen: set[str]) -> None:
    """Import a module and, if it is wordrack's, all that it might import later on."""
    import ast
    import importlib.util
    import re

    seen.add(name)
    module = importlib.import_module(name)
    if not name.startswith("wordrack"):
        return
    with open(str(module.__file__), encoding="utf-8") as file:
        statements = re.findall(IMPORT_STATEMENT, file.read())
    for node in ast.parse("\n".join(statements)).body:
        names = [each.name for each in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module:
            is_package = hasattr(importlib.import_module(node.module), "__path__")
            inside = (f"{node.module}.{each.name}" for each in node.names if is_package)
            names = [node.module, *filter(importlib.util.find_spec, inside)]
        for each in names:
            if each not in seen:
                import_all(each, seen)


def copy_puzpy(folder: str) -> None:
    """Copy puzpy without the look-up of its own version, which needs pip's records of it."""
    with open("/packages/puz.py", encoding="utf-8-sig") as file:
        lines = [line for line in file if "importlib.metadata" not in line]
    with open(f"{folder}/puz.py", "w", encoding="utf-8") as file:
        file.writelines(lines)


def main() -> None:
    """Write the zip files. They are the same for the same sources, so their hashes name them."""
    import importlib.util
    import marshal
    import zipfile

    sys.dont_write_bytecode = True
    copy_puzpy("/tmp")
    sys.path[:0] = ["/source", "/tmp"]
    sys.path.append("/packages")
    from wordrack.operations import NAMES

    operations = (f"wordrack.operations.{name}" for name in NAMES)
    for name in ["wordrack.web.worker", *operations, *LOADED_BY_NAME]:
        import_all(name, set())

    unchecked = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    with zipfile.ZipFile("/library.zip", "w") as library, zipfile.ZipFile("/puzpy.zip", "w") as puz:
        for name, module in sorted(sys.modules.items()):
            spec = getattr(module, "__spec__", None)
            if not spec or spec.name != name or not str(spec.origin).endswith(".py"):
                continue
            path = name.replace(".", "/") + ("/__init__" if hasattr(module, "__path__") else "")
            # Docstrings are left out, but for wordrack's, which are its operations' help.
            source, level = spec.loader.get_source(name), 0 if name.startswith("wordrack") else 2
            code = compile(source, f"{path}.py", "exec", dont_inherit=True, optimize=level)
            archive = puz if name == "puz" else library
            archive.writestr(zipfile.ZipInfo(f"{path}.pyc"), unchecked + marshal.dumps(code))


main()
