"""minitext as files to send: the package, the checks and the handouts, but never a solution."""

import hashlib
from base64 import urlsafe_b64encode
from importlib.metadata import distribution

from minitext import __version__
from minitext.core.archives import zip_bytes
from minitext.course import catalogue

STUDENT_PAGES = ("students.md", "library.md", "steps.md")
_WHEEL = "Wheel-Version: 1.0\nGenerator: minitext\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_KINDS = (".py", ".md", ".txt", ".html", ".sh", ".ini", ".png", ".typed")


def package_files() -> dict[str, bytes]:
    """As they lie once installed. An instructor's own assignments and edits are among them."""
    folders = {
        "": catalogue.PACKAGE,
        "grading/": catalogue.GRADING,
        "exercises/": catalogue.EXERCISES,
    }
    files = {
        f"minitext/{prefix}{path.relative_to(folder).as_posix()}": path.read_bytes()
        for prefix, folder in folders.items()
        for path in sorted(folder.rglob("*"))
        if path.suffix in _KINDS and not path.relative_to(folder).parts[0].startswith(".")
    }
    return files | {f"minitext/docs/{p}": (catalogue.DOCS / p).read_bytes() for p in STUDENT_PAGES}


def fingerprint(files: dict[str, bytes]) -> str:
    return hashlib.sha256(
        b"".join(name.encode() + data for name, data in files.items())
    ).hexdigest()


def build_wheel() -> tuple[str, bytes]:
    """Its name and contents. The version changes with the files, or pip would not replace it."""
    files, installed = package_files(), distribution("minitext")
    version = f"{__version__}+h{fingerprint(files)[:6]}"
    metadata = ["Metadata-Version: 2.1", "Name: minitext", f"Version: {version}", "License: MIT"]
    metadata += [
        f"{key}: {value}"
        for key in ("Requires-Python", "Provides-Extra", "Requires-Dist")
        for value in installed.metadata.get_all(key, [])
    ]
    about = {
        "METADATA": "\n".join([*metadata, ""]),
        "WHEEL": _WHEEL,
        "entry_points.txt": installed.read_text("entry_points.txt") or "",
    }
    folder = f"minitext-{version}.dist-info"
    files |= {f"{folder}/{name}": text.encode() for name, text in about.items()}
    record = [f"{name},sha256={_digest(data)},{len(data)}" for name, data in files.items()]
    files[f"{folder}/RECORD"] = "\n".join([*record, f"{folder}/RECORD,,", ""]).encode()
    return f"minitext-{version}-py3-none-any.whl", zip_bytes(files)


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
