"""The replies of the routes."""

from fastapi.responses import JSONResponse

from emptychair.table.reply import encoded


class Reply(JSONResponse):
    def render(self, content: object) -> bytes:
        return encoded(content)
