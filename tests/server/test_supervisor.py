"""`--workers`, with each connection steered to one worker by pausing the other."""

import signal
from contextlib import ExitStack, contextmanager, suppress

import psutil

from tests.server.listening import CHANGED, client, listening, wait_until
from tests.server.school import MAKER_KEY, Class, School, data_in, store_game
from tools.harness import server as harness
from tools.harness.server import serving
from wordkiln.server.throttle import ALLOWANCE


@contextmanager
def paused(worker):
    """Only for one that has started up, since in starting it holds the database."""
    worker.suspend()
    try:
        wait_until(lambda: worker.status() == psutil.STATUS_STOPPED)
        yield
    finally:
        with suppress(psutil.NoSuchProcess):
            worker.resume()


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def answering(server, api):
    """The worker that takes the client's connection, and then the other."""
    assert api.get("/healthz").status_code == 200
    wait_until(lambda: len(server.workers()) == 2)

    def is_idle(worker):
        return not any(
            each.raddr and each.laddr.port == server.port for each in worker.connections()
        )

    return sorted(server.workers(), key=is_idle)


def family_of(server):
    supervisor = psutil.Process(server.process.pid)
    return [supervisor, *supervisor.children(recursive=True)]


def test_workers_act_as_one_server_and_a_dead_one_is_replaced(tmp_path):
    with School(tmp_path) as school:
        game = store_game(school.database)
    with serving(data_in(tmp_path), MAKER_KEY, workers=2) as server, ExitStack() as stack:
        # Each keeps the one connection that it has made.
        to_first, to_second = (stack.enter_context(client(server.url)) for _ in range(2))
        first, second = answering(server, to_first)
        with paused(first):
            assert to_second.get("/healthz").status_code == 200
        group = Class(to_first, game)
        pupil, leaver = group.join(), group.join("Ben")
        played = pupil.open()
        with paused(first):
            teachers, pupils, leavers = (
                stack.enter_context(listening(to_second, group.code, token))
                for token in (game["token"], pupil.token, leaver.token)
            )
            assert to_second.get("/healthz").status_code == 200
        assert pupil.guess(played, 0, "crane").status_code == 200
        assert next(teachers) == CHANGED

        # They have one allowance of wrong codes, and both know which code has worked from here.
        wait_until(lambda: 429 in {to_first.get("/join/X").status_code for _ in range(ALLOWANCE)})
        group.change(f"/pupils/{group.pupils['Ben']}/delete")
        assert set(leavers) <= {CHANGED}  # It ends, so the second has heard all that came before.
        assert next(pupils) == CHANGED
        assert 429 in (to_second.get("/join/X").status_code for _ in range(ALLOWANCE // 2))
        assert to_second.get(f"/join/{group.code}").status_code == 200

        first.kill()
        assert next(pupils) == CHANGED  # It may have died with an event untold.
        with paused(second), client(server.url) as group.api:
            assert len(pupil.open()["rows"]) == 1

        for each in (family := family_of(server)):  # A terminal tells them all at once.
            with suppress(psutil.NoSuchProcess):
                each.send_signal(signal.SIGINT)
        assert set(teachers) <= {CHANGED}
        said = server.process.communicate(timeout=60)[0]
        assert (said, server.process.returncode) == ("A worker ended (-9), and is replaced.\n", 0)
        wait_until(lambda: all(map(has_ended, family)))


def test_a_hung_worker_is_replaced_and_none_outlives_a_server_that_is_killed(tmp_path, monkeypatch):
    python, option, script, serve = harness.COMMAND
    script = f"from wordkiln.server import supervisor; supervisor.LONGEST_SILENCE = 2; {script}"
    monkeypatch.setattr(harness, "COMMAND", [python, option, script, serve])
    with serving(data_in(tmp_path), MAKER_KEY, workers=2) as server, client(server.url) as api:
        hung, _ = answering(server, api)
        with paused(hung):
            wait_until(lambda: not hung.is_running())
        # With a second thread, a worker has had all that it needs from the supervisor.
        wait_until(lambda: [each.num_threads() > 1 for each in server.workers()] == [True] * 2)
        family = family_of(server)
        server.process.kill()
        said = server.process.communicate(timeout=60)[0]
        assert said == "A worker has hung, and is killed.\nA worker ended (-9), and is replaced.\n"
        wait_until(lambda: all(map(has_ended, family)))
