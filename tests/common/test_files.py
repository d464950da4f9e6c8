import os
import stat
from contextlib import contextmanager

import pytest

import msw
from msw.common.files import decoded, write_whole

resource = pytest.importorskip("resource", reason="Windows cannot limit a file's size")


@contextmanager
def room_for(size):
    """A disk that is full after so many bytes of each file."""
    earlier = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, earlier[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, earlier)


@pytest.mark.parametrize(
    "writer", [lambda: msw.Field.random(30, 30, 9).save, lambda: msw.watch().save_html]
)
def test_a_save_that_fails_halfway_leaves_the_earlier_file(tmp_path, writer):
    path, save = tmp_path / "saved", writer()
    path.write_text("earlier")
    with pytest.raises(OSError) as caught, room_for(300):
        save(path)
    assert caught.value.filename == str(path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("earlier", [path])


def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    path, link = tmp_path / "file", tmp_path / "link"
    path.touch(0o600)
    link.symlink_to(path)
    write_whole(link, "ő")
    assert (link.is_symlink(), path.read_bytes()) == (True, "ő".encode())
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_pipe_is_written_into_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, b"*.")
        assert (pipe.is_fifo(), reader.read()) == (True, b"*.")


@pytest.mark.parametrize("name", ["missing/board.txt", "."])
def test_an_error_names_the_users_own_path(tmp_path, name):
    with pytest.raises(OSError) as caught:
        write_whole(tmp_path / name, "")
    assert caught.value.filename == str(tmp_path / name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
@pytest.mark.parametrize("text", ["*", "Tábla\n. * .", "mód = 'Játék'  # tűz, ő\r\n"])
def test_text_is_read_as_it_was_saved(text, encoding):
    assert decoded(text.encode(encoding)) == text
