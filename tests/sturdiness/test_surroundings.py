"""Whatever happens around it, a run ends cleanly and loses nothing."""

import json
import multiprocessing
import os
import signal
import stat
import subprocess

import pytest

from hpcsite.cli import main
from hpcsite.engine.checking import Checker
from hpcsite.model.errors import HpcsiteError
from hpcsite.system import notices, workers
from tests.sturdiness.running import CLEAN, FIXABLE, FIXED, many_scripts, run, start

CHECK = ("check", "--site=perlmutter")
TWO_CORES = "import os; os.sched_getaffinity = lambda _: {0, 1}"


@pytest.fixture
def script(tmp_path):
    (tmp_path / "job.sh").write_text(FIXABLE)
    return tmp_path / "job.sh"


def test_files_that_cannot_be_read_do_not_stop_a_batch(tmp_path, script):
    (tmp_path / "wide.sh").write_text(CLEAN, encoding="utf-16")
    (tmp_path / "loop.sh").symlink_to("loop.sh")
    bad = ["missing.sh", "wide.sh", "loop.sh", "/dev/zero"]
    status, output, complaints = run(tmp_path, *CHECK, *bad, "job.sh", "--format=json")
    assert status == 2
    assert [each["status"] for each in json.loads(output)["files"]] == [*["unreadable"] * 4, "ok"]
    assert [line.split(":")[1].strip() for line in complaints.splitlines()] == bad


def test_a_fault_of_our_own_does_not_stop_a_batch(tmp_path, script, monkeypatch, capsys):
    (tmp_path / "a.sh").write_text("")
    check = Checker.check
    monkeypatch.setattr(Checker, "check", lambda self, text, path: check(self, text, path) if text else 1 / 0)
    assert main([*CHECK, str(tmp_path / "a.sh"), str(script)]) == 2
    output, complaints = capsys.readouterr()
    assert "a.sh: hpcsite failed on this file; please report it: ZeroDivisionError" in complaints
    assert "background-without-wait" in output


@pytest.mark.parametrize("count", [1, 100])
def test_a_closed_pipe_ends_it_quietly(tmp_path, count):
    many_scripts(tmp_path, count)
    reading, writing = os.pipe()
    os.close(reading)
    status, _, complaints = run(tmp_path, *CHECK, ".", prelude=TWO_CORES, stdout=writing)
    os.close(writing)
    assert (status, complaints) == (141, "")


@pytest.mark.parametrize("descriptor", [0, 1, 2])
def test_a_closed_stream_changes_no_verdict(tmp_path, script, descriptor):
    assert run(tmp_path, *CHECK, "job.sh", "--strict", preexec_fn=lambda: os.close(descriptor))[0] == 1


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_output_to_a_full_disk_is_a_failure(tmp_path, script):
    with open("/dev/full", "w") as full:
        status, _, complaints = run(tmp_path, *CHECK, "job.sh", stdout=full)
    assert (status, complaints) == (2, "hpcsite: cannot write the output: No space left on device\n")


def test_a_purged_working_folder_is_named(tmp_path, script):
    prelude = "import os; os.mkdir('gone'); os.chdir('gone'); os.rmdir('../gone')"
    status, _, complaints = run(tmp_path, *CHECK, script, prelude=prelude)
    assert (status, complaints) == (2, "hpcsite: the current folder: No such file or directory\n")


def test_ctrl_c_ends_a_batch_and_its_workers(tmp_path):
    many_scripts(tmp_path, 1000)  # whose output fills the pipe, so the run cannot end first
    prelude = f"{TWO_CORES}; import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    with start(tmp_path, *CHECK, ".", prelude=prelude, start_new_session=True) as process:
        process.stdout.read(1)
        os.killpg(process.pid, signal.SIGINT)
        _, complaints = process.communicate(timeout=120)
    assert (process.returncode, complaints) == (130, b"")
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


@pytest.mark.parametrize(
    ("prelude", "status", "complaints"),
    [
        ("import os\ndef stop(_): raise KeyboardInterrupt\nos.fsync = stop", 130, ""),
        (
            "import resource, sys; sys.dont_write_bytecode = True; resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))",
            2,
            "hpcsite: job.sh: File too large; the file is unchanged\n",
        ),
    ],
    ids=["ctrl-c", "no room"],
)
def test_a_fix_that_is_cut_short_leaves_the_file_and_nothing_else(tmp_path, script, prelude, status, complaints):
    assert run(tmp_path, *CHECK, "--fix", "job.sh", prelude=prelude) == (status, "", complaints)
    assert (script.read_text(), os.listdir(tmp_path)) == (FIXABLE, ["job.sh"])


