"""`--workers`, with each connection steered to one worker by pausing the other."""

import os
import signal
from contextlib import ExitStack, contextmanager, suppress

import psutil

from tests.server.listening import CHANGED, client, listening, wait_until
from tests.server.school import MAKER_KEY, Class, School, data_in, store_game
from tools.harness.server import serving
from wordkiln.server.throttle import ALLOWANCE


@contextmanager
def paused(worker):
    worker.suspend()
    try:
        yield
    finally:
        worker.resume()


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_workers_act_as_one_server_and_a_dead_one_is_replaced(tmp_path):
    with School(tmp_path) as school:
        game = store_game(school.database)
    with serving(data_in(tmp_path), MAKER_KEY, workers=2) as server, ExitStack() as stack:
        wait_until(lambda: len(server.workers()) == 2)
        first, second = server.workers()
        # Each keeps the one connection that it has made.
        to_first, to_second = (stack.enter_context(client(server.url)) for _ in range(2))
        with paused(second):
            group = Class(to_first, game)
            pupil = group.join()
            played = pupil.open()
        with paused(first):
            teachers = stack.enter_context(listening(to_second, group.code, game["token"]))
            pupils = stack.enter_context(listening(to_second, group.code, pupil.token))
            assert to_second.get("/healthz").status_code == 200
        assert pupil.guess(played, 0, "crane").status_code == 200
        assert next(teachers) == CHANGED

        # They have one allowance of wrong codes, and both know which code has worked from here.
        wait_until(lambda: {to_first.get("/join/X").status_code for _ in range(ALLOWANCE)} == {429})
        group.change("/name", name="Year 9")
        assert next(pupils) == CHANGED
        assert 429 in [to_second.get("/join/X").status_code for _ in range(5)]
        assert to_second.get(f"/join/{group.code}").status_code == 200

        first.kill()
        assert next(pupils) == CHANGED  # It may have died with an event untold.
        with paused(second), client(server.url) as group.api:
            assert len(pupil.open()["rows"]) == 1

        family = psutil.Process(server.process.pid).children(recursive=True)
        for each in (*family, server.process):  # as a terminal does
            os.kill(each.pid, signal.SIGINT)
        assert set(teachers) <= {CHANGED}
        assert (
            server.process.communicate(timeout=60)[0] == "A worker ended (-9), and is replaced.\n"
        )
        assert server.process.returncode == 0
        wait_until(lambda: all(map(has_ended, family)))


def test_no_worker_outlives_a_server_that_is_killed(tmp_path):
    with serving(data_in(tmp_path), MAKER_KEY, workers=2) as server, client(server.url) as api:
        assert api.get("/healthz").status_code == 200
        family = psutil.Process(server.process.pid).children(recursive=True)
        server.process.kill()
        assert server.process.communicate(timeout=60)[0] == ""
        wait_until(lambda: all(map(has_ended, family)))
