"""`python -m benchmarks.scale`: how time and memory grow from a job to ten times that job."""

import sys
import tempfile
import time
from pathlib import Path

import minitext as mt

from .measure import peak_of_command
from .rows import corpus

SHELVES = {
    "german": "german-novels.zip",
    "english": "novel450-en.zip",
    "books": "books",
    "hc": "hc",
}
COMMANDS = """cluster german
cluster german --explain --plot tree.png
cluster german --plot heat.png --picture heat
cluster german --split words:2000 --map --plot map.png --picture map
attribute german asked.txt
attribute german asked.txt --plot verdict.png
attribute german asked.txt --split words:2000 --plot timeline.png
attribute german --evaluate
keywords german --of fontane --method zeta --drop-names
concordance german --word und
conversion english --parts 4 --plot conversion.png
topics german --passages 2 --apply asked.txt --plot topics.png
topics english --topics 20
topics hc --plot cloud.png --picture cloud
predict books --split paragraphs --text the
predict books --split paragraphs --evaluate
predict books --split paragraphs --generate 1000
predict english --text the
predict hc --plot bars.png""".splitlines()


def write_shelves(folder, share):
    """The same works by the same authors, each cut down to a share of its length."""
    for shelf, name in SHELVES.items():
        (folder / shelf).mkdir(parents=True)
        for number, work in enumerate(mt.read_corpus(corpus(name))):
            text = work.text[: int(share * len(work.text))]
            (folder / shelf / f"{work.author}_{number}.txt").write_text(text, encoding="utf-8")
    min((folder / "german").glob("mann_*")).rename(folder / "asked.txt")


def run(command, folder):
    start = time.perf_counter()
    peak = peak_of_command([sys.executable, "-m", "minitext", *command.split()], folder)
    return time.perf_counter() - start, peak


if __name__ == "__main__":
    print("| Command | A tenth | All | Peak memory, a tenth | All |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        folders = {Path(scratch, "tenth"): 0.1, Path(scratch, "all"): 1}
        for folder, share in folders.items():
            write_shelves(folder, share)
        for command in COMMANDS:
            times, peaks = zip(*(run(command, folder) for folder in folders), strict=True)
            cells = [*(f"{each:.1f} s" for each in times), *(f"{each:,.0f} MB" for each in peaks)]
            print(f"| `{command}` |", " | ".join(cells), "|", flush=True)
