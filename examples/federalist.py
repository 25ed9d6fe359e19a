"""Who wrote the disputed Federalist papers? `python federalist.py FILE`

FILE is Project Gutenberg's edition, ebook 18, which `minitext fetch 18` downloads.
"""

import re
import sys

import minitext as mt

papers: dict[str, mt.Document] = {}
for piece in mt.read_corpus(sys.argv[1], split="at:^FEDERALIST"):
    # The signature would give the answer away, so it goes, with all that is above it.
    heading, signature, body = re.split(r"(?m)^((?:HAMILTON|MADISON|JAY).*)", piece.text)
    number = re.findall(r"\d+", heading)[0]
    papers.setdefault(number, mt.Document(f"No. {number}", body, signature.strip()))  # 70 is twice

signed = [paper for paper in papers.values() if paper.author in ("HAMILTON", "MADISON", "JAY")]
disputed = [paper for paper in papers.values() if paper.author == "HAMILTON OR MADISON"]
print(mt.evaluate_attribution(signed), "\n")

verdicts = mt.attribute(signed, disputed)
print(verdicts, "\n")
for found in verdicts:
    if found.verdict:
        print(found.name, "is decided by:", *(clue.word for clue in found.verdict.clues))

print("\nWhat marks Hamilton:\n", mt.keywords(signed, "HAMILTON", how_many=5), sep="")
print(
    "\nMadison's rare uses of it:",
    mt.concordance([p for p in signed if p.author == "MADISON"], "upon"),
)
