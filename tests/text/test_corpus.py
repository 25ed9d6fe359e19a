"""read_corpus on files as people save them."""

import unicodedata
import zipfile

import pytest

import minitext as mt
from minitext.core.progress import Listener, listener

TEXT = "Café au lait\n\nfor two\n"


def folder(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def zipped(root, files):
    path = root.with_suffix(".zip")
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


@pytest.fixture(params=[folder, zipped])
def save(request, tmp_path):
    return lambda files: request.param(tmp_path / "books", files)


def labels(*paths):
    return [(document.name, document.author) for document in mt.read_corpus(*paths)]


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        (TEXT.encode("utf-8-sig"), "utf-8"),
        (TEXT.replace("\n", "\r\n").encode(), "utf-8"),
        (TEXT.replace("\n", "\r").encode(), "utf-8"),
        (unicodedata.normalize("NFD", TEXT).encode(), "utf-8"),
        (TEXT.encode("latin-1"), "latin-1"),
        (TEXT.encode("utf-16"), "utf-16"),
    ],
    ids=["BOM", "CRLF", "CR", "NFD", "Latin-1", "UTF-16"],
)
def test_every_way_of_saving_gives_the_same_text(save, data, encoding):
    (document,) = mt.read_corpus(save({"Menu.TXT": data}), encoding=encoding)
    assert (document.name, document.text) == ("Menu", TEXT)


@pytest.mark.parametrize("data", [TEXT.encode("latin-1"), b"h\0i\0", b"%PDF-1.4 words"])
def test_other_encodings_get_the_files_name_and_the_option(save, data):
    with pytest.raises(mt.InputError, match=r"menu\.txt is not utf-8.*its encoding") as caught:
        mt.read_corpus(save({"menu.txt": data}))
    assert caught.value.option == "encoding"


@pytest.mark.parametrize("data", [b"", b" \r\n", b"\xef\xbb\xbf"])
def test_an_empty_file_is_named(save, data):
    with pytest.raises(mt.InputError, match=r"blank\.txt is empty"):
        mt.read_corpus(save({"full.txt": TEXT, "blank.txt": data}))


def test_authors_come_from_folders_or_from_file_names(save):
    files = ["Wells/a.txt", "loose.txt", "Austen/a.txt", "Austen/Lady_Susan.txt", "Hardy_Tess.txt"]
    assert labels(save(dict.fromkeys(files, TEXT))) == [
        ("Austen/Lady_Susan", "Austen"),
        ("Austen/a", "Austen"),
        ("Hardy_Tess", "Hardy"),
        ("Wells/a", "Wells"),
        ("loose", ""),
    ]


def test_a_flat_folder_or_zip_is_named_after_its_author(save):
    assert labels(save({"a.txt": TEXT, "b.txt": TEXT})) == [("a", "books"), ("b", "books")]


def test_clutter_is_skipped_and_the_visible_part_is_reported(save):
    clutter = [".DS_Store", "._a.txt", ".git/b.txt", "__MACOSX/a.txt", "README.txt", "scan.pdf"]
    path, notes, hearer = save({"a.txt": TEXT} | dict.fromkeys(clutter, b"\0\xff")), [], Listener()
    hearer.noted = notes.append
    token = listener.set(hearer)
    try:
        assert labels(path) == [("a", "books")]
    finally:
        listener.reset(token)
    assert notes == ["not read as texts: README.txt, scan.pdf"]


def test_names_with_spaces_and_in_other_scripts(save):
    path = save({"Bronte\u0308/Jane Eyre.txt": TEXT, "Όμηρος/雪.txt": TEXT})
    assert labels(path) == [("Brontë/Jane Eyre", "Brontë"), ("Όμηρος/雪", "Όμηρος")]


def test_the_folder_that_was_zipped_is_no_author(tmp_path):
    files = ["all/", "all/Wells/a.txt", "all/Hardy/a.txt", "__MACOSX/all/._a.txt"]
    path = zipped(tmp_path / "download", dict.fromkeys(files, TEXT))
    assert labels(path) == [("Hardy/a", "Hardy"), ("Wells/a", "Wells")]


def test_zips_with_backslashes_and_undeclared_utf8(tmp_path):
    path = zipped(tmp_path / "books", {"BrontXX\\a.txt": TEXT, "Wells\\a.txt": TEXT})
    path.write_bytes(path.read_bytes().replace(b"BrontXX", "Brontë".encode()))
    assert labels(path) == [("Brontë/a", "Brontë"), ("Wells/a", "Wells")]


def test_files_of_one_name_stay_apart(tmp_path):
    folder(tmp_path, {"old/drafts/a.txt": "one", "new/drafts/a.txt": "two"})
    archive = zipped(tmp_path / "new/drafts", {"a.txt": "three"})
    documents = mt.read_corpus([tmp_path / "old/drafts", tmp_path / "new/drafts"], archive)
    assert {document.name: document.text for document in documents} == {
        "old/drafts/a.txt": "one",
        "new/drafts/a.txt": "two",
        "drafts.zip/a.txt": "three",
    }


def test_names_that_differ_only_in_how_an_accent_is_stored_are_refused(tmp_path):
    with pytest.raises(mt.InputError, match=r"two files named é\.txt"):
        mt.read_corpus(zipped(tmp_path / "books", {"é.txt": "one", "e\u0301.txt": "two"}))


def test_a_file_that_is_named_twice_counts_once(tmp_path):
    folder(tmp_path, {"Austen/Lady_Susan.txt": TEXT})
    found = labels(tmp_path, tmp_path / "Austen/Lady_Susan.txt")
    assert found == [("Austen/Lady_Susan", "Austen")]


def test_a_file_asked_for_by_name_is_read_whatever_its_ending(tmp_path):
    folder(tmp_path, {"README.md": TEXT})
    pieces = mt.read_corpus(str(tmp_path / "README.md"), split="paragraphs")
    assert [piece.name for piece in pieces] == ["README#1", "README#2"]


def test_links_that_loop_or_lead_nowhere(tmp_path):
    folder(tmp_path, {"a.txt": TEXT})
    try:
        (tmp_path / "again").symlink_to(tmp_path)
    except OSError:
        pytest.skip("this account may not make links")
    (tmp_path / "cover.png").symlink_to(tmp_path / "gone")
    assert [name for name, _ in labels(tmp_path)] == ["a"]
    (tmp_path / "b.txt").symlink_to(tmp_path / "gone")
    with pytest.raises(mt.InputError, match=r"cannot read .*b\.txt"):
        mt.read_corpus(tmp_path)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing", "missing does not exist"),
        ("empty", "empty holds no .txt"),
        ("fake.zip", "fake.zip is not a zip"),
        ("damaged.zip", "cannot read a.txt"),
    ],
)
def test_paths_with_nothing_to_read(tmp_path, name, cause):
    folder(tmp_path, {"fake.zip": TEXT, "empty/.keep": ""})
    damaged = zipped(tmp_path / "damaged", {"a.txt": TEXT})
    damaged.write_bytes(damaged.read_bytes().replace(b"lait", b"milk"))
    with pytest.raises(mt.InputError, match=cause):
        mt.read_corpus(tmp_path / name)


def test_an_unknown_encoding_is_named():
    with pytest.raises(mt.InputError, match="'utf-9' is not a text encoding"):
        mt.read_corpus(mt.SAMPLE, encoding="utf-9")
