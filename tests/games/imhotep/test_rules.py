"""A person's turn, step by step, and the course of a whole game."""

import statistics

import pytest

import emptychair
from emptychair import CHANCE, OVER, IllegalAction
from tests.games.imhotep.tables import LINES, ONLY_R1_AND_R2, deal, held, offered, squares, table
from tests.helpers import play, play_to_end, walk

FROM_THE_MOORING = {
    "R1": [3, 2, 1],
    "R2": [6, 5, 4],
    "R3": [9, 8, 7],
    "C1": [7, 4, 1],
    "C2": [8, 5, 2],
    "C3": [9, 6, 3],
}


def test_a_game_opens_with_eighteen_draws_from_sixty_tiles():
    state = emptychair.load("imhotep").new_state()
    bag = {"O": 12, "L": 6, "D": 6} | {f"G{number}": 1 for number in range(1, 13)}
    bag |= dict.fromkeys(["T1", "T2", "T3", "T4", "TAKE", "PLACE", "PLACE-UNLOAD", "SWAP"], 3)
    assert dict(zip(state.actions(), state.weights(), strict=True)) == {f"draw {code}": bag[code] for code in bag}
    codes = [f"G{number}" for number in range(1, 13)] + ["O", "T1", "T2", "T3", "T4", "L"]
    events = play(state, *(f"draw {code}" for code in codes))
    assert {event.rule for event in events} == {"IMH-5"}
    assert [code for line in LINES for code in state.position()["boats"][line]] == codes
    assert state.actions() == [f"place {square}" for square in range(1, 10)]


def test_every_harbour_offers_the_lines_with_two_or_more_meeples():
    game = emptychair.load("imhotep")
    loaded = deal(game.new_state()).position()
    for harbour in range(2**9 - 1):
        taken = [square for square in range(1, 10) if harbour >> (square - 1) & 1]
        state = game.state_from(loaded | {"meeples": [taken[:4], taken[4:]]})
        ready = [line for line, along in FROM_THE_MOORING.items() if len({*along} & {*taken}) >= 2]
        assert offered(state, "unload") == sorted(ready)


@pytest.mark.parametrize("line", LINES)
def test_the_meeple_nearest_the_mooring_gets_slot_one(line):
    nearest, *others = FROM_THE_MOORING[line]
    state = table([[nearest], others], **{line: "G1 G2 G3"})
    play(state, f"unload {line}")
    assert held(state) == ["G1", "G2 G3"]


def test_the_turn_passes_once_the_boat_is_refilled():
    state = table([[1, 2], []])
    play(state, "unload R1", "draw G1", "draw G2")
    assert (state.to_move, state.turn_owner, state.at_turn_start) == (CHANCE, 0, False)
    assert state.position()["supply"] == 36
    play(state, "draw G3")
    assert (state.to_move, state.at_turn_start) == (1, True)
    assert state.position()["boats"]["R1"] == ["G1", "G2", "G3"]


def test_with_no_supply_the_boat_is_removed_and_its_squares_stay_open():
    state = table([[1, 2], []], supply=0)
    play(state, "unload R1", "place 1", "place 2")
    assert state.position()["gone"] == ["R1"]
    assert offered(state, "unload") == []


@pytest.mark.parametrize(("before", "third"), [([], ["place 9"]), ([7, 8], [])])
def test_place_puts_two_meeples_and_may_put_a_third(before, third):
    state = table([before, [3, 4, 5, 6]], ("PLACE", ""))
    play(state, "play PLACE", "place 1")
    assert "done" not in state.actions()
    play(state, "place 2")
    assert [name for name in state.actions() if name not in ("place 7", "place 8")] == [*third, "done"]
    play(state, *third or ["done"])
    assert state.to_move == 1


def test_place_unload_places_only_where_a_line_is_then_ready():
    state = table([[], [1]], ("PLACE-UNLOAD", ""))
    play(state, "play PLACE-UNLOAD")
    assert state.position()["discards"] == ["PLACE-UNLOAD"]
    assert offered(state, "place") == ["2", "3", "4", "7"]
    play(state, "place 2")
    assert state.actions() == ["unload R1"]
    play(state, "unload R1")
    assert deal(state).actions() == ["done"]


