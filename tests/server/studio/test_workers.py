import asyncio
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from tests.server.studio import jobs
from tests.server.studio.maker import Maker
from wordkiln.server.refusal import Refusal
from wordkiln.server.studio import limits
from wordkiln.server.studio.workers import Workers
from wordkiln.server.studio.workers import workers as shared


def test_jobs_run_in_one_kept_process_of_low_priority_and_leave_no_folder():
    with closing(Workers()) as workers:
        first, niceness, folder = asyncio.run(workers.run(jobs.about_itself))
        assert asyncio.run(workers.run(jobs.about_itself))[0] == first != os.getpid()
    assert niceness > 0
    assert not folder.exists()
    assert not psutil.pid_exists(first)


@pytest.mark.parametrize(
    ("caps", "job", "told"),
    [
        ({"seconds": 0.2}, (jobs.hoard, 0), "0.2 seconds"),
        ({"memory": 150 * 10**6}, (jobs.hoard, 200 * 10**6), "150 MB"),
        ({}, (jobs.die,), "could not be finished"),
    ],
)
def test_a_job_that_passes_a_cap_is_stopped(caps, job, told):
    before = set(psutil.Process().children())
    with closing(Workers(**caps)) as workers:
        with pytest.raises(Refusal, match=told):
            asyncio.run(workers.run(*job))
        left = set(psutil.Process().children()) - before
        assert not [each for each in left if "spawn_main" in str(each.cmdline())]


def test_a_fault_is_logged_without_the_list_and_a_lost_worker_is_replaced(caplog):
    with closing(Workers()) as workers:
        with pytest.raises(Refusal):
            asyncio.run(workers.run(jobs.fail, "tiger"))
        assert "KeyError" in caplog.text
        assert "tiger" not in caplog.text
        first = psutil.Process(asyncio.run(workers.run(jobs.about_itself))[0])
        first.kill()  # No wait follows: the next job comes while it is still dying.
        assert asyncio.run(workers.run(jobs.about_itself))[0] != first.pid


def test_past_the_limit_a_job_is_refused_at_once(tmp_path):
    async def crowd(workers):
        waiting = [asyncio.create_task(workers.run(jobs.wait_for, tmp_path / "gate")) for _ in "ab"]
        await asyncio.sleep(0)
        with pytest.raises(Refusal, match="busy"):
            await workers.run(jobs.about_itself)
        (tmp_path / "gate").touch()
        await asyncio.gather(*waiting)

    with closing(Workers(count=1, most_waiting=2)) as workers:
        asyncio.run(crowd(workers))
    assert len(list(tmp_path.glob("begun-*"))) == 1


def test_a_guess_is_answered_while_every_worker_is_held_and_an_edit_waits(school, tmp_path):
    pupil, maker, gate = school.make_class().join(), Maker(school), tmp_path / "gate"
    start = school.api.portal.start_task_soon
    held = [start(shared.run, jobs.wait_for, gate) for _ in range(limits.WORKERS)]
    with ThreadPoolExecutor(1) as tab:
        try:
            while len(list(tmp_path.glob("begun-*"))) < limits.WORKERS:
                assert not any(job.done() for job in held)
                time.sleep(0.01)
            edit = tab.submit(maker.edit, "apple")
            assert pupil.play(misses=5)["won"]
            assert not any(job.done() for job in [*held, edit])
        finally:
            gate.touch()
    assert edit.result()["words"] == 1
