"""A game with a design must not silently lose what is added to every game."""

import inspect

import emptychair
from emptychair.engine.game import ruleset_of
from emptychair.kit.manifest import Manifest
from emptychair.kit.workshop.ruleset import Workshop
from tests.workshop.samples import sample_file

# These are asked of a game's class, or are worked out from what is passed on.
NOT_PASSED_ON = {
    *("AMENDMENTS", "amended", "beside_options", "code", "is_light", "light", "missing"),
    *("how_to_play", "overruled", "samples"),
}


def test_every_part_of_a_manifest_is_passed_on():
    workshop = ruleset_of(emptychair.load("imhotep", data=sample_file("imhotep")))
    parts = {name for base in Manifest.__mro__ for name in (*vars(base), *inspect.get_annotations(base))}
    public = {name for name in parts if not name.startswith("_")}
    assert public - {*vars(Workshop), *vars(workshop)} == NOT_PASSED_ON
