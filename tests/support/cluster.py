"""A Dask scheduler and two workers, each a process, on loopback alone."""

import asyncio
import subprocess
import sys
from contextlib import ExitStack, contextmanager

HOST = "127.0.0.1"


def own_address(*_, **__):
    """In place of Dask's `_get_ip`, which points a socket at a public server to learn its own address."""
    return HOST


@contextmanager
def _started(*arguments):
    command = [sys.executable, "-P", __file__, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def cluster():
    """Yields the scheduler's address and the workers' processes."""
    with ExitStack() as stack:
        address = stack.enter_context(_started()).stdout.readline().strip()
        workers = [stack.enter_context(_started(address)) for _ in range(2)]
        assert all(worker.stdout.readline().startswith(f"tcp://{HOST}") for worker in workers)
        yield address, workers


async def _serve(scheduler=None):
    import distributed.utils

    distributed.utils._get_ip = own_address
    options = {"host": HOST, "port": 0, "dashboard_address": f"{HOST}:0", "dashboard": False}
    if scheduler:
        server = distributed.Worker(scheduler, nthreads=1, memory_limit=0, **options)
    else:
        server = distributed.Scheduler(**options)
    async with server:
        print(server.address, flush=True)
        await server.finished()


if __name__ == "__main__":
    asyncio.run(_serve(*sys.argv[1:]))
