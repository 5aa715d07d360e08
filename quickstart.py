"""Installs Second Reader into .venv beside this file, then runs it. Needs only Python 3.11.

python quickstart.py demo     any secondreader command, with its options
python quickstart.py test     the tests; further arguments go to pytest
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")


def install(extra: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"installed{extra}.txt"
    if stamp.is_file() and stamp.read_text(encoding="ascii") == wanted:
        return
    print(f"Installing into {ENVIRONMENT}. This takes a minute or two, once.", file=sys.stderr, flush=True)
    if not (PROGRAMS / ("pip.exe" if os.name == "nt" else "pip")).exists():
        venv.create(ENVIRONMENT, with_pip=True)
    command = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "--editable", f".{extra}"]
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=False).returncode:
        sys.exit("The install failed; pip's message is above.")
    stamp.write_text(wanted, encoding="ascii")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before pip can check
        sys.exit(f"Second Reader needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install("[test]")
        command, folder = [str(PROGRAMS / "python"), "-P", "-m", "pytest", "-n", "2", *arguments[1:]], ROOT
    else:
        install("")
        command, folder = [str(PROGRAMS / "secondreader"), *arguments], None
    with subprocess.Popen(command, cwd=folder) as process:
        while process.returncode is None:
            try:
                process.wait()
            except KeyboardInterrupt:
                continue  # the program has the signal too, and is saving its work
    if arguments == ["demo"]:
        activate = PROGRAMS / "activate" if os.name == "nt" else f"source {PROGRAMS / 'activate'}"
        print(f"\nTo have the `secondreader` command in this terminal, first run: {activate}")
    return process.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
