"""Fuzz one target with atheris. Options that start with one dash go to libFuzzer.

python -m tests.fuzz shell|options|site|accounting|import|port|log|summary FOLDER [--keep-going] [-max_total_time=300]
"""

import pkgutil
import random
import sys
import traceback
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import atheris

_MAX_STARTS = 200  # each is run before any is changed, which would otherwise take all the time
_MEASURED = {
    "shell": ["hpcsite.shell"],
    "options": ["hpcsite.dialects", "hpcsite.resolve", "hpcsite.rules"],
    "accounting": ["hpcsite.dialects", "hpcsite.logs"],
    "site": ["hpcsite.knowledge", "hpcsite.resolve", "hpcsite.rules"],
    "import": ["hpcsite.dialects"],
    "port": ["hpcsite.dialects", "hpcsite.engine"],
    "log": ["hpcsite.logs"],
    "summary": ["hpcsite.logs"],
}


def _measure(packages):
    """Import what is imported lazily too, so that its branches count, and no others do."""
    before = set(sys.modules)
    names = [name for package in packages for name in _modules_of(package)]
    for name in set(sys.modules) - before:
        if name.startswith("hpcsite"):
            del sys.modules[name]
    with atheris.instrument_imports(include=names):
        for name in names:
            import_module(name)


def _modules_of(package):
    return [package, *(each.name for each in pkgutil.walk_packages(import_module(package).__path__, f"{package}."))]


def _going_on(target, folder):
    """Save and print the first input that fails at each place, and carry on."""
    places = set()

    def run(data):
        try:
            target(data)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            last = next((frame for frame in reversed(frames) if "/hpcsite/" in frame.filename), frames[-1])
            if (place := f"{Path(last.filename).stem}-{last.lineno}") not in places:
                places.add(place)
                (folder / f"crash-{place}").write_bytes(data)
                print(f"CRASH {last.filename}:{last.lineno}: {error!r:.200}", flush=True)

    return run


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=_MEASURED)
    parser.add_argument("folder", type=Path, help="holds the corpus from run to run, and the inputs that fail")
    parser.add_argument("--keep-going", action="store_true", help="do not stop at the first exception")
    args, for_libfuzzer = parser.parse_known_args()
    _measure(_MEASURED[args.target])
    from tests.fuzz.inputs import mutated, seeds
    from tests.fuzz.targets import TARGETS

    corpus = args.folder / args.target
    corpus.mkdir(parents=True, exist_ok=True)
    starts = seeds(args.target)
    for index, text in enumerate(random.sample(starts, min(len(starts), _MAX_STARTS))):
        (corpus / f"start-{index}").write_text(text)

    def mutate(data, size, seed):
        chance = random.Random(seed)
        if chance.random() < 0.25:
            return atheris.Mutate(data, size)
        text = mutated(args.target, data.decode("utf-8", "surrogateescape"), chance)
        return text.encode("utf-8", "surrogateescape")[:size]

    target = _going_on(TARGETS[args.target], args.folder) if args.keep_going else TARGETS[args.target]
    limits = ["-max_len=8000", "-timeout=30", "-rss_limit_mb=1000", f"-artifact_prefix={args.folder}/"]
    atheris.Setup([sys.argv[0], str(corpus), *limits, *for_libfuzzer], target, custom_mutator=mutate)
    atheris.Fuzz()


main()
