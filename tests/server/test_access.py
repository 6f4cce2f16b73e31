"""Every route, against every kind of token."""

import re

import pytest

from tests.server.friends.family import Family
from tests.server.live.room import Room
from tests.server.school import MAKER_KEY, Class, School, bearer
from wordkiln.server.app import ROUTERS
from wordkiln.server.storage.tables import metadata
from wordkiln.server.throttle import ALLOWANCE, RENEWAL

ANYONE = None
# The first pattern that fits says whom a route is for. A route that none fits fails the test.
FOR_WHOM = [
    (r"/(healthz|key|join|(files|builtin|engine|g)/.*)?", ANYONE),
    (r"/join/{code}(/leave)?|/api/groups/{code}/members", ANYONE),  # who has the code
    (r"/api/games|/make.*", {"maker"}),
    (r"/api/groups/{code}/events", {"teacher", "pupil", "classmate"}),
    (r"/api/groups/{code}/(results.csv|next)|(/api)?/games/{game_id}.*", {"teacher"}),
    (r"/api/rounds/.*|.*/referee", {"pupil"}),
    (r"/api/groups/{code}/rounds|/join/{code}/.*", {"pupil", "classmate"}),
]


def all_routes(router):
    for route in router.routes:
        if hasattr(route, "methods"):
            yield from ((method, route.path) for method in route.methods)
        else:  # a router within a router
            yield from all_routes(route.original_router)


ROUTES = sorted(found for router in ROUTERS for found in all_routes(router))


OF_FRIENDS = r".*/friends/.*|/join/{code}/(today|rounds.*|delete)"


def routes_of(kind):
    """Those that all kinds of group share, and that kind's own."""
    foreign = {
        "class": OF_FRIENDS + "|.*/live/.*",
        "live": OF_FRIENDS + r"|/games/(?!.*/(live|{kind:taught})).*|/make.*",
        "friends": r"/games/(?!.*/friends).*|/make.*",
    }[kind]
    return [(method, path) for method, path in ROUTES if not re.fullmatch(foreign, path)]


def entitled(path):
    return next(who for pattern, who in FOR_WHOM if re.fullmatch(pattern, path))


def everything_stored(school):
    tables = metadata.tables.values()
    return school.database.write_now(lambda c: [c.execute(t.select()).all() for t in tables])


def started_room(school):
    room = Room(school, seconds=3600)
    room.next()
    return room


class Scene:
    def __init__(self, school, kind="class"):
        self.school, elsewhere = school, school.make_class()
        group = {"class": School.make_class, "live": started_room, "friends": Family}[kind](school)
        pupil = group.join()
        self.tokens = {
            "nobody": "",
            "stranger": "0" * 40,
            "the code": group.code,
            "the game's id": group.game["id"],
            "maker": MAKER_KEY,
            "teacher": group.game["token"],
            "another teacher": elsewhere.game["token"],
            "pupil": pupil.token,
            "classmate": group.join("Ben").token,
            "pupil in the next class": Class(school.api, group.game).join().token,
            "pupil of another game": elsewhere.join().token,
        }
        self.names = {"game_id": group.game["id"], "code": group.code, "row": "0", "name": ""}
        self.names |= {"round_id": pupil.open()["id"], "member_id": group.pupils["Ana"]}
        self.names |= {"assignment_id": group.assignment}
        self.names |= {"kind": group.path.split("/")[3]}
        self.other_game = elsewhere.game["id"]

    def send(self, method, path, who, **names):
        token, names = self.tokens[who], self.names | names
        address = re.sub(r"{(\w+)[^}]*}", lambda found: names.get(found[1], "x"), path)
        cookies = "; ".join(f"wordkiln-{kind}={token}" for kind in ("maker", "game", "member"))
        body = {"title": "T", "name": "N", "word": "crane"}
        body |= {"ask": "notes", "round": {"id": names["round_id"]}}
        self.school.now += RENEWAL
        return self.school.api.request(
            method,
            address,
            json=body,
            headers=bearer(token) | {"Cookie": cookies} if token else {},
            follow_redirects=False,
        )


def is_turned_away(reply):
    to_the_door = re.fullmatch(r"/join/\w+", reply.headers.get("location", ""))
    return reply.status_code in (401, 403) or bool(to_the_door)


