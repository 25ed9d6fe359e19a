"""`python -m benchmarks [WORD...]` prints the table, or its rows that have one of the words.

MINITEXT_CORPORA must name the folder of real corpora.
"""

import os
import sys

from .measure import in_fresh_process
from .runner import ROWS, run_side


def seconds(value):
    return f"{value:.2f} s" if value >= 0.095 else f"{value * 1000:.2g} ms"


def times(ratio):
    return f"{ratio:,.{0 if ratio >= 10 else 1 if ratio >= 0.1 else 2}f}x"


def main(words):
    if "MINITEXT_CORPORA" not in os.environ:
        sys.exit(__doc__)
    print("| Work | Peer | Ours | Peer's | Faster | Memory | Faster, small | Answers |")
    print("|---|---|--:|--:|--:|--:|--:|---|")
    all_agree = True
    for title in [title for title in ROWS if not words or any(word in title for word in words)]:
        race = ROWS[title](True)
        answer, time, memory, small_time = in_fresh_process(run_side, title, None)
        for peer in race.peers:
            theirs, their_time, their_memory, their_small = in_fresh_process(run_side, title, peer)
            agree, remark = race.check(answer, theirs)
            all_agree &= agree is None or bool(agree) or peer == "tomotopy"  # shown, not required
            verdict = (
                "" if agree is None else (remark or "agree") if agree else f"**differ** {remark}"
            )
            cells = [title, peer, seconds(time), seconds(their_time), times(their_time / time)]
            cells += [f"{memory / their_memory:.2f}" if their_memory >= 5 else "-"]
            cells += [times(their_small / small_time), verdict]
            print("|", " | ".join(cells), "|", flush=True)
    return 0 if all_agree else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
