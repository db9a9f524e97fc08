"""Put the package's YAML into the wheel ready parsed, with indexes of the programs' entries and the sites' signs.

Parsing would otherwise take a third of a short run. Also leave out a dependency that cannot be installed on musl.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging import tags


class WithoutRustOnMusl(MetadataHookInterface):
    """ahocorasick-rs has no wheels for musl, as on Alpine, and no marker can tell musl from glibc."""

    def update(self, metadata):
        if any(platform.startswith("musllinux") for platform in tags.platform_tags()):
            metadata["dependencies"] = [each for each in metadata["dependencies"] if "ahocorasick-rs" not in each]


class ReadyParsed(BuildHookInterface):
    def initialize(self, version, build_data):
        self.folder = TemporaryDirectory()
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from hpcsite.knowledge import finder, program_library, signs, yaml_io

        for source, installed in (("hpcsite", "hpcsite"), ("sites", "hpcsite/sites")):
            for path in sorted(Path(self.root, source).rglob("*.yaml")):
                name = f"{installed}/{path.relative_to(Path(self.root, source)).as_posix()}{yaml_io.PARSED_SUFFIX}"
                parsed = Path(self.folder.name, name)
                parsed.parent.mkdir(parents=True, exist_ok=True)
                parsed.write_bytes(yaml_io.parsed_form(yaml_io.parse(path.read_bytes())))
                build_data["force_include"][str(parsed)] = name

        indexes = {
            f"hpcsite/knowledge/programs/{program_library.INDEX}": program_library.shipped_calls(),
            f"hpcsite/sites/{finder.INDEX}": finder.shipped_heads(),
            f"hpcsite/sites/{signs.INDEX}": signs.shipped_tables(),
        }
        for name, content in indexes.items():
            index = Path(self.folder.name, name)
            index.write_bytes(yaml_io.parsed_form(content))
            build_data["force_include"][str(index)] = name

    def finalize(self, version, build_data, artifact_path):
        self.folder.cleanup()