@pytest.mark.parametrize("kind", ["class", "live", "friends"])
def test_no_token_opens_or_changes_what_is_not_its_own(school, kind):
    scene = Scene(school, kind)
    before, let_in = everything_stored(school), []
    for method, path in routes_of(kind):
        for who in scene.tokens.keys() - (entitled(path) or scene.tokens.keys()):
            if not is_turned_away(scene.send(method, path, who)):
                let_in.append((method, path, who))
        if re.search(
            "/(classes|live|friends|{kind:taught})/", path
        ):  # under a game that is one's own
            reply = scene.send(method, path, "another teacher", game_id=scene.other_game)
            assert reply.status_code == 403, path
    assert let_in == []
    assert everything_stored(school) == before


@pytest.mark.parametrize("kind", ["class", "live", "friends"])
def test_the_same_requests_are_let_in_with_the_right_token(school, kind):
    """Or the test above would pass with addresses that lead nowhere."""
    scene = Scene(school, kind)
    for method, path in routes_of(kind):
        if entitled(path) and not path.endswith("/events"):  # A stream would never end.
            who = max(entitled(path))
            assert not is_turned_away(scene.send(method, path, who)), (method, path)
            spoils = path.endswith(("/delete", "/key", "{member_id}/pass"))
            if method != "GET" and (method == "DELETE" or spoils):
                scene = Scene(school, kind)


@pytest.mark.usefixtures("sqlite_only")
def test_only_hashes_of_tokens_are_stored(school):
    scene = Scene(school)
    on_disk = b"".join(file.read_bytes() for file in school.file.parent.iterdir())
    assert scene.tokens["the code"].encode() in on_disk
    assert not [
        who for who in ("maker", "teacher", "pupil") if scene.tokens[who].encode() in on_disk
    ]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://testserver:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://testserver"}, 200),
        ({"Sec-Fetch-Site": "same-origin"}, 200),
    ],
)
def test_a_form_is_taken_only_from_the_servers_own_pages(school, headers, status):
    group = school.make_class()
    reply = school.browser(group.game["token"]).post(f"{group.path}/delete", headers=headers)
    assert reply.status_code == status
    assert group.manage().is_success == (status == 403)


def test_pages_have_a_strict_policy_and_cookies_are_closed_to_scripts(school):
    group = school.make_class()
    for page in (school.api.get("/"), group.manage(), school.browser().get("/nowhere")):
        policy = page.headers["content-security-policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "unsafe" not in policy
        assert page.headers["referrer-policy"] == "same-origin"
        assert page.headers["cache-control"] == "no-store"
    key = {"key": group.game["token"]}
    cookie = (
        school.browser().post("https://testserver/key", data=key).history[0].headers["set-cookie"]
    )
    assert {"HttpOnly", "Secure", "SameSite=lax", f"Path=/games/{group.game['id']}"} <= {
        *cookie.split("; ")
    }


def test_a_huge_body_is_refused_whether_or_not_it_says_its_size(school):
    path, body = f"/api/groups/{school.make_class().code}/members", b" " * 100_000
    for content in (body, iter([body])):
        reply = school.api.post(path, content=content, headers={"Content-Type": "application/json"})
        assert (reply.status_code, reply.json()["reason"]) == (413, "too_large")


def test_guessing_at_codes_is_slowed_but_not_the_school_that_it_comes_from(school):
    ours, theirs = school.make_class(), school.make_class()
    school.browser(ours.game["token"], "10.0.0.9").get(f"{ours.path}/projector")
    here = school.browser(address="10.0.0.9")
    tries = [here.get(f"/join/WRONG{n}").status_code for n in range(ALLOWANCE + 2)]
    assert tries == [404] * ALLOWANCE + [429] * 2
    assert (
        here.get(f"/join/{theirs.code}").headers["retry-after"] == "10"
    )  # right, but unknown here

    path = f"/api/groups/{ours.code}/members"
    assert {here.post(path, json={"name": f"P{n}"}).status_code for n in range(100)} == {201}
    assert school.browser(address="10.0.0.10").get(f"/join/{theirs.code}").status_code == 200
    school.now += RENEWAL
    assert here.get(f"/join/{theirs.code}").status_code == 200


def test_guessing_at_the_maker_key_is_slowed_across_an_ipv6_network(school):
    def attempt(n, key):
        return school.browser(address=f"2001:db8::{n}").post("/key", data={"key": key}).status_code

    assert {attempt(n, f"wrong-{n}") for n in range(ALLOWANCE)} == {401}
    assert attempt(999, MAKER_KEY) == 429
