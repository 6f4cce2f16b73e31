import json
import os
import shutil
import subprocess
from types import SimpleNamespace

import pytest
import yaml

from wordkiln.cli import workflow

COMMIT = "0123456789abcdef0123456789abcdef01234567"
needs_a_shell = pytest.mark.skipif(
    not (shutil.which("bash") and shutil.which("git")), reason="needs bash and git"
)


def steps(source=None):
    job = yaml.safe_load(workflow.pages_workflow(source))["jobs"]["build"]
    return {step.get("name") or step["uses"].partition("@")[0]: step for step in job["steps"]}


def shell(script, folder, **variables):
    identity = {"GIT_CONFIG_GLOBAL": os.devnull, "EMAIL": "a@example.org", "GIT_AUTHOR_NAME": "A"}
    return subprocess.run(
        ["bash", "-e", "-c", script],
        cwd=folder,
        env={"PATH": os.environ["PATH"], "GIT_COMMITTER_NAME": "A"} | identity | variables,
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://example.org/a/kiln.git", f"git+https://example.org/a/kiln.git@{COMMIT}"),
        ("https://me:secret@example.org/k?token=x", f"git+https://example.org/k@{COMMIT}"),
        ("ssh://git@example.org/a/kiln.git", None),
        ("file:///home/me/kiln", None),
        ("https://localhost/kiln", None),
        ("https://10.0.0.4/kiln", None),
        ("https://git.school.internal/kiln", None),
        ("https://example.org/it's}}", None),
    ],
)
def test_only_a_public_git_address_is_passed_on_and_without_secrets(monkeypatch, url, expected):
    record = json.dumps({"url": url, "vcs_info": {"vcs": "git", "commit_id": COMMIT}})
    installed = SimpleNamespace(read_text=lambda name: record)
    monkeypatch.setattr(workflow, "distribution", lambda name: installed)
    assert workflow.installed_from() == expected


@pytest.mark.parametrize("record", [None, '{"url": "file:///home/me/kiln", "dir_info": {}}'])
def test_a_wheel_or_a_clone_gives_no_address(monkeypatch, record):
    installed = SimpleNamespace(read_text=lambda name: record)
    monkeypatch.setattr(workflow, "distribution", lambda name: installed)
    assert workflow.installed_from() is None


def test_the_repository_variable_wins_over_the_recorded_address():
    setting = steps("git+https://example.org/k")["Install Wordkiln"]["env"]["SOURCE"]
    assert setting == "${{ vars.WORDKILN_SOURCE || 'git+https://example.org/k' }}"


@needs_a_shell
@pytest.mark.parametrize(
    ("source", "installed"),
    [
        ("", None),
        ("wordkiln", None),
        ("https://example.org/k", "git+https://example.org/k"),
        ("git+https://example.org/k@v1", "git+https://example.org/k@v1"),
        ("https://example.org/k.whl", "https://example.org/k.whl"),
    ],
)
def test_wordkiln_is_installed_from_an_address_or_not_at_all(tmp_path, source, installed):
    script = 'python() { echo "$@"; }\n' + steps()["Install Wordkiln"]["run"]
    result = shell(script, tmp_path, SOURCE=source)
    if installed:
        assert result.stdout == f"-m pip install {installed}\n"
    else:
        assert result.returncode == 1
        assert result.stdout.startswith("::error::Set the variable WORDKILN_SOURCE")


@needs_a_shell
def test_a_changed_schedule_is_pushed_before_deploying_or_the_run_fails(tmp_path):
    order = list(steps())
    assert order[-3:] == ["Build", "Commit the schedule", "actions/upload-pages-artifact"]
    commit, game = steps()["Commit the schedule"]["run"], tmp_path / "game"
    shell(
        "git init --bare remote && git clone remote game && cd game\n"
        "git commit --allow-empty -m Start && git push -u origin HEAD",
        tmp_path,
    ).check_returncode()
    assert shell(commit, game).returncode == 0

    (game / "schedule.txt").write_text("first")
    assert shell(commit, game).returncode == 0
    assert shell("git show HEAD:schedule.txt", tmp_path / "remote").stdout == "first"

    (game / "schedule.txt").write_text("second")
    (tmp_path / "remote").rename(tmp_path / "gone")
    result = shell(commit, game)
    assert result.returncode == 1
    assert "nothing was published" in result.stdout
