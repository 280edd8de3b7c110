"""Which stage serves each kind of frame, and which frames each card and each ability pushes."""

from emptychair.games.newdawn.automa import effects
from emptychair.games.newdawn.opening import entering, steps
from emptychair.games.newdawn.pieces import cards, cell, do, frames
from emptychair.games.newdawn.pieces.parts import Stage
from emptychair.games.newdawn.rules import (
    abilities,
    barbarians,
    culture,
    diplomacy,
    economy,
    holdings,
    industry,
    military,
    science,
    turn,
)

_MAY, _MUST = True, False
_ANYWHERE = cell.LAND | cell.WATER

_SERVED: dict[int | tuple[int, ...], Stage] = {
    frames.END_TURN: turn.EndTurn(),
    frames.CHOOSE: turn.Choose(),
    frames.FINISH: turn.Finish(),
    frames.REPEAT: turn.Repeat(do.FOCUS, _MAY),
    frames.EXTRA_CARD: turn.ExtraCard(do.FOCUS, _MAY),
    frames.ECONOMY_FIRST: turn.EconomyFirst(do.FOCUS, _MUST),
    frames.EXCHANGE: abilities.Exchange(),
    frames.CHECK_VICTORY: turn.CheckVictory(),
    frames.GAIN_TRADE: holdings.GainTrade(do.TRADE, _MUST),
    frames.LOSE_TRADE: holdings.LoseTrade(do.DISCARD, _MUST),
    (frames.GAIN_RESOURCE, frames.LACKING_RESOURCE): holdings.GainResource(do.GAIN, _MUST),
    frames.SEAT_NATURAL: holdings.SeatNatural(do.PUT, _MUST),
    frames.OCCUPY: culture.Lift(do.LIFT, _MAY, cell.TOKEN),
    frames.FREE_MARKER: culture.Lift(do.LIFT, _MUST, cell.TOKEN),
    (frames.PLACE, frames.PLACE_BESIDE_FRIEND, frames.PLACE_AROUND, frames.GARDEN, frames.CHAIN): culture.Place(),
    (frames.SHIFT_TOKEN, frames.SHIFT_BARBARIAN): culture.Shift(),
    frames.SUBVERT: culture.Subvert(),
    frames.STRIKE: science.Strike(do.STRIKE, _MAY, _ANYWHERE),
    frames.ADVANCE: science.Advance(),
    frames.UPGRADE: science.Upgrade(),
    frames.RAISE: science.Raise(),
    frames.PROVISION: economy.Provision(),
    frames.CARAVANS: economy.Caravans(do.CARAVAN, _MUST),
    frames.TRAVEL: economy.Travel(),
    frames.ENVOY: diplomacy.Envoy(do.ENVOY, _MAY),
    (frames.PACT, frames.SWAP_PACT): diplomacy.Pact(do.PACT, _MAY),
    frames.EMBASSY: diplomacy.Embassy(),
    frames.SWAP_RESOURCE: economy.SwapResource(do.GIVE, _MAY),
    frames.DISBAND: economy.Disband(do.CARAVAN, _MUST),
    frames.RETURN_PACTS: diplomacy.ReturnPacts(do.RETURN, _MUST),
    (frames.BUILD, frames.BUILD_WONDER, frames.BUILD_CITY): industry.Build(),
    frames.PAY: industry.Pay(do.PAY, _MUST),
    frames.HOUSE: industry.House(do.HOUSE, _MUST, cell.CITY),
    frames.FIGHT_OR_REINFORCE: military.Fight(attacks=True, reinforces=True),
    frames.ATTACK: military.Fight(attacks=True, reinforces=False),
    (frames.REINFORCE, frames.REINFORCE_REST): military.Fight(attacks=False, reinforces=True),
    (frames.ATTACK_ROLL, frames.DEFENCE_ROLL): military.CombatRoll(),
    frames.ATTACK_SPEND: military.AttackSpend(),
    frames.DEFENCE_SPEND: military.DefenceSpend(),
    frames.CONQUER: military.Conquer(),
    frames.DESTROY: abilities.Destroy(do.DESTROY, _MAY, cell.TOKEN),
    frames.NAME_TOKENS: abilities.NameTokens(do.SELECT, _MAY, cell.TOKEN),
    frames.YIELD_TOKEN: abilities.YieldToken(do.YIELD, _MUST, cell.TOKEN),
    frames.WITHDRAW: abilities.Withdraw(do.TRADE, _MAY),
    frames.BARBARIAN_ROLL: barbarians.BarbarianRoll(),
    frames.MARCH: barbarians.March(),
    frames.SPLIT: barbarians.Split(),
    frames.DRAW_WONDER: industry.DrawWonder(),
    frames.WEAKEN: effects.Weaken(),
    frames.RAZE: effects.Raze(),
    frames.YIELD_CITY: effects.YieldCity(do.YIELD, _MUST, cell.CITY),
    frames.SWEEP: effects.Sweep(),
    frames.AIM: effects.Aim(),
    frames.IMPROVE: effects.Improve(),
    (frames.FOLLOW_LAST, frames.FOLLOW_CULTURE): effects.Follow(),
    frames.DEAL_LEADER: steps.DealLeader(do.LEADER),
    (frames.DEAL_CAPITAL, frames.DEAL_TILE): steps.DealTile(do.DEAL),
    frames.CORE_SIDE: steps.CoreSide(do.SIDE),
    frames.CORE_TILE: steps.CoreTile(do.DEAL),
    (frames.FIRST_BUILDER, frames.FIRST_PLAYER): steps.First(do.FIRST),
    frames.PICK_TILE: steps.PickTile(do.TILE),
    frames.TURN_TILE: steps.TurnTile(do.TURN),
    frames.LAY_TILE: steps.LayTile(do.LAY),
    frames.DRAW_VICTORY: steps.DrawVictory(do.VICTORY),
}
_BY_KIND = {
    kind: stage for kinds, stage in _SERVED.items() for kind in (kinds if isinstance(kinds, tuple) else [kinds])
}
STAGES = [_BY_KIND[kind] for kind in range(len(_BY_KIND))]
STAGES_OF_AN_ENTERED_MAP = [entering.STAGES.get(kind, stage) for kind, stage in enumerate(STAGES)]

