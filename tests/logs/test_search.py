import bz2
import gzip
import io
import lzma
import random
import sys
import tracemalloc

import pytest

from hpcsite.logs import reading
from hpcsite.logs.known import shared_messages
from hpcsite.logs.search import Search
from hpcsite.model.errors import InputError
from hpcsite.model.site_help import Message

SEARCH = Search(shared_messages())
FAILED = (
    b"starting\nRuntimeError: CUDA error: invalid device ordinal\nsrun: error: n01: task 2: Exited with exit code 1\n"
)


def seen(log, search=SEARCH):
    return [(each.message.name, each.line, each.lines) for each in search.sightings([io.BytesIO(log)])]


@pytest.mark.parametrize(
    "dress",
    [
        lambda log: log,
        lambda log: log.rstrip(),
        gzip.compress,
        bz2.compress,
        lzma.compress,
        lambda log: gzip.compress(log[:30]) + gzip.compress(log[30:]),
        lambda log: log.replace(b"\n", b"\r\n"),
        lambda log: b"\xef\xbb\xbf" + log,
        lambda log: log.decode().encode("utf-16"),
        lambda log: log.replace(b"device", b"\x1b[1;31mdevice\x1b[0m"),
        lambda log: log.replace(b"device", b"dev\xff\x00ice"),
        lambda log: log.replace(b"\n", b"\n[1,7]<stderr>:"),
        lambda log: log.replace(b"\n", b"\n 12: "),
        lambda log: log.lower(),
        lambda log: log.replace(b" ", "\N{NO-BREAK SPACE}".encode()),
        lambda log: log.replace(b"Runtime", b" 10%|##\r" * 90_000 + b"Runtime"),
        lambda log: log.replace(b"ordinal", b"ordinal" + b"x" * 1_500_000),
    ],
)
def test_the_form_of_a_log_changes_nothing(dress):
    assert seen(dress(FAILED)) == [("gpu-invalid-ordinal", 2, 1), ("slurm-task-failed", 3, 1)]


def test_a_phrase_is_found_once_wherever_a_block_ends(monkeypatch):
    monkeypatch.setattr(reading, "BLOCK_BYTES", 500)
    monkeypatch.setattr(reading, "REACH", 100)
    chance = random.Random(7)
    for _ in range(300):
        before, after = (b"x" * chance.randrange(2500) for _ in range(2))
        blanks = chance.randrange(700)
        log = b"\n" * blanks + before + b" invalid \x1b[31mdevice ordinal " + after + b"\nDisk quota exceeded"
        assert seen(log) == [("gpu-invalid-ordinal", blanks + 1, 1), ("quota", blanks + 2, 1)]


def test_one_message_from_many_ranks_is_counted():
    log = b"".join(b"%d: cudaErrorNoDevice: no CUDA-capable device is detected\n" % rank for rank in range(4000))
    assert seen(log * 3) == [("gpu-none-visible", 1, 12_000)]


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("disk on fire, rank 3", True),
        ("DISK ON FIRE, Rank 3", True),
        ("disk on fire", False),
        ("disk on fire\nrank 3", False),
        ("drill: disk on fire, rank 3", False),
        ("drill\ndisk on fire, rank 3", True),
        ("ABLAZE rank 3", True),
        ("ablaze rank 3", False),
        ("NOT_ABLAZE rank 3", False),
    ],
)
def test_how_phrases_match(line, found):
    message = Message("fire", ("disk on fire", " ABLAZE "), also=("rank",), unless=("drill",))
    assert bool(seen(line.encode(), Search([message]))) == found


def test_a_sites_message_takes_the_line_and_replaces_its_namesake():
    own = [Message("ours", ("ordinal",), stage="vague"), Message("slurm-task-failed", ("never printed",))]
    sighting, other = Search(shared_messages(), own).sightings([io.BytesIO(FAILED)])
    assert other.message.name == "unknown-error"
    assert (sighting.message.name, [each.name for each in sighting.outranked]) == (
        "ours",
        ["gpu-invalid-ordinal"],
    )


def test_a_long_line_is_shown_around_its_phrase():
    (sighting,) = SEARCH.sightings([io.BytesIO(b"x" * 5000 + b"Disk quota exceeded" + b"y" * 5000)])
    assert "xDisk quota exceededy" in sighting.text
    assert len(sighting.text) <= 300


@pytest.mark.parametrize(
    ("filler", "with_library", "most"),
    [(b"step 1 done\n", True, 6_000_000), (b"no line end ", True, 6_000_000), (b"no line end ", False, 12_000_000)],
)
def test_memory_does_not_grow_with_the_log(filler, with_library, most, monkeypatch):
    if with_library:
        pytest.importorskip("ahocorasick_rs")
    else:
        monkeypatch.setitem(sys.modules, "ahocorasick_rs", None)
    search = Search(shared_messages())
    log = io.BytesIO(gzip.compress(filler * (most // 8), 1))
    tracemalloc.start()
    assert search.sightings([log]) == []
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < most


def test_progress_reaches_the_size_of_the_file(tmp_path):
    (tmp_path / "job.out").write_bytes(b"step 1 done\n" * 100_000)
    told = []
    SEARCH.sightings([tmp_path / "job.out"], lambda *figures: told.append(figures))
    assert told[0][0] < told[-1][0] == told[-1][1] == 1_200_000


def test_unreadable_logs_are_named(tmp_path):
    (tmp_path / "cut.gz").write_bytes(gzip.compress(FAILED)[:40])
    for name, said in (("cut.gz", "cut short"), ("absent", "No such file"), ("", "Is a directory")):
        with pytest.raises(InputError, match=f"{name}: .*{said}"):
            SEARCH.sightings([tmp_path / name])
