"""The one list of routes (docs/http.md)."""

import inspect
import re
from collections.abc import Callable

from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.components import template
from emptychair.matches.match import OutOfTurn
from emptychair.matches.store import Store
from emptychair.table import lessons, screens, shelf
from emptychair.table.advice import Advice
from emptychair.table.backups import Backups
from emptychair.table.beside import ways
from emptychair.table.daily import Daily
from emptychair.table.designs import Designs
from emptychair.table.guide import how_to_play
from emptychair.table.matches import Matches
from emptychair.table.printing.sheets import PrintedCard, printed_card
from emptychair.table.reply import JSON, Reply, file_reply
from emptychair.table.shapes import Game, Invitation, KeptCorrections, Paired, Preview, Reset, Step, WrittenScreen

_TOML = "application/toml"
_NO_LINK = "There is no link; start with `emptychair serve --phone`."


class Route:
    """`answer` is given the path's variable parts in order, and then whatever else its parameters name: the parsed
    `body`, the `content` as it came, or a part of the query. It returns JSON or a `Reply`, and may be `Thoughtful`.
    """

    def __init__(self, name: str, answer: Callable[..., object]) -> None:
        self.name, self.answer = name, answer
        self.pattern = re.compile("([^/]+)".join(map(re.escape, re.split(r"{\w+}", name))))
        self.wants = list(inspect.signature(answer).parameters)[self.pattern.groups :]
        self.query = [key for key in self.wants if key not in ("body", "content")]


def _cover(name: str) -> Reply:
    return file_reply("image/svg+xml", shelf.cover(name))


def _components(name: str) -> Reply:
    kind = ruleset_class(name)
    return file_reply(_TOML, template(kind), f"{kind.name}.toml")


def _no_invitation() -> Invitation:
    return {"on": False, "host": True, "links": []}


def _no_pairing() -> Paired:
    raise OutOfTurn(_NO_LINK)


def _no_reset() -> Reset:
    raise OutOfTurn(_NO_LINK)


def routes(store: Store, changed: Callable[[str], None]) -> list[Route]:
    """`changed` is told the id of each match that is changed or deleted."""
    matches, advice = Matches(store, changed), Advice(store)
    corrections = matches.corrections
    designs = Designs(store.path.parent)
    backups, daily = Backups(store, corrections, designs), Daily(store)

    def games() -> list[Game]:
        return shelf.list_games(corrections)

    def preview(body: object) -> Preview:
        return shelf.preview(matches.game_for(body)[0])

    def card(body: object) -> PrintedCard:
        return printed_card(matches.game_for(body)[0])

    def helper(name: str, helper: str, body: object) -> WrittenScreen:
        return screens.helper(corrections.copy_of(name), helper, body)

    def survey_step(name: str, step: str, body: object) -> WrittenScreen:
        return screens.survey_step(corrections.copy_of(name), step, body)

    def load_corrections(name: str, content: bytes, file: str = "The file") -> KeptCorrections:
        return corrections.load(name, file, content)

    def corrections_file(name: str) -> Reply:
        copy = corrections.copy_of(name)
        return file_reply(_TOML, copy.toml(), f"{copy.kind.name}-corrections.toml")

    def step(id: str) -> Step:
        return {"step": store.get(id).step}

    def save(id: str) -> Reply:
        name, text = matches.save(id)
        return file_reply(JSON, text, name)

    answers: dict[str, Callable[..., object]] = {
        "GET /api/games": games,
        "GET /api/games/{name}/cover": _cover,
        "GET /api/games/{name}/guide": how_to_play,
        "GET /api/games/{name}/rules": shelf.rules,
        "GET /api/games/{name}/lessons": lessons.listing,
        "POST /api/games/{name}/lessons/{lesson}": lessons.view,
        "POST /api/games/{name}/lessons/{lesson}/history/{steps}": lessons.history,
        "GET /api/games/{name}/beside": ways,
        "POST /api/games/{name}/helpers/{helper}": helper,
        "POST /api/games/{name}/survey/{step}": survey_step,
        "GET /api/games/{name}/components.toml": _components,
        "GET /api/games/{name}/corrections.toml": corrections_file,
        "GET /api/games/{name}/corrections": corrections.show,
        "PUT /api/games/{name}/corrections": load_corrections,
        "PATCH /api/games/{name}/corrections": corrections.change,
        "DELETE /api/games/{name}/corrections": corrections.forget,
        "GET /api/games/{name}/designs": designs.show,
        "PUT /api/games/{name}/designs": designs.load,
        "DELETE /api/games/{name}/designs": designs.forget,
        "POST /api/previews": preview,
        "POST /api/cards": card,
        "POST /api/imports": matches.import_save,
        "POST /api/matches": matches.start,
        "GET /api/matches": matches.page,
        "GET /api/matches/{id}": matches.view,
        "GET /api/matches/{id}/step": step,
        "DELETE /api/matches/{id}": matches.delete,
        "GET /api/matches/{id}/save": save,
        "GET /api/matches/{id}/history/{steps}": matches.history,
        "GET /api/matches/{id}/log": matches.log,
        "POST /api/matches/{id}/actions": matches.act,
        "POST /api/matches/{id}/advance": matches.advance,
        "POST /api/matches/{id}/undo": matches.undo,
        "POST /api/matches/{id}/redo": matches.redo,
        "GET /api/matches/{id}/fixes": matches.fixes,
        "POST /api/matches/{id}/fixes": matches.fix,
        "POST /api/matches/{id}/hint": advice.hint,
        "POST /api/matches/{id}/review": advice.review,
        "POST /api/matches/{id}/retry": advice.retry,
        "GET /api/matches/{id}/record": advice.record,
        "GET /api/games/{name}/statistics": advice.statistics,
        "GET /api/games/{name}/opponents": advice.opponents,
        "GET /api/daily/{date}": daily.deals,
        "POST /api/games/{name}/daily": daily.start,
        "GET /api/matches/{id}/daily": daily.result,
        "POST /api/matches/{id}/daily": daily.play_on,
        "GET /api/backup": backups.write,
        "POST /api/backup": backups.restore,
        # A server that lets phones in answers these three itself.
        "GET /api/phone": _no_invitation,
        "POST /api/phone/pair": _no_pairing,
        "POST /api/phone/reset": _no_reset,
    }
    return [Route(name, answer) for name, answer in answers.items()]
