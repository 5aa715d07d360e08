"""`tune`, `try` and `versions`, as they are typed."""

import json
from pathlib import Path

from typer.testing import CliRunner

from secondreader.cli.main import app
from support.product import CIVIL
from support.teachable import LEARNT, LESSON


def test_from_a_dry_run_to_an_edited_export(labelled, fake):
    def typed(line):
        arguments = [*line.split(), "--judge", "openai:fake", "--db", str(labelled.path)]
        return " ".join(CliRunner().invoke(app, arguments, catch_exceptions=False).stdout.split())

    labelled.close()
    assert "Calls: 26 verdicts to grade" in typed("tune rubrics/civil.yaml --dry-run") and not fake.calls
    tuned = typed("tune rubrics/civil.yaml --part wording")
    assert "Version 2 of stays_civil is now active" in tuned and f"+guidance: {LESSON}" in tuned
    assert (
        f"Learnt: {LEARNT}" in tuned and "Undo: secondreader versions rubrics/civil.yaml --roll-back" in tuned
    )
    assert "2 (active) tuned 1" in typed("versions stays_civil")
    assert "(a failure): She answers" in typed("versions stays_civil --show 2")

    typed("versions stays_civil --export 2 -o edited.yaml")
    assert LESSON in Path("edited.yaml").read_text(encoding="utf-8")
    Path("edited.yaml").write_text(f"{CIVIL}guidance: Be kind.", encoding="utf-8")
    tried = typed("try edited.yaml")
    assert "100% to 50% (0 fixed, 12 broken)" in tried and "--activate 3" in tried
    assert "3 (active) edited 2" in typed("versions stays_civil --activate 3")
    listed = json.loads(typed("versions stays_civil --roll-back --json"))
    assert [each["active"] for each in listed["versions"]] == [False, True, False]