def test_a_fix_through_a_symbolic_link_keeps_the_link_and_the_mode(tmp_path, script):
    script.chmod(0o751)
    os.utime(script, (0, 0))
    (tmp_path / "link.sh").symlink_to("job.sh")
    status, output, _ = run(tmp_path, *CHECK, "--fix", "link.sh")
    assert (status, output.splitlines()[0]) == (0, "link.sh: fixed background-without-wait: end the script with `wait`")
    assert (os.readlink(tmp_path / "link.sh"), script.read_text()) == ("job.sh", FIXED)
    assert (stat.S_IMODE(script.stat().st_mode), script.stat().st_mtime > 0) == (0o751, True)


def test_a_folder_that_links_to_itself_is_read_once(tmp_path, script):
    (tmp_path / "again").symlink_to(".")
    assert len(json.loads(run(tmp_path, *CHECK, ".", "--format=json")[1])["files"]) == 1


def test_a_named_pipe_is_not_replaced_by_a_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with start(tmp_path, *CHECK, "--fix", "pipe", stdout=subprocess.DEVNULL) as process:
        (tmp_path / "pipe").write_text(FIXABLE)
        _, complaints = process.communicate(timeout=120)
    assert (process.returncode, (tmp_path / "pipe").is_fifo(), b"regular file" in complaints) == (2, True, True)


def test_an_ascii_locale_loses_no_byte(tmp_path):
    comment = "# Gr\u00f6\u00dfe".encode() + b" \xe9\n"
    name = os.fsdecode(b"caf\xc3\xa9.sh")
    (tmp_path / name).write_bytes(FIXABLE[:-1].encode() + b" " + comment)
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    status, output, _ = run(tmp_path, *CHECK, name, environment=ascii_only)
    assert (status, output.isascii(), "# Gr??e ?" in output) == (0, True, True)
    assert run(tmp_path, *CHECK, "--fix", name, environment=ascii_only)[0] == 0
    assert (tmp_path / name).read_bytes().endswith(comment + b"wait\n")


@pytest.mark.parametrize("form", ["text", "json", "sarif", "github"])
def test_workers_change_nothing_that_is_printed(tmp_path, monkeypatch, capsys, form):
    many_scripts(tmp_path, 6)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    results = []
    for share in (100, 3):
        monkeypatch.setattr(workers, "ITEMS_EACH", share)
        results.append((main([*CHECK, str(tmp_path), "missing.sh", f"--format={form}"]), capsys.readouterr()))
    assert results[0] == results[1]
    assert "background-without-wait" in results[0][1].out


def test_workers_change_nothing_that_where_prints(tmp_path, monkeypatch, capsys):
    (tmp_path / ".hpcsite.yaml").write_text("accounts: {frontier: theirs}\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    words = ["where", "--gpus=512", "--why-not", "--sites=andes,aurora,delta,expanse,archer2,frontier,perlmutter"]
    results = []
    for share in (100, 1):
        monkeypatch.setattr(workers, "ITEMS_EACH", share)
        results.append((main(words), capsys.readouterr()))
    assert results[0] == results[1]
    assert "Cannot run it" in results[0][1].out
    assert "choose the account theirs" in results[0][1].err


def test_a_worker_that_dies_is_reported(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    parent = os.getpid()

    def work(item):
        if item == 51 and os.getpid() != parent:
            os._exit(1)

    with pytest.raises(HpcsiteError, match="a worker process was killed"):
        list(workers.parallel_map(work, range(100)))


@pytest.mark.parametrize("allowed", [0, 1])
def test_the_work_is_done_here_when_workers_cannot_start(monkeypatch, allowed):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    forks = [os.fork] * allowed

    def fork():
        if not forks:
            raise BlockingIOError
        return forks.pop()()

    monkeypatch.setattr(os, "fork", fork)
    assert list(workers.parallel_map(lambda _: os.getpid(), range(100))) == [os.getpid()] * 100
    for worker in multiprocessing.active_children():
        worker.join(60)
    assert multiprocessing.active_children() == []


def test_workers_end_when_their_parent_is_killed(tmp_path):
    many_scripts(tmp_path, 1000)
    with start(tmp_path, *CHECK, ".", prelude=TWO_CORES) as process:
        process.stdout.read(1)
        process.kill()
        _, complaints = process.communicate(timeout=120)  # which waits for all that hold the pipes
    assert complaints == b""


def test_what_workers_tell_is_heard_in_the_order_of_their_items(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    items, heard = [str(number) for number in range(100)], []
    with notices.listening(heard.append):
        assert list(workers.parallel_map(lambda item: notices.tell(item) or item, items)) == items
    assert heard == items
