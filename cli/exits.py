"""The exit statuses. Scripts rely on them."""

GATE_FAILED = 1
BAD_INPUT = 2  # or bad set-up
UNFINISHED = 3  # some items could not be graded or rolled
CRASHED = 70
INTERRUPTED = 130
PIPE_CLOSED = 141  # 128 + SIGPIPE, as a shell reports it