EFFECTS = (
    # Each focus card's frames, in order (DAWN-104 to DAWN-123).
    [frames.PLACE],
    [frames.PLACE, frames.SHIFT_TOKEN],
    [frames.PLACE, frames.PLACE_BESIDE_FRIEND],
    [frames.PLACE, frames.SUBVERT],
    [frames.ADVANCE],
    [frames.GAIN_TRADE, frames.ADVANCE],
    [frames.LACKING_RESOURCE, frames.ADVANCE],
    [frames.STRIKE, frames.ADVANCE],
    [frames.PROVISION],
    [frames.PROVISION],
    [frames.PROVISION, frames.SWAP_RESOURCE],
    [frames.PROVISION, frames.EXTRA_CARD],
    *[[frames.BUILD]] * 4,
    [frames.FIGHT_OR_REINFORCE],
    [frames.FIGHT_OR_REINFORCE],
    [frames.ATTACK, frames.REINFORCE_REST],
    [frames.REINFORCE, frames.ATTACK],
    # The Automated Player's (DAWN-258 to DAWN-263).
    [frames.PLACE],
    [frames.PLACE],
    [frames.PLACE, frames.PLACE_BESIDE_FRIEND],
    [frames.WEAKEN, frames.PLACE],
    [frames.ADVANCE],
    [frames.GAIN_TRADE, frames.ADVANCE],
    [frames.RAISE, frames.ADVANCE],
    [frames.RAZE, frames.ADVANCE],
    [frames.PROVISION],
    [frames.SWEEP, frames.PROVISION],
    [frames.GAIN_RESOURCE, frames.PROVISION],
    [frames.PROVISION, frames.FOLLOW_LAST],
    *[[frames.BUILD_WONDER, frames.BUILD_CITY, frames.IMPROVE]] * 3,
    [frames.BUILD_WONDER, frames.BUILD_CITY, frames.FOLLOW_CULTURE],
    *[[frames.ATTACK, frames.REINFORCE_REST]] * 4,
)
AFTER_RESET = (frames.EXTRA_CARD, frames.FOLLOW_LAST, frames.FOLLOW_CULTURE)

ABILITIES = {
    cards.HANGING_GARDENS: frames.GARDEN,
    cards.FORBIDDEN_CITY: frames.DESTROY,
    cards.EIFFEL_TOWER: frames.NAME_TOKENS,
    cards.ORACLE: frames.EXCHANGE,
    cards.GREAT_ZIMBABWE: frames.WITHDRAW,
    cards.MARACANA: frames.ECONOMY_FIRST,
    cards.SEOUL: frames.SHIFT_BARBARIAN,
    cards.GENEVA: frames.SWAP_PACT,
}
