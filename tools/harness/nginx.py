"""nginx on a free port of this computer, with the very settings that the docs give."""

import re
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.bundling.node import ROOT
from tools.harness.server import free_port

_BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def proxying(program: str, servers: list[int], *, https: bool = False) -> Iterator[int]:
    """In front of those ports; gives its own. Its certificate is signed by itself."""
    with tempfile.TemporaryDirectory(prefix="wordkiln-nginx-") as name:
        folder, port = Path(name), free_port()
        folder.chmod(0o755)  # Its workers may run as another user.
        (folder / "nginx.conf").write_text(_settings(port, servers, https))
        if https:
            request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
            command = f"openssl {request} -keyout privkey.pem -out fullchain.pem"
            subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
        options = ["-p", name, "-c", "nginx.conf", "-e", "log", "-g", "daemon off; pid pid;"]
        with subprocess.Popen([program, *options]) as process:
            try:
                while not _is_listening(port):
                    assert process.poll() is None, (folder / "log").read_text()
                    time.sleep(0.05)
                yield port
            finally:
                process.terminate()


def _settings(port: int, servers: list[int], https: bool) -> str:
    [text] = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/server.md").read_text("utf-8"), re.S)
    [line] = re.findall(r" *server 127.0.0.1:8000.*\n", text)
    changes = {
        line: "".join(line.replace("8000", str(each)) for each in servers),
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/words.example.org/": "",
        "http {": "http {" + "".join(f"{each}_temp_path {each};" for each in _BUFFERS),
    }
    for documented, here in changes.items():
        assert documented in text
        text = text.replace(documented, here)
    return str(text if https else re.sub(r" ssl http2| +ssl_certificate.*", "", text))


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
