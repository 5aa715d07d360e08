"""The `serve` command."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from ..service.defaults import DEFAULT_DB, HOST, PORT, TOKEN_VARIABLE
from . import options
from .outputs import writable


def _log_file(context: Context, path: Path | None) -> Path | None:
    return path if path == Path("-") else writable(context, path)


def serve(
    host: Annotated[
        str,
        Option(
            metavar="H",
            help="The address to listen on. To let other computers in, you must also set SECONDREADER_TOKEN.",
        ),
    ] = HOST,
    port: Annotated[
        int, Option(min=0, max=65535, metavar="P", help="The port to listen on. Give 0 for any free port.")
    ] = PORT,
    judge: Annotated[
        list[str] | None,
        Option(
            metavar="J",
            help="A judge that the service may use. May be repeated, and the first is the default.",
        ),
    ] = None,
    rubrics: options.RubricsDir = None,
    budget: options.Budget = None,
    scheduler: options.Scheduler = None,
    log: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            callback=_log_file,
            help="Write a JSON log to this file. Give - for standard error.",
        ),
    ] = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Run the review page, the report pages and the HTTP API."""
    from ..api import server
    from ..api.worker import Worker
    from ..service.workspace import open_workspace
    from .progress import TerminalMonitor
    from .terminal import emit

    def ready(url: str) -> None:
        if as_json:
            emit({"url": url, "judges": worker.judges.names})
        else:
            print(f"Review: {url}/review\nReport: {url}/")
            print(f"Judging with {', '.join(worker.judges.names)}. Ctrl-C stops it.", flush=True)

    token = os.environ.get(TOKEN_VARIABLE) or None
    with (
        open_workspace(db, rubrics=rubrics, read_files=False, scheduler=scheduler) as workspace,
        suppress(KeyboardInterrupt),
    ):
        worker = Worker(workspace, judge or [], TerminalMonitor(bars=False), budget)
        server.serve(workspace, worker, host=host, port=port, token=token, log=log, ready=ready)
