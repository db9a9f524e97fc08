"""A tilde stands for a home folder only where bash expands it."""

import shutil
import subprocess

import pytest

from hpcsite.shell import here_documents, read_script

WORDS = r"""~ ~/x "~/x" '~/x' \~/x ~"/x" ~\/x ''~ a~ ~: ~:a ~$z ~$z/x {~,a}/x ~/{a,b} --a=~/x a:~
    a=~/x a=b:~/x a=b=~ a+=~ "a"=~ a=~:~ a="b":~ a="b:"~ a=$z~ a=$z:~
    ${z:-~/x} "${z:-~/x}" ${z:-a:~} ${z:-~} ${u#~} "${u#~}" ${u/k/~} ${u:~1} $((~1))"""
LINES = (
    *[f"show {word}" for word in WORDS.split()],
    'x=~:~/b:c~:"~"; show "$x"',
    'x="~/b"; show $x',
    "export x=~/b; show $x",
    'v=(~ a:~ "~" [3]=~); show "${v[@]}"',
    "(show ~)",
    "show ~&& :",
    "show `echo ~`",
    'eval "show ~/x"',
    "eval 'show \"~/x\"'",
    "case /home/me in ~) show a;; *) show b;; esac",
)


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize("line", LINES)
def test_the_words_are_those_of_bash(line):
    text = f"HOME=/home/me z= u=/home/me/k\n{line}"
    show = 'show() { printf "%s\\n" "$@"; }\n'
    real = subprocess.run(["bash", "-c", show + text], capture_output=True, text=True, check=True).stdout
    (command,) = [each for each in read_script(text).commands if each.name == "show"]
    assert [word.text for word in command.words[1:]] == real.splitlines()


@pytest.mark.parametrize("written", ["~root", "~root/x", "~+/x", "~-", "a=b:~root"])
def test_another_home_is_unknown(written):
    _, word = read_script(f"show {written}", {"HOME": "/home/me"}).commands[0].words
    assert (word.text, word.shown, word.splits) == (None, written, False)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("cd /a; cd ~/x", "$HOME/x"),
        ('cd /a; cd "~/x"', "/a/~/x"),
        ('cd "~/x"', "./~/x"),
        ('cd "~"; cd x', "./~/x"),
        ('cd "~/$RUN"', "./~/$RUN"),
        ("cd /a; cd ~root; cd x", "~root/x"),
    ],
)
def test_a_quoted_tilde_names_a_folder_below_this_one(text, shown):
    assert read_script(f"{text}; app").commands[-1].directory.shown == shown


@pytest.mark.parametrize("delimiter", ["~", "~END"])
def test_a_delimiter_keeps_its_tilde(delimiter):
    (document,) = here_documents(f"cat <<{delimiter}\ntext\n{delimiter}\napp\n")
    assert (document.delimiter, list(document.lines)) == (delimiter, [2])
