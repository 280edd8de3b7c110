"""The ASGI application: the guard, and behind it the dispatcher and the page's files."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from emptychair.table.dispatcher import Dispatcher
from emptychair.table.reply import failure, no_route
from emptychair.table.server.guard import Guard, is_route
from emptychair.table.server.inviting import PHONE_ROUTES
from emptychair.table.server.messages import content_of, response_of
from emptychair.table.server.phone import Phone

# Python takes these from the system, where Windows' registry can hold others, which browsers then refuse.
_MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Shell:
    def __init__(self, dispatcher: Dispatcher, phone: Phone | None) -> None:
        self._dispatcher, self._phone, self._guard = dispatcher, phone, Guard(phone)
        for suffix, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, suffix)
        self._files = StaticFiles(directory=Path(__file__).parents[1] / "static", html=True)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self._guard(Request(scope, receive), self._answer)
        await response(scope, receive, send)

    async def _answer(self, request: Request) -> Response:
        method, path, query = request.method, request.scope["path"], request.scope["query_string"].decode("latin-1")
        try:
            if not is_route(request):
                return await self._files.get_response(self._files.get_path(request.scope), request.scope)
            if self._phone and (answer := PHONE_ROUTES.get(f"{method} {path}")):
                return await answer(self._phone, request)
            return response_of(await self._dispatcher.dispatch(method, path, query, await content_of(request)))
        except HTTPException:
            return response_of(no_route(method, path))
        except Exception as error:
            return response_of(failure(error))
