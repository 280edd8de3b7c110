"""Which stage serves each kind of frame."""

from typing import Final

from emptychair.games.newdawn.automa import effects
from emptychair.games.newdawn.rules import (
    abilities,
    actions,
    barbarians,
    cell,
    culture,
    diplomacy,
    economy,
    entering,
    frames,
    holdings,
    industry,
    military,
    opening,
    science,
    turn,
)
from emptychair.games.newdawn.rules.stages import Stage
from emptychair.games.newdawn.rules.state import DawnState

_MAY: Final = True
_MUST: Final = False
_ANYWHERE: Final = cell.LAND | cell.WATER

_SERVED: Final[dict[int | tuple[int, ...], Stage]] = {
    frames.END_TURN: turn.EndTurn(),
    frames.CHOOSE: turn.Choose(actions.FOCUS, actions.USE),
    frames.FINISH: turn.Finish(),
    frames.REPEAT: turn.Repeat(actions.FOCUS, _MAY),
    frames.EXTRA_CARD: turn.ExtraCard(actions.FOCUS, _MAY),
    frames.ECONOMY_FIRST: turn.EconomyFirst(actions.FOCUS, _MUST),
    frames.EXCHANGE: abilities.Exchange(actions.EXCHANGE),
    frames.CHECK_VICTORY: turn.CheckVictory(),
    frames.GAIN_TRADE: holdings.GainTrade(actions.TRADE, _MUST),
    frames.LOSE_TRADE: holdings.LoseTrade(actions.DISCARD, _MUST),
    (frames.GAIN_RESOURCE, frames.LACKING_RESOURCE): holdings.GainResource(actions.GAIN, _MUST),
    frames.SEAT_NATURAL: holdings.SeatNatural(actions.PUT, _MUST),
    frames.OCCUPY: culture.Lift(actions.LIFT, _MAY, cell.TOKEN),
    frames.FREE_MARKER: culture.Lift(actions.LIFT, _MUST, cell.TOKEN),
    (frames.PLACE, frames.PLACE_BESIDE_FRIEND, frames.PLACE_AROUND, frames.GARDEN, frames.CHAIN): culture.Place(
        actions.PLACE, actions.SPEND
    ),
    (frames.SHIFT_TOKEN, frames.SHIFT_BARBARIAN): culture.Shift(actions.SELECT, actions.MOVE),
    frames.SUBVERT: culture.Subvert(actions.SUBVERT),
    frames.STRIKE: science.Strike(actions.STRIKE, _MAY, _ANYWHERE),
    frames.ADVANCE: science.Advance(actions.SPEND),
    frames.UPGRADE: science.Upgrade(actions.UPGRADE),
    frames.RAISE: science.Raise(actions.UPGRADE),
    frames.PROVISION: economy.Provision(actions.SPEND),
    frames.CARAVANS: economy.Caravans(actions.CARAVAN, _MUST),
    frames.TRAVEL: economy.Travel(actions.MOVE),
    frames.ENVOY: diplomacy.Envoy(actions.ENVOY, _MAY),
    (frames.PACT, frames.SWAP_PACT): diplomacy.Pact(actions.PACT, _MAY),
    frames.EMBASSY: diplomacy.Embassy(),
    frames.SWAP_RESOURCE: economy.SwapResource(actions.GIVE, _MAY),
    frames.DISBAND: economy.Disband(actions.CARAVAN, _MUST),
    frames.RETURN_PACTS: diplomacy.ReturnPacts(actions.RETURN, _MUST),
    (frames.BUILD, frames.BUILD_WONDER, frames.BUILD_CITY): industry.Build(actions.CITY, actions.WONDER),
    frames.PAY: industry.Pay(actions.PAY, _MUST),
    frames.HOUSE: industry.House(actions.HOUSE, _MUST, cell.CITY),
    frames.FIGHT_OR_REINFORCE: military.Fight(actions.ATTACK, actions.REINFORCE),
    frames.ATTACK: military.Fight(actions.ATTACK),
    (frames.REINFORCE, frames.REINFORCE_REST): military.Fight(actions.REINFORCE),
    (frames.ATTACK_ROLL, frames.DEFENCE_ROLL): military.CombatRoll(actions.DIE),
    frames.ATTACK_SPEND: military.AttackSpend(actions.SPEND),
    frames.DEFENCE_SPEND: military.DefenceSpend(actions.SPEND),
    frames.CONQUER: military.Conquer(actions.CONQUER, actions.LIBERATE),
    frames.DESTROY: abilities.Destroy(actions.DESTROY, _MAY, cell.TOKEN),
    frames.NAME_TOKENS: abilities.NameTokens(actions.SELECT, _MAY, cell.TOKEN),
    frames.YIELD_TOKEN: abilities.YieldToken(actions.YIELD, _MUST, cell.TOKEN),
    frames.WITHDRAW: abilities.Withdraw(actions.TRADE, _MAY),
    frames.BARBARIAN_ROLL: barbarians.BarbarianRoll(actions.DIE),
    frames.MARCH: barbarians.March(),
    frames.SPLIT: barbarians.Split(actions.DIE),
    frames.DRAW_WONDER: industry.DrawWonder(actions.DRAW),
    frames.WEAKEN: effects.Weaken(),
    frames.RAZE: effects.Raze(),
    frames.YIELD_CITY: effects.YieldCity(actions.YIELD, _MUST, cell.CITY),
    frames.SWEEP: effects.Sweep(),
    frames.AIM: effects.Aim(actions.AIM),
    frames.IMPROVE: effects.Improve(),
    (frames.FOLLOW_LAST, frames.FOLLOW_CULTURE): effects.Follow(),
    frames.DEAL_LEADER: opening.DealLeader(actions.LEADER),
    (frames.DEAL_CAPITAL, frames.DEAL_TILE): opening.DealTile(actions.DEAL),
    frames.CORE_SIDE: opening.CoreSide(actions.SIDE),
    frames.CORE_TILE: opening.CoreTile(actions.DEAL),
    (frames.FIRST_BUILDER, frames.FIRST_PLAYER): opening.First(actions.FIRST),
    frames.PICK_TILE: opening.PickTile(actions.TILE),
    frames.TURN_TILE: opening.TurnTile(actions.TURN),
    frames.LAY_TILE: opening.LayTile(actions.LAY),
    frames.DRAW_VICTORY: opening.DrawVictory(actions.VICTORY),
}
_WHILE_ENTERING: Final[dict[int, Stage]] = {
    frames.PICK_TILE: entering.PickTile(actions.TILE),
    frames.TURN_TILE: entering.TurnTile(actions.TURN),
    frames.LAY_TILE: entering.LayTile(actions.LAY),
    frames.DEAL_CAPITAL: entering.PickCapital(actions.CITY),
}
_BY_KIND: Final = {
    kind: stage for kinds, stage in _SERVED.items() for kind in (kinds if isinstance(kinds, tuple) else [kinds])
}
STAGES: Final = [_BY_KIND[kind] for kind in range(len(_BY_KIND))]


def current(state: DawnState) -> Stage:
    """The stage of the top frame."""
    kind = state.frame.kind
    if frames.is_set_up(kind) and state.setup.enters and kind in _WHILE_ENTERING:
        return _WHILE_ENTERING[kind]
    return STAGES[kind]
