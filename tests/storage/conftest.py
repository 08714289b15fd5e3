import errno
import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.support import SAMPLES, failing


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


@pytest.fixture(params=["read-only", "full"])
def bad_disk(request):
    """For a `with` block. The errors are mocked because permissions do not stop root."""
    real_open = Path.open

    def open_to_read(path, mode="r", *arguments, **options):
        opener = real_open if mode in ("r", "rb") else failing(errno.EROFS)
        return opener(path, mode, *arguments, **options)

    def run_out_of_space(descriptor):
        os.ftruncate(descriptor, max(0, os.fstat(descriptor).st_size - 9))
        failing(errno.ENOSPC)()

    @contextmanager
    def bad():
        with pytest.MonkeyPatch.context() as patch:
            if request.param == "full":
                patch.setattr(os, "fsync", run_out_of_space)
            else:
                patch.setattr(Path, "open", open_to_read)
                for name in ("mkdir", "link", "rename", "replace", "unlink", "truncate"):
                    patch.setattr(os, name, failing(errno.EROFS))
            yield

    return bad
