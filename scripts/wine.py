#!/usr/bin/env python3
"""Run the tests on Windows's Python under Wine: `python3 scripts/wine.py [PYTEST ARGS]`.

Without arguments it runs the tests of processes and files. It needs Debian or Ubuntu on x86-64,
and micromamba, which fetches Python and Rust's library for Windows from conda-forge. All that it
makes is kept in .tools/wine. The Rust code is built for x86_64-pc-windows-msvc, with MinGW's
libraries in place of Microsoft's. Tests that need POSIX, an extra or a real console are skipped.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import run

HOME = run.TOOLS / "wine"
PYTHON = HOME / "python"
PACKAGES = PYTHON / "Lib/site-packages"
WINDOWS = HOME / "windows/drive_c/windows"
GCC = "x86_64-w64-mingw32-gcc"
TARGET = "x86_64-pc-windows-msvc"
TOOLS = {
    "wine": ["wine", "wine64", "fonts-dejavu-core"],
    "lld-link": ["lld"],
    "llvm-dlltool": ["llvm"],
    GCC: ["gcc-mingw-w64-x86-64-win32"],
}
MINGW_LIBRARIES = Path("/usr/x86_64-w64-mingw32/lib")
USUAL_TESTS = [
    "tests/compatibility",
    *(f"tests/core/{name}" for name in ("arena", "test_files.py", "test_jobs.py", "test_locks.py")),
    *(f"tests/cli/test_{name}.py" for name in ("main", "convert", "selfplay", "tournament")),
    *(f"tests/cli/test_{name}_command.py" for name in ("engine", "match")),
]

# Microsoft's linker libraries are not free to fetch. MinGW's serve for the system, those of the C
# runtime are made from its DLLs, and this code is the little of it that is not in a DLL.
RUNTIME_CODE = r"""
#include <windows.h>
int _fltused;
ULONG _tls_index;
void *type_info_table[1] __asm__("\"??_7type_info@@6B@\"");
__attribute__((section(".tls"))) char tls_start = 0;
__attribute__((section(".tls$ZZZ"))) char tls_end = 0;
__attribute__((section(".CRT$XLA"))) const PIMAGE_TLS_CALLBACK first_callback = 0;
__attribute__((section(".CRT$XLZ"))) const PIMAGE_TLS_CALLBACK last_callback = 0;
const IMAGE_TLS_DIRECTORY _tls_used = {
    (ULONG_PTR)&tls_start, (ULONG_PTR)&tls_end, (ULONG_PTR)&_tls_index,
    (ULONG_PTR)(&first_callback + 1),
};
BOOL WINAPI _DllMainCRTStartup(HINSTANCE module, DWORD reason, void *unused) { return TRUE; }
"""

# Wine 8 lacks two DLLs of Windows 10. Rust takes random bytes from one. Qt asks the other, ICU,
# only for rare encodings, so all its functions may return nothing.
STAND_IN_CODE = r"""
#include <windows.h>
#include <ntsecapi.h>
BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T size) { return RtlGenRandom(data, size); }
void *nothing(void) { return 0; }
"""


def call(*command: str | Path) -> None:
    """Run one step of the set-up."""
    if not run.step(*command):
        raise run.SetupError(f"this step failed; see above: {' '.join(map(str, command))}")


def install_tools() -> None:
    """Install Wine, a linker for Windows, and MinGW."""
    missing = [name for tool, names in TOOLS.items() if not shutil.which(tool) for name in names]
    if missing and not run.apt_install(*missing):
        raise run.SetupError(f"install these Debian packages: {' '.join(missing)}")


def install_python() -> None:
    """Fetch Python and Rust's library for Windows, and the locked packages that the tests need."""
    if not (HOME / "windows").exists():
        if not shutil.which("micromamba"):
            raise run.SetupError("install micromamba, which fetches Python for Windows")
        rust = subprocess.check_output(["rustc", "--version"], text=True).split()[1]
        os.environ["CONDA_OVERRIDE_WIN"] = "10"
        create = ("micromamba", "create", "--yes", "--quiet", "--no-pyc", "--prefix", PYTHON)
        wanted = ("python=3.11", f"rust-std-{TARGET}={rust}")
        call(*create, "--channel", "conda-forge", "--platform", "win-64", *wanted)
        # Wine would take this folder for Python's own Lib.
        shutil.rmtree(PYTHON / "lib", ignore_errors=True)
        call("wine", "winecfg", "-v", "win10")
    pins, uv = HOME / "pins.txt", run.find_uv()
    call(uv, "export", "--quiet", "--frozen", "--no-emit-project", "--output-file", pins)
    platform = ("--python-platform", TARGET, "--python-version", "3.11")
    install = (uv, "pip", "install", "--quiet", "--system-certs")
    call(*install, *platform, "--target", PACKAGES, "--requirements", pins)