def test_the_second_unload_is_judged_afresh():
    state = table([[1], [2, 4, 8]], ("PLACE-UNLOAD", ""))
    play(state, "play PLACE-UNLOAD", "place 9")
    assert offered(state, "unload") == ["C1", "C2", "R1", "R3"]
    play(state, "unload R1")
    assert deal(state).actions() == ["unload R3", "done"]


def test_swap_may_be_on_one_boat_and_the_unload_on_another():
    state = table([[1, 2], []], ("SWAP SWAP", ""), gone=ONLY_R1_AND_R2, R2="O O T4")
    assert offered(state, "play") == ["SWAP"]
    play(state, "play SWAP")
    assert offered(state, "swap") == [f"{line} {pair}" for line in ("R1", "R2") for pair in ("1 2", "1 3", "2 3")]
    play(state, "swap R2 2 3")
    assert state.position()["boats"]["R2"] == ["O", "T4", "O"]
    assert state.actions() == ["unload R1"]


def test_an_action_tile_that_cannot_be_finished_is_not_offered():
    tiles = ("TAKE PLACE-UNLOAD SWAP", "")
    state = table(tiles=tiles, gone=ONLY_R1_AND_R2, R1="PLACE PLACE PLACE", R2="SWAP SWAP TAKE")
    assert offered(state, "play") == []


def test_a_player_whose_only_move_is_an_action_tile_may_not_pass():
    assert table([[1, 7, 8, 9], [4]], ("TAKE", ""), gone=ONLY_R1_AND_R2).actions() == ["play TAKE"]


@pytest.mark.parametrize(("meeples", "first"), [([[3], [2]], 0), ([[2], [3]], 1)])
def test_of_two_fifth_obelisks_in_one_unload_the_lower_slot_is_first(meeples, first):
    state = table(meeples, ("O O O O", "O O O O"), {"sides": "BAAA"}, R1="O O T1")
    play(state, "unload R1")
    assert (state.scores()[first], state.scores()[1 - first]) == (12, 6)


@pytest.mark.parametrize(
    ("sides", "tiles", "points"),
    [
        ("BAAA", "O " * 9, 12),
        ("BAAA", "O " * 10, 18),
        ("ABAA", "T1 T1 T1 T2 T2 T3 T3 T4", 16 + 9 + 1),
        ("AABA", "L L L D D D", 10),
        ("AABA", "L L L L D D D D D", 18),
        ("AAAA", "G1 G2 G6 G7 G8 G12", 4 + 9 + 1),
    ],
)
def test_site_scores(sides, tiles, points):
    assert table(tiles=(tiles, ""), options={"sides": sides}).scores()[0] == points


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("place 1", "Square 1 is taken"),
        ("unload R1", "needs 2 meeples in its line, and the top row has 1 meeple"),
        ("unload C3", "has sailed away"),
        ("play TAKE", "no such action tile"),
        ("play SWAP", "no boat has 2 meeples"),
        ("pass", "only with no other move"),
    ],
)
def test_an_illegal_action_is_told_why(action, why):
    state = table([[1], []], ("SWAP", ""), gone=["C3"])
    with pytest.raises(IllegalAction, match=why):
        state.play(action)
    assert squares(state) == [[1], []]


@pytest.mark.parametrize("solo", [False, True])
def test_every_game_has_eighteen_unloads(solo):
    game = emptychair.load("imhotep", solo=solo)
    for seed in range(40):
        state = game.new_state()
        assert sum(name.startswith("unload") for _, name in walk(state, seed)) == 18
        assert (state.to_move, len(state.position()["gone"])) == (OVER, 5)


@pytest.mark.parametrize(("sides", "person", "bot"), [("A", 37, 68), ("B", 35, 60)])
def test_the_bot_beats_random_play_by_the_known_margin(sides, person, bot):
    game = emptychair.load("imhotep", solo=True, sides=sides)
    scores = [play_to_end(game.new_state(), seed).scores() for seed in range(400)]
    assert [statistics.mean(seat) for seat in zip(*scores, strict=True)] == pytest.approx([person, bot], abs=2.5)
