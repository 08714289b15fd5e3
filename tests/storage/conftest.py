import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.storage.opening import open_all
from tests.support import SAMPLES


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def tmp_path():
    """In memory where possible: a disk takes milliseconds over each of thousands of renames."""
    with TemporaryDirectory(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None) as folder:
        yield Path(folder)


@pytest.fixture
def sample(tmp_path):
    """A copy of the sample data folder, under a name with spaces, accents and brackets."""
    return Path(shutil.copytree(SAMPLES, tmp_path / "Mis guiñotes [còpia] l·l"))


@pytest.fixture
def whole(tmp_path):
    """What the sample holds."""
    return open_all(shutil.copytree(SAMPLES, tmp_path / "whole"))
