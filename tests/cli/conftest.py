"""Running `connect6` in the test's own process."""

import json

import pytest

from connect6_cli.main import main


class Connect6:
    def __init__(self, capsys):
        self._capsys = capsys

    def __call__(self, *arguments):
        """The output of a run that succeeds and is silent on standard error."""
        status, (out, err) = main(list(map(str, arguments))), self._capsys.readouterr()
        assert (status, err) == (0, "")
        return out

    def json(self, *arguments):
        return json.loads(self(*arguments, "--json"))

    def refuses(self, *arguments):
        """The one line of a run that fails on bad input."""
        status, (out, err) = main(list(map(str, arguments))), self._capsys.readouterr()
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err


@pytest.fixture
def connect6(tmp_path, monkeypatch, capsys):
    """Runs commands in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return Connect6(capsys)
