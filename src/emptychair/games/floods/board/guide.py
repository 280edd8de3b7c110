"""The page of how to play."""

from emptychair.engine.catalogue import load
from emptychair.games.floods.board import art
from emptychair.games.floods.formats.maps import KINDS
from emptychair.games.floods.rules import constants
from emptychair.inputs.fields import Json
from emptychair.kit.guide import Section, cropped, line_up, pictured

_SETTLED: Json = {
    "cells": {
        "a3": {"workers": [2], "trees": 2},
        "b3": {"workers": [3]},
        "c3": {"workers": [1], "warriors": [1], "trees": 1},
        "d3": {"boats": [1]},
    }
}
_STRIPPED: Json = {
    "round": 4,
    "cells": {"b3": {"workers": [2]}} | {name: {"trees": 0} for name in ("a3", "b4", "f4")},
}


def sections() -> list[Section]:
    game = load("floods")
    relics = line_up(
        "The three buildings that score",
        (art.building(constants.MONUMENT, 0), "Monument|1 point"),
        (art.building(constants.DOLMEN, 0), "Dolmen|2 points"),
        (art.building(constants.WONDER, 0), "Wonder|5 points"),
        scale=2,
    )
    island = pictured("Three land cells with Workers and a Warrior, and a Boat beside them", game, _SETTLED, "map")
    goods = line_up(
        "Wood and the five ores",
        *((good, kind.title()) for good, kind in zip(art.GOODS, KINDS, strict=True)),
        scale=1.8,
    )
    pawns = line_up(
        "A Worker, a Fanatic, a Warrior and a Boat",
        (art.figure(constants.WORKERS, 0), "Worker"),
        (art.FANATIC, "Fanatic"),
        (art.figure(constants.WARRIORS, 0), "Warrior"),
        (art.figure(constants.BOATS, 0), "Boat"),
        scale=1.6,
    )
    return [
        Section(
            "What scores",
            relics,
            [
                "These buildings give Legacy points, which you keep even if they drown. At the end, 3 points go to "
                "whoever has the most trees, and likewise the most Boats, Warriors and Mines. The basic game scores "
                "only Dolmens and trees.",
                "Each round has seven phases: Movement, Combat, Harvest, Trade, Building, Growth and Nature. There is "
                "no luck.",
            ],
        ),
        Section(
            "Movement",
            cropped(island, 0, 178, 440, 128),
            [
                "A land cell shows its altitude in a triangle, its trees, and its ore. You control it with Warriors "
                "or, if there are none, with the most Workers.",
                "Move each piece one cell: Boats first, then Warriors, then Workers. A pawn may instead cross a chain "
                "of your Boats. The map’s west and east edges join.",
            ],
        ),
        Section(
            "Harvest and Trade",
            goods,
            [
                "In each cell one Worker can quarry its ore, or three with a Mine. The others each cut a tree for "
                "Wood. If only one tree is cut, it grows back, unless it was the last. So a cell keeps two Workers "
                "busy for ever, or four with a Mine.",
                "Your home has one ore. For others, settle new islands, or trade with a rival next to your pieces.",
            ],
        ),
        Section(
            "Building",
            pictured("The building chart, and what each building does", game, {}, "chart"),
            [
                "Pay one row of the chart, then build in a cell that you control. Variety is cheap: a building costs "
                "ten of one kind, but only one each of four. A Boat is bought apart, for four Wood.",
            ],
        ),
        Section(
            "Growth and Combat",
            pawns,
            [
                "Every three Workers in a cell add one each round. A Worker with no job at Harvest becomes a Fanatic. "
                "Fanatics breed too, and a cell where they are the majority is Lost, with everyone in it.",
                "Each Warrior removes one Fanatic a round. Warriors also make a rival’s Workers in their cell work "
                "for you. Rival Warriors who meet destroy each other one for one, and so do Boats.",
            ],
        ),
        Section(
            "Nature and the end",
            pictured("The gauge at 3, with the first flood at 4", game, _STRIPPED, "round"),
            [
                "The gauge counts the cells with no tree, and after round 8 it also rises by itself. At its first "
                "mark all land of altitude 1 drowns, at the second altitude 2, and so on. Drowned cells count too, so "
                "floods come in runs. The fourth ends the game; only altitude 5 is safe.",
                "Our automa plays by the same rules, from a list of priorities.",
            ],
        ),
    ]
