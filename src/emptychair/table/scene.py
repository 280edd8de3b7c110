"""A match as the page shows it: its view (docs/http.md)."""

from emptychair.engine.core import CHANCE
from emptychair.engine.game import State, core_of, named_actions, ruleset_of
from emptychair.engine.ruleset import ScoreRow
from emptychair.engine.view import Blank, Panel
from emptychair.inputs.errors import join_words
from emptychair.inputs.fields import Json
from emptychair.kit.manifest import manifest_class, manifest_of
from emptychair.kit.wording import sentence
from emptychair.matches.match import Match, Result, tracked_scores
from emptychair.matches.store import Stored
from emptychair.table import bgstats, shapes
from emptychair.table.beside import beside_of, entry_pad_of
from emptychair.table.guide import tips_of
from emptychair.table.shelf import seats_of
from emptychair.table.story import turns_before

TURNS_IN_A_PAGE = 24


def _panel(panel: Panel) -> shapes.Panel:
    return {
        "id": panel.id,
        "title": panel.title,
        "role": panel.role,
        "seat": panel.seat,
        "zooms": panel.zooms,
        "width": panel.width,
        "height": panel.height,
        "svg": panel.svg(),
    }


def _sheet(rows: list[ScoreRow]) -> list[shapes.SheetRow]:
    return [{"label": row.label, "points": list(row.points)} for row in rows]


def _blank(blank: Blank) -> shapes.Blank:
    choices: list[shapes.Labelled] = [{"name": name, "label": label} for name, label in blank.choices]
    return {"label": blank.label, "choices": choices, "default": blank.default, "stock": blank.stock}


def frame(state: State, steps: int) -> shapes.Frame:
    """What there is to see after so many steps."""
    ruleset, core, scores = ruleset_of(state.game), core_of(state), tracked_scores(state)
    return {
        "length": steps,
        "round": state.round,
        "to_move": state.to_move,
        "turn_owner": state.turn_owner,
        "scores": scores,
        "sheet": _sheet(ruleset.score_sheet(core)) if scores else [],
        "panels": [_panel(panel) for panel in ruleset.panels(core)],
    }


def verdict(match: Match, result: Result) -> str:
    """Who won, in a sentence."""
    names = [seat.name for seat in ruleset_of(match.game).seats]
    if result.capped:
        return "The last round allowed is over, and nobody has won."
    if ruleset_of(match.game).is_for_score:
        return f"The game is over, with a score of {result.scores[0]}."
    if not result.winners:
        return "The game is drawn." if len(names) > 1 else "The game is lost."
    winners = join_words(names[seat] for seat in result.winners)
    return sentence(f"{winners} {'wins' if len(result.winners) == 1 else 'share the win'}. {result.tie_break}").strip()


def _worded(match: Match, mover: str, text: str) -> str:
    """A prompt names who must act, unless that can only be the one person at the table."""
    if text.endswith("?"):
        return sentence(text)
    task = f"{text.removesuffix('.')}."
    return sentence(task) if match.state.to_move == CHANCE or match.is_light else f"{mover}: {task}"


def question(match: Match) -> shapes.Question:
    """The prompt and, if a person is to answer it, the ways to."""
    state, ruleset = match.state, ruleset_of(match.game)
    nothing: shapes.Question = {
        "prompt": "",
        "actions": [],
        "shortcuts": [],
        "refusals": {},
        "form": [],
        "note": "",
        "marks": [],
        "entry_pad": [],
    }
    if match.result:
        return {**nothing, "prompt": verdict(match, match.result)}
    if match.missing:
        return {**nothing, "prompt": match.missing}
    mover = "The dealer" if state.to_move == CHANCE else sentence(ruleset.seats[state.to_move].name)
    if match.waiting == "program":
        return {**nothing, "prompt": f"{mover} is to move."}
    prompt = ruleset.prompt(core_of(state))
    offers = {name: ruleset.offer(core_of(state), action) for name, action in named_actions(state).items()}
    return {
        "prompt": _worded(match, mover, prompt.text),
        "note": prompt.note,
        "marks": list(prompt.marks),
        "entry_pad": entry_pad_of(state),
        "actions": [
            {"name": name, "label": offer.label, "taps": offer.taps, "detail": offer.detail}
            for name, offer in offers.items()
        ],
        "shortcuts": [{"label": shortcut.label, "actions": shortcut.actions} for shortcut in prompt.shortcuts],
        "refusals": dict(prompt.refusals),
        "form": [_blank(blank) for blank in prompt.form],
    }


def _start(match: Match) -> Json | None:
    """The position that a rematch begins from, unless that is the opening."""
    position = None if match.first else match.state_at(0).position()
    return None if position == match.game.new_state().position() else position


def view_of(stored: Stored) -> shapes.MatchView:
    match, game, result = stored.match, stored.match.game, stored.match.result
    seats = zip(seats_of(game), match.seat_players, strict=True)
    view: shapes.MatchView = {
        "id": stored.id,
        "step": stored.step,
        "game": game.name,
        "title": game.title,
        "options": game.options,
        "data": game.data or None,
        "players": match.players,
        "dealer": match.dealer,
        "seed": match.seed,
        "seats": [{**seat, "player": player} for seat, player in seats],
        "layers": [{"id": layer.id, "label": layer.label, "shown": layer.shown} for layer in ruleset_of(game).layers],
        "waiting": "package" if match.missing else match.waiting,
        "winners": result.winners if result else [],
        "first": match.first,
        "beside": beside_of(match),
        "bg_stats": bgstats.link(stored),
        "fixable": manifest_of(game).is_fixable,
        "can_undo": match.last_decision() is not None,
        "undo_assists": match.undo_would_assist(),
        "half_made": match.is_half_made(),
        "start": _start(match) if result else None,
        "can_redo": bool(match.undone),
        "assisted": match.assisted,
        "notice": match.notice,
        "goal": manifest_class(game.name).goal,
        "tips": tips_of(match),
        "position": match.state.position(),
        "log": turns_before(match, len(match.entries), TURNS_IN_A_PAGE),
        **frame(match.state, len(match.entries)),
        **question(match),
    }
    return {**view, "scores": result.scores, "sheet": _sheet(result.sheet)} if result else view
