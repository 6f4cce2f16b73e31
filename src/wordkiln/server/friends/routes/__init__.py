from fastapi import APIRouter

from wordkiln.server.friends.routes import member, organiser, starting

router = APIRouter(include_in_schema=False)
for each in (starting, organiser, member):
    router.include_router(each.router)
