"""Writes from several servers at the same moment come out as if they had taken turns."""

import asyncio
import multiprocessing
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import func, select

from tests.server.school import MISSES, School, build_of, database_in
from wordkiln.server import assignments, games, groups, members, rounds
from wordkiln.server.maker_key import first_maker_key
from wordkiln.server.refusal import Refusal
from wordkiln.server.storage import tables
from wordkiln.server.storage.database import Database
from wordkiln.server.studio.draft import Draft
from wordkiln.server.studio.store import save_draft

RIVALS = 6


@pytest.fixture
def race(school, tmp_path):
    """Gives the outcomes of `work(connection, n)`. On PostgreSQL, all begin from the same data."""

    def run(work):
        start, begun = threading.Barrier(RIVALS if School.cluster else 1), set()

        def rival(connection, n):
            if n not in begun:
                begun.add(n)
                connection.scalar(select(1))
                start.wait(60)
            return work(connection, n)

        def server(n):
            with closing(database_in(tmp_path)) as database:
                try:
                    return database.write_now(rival, n)
                except Refusal as refusal:
                    return refusal.reason

        with ThreadPoolExecutor(RIVALS) as servers:
            return list(servers.map(server, range(RIVALS)))

    return run


def count(school, table):
    return school.database.read_now(lambda on: on.scalar(select(func.count()).select_from(table)))


def test_limits_hold_and_names_stay_apart(school, race, monkeypatch):
    read = school.database.read_now
    group = read(groups.group_with_code, school.make_class().code)
    joined = race(lambda on, _: members.join(on, group, "Sam", 0, 4))
    assert joined.count("group_full") == RIVALS - 4
    labels = [each.label for each in read(members.members_of, group.id)]
    assert labels == ["Sam", "Sam (2)", "Sam (3)", "Sam (4)"]

    terms = assignments.Terms("Week")
    race(lambda on, _: assignments.assign(on, group.id, group.build_id, "", terms))
    assert len({each.name for each in read(assignments.assignments_of, group.id)}) == RIVALS + 1

    monkeypatch.setattr(games, "MOST_GAMES", 3)
    race(lambda on, _: games.create_game(on, {}, build_of(), 0))
    assert count(school, tables.games) == 3


def test_a_word_is_dealt_once_a_row_is_filled_once_and_a_pass_is_used_once(school, race):
    token, now = school.make_class().join().token, school.now
    member = school.database.read_now(members.member_with_token, token)
    [round_id] = set(race(lambda on, _: rounds.round_due(on, member, now).played.id))
    assert count(school, tables.rounds) == 1

    replies = race(lambda on, n: rounds.own_round(on, member, round_id, now).guess(0, MISSES[n]))
    assert replies.count({"refusal": rounds.ROW_TAKEN}) == RIVALS - 1
    stored = school.database.read_now(rounds.own_round, member, round_id, now).played
    assert stored.guesses == [MISSES[replies.index({})]]

    code = school.database.write_now(members.new_pass, member, now)
    assert race(lambda on, _: members.use_pass(on, code, now)).count("") == RIVALS - 1


def test_a_crowd_in_turn_is_never_run_twice_and_a_refusal_gives_up_its_turn(school):
    group, runs = school.database.read_now(groups.group_with_code, school.make_class().code), []

    def join(connection, n):
        runs.append(n)
        return members.join(connection, group, "Sam", 0, 10)

    async def crowd():
        joining = [school.database.write_in_turn(group.id, join, n) for n in range(20)]
        return await asyncio.gather(*joining, return_exceptions=True)

    assert Counter(map(type, asyncio.run(crowd()))) == {str: 10, Refusal: 10}
    assert sorted(runs) == list(range(20))


def test_one_edit_of_a_revision_is_kept(school, race):
    game_id = school.make_class().game["id"]
    saved = race(lambda on, n: save_draft(on, game_id, 1, Draft(title=f"Tab {n}"), 0))
    assert saved.count("edited_elsewhere") == RIVALS - 1


def start_up(url, start, keys):
    with closing(Database(url)) as database:
        start.wait(60)
        database.migrate()
        keys.put(database.write_now(first_maker_key))


def test_servers_that_start_together_migrate_and_make_a_key_once(tmp_path):
    """As processes, since Alembic runs one migration at a time in each."""
    with closing(database_in(tmp_path)) as database:
        url = database.url
    forking = multiprocessing.get_context("fork")
    start, keys = forking.Barrier(RIVALS), forking.SimpleQueue()
    servers = [forking.Process(target=start_up, args=(url, start, keys)) for _ in range(RIVALS)]
    for each in servers:
        each.start()
    for each in servers:
        each.join()
    assert [each.exitcode for each in servers] == [0] * RIVALS
    assert [keys.get() for _ in servers].count(None) == RIVALS - 1
