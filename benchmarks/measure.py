"""Time and peak memory of one piece of work, in a process of its own. Memory needs Linux."""

import ctypes
import gc
import multiprocessing
import re
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path


def in_fresh_process(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def resident(field, process="self"):
    """Megabytes: VmRSS now, or VmHWM at the peak."""
    found = re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{process}/status").read_text())
    return int(found[1]) / 1024 if found else 0


def measure(work):
    """The answer, the best time of a few runs, and the memory that the first run added."""
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)  # or the work could hide in memory that was freed earlier
    Path("/proc/self/clear_refs").write_text("5")  # the peak starts again from here
    before, times = resident("VmRSS"), []
    while len(times) < 50 and sum(times) <= 3:
        start = time.perf_counter()
        answer = work()
        times.append(time.perf_counter() - start)
        if len(times) == 1:
            added = resident("VmHWM") - before
    return answer, min(times), added


def peak_of_command(words, folder=None):
    """A command's peak memory, read as it runs."""
    peak = 0
    quiet = subprocess.DEVNULL
    with subprocess.Popen(words, cwd=folder, stdout=quiet, stderr=quiet) as process:
        while process.poll() is None:
            peak = max(peak, resident("VmHWM", process.pid))
            time.sleep(0.002)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, words)
    return peak
