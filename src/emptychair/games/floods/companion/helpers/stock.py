"""What a stock of resources can buy, by the construction chart. A tap pays for it."""

from collections import Counter
from collections.abc import Sequence

from emptychair.games.floods.companion.helpers.aid import chart, chosen_setup
from emptychair.games.floods.rules import constants
from emptychair.games.floods.rules.setup import Setup
from emptychair.games.floods.text import words
from emptychair.inputs.errors import join_words
from emptychair.kit.forms import Choice, Form
from emptychair.kit.owner import OwnersCopy
from emptychair.kit.wording import count_of, sentence

_MOST = 99


def _payments(setup: Setup, stock: Sequence[int]) -> dict[int, list[int]]:
    """For each row that can be paid, from the last up, the kinds to pay it with: those of which there is most."""
    richest = sorted(range(len(stock)), key=lambda kind: -stock[kind])
    rows = range(len(setup.prices), 0, -1)
    return {row: richest[:row] for row in rows if stock[richest[row - 1]] >= setup.prices[row - 1]}


def _after(stock: Sequence[int], kinds: Sequence[int], price: int) -> list[int]:
    return [held - price * (kind in kinds) for kind, held in enumerate(stock)]


def _spent_whole(setup: Setup, stock: Sequence[int]) -> str:
    """What it all buys, if each payment takes as many kinds as it can."""
    rows: Counter[int] = Counter()
    while payments := _payments(setup, stock):
        row = max(payments)
        rows[row] += 1
        stock = _after(stock, payments[row], setup.prices[row - 1])
    wonders = rows.pop(constants.WONDER_ROW, 0)
    bought = {"Wonder": wonders, "construction": rows.total() + rows[constants.DOUBLE_ROW]}
    return join_words(count_of(count, thing) for thing, count in bought.items() if count)


def _lacking(setup: Setup, stock: Sequence[int]) -> str:
    """The fewest more units with which some row could be paid."""
    richest = sorted(range(len(stock)), key=lambda kind: -stock[kind])
    needs = (
        {kind: price - stock[kind] for kind in sorted(richest[:row]) if stock[kind] < price}
        for row, price in enumerate(setup.prices, 1)
    )
    least = min(needs, key=lambda need: sum(need.values()))
    return join_words(words.goods(units, kind) for kind, units in least.items())


def write(form: Form, copy: OwnersCopy) -> None:
    form.section("Your stock")
    setup = chosen_setup(form, copy)
    keys = [f"held {kind}" for kind in range(constants.KINDS if setup.advanced else constants.COPPER)]
    stock = [form.number(key, words.kind(kind), 0, _MOST) for kind, key in enumerate(keys)]

    def paying(label: str, kinds: Sequence[int], price: int) -> Choice:
        return Choice(label, dict(zip(keys, _after(stock, kinds, price), strict=True)))

    choices = [
        paying(
            sentence(f"{words.purchase(row)}: {words.payment(setup, sum(1 << kind for kind in kinds))}"),
            kinds,
            setup.prices[row - 1],
        )
        for row, kinds in _payments(setup, stock).items()
    ]
    prices = {"": setup.boat_price} | ({" at a Port": setup.port_price} if setup.advanced else {})
    boats = {where: price for where, price in prices.items() if price <= stock[constants.WOOD]}
    choices += [paying(f"A Boat{where}: {price} Wood", [constants.WOOD], price) for where, price in boats.items()]
    form.section("What it buys")
    whole = _spent_whole(setup, stock)
    if choices:
        form.buttons("Tap one to pay for it", choices)
    if whole:
        form.say("The total below takes as many kinds in each payment as it can.", tone="soft")
    else:
        form.say(f"The nearest construction needs {_lacking(setup, stock)} more.")
    fleets = [count_of(stock[constants.WOOD] // price, "Boat") + where for where, price in boats.items()]
    form.headline = f"It buys {', or '.join(filter(None, [whole, *fleets])) or 'nothing yet'}."
    form.section("The construction chart")
    chart(form, setup)
