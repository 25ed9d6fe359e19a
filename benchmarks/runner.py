"""One side of one row, as the fresh process runs it."""

import sys

from . import commands
from .measure import measure, peak_of_command
from .rows import ROWS


def run_side(title, peer):
    """The large answer, its time and memory, and the small time. `peer` is None for minitext."""

    def prepared(large):
        race = ROWS[title](large)
        return (race.peers[peer] if peer else race.ours)()

    small_time = measure(prepared(False))[1]  # this also gets every import out of the way
    work = prepared(True)
    answer, time, memory = measure(work)
    if getattr(work, "func", None) is commands.python:
        memory = peak_of_command([sys.executable, *map(str, work.args)])
    return answer, time, memory, small_time