def symbols(table: str, dll: Path, pattern: str) -> list[str]:
    """The names that match `pattern` in one of a DLL's tables."""
    return re.findall(pattern, subprocess.check_output(["llvm-readobj", table, dll], text=True))


def complete_wine() -> None:
    """Give Wine's Windows the DLLs and the fonts that it lacks."""
    icu = symbols("--coff-imports", PACKAGES / "PySide6/Qt6Core.dll", r"(?i)Symbol: (ucnv_\w+)")
    exports = {"bcryptprimitives": ["ProcessPrng"], "icuuc": [f"{name}=nothing" for name in icu]}
    source, definition = HOME / "stand-in.c", HOME / "stand-in.def"
    source.write_text(STAND_IN_CODE)
    for dll, names in exports.items():
        definition.write_text("\n".join(["EXPORTS", *names]))
        call(GCC, "-shared", source, definition, "-o", WINDOWS / f"system32/{dll}.dll")
    for font in Path("/usr/share/fonts/truetype/dejavu").glob("*.ttf"):
        shutil.copy(font, WINDOWS / "Fonts")


def make_libraries(folder: Path) -> list[Path]:
    """Fill `folder` with what the linker needs. Returns the files that it must be given."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for library in MINGW_LIBRARIES.glob("lib*.a"):
        (folder / f"{library.stem.removeprefix('lib')}.lib").symlink_to(library)
    (folder / "legacy_stdio_definitions.lib").write_text("!<arch>\n")  # Named, but not used.
    (folder / "runtime.c").write_text(RUNTIME_CODE)
    call(GCC, "-c", folder / "runtime.c", "-o", folder / "runtime.o")
    imports = {
        "ntdll-part": ("ntdll", ["__chkstk"]),
        "vcruntime140-part": ("vcruntime140", None),
        "ucrt": ("ucrtbase", None),
    }
    for name, (dll, names) in imports.items():
        names = names or symbols("--coff-exports", PYTHON / f"{dll}.dll", r"Name: (\w+)\n")
        definition, library = folder / f"{name}.def", folder / f"{name}.lib"
        definition.write_text("\n".join([f"LIBRARY {dll}.dll", "EXPORTS", *names]))
        library.unlink(missing_ok=True)
        call("llvm-dlltool", "-m", "i386:x86-64", "-d", definition, "-l", library)
    return [folder / "runtime.o", *(folder / f"{name}.lib" for name in imports)]


def build_extension() -> None:
    """Lint the Rust code as it is for Windows, build it, and put it beside the Python code."""
    libraries = HOME / "libraries"
    links = ["/nodefaultlib:msvcrt", f"/libpath:{libraries}", *make_libraries(libraries)]
    flags = [
        f"--sysroot={PYTHON}/Library",
        "-Clinker=lld-link",
        *(f"-Clink-arg={link}" for link in links),
    ]
    os.environ.update(
        CARGO_ENCODED_RUSTFLAGS="\x1f".join(flags),
        CARGO_PROFILE_RELEASE_LTO="off",
        CARGO_TARGET_DIR=str(HOME / "target"),
        PYO3_CROSS_PYTHON_VERSION="3.11",
    )
    options = ("--quiet", "--release", "--locked", "--workspace", "--target", TARGET)
    call("cargo", "clippy", *options, "--", "-D", "warnings")
    call("cargo", "build", *options)
    built = HOME / "target" / TARGET / "release/_native.dll"
    shutil.copy(built, run.ROOT / "python/connect6_core/_native.pyd")
    (PACKAGES / "connect6.pth").write_text(os.path.relpath(run.ROOT / "python", PACKAGES))


def main(args: list[str]) -> int:
    """Set up, then run pytest."""
    HOME.mkdir(parents=True, exist_ok=True)
    os.environ.update(WINEPREFIX=str(HOME / "windows"), WINEDEBUG="-all", LC_ALL="C.UTF-8")
    # NumPy needs more of the C runtime than Wine's has, so Microsoft's from conda-forge is used.
    os.environ["WINEDLLOVERRIDES"] = "ucrtbase=n,b"
    os.environ["WINEPATH"] = f"Z:{PYTHON / 'Library/bin'}"
    # Without bytecode, every start of Python would compile its imports again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    try:
        run.find_rust()
        install_tools()
        install_python()
        complete_wine()
        build_extension()
    except run.SetupError as error:
        print(f"wine.py: {error}", file=sys.stderr)
        return 2
    pytest = ["wine", str(PYTHON / "python.exe"), "-m", "pytest", *(args or USUAL_TESTS)]
    # Through a pipe, since Python does not start under Wine if its output is a file.
    piped = ["bash", "-o", "pipefail", "-c", '"$@" 2>&1 | cat', "bash", *pytest]
    return subprocess.call(piped, cwd=run.ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
