"""docs/reference.md is made from the commands. After changing an option or its help, make it again:

python tests/cli/test_reference.py
"""

import re
from pathlib import Path

from typer.main import get_command

from secondreader.cli.main import app

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "reference.md"
SHARED = ("--db", "--json")
INTRODUCTION = """<!-- Made by tests/cli/test_reference.py. Edit the commands, not this page. -->
# Every option

As `secondreader COMMAND --help` gives them. Each command also takes `--db` and `--json`, which
[Commands](commands.md) describes."""


def commands():
    return get_command(app).commands


def row(parameter, command):
    usage, meaning = parameter.get_help_record(command.context_class(command))
    usage = parameter.metavar if parameter.param_type_name == "argument" else usage
    meaning = re.sub(r" *\[(required|\S*x[<>]\S*)\]|; \S*x[<>]=\d+", "", meaning).replace("  ", " ")
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in (f"`{usage}`", meaning)) + " |"


def page():
    parts, earlier = [INTRODUCTION], {}
    for name, command in commands().items():
        parts += [f"## {name}", " ".join(command.help.split())]
        rows = [row(each, command) for each in command.params if each.opts[0] not in SHARED]
        if name == "grade":
            rows = [each for each in rows if each not in earlier["import"]]
            parts[-1] += " It also takes the options of [`import`](#import)."
        parts += ["\n".join(["| | |", "|-|-|", *rows])] if rows else []
        earlier[name] = rows
    return "\n\n".join(parts) + "\n"


def test_the_page_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == page(), __doc__


def test_every_command_takes_the_shared_options_and_is_in_the_overview():
    overview = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    for name, command in commands().items():
        assert set(SHARED) <= {each.opts[0] for each in command.params}
        assert re.search(rf"^\| [^|]*`{name}\b", overview, re.MULTILINE), name


def test_the_docs_name_only_options_that_their_commands_have():
    options = {
        name: {"--help", *(flag for each in command.params for flag in (*each.opts, *each.secondary_opts))}
        for name, command in commands().items()
    }
    mention = re.compile(rf"(?:secondreader |`)({'|'.join(options)}) ([^`#|\n]*)")
    for path in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        for name, rest in mention.findall(path.read_text(encoding="utf-8")):
            assert set(re.findall(r"(?<!\S)--[a-z][a-z-]*", rest)) <= options[name], (path.name, name, rest)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
