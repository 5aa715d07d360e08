"""Follows a page of docs/howto in this process, in the working folder, so that the page cannot rot.

Every `sh` block is run, a command a line: `secondreader …`, `python FILE …`
or `export NAME=VALUE`. `secondreader serve` takes a free port and lasts until the page ends; its address
replaces the usual one in later commands and in the page's files. Comments on the lines just above a
block, which a reader does not see, say the rest:

    <!-- file: suite.yaml -->    the block is that file, which the page must name; `append:` adds to it
    <!-- exits: 0 1 -->          each command's exit status, where any is not 0
    <!-- prints: some words -->  they are in this block of sample output, and in the last commands' own
    <!-- not run -->             it starts another program
    <!-- do: label -->           anywhere: calls the test's function of that name, with the `Walk`
"""

import re
import runpy
import shlex
import sys
import threading
from pathlib import Path

import pytest
import uvicorn

from .in_process import as_program, command
from .needs import ROOT

_PART = re.compile(
    r"^<!-- (?P<word>[a-z ]+?)(?:: (?P<value>[^\n]+))? -->$|^```(?P<language>\w*)\n(?P<block>.*?)^```$",
    re.MULTILINE | re.DOTALL,
)
_USUAL_ADDRESS = re.compile(r"(?:127\.0\.0\.1|localhost):8377")
_WORDS = {"file", "append", "exits", "prints", "not run"}


def follow(page, *, swap=None, **actions):
    """`page` is a name in docs/howto, or a path. `swap` replaces text in its commands and files, such as a
    model server's address with a fake one's. Gives the `Walk`."""
    path = page if isinstance(page, Path) else ROOT / "docs" / "howto" / f"{page}.md"
    with pytest.MonkeyPatch.context() as patch:
        walk = Walk(path.read_text(encoding="utf-8"), swap or {}, actions, patch)
        walk.go_on()
    assert walk.results, "the page has no command"
    return walk


class Walk:
    def __init__(self, text, swap, actions, patch):
        self.url = None  # the service's, while it runs
        self.results = []  # each command as the page has it, with its `Result`
        self._visible = re.sub(r"<!--.*?-->", "", text)
        self._swap, self._actions, self._patch = swap, actions, patch
        self._files, self._printed = set(), ""
        self._steps = self._read(text)

    def out(self, words):
        """What the latest command with these words in it printed."""
        return next(result.out for line, result in reversed(self.results) if words in line)

    def go_on(self):
        for step, *arguments in self._steps:
            step(*arguments)

    def _read(self, text):
        said = {}
        for part in _PART.finditer(text):
            if part["word"] == "do":
                yield self._actions[part["value"]], self
            elif part["word"]:
                assert part["word"] in _WORDS, f"unknown comment {part[0]}"
                said[part["word"]] = part["value"]
            else:
                yield from self._block(part["language"], part["block"], said)
                said = {}

    def _block(self, language, block, said):
        if name := said.get("file") or said.get("append"):
            assert name in self._visible, f"the page does not tell the reader to write {name}"
            yield self._write, Path(name), block, "append" in said
        elif "prints" in said:
            yield self._compare, said["prints"], block
        elif language == "sh" and "not run" not in said:
            lines = [line for line in block.replace("\\\n", " ").splitlines() if shlex.split(line, True)]
            statuses = said["exits"].split() if "exits" in said else [0] * len(lines)
            self._printed = ""
            for line, status in zip(lines, statuses, strict=True):
                yield self._run, line, int(status)

    def _swapped(self, text):
        for old, new in self._swap.items():
            text = text.replace(old, new)
        return _USUAL_ADDRESS.sub(self.url.removeprefix("http://"), text) if self.url else text

    def _write(self, path, text, append):
        before = path.read_text(encoding="utf-8") + "\n" if append else ""
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(before + self._swapped(text), encoding="utf-8")
        self._files.add(path)

    def _compare(self, words, sample):
        assert words in " ".join(sample.split()), f"the sample lacks {words!r}"
        assert words in " ".join(self._printed.split()), f"{words!r} was not printed:\n{self._printed}"

    def _run(self, line, status):
        match shlex.split(self._swapped(line), comments=True):
            case ["secondreader", "serve", *arguments]:
                result = self._serve([each for each in arguments if each != "&"])
            case ["secondreader", *arguments]:
                result = command(*arguments)
            case ["python", script, *arguments]:
                result = _python(script, arguments)
            case ["export", setting]:
                return self._patch.setenv(*setting.split("=", 1))
            case _:
                raise AssertionError(f"cannot run: {line}")
        self.results.append((line, result))
        self._printed += result.out + result.err
        assert result.status == status, f"{line}\nexited with {result.status}:\n{result.out}{result.err}"
        return None

    def _serve(self, arguments):
        """The command needs the main thread, so the rest of the page is followed from inside it."""
        run, failures = uvicorn.Server.run, []

        def run_beside_the_page(server, sockets):
            self.url = f"http://127.0.0.1:{sockets[0].getsockname()[1]}"
            for path in self._files:
                text = _USUAL_ADDRESS.sub(self.url.removeprefix("http://"), path.read_text(encoding="utf-8"))
                path.write_text(text, encoding="utf-8")
            thread = threading.Thread(target=run, args=(server, sockets))
            thread.start()
            try:
                self.go_on()
            except Exception as failure:  # or the command would report it as its own
                failures.append(failure)
            finally:
                server.should_exit = True
                thread.join()

        self._patch.setattr(uvicorn.Server, "run", run_beside_the_page)
        result = command("serve", *arguments, "--port", "0")
        if failures:
            raise failures[0]
        return result


def _python(script, arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(Path(script).resolve().parent)
        try:
            return as_program(lambda: runpy.run_path(script, run_name="__main__"), [script, *arguments])
        finally:  # the page may rewrite a module of its own before the next command
            for name, module in list(sys.modules.items()):
                if vars(module).get("__file__") == str(Path(f"{name}.py").resolve()):
                    del sys.modules[name]
