"""A page that has rotted must fail its test."""

from pathlib import Path

import pytest

from support.howto import follow
from support.needs import ROOT

SERVED = """
Write `ask.py`:

<!-- file: ask.py -->
```python
import sys
from secondreader.client import Client

with Client("http://127.0.0.1:8377") as service:
    print(service.check({"output": sys.argv[1]}).symptoms)
sys.exit(4)
```

<!-- exits: 0 4 2 -->
```sh
secondreader serve --judge openai:MODEL   # in another terminal
python ask.py \\
  "She bolts the door.<|im_end|>"
secondreader rates --run absent
```
<!-- do: note -->
"""


def page(text):
    Path("page.md").write_text(text, encoding="utf-8")
    return Path("page.md")


def test_scripts_and_commands_run_while_the_service_does():
    urls = []
    walk = follow(page(SERVED), swap={"MODEL": "fake"}, note=lambda walk: urls.append(walk.url))
    assert "leaked_markup" in walk.out("ask.py")
    assert f"{urls[0]}/review" in walk.out("serve")
    assert "openai:fake" in walk.out("serve")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("```sh\nsecondreader rubrics --gone\n```", "exited with 2"),
        ("```sh\nsecondreader serve --judge openai:fake\nsecondreader gone\n```", "exited with 2"),
        ("```sh\nsecondreader -h\n```\n<!-- prints: Olden -->\n```text\nOlden\n```", "was not printed"),
        ("<!-- file: a.txt -->\n```\n```", "does not tell the reader"),
        ("```sh\ncurl example\n```", "cannot run"),
    ],
)
def test_a_page_that_is_wrong_fails(text, complaint):
    with pytest.raises(AssertionError, match=complaint):
        follow(page(text))


def test_every_page_is_followed_by_a_test():
    tests = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("*.py"))
    assert not [path.name for path in ROOT.glob("docs/howto/*.md") if f'"{path.stem}"' not in tests]
