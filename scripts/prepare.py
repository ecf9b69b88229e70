"""Sets up what ./run and ./check need: `prepare.py STEP...`. Standard library only.

A step leaves a stamp in .venv, made from the files that it depends on, and runs again only when
one of them has changed or something that it made has gone. That check happens on every ./run, so
slow imports wait until there is work to do.
"""

import fcntl
import os
import sys
import zlib
from collections.abc import Callable, Iterator

ROOT = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, "bin", "python")
STAMPS = os.path.join(VENV, "stamps")
FAILED, INTERRUPTED = 2, 130


class Step:
    """Something to set up. `reads` and `makes` are files or folders below the root."""

    def __init__(
        self, doing: str, action: Callable[[], None], reads: list[str], makes: list[str]
    ) -> None:
        self.doing, self.action, self.reads, self.makes = doing, action, reads, makes

    def stamp(self) -> str:
        """Changes when an input is edited, an output is lost or damaged, or the checkout moves."""
        facts = [ROOT]
        for path in _files(self.reads + self.makes):
            status = os.stat(path)
            facts.append(f"{path} {status.st_size} {status.st_mtime_ns}")
        return str(zlib.crc32("\n".join(facts).encode(errors="replace")))


def _files(paths: list[str]) -> Iterator[str]:
    for path in (os.path.join(ROOT, each) for each in paths):
        if os.path.isfile(path):
            yield path
        for folder, folders, names in os.walk(path):
            folders[:] = sorted(set(folders) - {"__pycache__", ".downloads"})
            yield from (os.path.join(folder, name) for name in sorted(names))


def run(*command: str) -> None:
    """Run a command quietly, and show what it printed only if it fails."""
    import subprocess

    try:
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        fail(f"{command[0]} is missing. The page needs Node 20 or later, with npm; install them.")
    else:
        if done.returncode:
            fail(f"{done.stdout}{done.stderr}\nThis failed: {' '.join(command)}")


def fail(message: str) -> None:
    """Stop with an error."""
    print(f"wordrack: {message}", file=sys.stderr)
    sys.exit(FAILED)


def make_venv() -> None:
    """Create an empty .venv that has pip."""
    import shutil
    from importlib.util import find_spec

    if not find_spec("ensurepip"):
        fail("this Python can't make a venv; on Debian or Ubuntu, install python3-venv.")
    base = os.path.realpath(sys.executable)
    shutil.rmtree(VENV, ignore_errors=True)
    run(base, "-m", "venv", VENV)


def packages_of(group: str) -> list[str]:
    """One of pyproject.toml's dependency groups, which older pips can't read."""
    import tomllib

    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        return list(tomllib.load(file)["dependency-groups"][group])


def install_uv() -> None:
    """Install uv, which installs the tools in seconds where pip takes minutes."""
    run(PYTHON, "-m", "pip", "install", *packages_of("installer"))


def install_group(group: str, python: str = PYTHON, *, bytecode: bool = False) -> None:
    """Install a dependency group.

    Most of what the tools ship is never imported, and compiling it all takes longer than
    installing it. So unless `bytecode` is wanted now, Python writes it on first import.
    """
    compiling = ["--compile-bytecode"] if bytecode or sys.dont_write_bytecode else []
    run(PYTHON, "-m", "uv", "pip", "install", "--python", python, *compiling, *packages_of(group))


def venv_apart(name: str, python: str = sys.executable) -> str:
    """The Python of another environment inside .venv, which is made if need be. It has no pip."""
    folder = os.path.join(VENV, name)
    own = os.path.join(folder, "bin", "python")
    if not os.path.exists(own):
        run(os.path.realpath(python), "-m", "venv", "--clear", "--without-pip", folder)
    return own


def install_sam() -> None:
    """Install SAM apart, since it pins an older boto3."""
    install_group("sam", venv_apart("sam"))


def install_runtime() -> None:
    """Make a stand-in for the Lambda runtime: its Python if that is here, and no wordrack."""
    sys.path.insert(0, ROOT)
    from infra.bundle import find_python

    python = venv_apart("runtime", find_python() or sys.executable)
    install_group("runtime", python, bytecode=True)  # As in Lambda, it writes none of its own.


