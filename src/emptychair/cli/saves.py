"""The commands `explain`, `replay`, `import` and `export`."""

import sys
from contextlib import closing
from pathlib import Path

from emptychair.cli.common import cited, open_and_warn, print_json
from emptychair.engine.core import CHANCE, OVER
from emptychair.engine.game import State, core_of, ruleset_of
from emptychair.engine.rulebook import read_rulebook
from emptychair.inputs.errors import InputError, one_of
from emptychair.inputs.files import reading
from emptychair.kit.wording import count_of, sentence
from emptychair.matches.files import open_file, save_text, write_file
from emptychair.matches.log import event_to_json
from emptychair.matches.saves import SaveReader, is_save
from emptychair.matches.store import Store, home
from emptychair.table.scene import verdict


def _why_nothing_to_explain(state: State) -> str:
    ruleset = ruleset_of(state.game)
    if not state.game.automa_seats:
        return "This game has no automa to explain" + (
            '; set "solo": true in its options.' * bool(ruleset.automa_name) or "."
        )
    if state.to_move == OVER:
        return "The game is over, so the automa has no next action."
    if state.turn_owner in state.game.automa_seats:
        question, answers = ruleset.prompt(core_of(state)).text, one_of(state.actions())
        return f"The automa’s turn waits for an answer to “{question}” The next step must be {answers}."
    return f"{sentence(ruleset.seats[state.to_move].name)} is to move, not an automa; give a position on its turn."


def explain_file(path: Path, as_json: bool) -> None:
    """Any chance that comes first is drawn, and reported: from a save's own seed, or else from seed 0."""
    match = open_and_warn(path)
    known = len(match.entries)
    while match.state.to_move == CHANCE:
        match.play_for_program({})
    state, drawn = match.state, [entry.step for entry in match.entries[known:]]
    if state.to_move not in state.game.automa_seats:
        raise InputError(f"{path}: {_why_nothing_to_explain(state)}")
    ruleset, action = ruleset_of(state.game), state.actions()[0]
    book = read_rulebook(ruleset.folder)
    said = state.explain()
    reasons = [event_to_json(reason) | {"ours": book.is_ours(reason.rule)} for reason in said]
    if as_json:
        return print_json({"action": action, "reasons": reasons, "drawn": drawn})
    if drawn:
        print(f"Chance comes first, so this supposes: {', '.join(drawn)}.")
    lines = (cited(reason.text, reason.rule + ", our ruling" * book.is_ours(reason.rule)) for reason in said)
    return print(f"{sentence(ruleset.seats[state.to_move].name)} plays: {action}", *lines, sep="\n")


def replay_file(path: Path, as_json: bool) -> None:
    with reading(path) as document:
        if not is_save(document):
            raise InputError("It has no steps to replay; give a save rather than a position.")
        match = SaveReader(document).replayed()
    state, steps = match.state, len(match.entries)
    if as_json:
        standing = {"over": state.to_move == OVER, "scores": match.scores, "winners": state.winners()}
        return print_json({"steps": steps} | standing | {"position": state.position()})
    print(f"{state.game.title}: {count_of(steps - match.first, 'step')} replayed, all legal.")
    if match.first:
        print(f"The save starts from a position, so the {count_of(match.first, 'step')} before it went unchecked.")
    if match.scores is not None:
        seats = zip(ruleset_of(state.game).seats, match.scores, strict=True)
        print("Scores:", ", ".join(f"{seat.name} {score}" for seat, score in seats))
    return print(verdict(match, match.result) if match.result else f"The game is in round {state.round}.")


def import_files(paths: list[Path], as_json: bool) -> None:
    """Reads every file before it stores any."""
    matches = [open_file(path) for path in paths]
    with closing(Store(home())) as store:
        added = list(zip(paths, store.add(*matches), strict=True))
    if as_json:
        print_json([{"file": str(path), "id": stored.id, "notice": stored.match.notice} for path, stored in added])
    else:
        print("\n".join(f"{stored.id}  {path}  {stored.match.notice}".rstrip() for path, stored in added))


def export_match(id: str, path: Path, force: bool) -> None:
    with closing(Store(home())) as store:
        if str(path) == "-":
            sys.stdout.buffer.write(save_text(store.get(id).match).encode())
        else:
            write_file(store.get(id).match, path, force)
