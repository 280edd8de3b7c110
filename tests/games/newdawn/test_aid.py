"""The player aid holds every rule that the rulebook tags as given."""

from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.rulebook import read_rulebook
from tests.table.tapping import Screen

# For each rule's number, the words of the aid that say it.
GIVEN = {
    6: "natural wonder 5",
    9: "A city-state is grassland",
    11: "Mature. A city with only your tokens, water or the edge round it",
    31: "your cities, on land no harder than the slot",
    32: "that has no city, city-state, token or barbarian",
    33: "Put tokens, unreinforced",
    34: "Take any resource or natural wonder there",
    35: "beside any of your cities",
    36: "With none left, first take one of yours off the map",
    37: "as many steps as the slot. At each mark you may swap a card",
    40: "After 24 comes 15",
    43: "out of your capital or a mature city",
    45: "over land no harder than the slot and clear of barbarians",
    46: "may pass through a city-state or rival city",
    47: "One visit to a place each turn",
    48: "If it stops there it goes back to the card",
    49: "does not move again this turn",
    50: "At a city-state. Put 2 trade on your card of its type, and take its diplomacy card",
    52: "Put 2 trade on any cards. Return any diplomacy card of that rival’s, then choose one",
    54: "A conquered city-state counts as a rival city",
    57: "in range of your spaces",
    59: "not beside a city or city-state; neither it nor the path may be harder than the slot",
    60: "free land (a caravan may stay; your token goes back)",
    61: "rivals and barbarians block the path",
    63: "A wonder needs a city without one, and production to meet its cost",
    64: "the slot, plus 2 for each resource spent that it accepts",
    66: "Put its token under the city, take its card",
    67: "turn up the next",
    70: "Reinforce as many tokens as the slot",
    71: "1 for each of their reinforced tokens on or beside the space",
    72: "Count range from a space of yours",
    73: "attack a barbarian, city-state, rival city or rival token",
    74: "but rivals, barbarians and city-states are",
    76: "Terrain is no bar",
    78: "Attack. A die + the slot + bonuses",
    79: "a city-state has a die + 8",
    80: "1 for a barbarian on a city-state",
    81: "Defence. A die + the terrain’s difficulty",
    82: "doubled for a city",
    83: "After the roll the attacker, and then the defender, may spend military trade",
    84: "The higher total wins, and a tie goes to the defender",
    86: "A barbarian. Remove it, and put 1 trade on any card",
    87: "Yours replaces it, unreinforced, with any wonder or natural wonder there",
    88: "Your city goes there, and its diplomacy cards are turned face down. Its token goes on your card of its type",
    90: "1 free trade each turn",
    91: "A city. Yours replaces it",
    92: "freed instead: its token goes back, and you take its diplomacy card",
    94: "A capital. It stays. Take up to 2 trade",
    96: "and its wonder if you have a city for it",
    98: "No city left. Put a reinforced token there instead, with the same gains",
    184: "One die sends them all one space",
    185: "Water. The barbarian keeps going until it is on land",
    186: "The map’s edge. The barbarian goes the opposite way",
    187: "A caravan. It goes back to its economy card",
    188: "A token. It is destroyed",
    189: "A reinforced token. It is turned over",
    190: "A city. It is destroyed",
    191: "A capital. Its owner discards 2 trade",
    193: "Roll again to part any two",
    195: "A razed city’s wonder. It stays on the map, for whoever next puts a token or city there",
    196: "A city-state. It cannot be attacked or entered by caravans while the barbarian is there",
    197: "go to their letters, if nothing but a caravan is there",
}
CARDS = {106: "III: 1 further token, beside any space of yours", 118: "III: slot 5 gives 7 production"}


def test_no_given_rule_is_left_out_of_the_list():
    rules = read_rulebook(ruleset_class("newdawn").folder).rules
    assert {rule for rule, text in rules.items() if "[given" in text} == {f"DAWN-{number}" for number in GIVEN}


def test_the_aid_says_each(home):
    said = Screen(home, "newdawn", "aid").words()
    assert [number for number, words in (GIVEN | CARDS).items() if words not in said] == []
