"""Builds dist/hexspoke-windows.zip on Linux, with micromamba and pip: `make windows`."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
ZIP = ROOT / "dist" / "hexspoke-windows.zip"
LARGEST = 100_000_000
PYTHON = "3.12"
#: pip judges markers by the computer that it runs on, and so would leave these out.
ONLY_ON_WINDOWS = ["colorama", "winloop"]
#: Patterns under the zip's `python` folder, for what is never run.
UNUSED = [
    *(f"Lib/{name}" for name in ("test", "idlelib", "tkinter", "turtledemo", "ensurepip", "venv")),
    *("DLLs/_test*", "DLLs/_tkinter.pyd", "Lib/site-packages/bin", "pythonw.exe"),
    *("**/tests", "**/__pycache__", "**/*.pdb", "**/*.pyi", "**/*.lib"),
    "**/direct_url.json",  # It names the folder that this was built in.
]
#: These have no licence to keep.
PUBLIC_DOMAIN = {"libsqlite"}


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        folder = work / "Hexspoke"
        contents = [*add_python(folder, work / "conda"), *add_libraries(folder)]
        for pattern in UNUSED:
            for path in list((folder / "python").glob(pattern)):
                shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        compile_all(folder, work / "compiler")
        (folder / "licences" / "Contents.txt").write_text("".join(contents), newline="\r\n")
        for file in (HERE / "launchers").iterdir():
            (folder / file.name).write_text(file.read_text("ascii"), newline="\r\n")
        pack(folder, work / ZIP.name)
    print(f"Made {ZIP}: {ZIP.stat().st_size / 1e6:.0f} MB")


def from_conda_forge(prefix: Path, *wanted: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit("The zip's Python comes from conda-forge. Install micromamba, and try again.")
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(prefix)]
    source = ["--override-channels", "--channel", "conda-forge"]
    variables = {"CONDA_OVERRIDE_WIN": "10"}
    subprocess.run([*create, *source, *wanted], check=True, env=os.environ | variables)


def add_python(folder: Path, prefix: Path) -> Iterator[str]:
    """Yields a line about each package."""
    pins = re.findall(r"^\w.*", (HERE / "python.txt").read_text(), re.MULTILINE)
    from_conda_forge(prefix, "--no-deps", "--platform", "win-64", *pins)

    python = folder / "python"
    for name in "Lib", "DLLs":
        shutil.copytree(prefix / name, python / name)
    # Beside python.exe, Windows finds a library without any search path.
    for file in [prefix / "python.exe", *prefix.glob("*.dll"), *prefix.glob("Library/bin/*.dll")]:
        shutil.copy(file, python)
    for pin in pins:
        record = prefix / "conda-meta" / f"{pin.replace('=', '-')}.json"
        package = json.loads(record.read_text("utf-8"))
        if package["name"] not in PUBLIC_DOMAIN:
            licences = Path(package["extracted_package_dir"], "info", "licenses")
            shutil.copytree(licences, folder / "licences" / package["name"])
        yield f"{package['name']} {package['version']}: {package['license']}\n"


def add_libraries(folder: Path) -> Iterator[str]:
    """Hexspoke, and what it depends on. Yields a line about each."""
    target = folder / "python" / "Lib" / "site-packages"
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target"]
    windows = ["--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:"]
    pinned = ["--constraint", str(ROOT / "constraints.txt"), str(ROOT), *ONLY_ON_WINDOWS]
    subprocess.run([*install, str(target), *windows, *pinned], check=True)

    for library in sorted(distributions(path=[str(target)]), key=lambda found: found.name.lower()):
        files = [f for f in library.files or () if re.search("LICEN[CS]E|COPYING|NOTICE", str(f))]
        if not files:
            sys.exit(f"{library.name} comes with no licence, so it cannot be passed on.")
        texts = (f"== {file} ==\n\n".encode() + file.read_binary() for file in files)
        (folder / "licences" / f"{library.name}.txt").write_bytes(b"\n\n".join(texts))
        yield f"{library.name} {library.version}\n"


def compile_all(folder: Path, prefix: Path) -> None:
    """Or a read-only copy would compile itself at every start. It takes the same Python."""
    from_conda_forge(prefix, f"python={PYTHON}")
    compiler = [str(prefix / "bin" / "python"), "-I", "-W", "ignore", "-m", "compileall", "-q"]
    # Extracting a zip changes the files' times, by which Python would judge these out of date.
    options = ["--invalidation-mode", "unchecked-hash", "-s", str(folder)]
    subprocess.run([*compiler, *options, str(folder / "python" / "Lib")], check=True)


def pack(folder: Path, draft: Path) -> None:
    """With no folder around it all, since Windows makes one when it extracts a zip."""
    with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            archive.write(file, file.relative_to(folder))
    if draft.stat().st_size >= LARGEST:
        sys.exit(f"The zip has grown to {draft.stat().st_size:,} bytes. Leave out more.")
    ZIP.parent.mkdir(exist_ok=True)
    shutil.move(draft, ZIP)


if __name__ == "__main__":
    main()
