"""The service's operations in this process, which is far quicker than the command line."""

from contextlib import ExitStack
from pathlib import Path

from secondreader.datasets.native import validate_items
from secondreader.judge.interface import Monitor
from secondreader.service.grading import paging
from secondreader.service.grading.grading import Grading
from secondreader.service.items import exporting, importing
from secondreader.service.reports.agreement import agreement_report
from secondreader.service.review import labelling
from secondreader.service.workspace import open_workspace


class Desk:
    def __init__(self, path="test.duckdb"):
        self.path = Path(path)
        self._resources = ExitStack()
        self.reopen()

    def reopen(self, settings=None):
        """As a new command would: the settings and rubric files are read again."""
        self.close()
        if settings is not None:
            Path("secondreader.toml").write_text(settings, encoding="utf-8")
        self.workspace = self._resources.enter_context(open_workspace(self.path))

    def close(self):
        self._resources.close()

    def add(self, items, run="run", **options):
        return importing.import_batch(self.workspace, run, batch_of(items), **options)

    def grade(self, items, rubrics, run="run", judge="openai:fake"):
        grading = Grading.new(self.workspace, run, self.workspace.judge(judge, Monitor()), rubrics)
        grading.add(batch_of(items))
        grading.run()
        return grading.verdicts()

    def label(self, *labels, run="run", rubric="stays_civil"):
        given = [
            labelling.AddressedLabel(
                **(({} if "ticket" in label else {"run": run}) | {"rubric": rubric, **label})
            )
            for label in labels
        ]
        return labelling.add_labels(self.workspace, given)

    def rows(self, **options):
        return agreement_report(self.workspace, **options).agreement

    def row(self, **options):
        (row,) = (row for row in self.rows(**options) if row.current)
        return row

    def verdicts(self, run="run"):
        return paging.verdict_page(
            self.workspace, run, cursor=None, limit=10_000, rubric=None, judge=None
        ).verdicts

    def export(self, run="run"):
        return [exporting.as_json(item) for item in exporting.export_items(self.workspace, run)]


def batch_of(items):
    return validate_items((f"items[{index}]", item) for index, item in enumerate(items))
