"""Wires the routes together."""

from importlib.metadata import version

from fastapi import FastAPI

from wordkiln.server.context import Context
from wordkiln.server.failures import Refused, handle_failures, refuse
from wordkiln.server.friends import routes as friends
from wordkiln.server.guard import Guard
from wordkiln.server.live import api as live_api
from wordkiln.server.live import routes as live
from wordkiln.server.routes import api, class_api, classes, home, pupils, roster
from wordkiln.server.studio import routes as studio

ROUTERS = (
    friends.router,
    api.router,
    class_api.router,
    live_api.router,
    pupils.router,
    classes.router,
    live.router,
    roster.router,
    studio.router,
    home.router,
)


def create_app(context: Context) -> FastAPI:
    # FastAPI's own pages of documentation would load their scripts from another host.
    app = FastAPI(
        title="Wordkiln",
        version=version("wordkiln"),
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Refused, "description": "Refused."}},
    )
    app.state.context = context
    for router in ROUTERS:
        app.include_router(router)
    handle_failures(app)
    app.add_middleware(Guard, url=context.url, refuse=refuse)
    return app
