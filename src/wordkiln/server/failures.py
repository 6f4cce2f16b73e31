"""A refusal as JSON for programs, or as a page for people."""

from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from wordkiln.server.pages import page
from wordkiln.server.refusal import Refusal

_HEADINGS = {401: "This needs a key", 403: "This cannot be opened", 404: "Nothing is here"}


class Refused(BaseModel):
    reason: str
    message: str


async def refuse(request: Request, refusal: Refusal) -> Response:
    response: Response
    if "text/html" in request.headers.get("accept", "") and "/api/" not in request.url.path:
        heading = _HEADINGS.get(refusal.status, "That did not work")
        values = {"refusal": refusal, "game_id": request.path_params.get("game_id")}
        response = page("refusal.html", None, refusal.status, heading=heading, **values)
    else:
        body = Refused(reason=refusal.reason, message=refusal.message).model_dump()
        response = JSONResponse(body, refusal.status)
    response.headers.update(refusal.headers)
    return response


def handle_failures(app: FastAPI) -> None:
    app.exception_handler(Refusal)(refuse)

    @app.exception_handler(HTTPException)
    async def plain(request: Request, error: HTTPException) -> Response:
        status = error.status_code
        reason = "too_large" if status == 413 else HTTPStatus(status).name.lower()
        message = "Check the address." if status == 404 else error.detail
        return await refuse(request, Refusal(status, reason, message, dict(error.headers or {})))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        # FastAPI's own reply would repeat what was sent, which may be a key.
        faults = [f"{'.'.join(map(str, each['loc']))}: {each['msg']}." for each in error.errors()]
        message = " ".join(faults[:5])
        return await refuse(request, Refusal(422, "invalid", message))
