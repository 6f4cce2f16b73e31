"""Another version's built-in game, to measure in turns with this one's."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from tools.harness.host import Host
from wordkiln.api.builtin_site import MAIN, BuiltinSite


def add_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--beside", type=Path, help="another version's command, run in turn")


def serve_versions(host: Host, other: Path | None) -> dict[str, str]:
    """The address of each."""
    host.files |= {"/this/" + name: data for name, data in BuiltinSite().edition(MAIN).items()}
    addresses = {"this": host.origin + "/this/"}
    if other:
        with tempfile.TemporaryDirectory() as folder:
            command = [str(other.absolute()), "build", "--language", "en"]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            built = Path(folder, "dist").iterdir()
            host.files |= {"/other/" + path.name: path.read_bytes() for path in built}
        addresses["other"] = host.origin + "/other/"
    return addresses
