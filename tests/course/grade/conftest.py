import pytest
from course_helpers import written
from term_helpers import CONFIG

from minitext.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(written(tmp_path, {"c.ini": CONFIG}))

    def command(line, status=0):
        capsys.readouterr()
        assert main(line.split()) == status
        return "".join(capsys.readouterr())

    return command
