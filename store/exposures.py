"""Which verdicts have been shown, and to whom. A later label on one of those items is not blind."""

from __future__ import annotations

from .session import Session, reads, texts, writes


@writes
def expose(db: Session, rubric: str, contents: list[str], rater: str | None = None) -> None:
    """Records that these verdicts were shown to one rater or, with no `rater`, where anyone could see."""
    sql = f"""SELECT content FROM exposures
              WHERE rubric = $rubric AND rater IS NOT DISTINCT FROM $rater
                AND content IN {texts("contents")}"""
    new = set(contents) - set(db.column(sql, rubric=rubric, rater=rater, contents=contents))
    db.insert("exposures", ({"rubric": rubric, "content": content, "rater": rater} for content in new))


def exposed(db: Session, content: str, rater: str) -> set[str]:
    """The rubrics on which this rater may have seen the item's verdict."""
    sql = "SELECT rubric FROM exposures WHERE content = $content AND coalesce(rater, $rater) = $rater"
    return set(db.column(sql, content=content, rater=rater))


@reads
def seen_by_all(db: Session, rubric: str, contents: list[str]) -> set[str]:
    """Those of `contents` whose verdicts were shown on a page or a terminal, where anyone could see."""
    sql = f"""SELECT content FROM exposures
              WHERE rubric = $rubric AND rater IS NULL AND content IN {texts("contents")}"""
    return set(db.column(sql, rubric=rubric, contents=contents))
