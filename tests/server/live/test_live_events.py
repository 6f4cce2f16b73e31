"""Who hears what of a live game."""

import pytest
from starlette.testclient import TestClient

from tests.server.live.room import SECOND, Room
from wordkiln.server.app import create_app
from wordkiln.server.context import Context
from wordkiln.server.live.steps import COUNTDOWN_TIME


def heard_by_players(context):
    """Fills with what is published, here and to other processes."""
    heard = []
    context.pass_on = lambda topic: topic.startswith("terms/") and heard.append(topic)
    return heard


@pytest.mark.parametrize("first", ["guess", "round", "page", "results", "projector"])
def test_the_room_hears_once_that_time_is_up_whoever_asks_first(school, first):
    room = Room(school, seconds=20)
    ana, play = room.join(), room.next()["play"]
    played, heard = ana.open(), heard_by_players(school.context)
    page, cookie = f"/join/{room.code}/{play}/referee", {"Cookie": f"wordkiln-member={ana.token}"}
    ask = {
        "guess": lambda: ana.guess(played, 0, "crane"),
        "round": ana.open,
        "page": lambda: school.api.post(page, json={"ask": "series"}, headers=cookie),
        "results": room.results,
        "projector": lambda: room.stage,
    }[first]
    ask()
    assert not heard
    school.now += 20 * SECOND
    ask()
    ask()
    assert len(heard) == 1


def test_the_room_hears_of_a_word_whose_countdown_a_player_has_ended(school):
    room = Room(school)
    ana = room.join()
    room.order("advance")
    heard = heard_by_players(school.context)
    school.now += COUNTDOWN_TIME
    assert ana.open()
    assert len(heard) == 1


def test_players_on_other_servers_hear_of_the_time_that_a_restart_adds(school):
    Room(school, seconds=20).next()
    Room(school, seconds=600).next()
    restarted = Context(school.database, clock=lambda: school.now)
    heard = heard_by_players(restarted)
    with TestClient(create_app(restarted)):
        assert len(heard) == 1
