"""On macOS only F_FULLFSYNC reaches the disk itself."""

import pytest

from game.storage import disk

fcntl = pytest.importorskip("fcntl")


@pytest.mark.parametrize("supported", [True, False])
def test_a_save_is_flushed_right_through_where_that_can_be_done(tmp_path, monkeypatch, supported):
    calls = []

    def control(_descriptor, command):
        if not supported:
            raise OSError("not on this file system")
        calls.append(command)

    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", "full", raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr("os.fsync", lambda _descriptor: calls.append("plain"))
    disk.replace(tmp_path / "save", "text")
    assert calls == ["full" if supported else "plain"] * 2  # The file, then its folder.
