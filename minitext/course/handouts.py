"""The one zip that students need."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from minitext.core.archives import find_files, zip_bytes
from minitext.course import catalogue, packaging
from minitext.course.plan import Plan
from minitext.course.workspace import assignment_files
from minitext.text.corpus import read_corpus

_README = """# Start here

1. Make a virtual environment and turn it on, as [the student guide](students.md) shows.
2. In this folder, run `pip install {wheel} matplotlib{notebook}`.
3. Read [{first}.md]({first}.md), fill in `{first}{suffix}`, and run `minitext check`.
   That filled-in file is what you hand in.
{corpus}
## If you began with an earlier handout

Do step 2. Then, in the folder with your work, run `minitext start . --from THIS.zip`, with the
path of this zip. Your work is not touched.
"""
_CORPUS = "4. The texts to study are in `corpus`. Give that name to the study, as its FOLDER.\n"


def build_handout(plans: Sequence[Plan], notebooks: bool, corpus: Path | None) -> bytes:
    """All is in one folder, named after its contents, so a correction never unpacks over work."""
    wheel, contents = packaging.build_wheel()
    files = {wheel: contents}
    files |= {page: (catalogue.DOCS / page).read_bytes() for page in packaging.STUDENT_PAGES}
    for plan in plans:
        files |= assignment_files(plan, notebooks)
        files[f"{plan.assignment}.ini"] = plan.as_config().encode()
    if corpus:
        read_corpus(corpus)  # better to hear of a fault now than from every student
        with ExitStack() as open_files:
            texts = find_files(corpus, open_files)
            files |= {
                f"corpus/{t.path}": t.read() for t in texts if t.path.suffix.lower() == ".txt"
            }
    files["README.md"] = _README.format(
        wheel=wheel,
        notebook=" notebook" * notebooks,
        first=plans[0].assignment,
        suffix=".ipynb" if notebooks else ".py",
        corpus=_CORPUS * bool(corpus),
    ).encode()
    folder = f"{plans[0].assignment}-{packaging.fingerprint(files)[:6]}"
    return zip_bytes({f"{folder}/{name}": data for name, data in files.items()})