def install_package() -> None:
    """Install wordrack in editable form, which compiles its index."""
    run(PYTHON, "-m", "pip", "install", "--editable", ".")
    run(PYTHON, "-m", "compileall", "-q", "src")


def compile_index() -> None:
    """Compile the index again, which needs no network."""
    code = (
        "from pathlib import Path; from wordrack.lists import building, built_in;"
        "building.build_index(Path('wordlists'), built_in.INDEX)"
    )
    run(PYTHON, "-c", code)


def build_page() -> None:
    """Build the page's fixed files, with the packages of .venv."""
    from glob import glob

    (packages,) = glob("lib/python*/site-packages", root_dir=VENV)
    run("node", "frontend/build/build.js", os.path.join(VENV, packages))


STEPS = {
    "venv": Step("Creating .venv", make_venv, [], [".venv/bin/python"]),
    "package": Step(
        "Installing wordrack", install_package, ["pyproject.toml"], [".venv/bin/wordrack"]
    ),
    "index": Step(
        "Compiling the word index",
        compile_index,
        [
            "wordlists",
            "src/wordrack/lexicon",
            *(f"src/wordrack/lists/{name}.py" for name in ("building", "language_file", "packed")),
        ],
        ["src/wordrack/index"],
    ),
    "uv": Step("Installing uv", install_uv, ["pyproject.toml"], [".venv/bin/uv"]),
    "check": Step(
        "Installing the test tools", lambda: install_group("check"), ["pyproject.toml"], []
    ),
    "node": Step(
        "Installing Pyodide and the page's other packages",
        lambda: run("npm", "ci", "--include=dev", "--prefix", "frontend"),
        ["frontend/package-lock.json"],
        ["frontend/node_modules/.package-lock.json"],
    ),
    "page": Step(
        "Building the page",
        build_page,
        [
            "frontend/app",
            "frontend/root",
            "frontend/translations",
            "frontend/build",
            "frontend/package-lock.json",
            "src",
            "LICENSE",
            "wordlists",
        ],
        [],
    ),
    "aws": Step("Installing boto3", lambda: install_group("aws"), ["pyproject.toml"], []),
    "sam": Step("Installing SAM", install_sam, ["pyproject.toml"], [".venv/sam/bin/sam"]),
    "runtime": Step("Installing the Lambda runtime", install_runtime, ["pyproject.toml"], []),
}
ALWAYS = ["venv", "package", "index"]
APART = ["sam", "runtime", "node"]  # Each has a folder of its own, so others can run meanwhile.
WITH_UV = {"aws", "check", "sam", "runtime"}
LAST = ["page"]  # It needs both .venv and Node's packages.


def is_done(name: str) -> bool:
    """Whether a step's stamp is current."""
    try:
        with open(os.path.join(STAMPS, name), encoding="ascii") as file:
            return file.read() == STEPS[name].stamp()
    except OSError:
        return False


def mark_done(name: str) -> None:
    """Stamp a step."""
    os.makedirs(STAMPS, exist_ok=True)
    with open(os.path.join(STAMPS, name), "w", encoding="ascii") as file:
        file.write(STEPS[name].stamp())


def do(names: list[str]) -> None:
    """Run in turn those of some steps that are not done."""
    for name in names:
        if not is_done(name):
            sys.stderr.write(f"wordrack: {STEPS[name].doing}...\n")
            STEPS[name].action()
            mark_done(name)
            if name == "package":
                mark_done("index")


def main(names: list[str]) -> None:
    """Run the steps that are not done."""
    fcntl.flock(os.open(ROOT, os.O_RDONLY), fcntl.LOCK_EX)  # A second command waits its turn.
    apart = [name for name in names if name in APART]
    in_turn = [*ALWAYS, *(name for name in names if name not in APART + LAST)]
    installers = ["venv"] if WITH_UV.isdisjoint(names) else ["venv", "uv"]
    if all(map(is_done, installers + apart)):
        do(in_turn)
    else:
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor() as pool:
            early = pool.submit(do, [name for name in apart if name not in WITH_UV])
            do(installers)
            list(pool.map(do, [in_turn, *([name] for name in apart if name in WITH_UV)]))
            early.result()
    do([name for name in names if name in LAST])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        fail(f"{ROOT} can't be set up: {error}")
