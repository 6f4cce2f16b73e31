"""Many listeners, through the ASGI interface, where a test can make one slow."""

import asyncio

from sqlalchemy import Engine, event

from wordkiln.server import feeds, members, streams
from wordkiln.server.events import EVERYTHING
from wordkiln.server.refusal import Refusal


class Device:
    def __init__(self, server, token, topics, says=None, is_stuck=False):
        self.heard, self.gone, self.is_stuck = asyncio.Queue(), asyncio.Event(), is_stuck
        stream = streams.event_stream(server, token, "group", topics, says)
        self.task = asyncio.create_task(stream({}, self.receive, self.send))

    async def receive(self):
        await self.gone.wait()
        return {"type": "http.disconnect"}

    async def send(self, message):
        if message["type"] == "http.response.body":
            if self.is_stuck:
                await self.gone.wait()
            self.heard.put_nowait(message.get("body", b"").decode().strip() or "the end")

    async def next(self):
        return await asyncio.wait_for(self.heard.get(), 30)


def test_an_event_costs_the_same_for_any_number_and_the_stuck_hold_up_nobody(school):
    group, server, queries = school.make_class(), school.context, []
    tokens = [group.join(f"Pupil {n}").token for n in range(10)]
    news = "first"

    async def says():
        return news

    async def heard(devices):
        return {await each.next() for each in devices}

    def count(*_):
        queries.append(1)

    async def listen():
        nonlocal news
        stuck = Device(server, tokens[0], ["word"], says, is_stuck=True)
        devices = [Device(server, token, ["word"], says) for token in tokens * 10]
        assert await heard(devices) == {"data: first"}

        news = "second"
        event.listen(Engine, "before_execute", count)
        server.events.publish("word")
        assert await heard(devices) == {"data: second"}
        event.remove(Engine, "before_execute", count)
        assert len(queries) < 5

        news = "third"
        await server.database.write(members.sign_out, tokens[1])
        server.events.deliver(EVERYTHING)
        assert await heard(devices[1::10]) == {"the end"}
        assert await heard(devices[2::10]) == {"data: third"}

        stuck.gone.set()
        server.feeds.close()
        await asyncio.gather(*(each.task for each in [stuck, *devices]))
        assert not server.feeds.open_for

    school.api.portal.call(listen)


def test_only_results_wait_for_a_pause_and_silence_is_broken(school, monkeypatch):
    monkeypatch.setattr(feeds, "PAUSE", 3600)
    server, token = school.context, school.make_class().join().token
    results, terms = streams.results_topic("group"), streams.terms_topic("group")

    async def listen():
        device = Device(server, token, [results, terms])
        changed = await device.next()
        for topic in (results, terms):
            server.events.publish(topic)
            assert await device.next() == changed
        monkeypatch.setattr(streams, "KEEP_ALIVE", 0.2)
        server.events.publish(terms)
        assert await device.next() == changed
        server.events.publish(results)
        assert await device.next() == ":"
        device.gone.set()
        await device.task

    school.api.portal.call(listen)


def test_a_stream_waits_while_the_database_is_away(school, monkeypatch):
    monkeypatch.setattr(feeds, "PAUSE", 0)
    token, faults = school.make_class().join().token, [Refusal(503, "away", "")] * 2

    async def says():
        if faults:
            raise faults.pop()
        return "back"

    async def listen():
        device = Device(school.context, token, ["word"], says)
        assert await device.next() == "data: back"
        device.gone.set()
        await device.task

    school.api.portal.call(listen)


def test_a_page_that_hears_only_of_changes_shares_no_feed_with_those_who_hear_more(school):
    token = school.make_class().join().token

    async def says():
        return "more"

    async def listen():
        page = Device(school.context, token, ["word"])
        assert await page.next() == 'data: {"changed":true}'
        player = Device(school.context, token, ["word"], says)
        assert await player.next() == "data: more"
        school.context.feeds.close()
        await asyncio.gather(page.task, player.task)

    school.api.portal.call(listen)
