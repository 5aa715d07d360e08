"""Prints every flag that the deterministic checks raise on some replies, for a person to read.

python -m benchmarks.check_flags FILE... [--rubric NAME] [--language CODE] [--counts]
"""

from __future__ import annotations

import argparse
from collections import Counter
from pathlib import Path

from secondreader.datasets.formats.reading import read_files
from secondreader.rubrics.catalogue import built_in, built_in_names
from secondreader.service.grading.checking import check
from secondreader.service.registry import RubricRegistry


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--rubric", action="append")
    parser.add_argument("--language", help="The language that the replies should be in.")
    parser.add_argument("--counts", action="store_true", help="Print only the counts.")
    options = parser.parse_args()
    rubrics = map(built_in, options.rubric or built_in_names())
    checks = [rubric for rubric in rubrics if rubric.checks_first or not rubric.needs_judge]
    for path in options.files:
        items = [each.item for each in read_files([path]).items]
        flagged: Counter[str] = Counter()
        for item in items:
            item = item.model_copy(update={"language": options.language})
            names = [rubric.name for rubric in checks if rubric.fits(item)]
            for verdict in check(RubricRegistry(), item, names).verdicts if names else ():
                if verdict.outcome == "fail":
                    faults = [finding for finding in verdict.findings if not finding.ok]
                    flagged[f"{verdict.rubric}: {', '.join(dict.fromkeys(f.kind for f in faults))}"] += 1
                    if not options.counts:
                        print(item.id, verdict.rationale, [finding.text for finding in faults])
        print(f"\n{path.name}: {len(items)} replies")
        print("".join(f"{count:6}  {what}\n" for what, count in sorted(flagged.items())))


if __name__ == "__main__":
    main()
