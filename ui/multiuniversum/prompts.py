"""What the top bar tells a player who is putting a move together."""

from game.messages import Message
from game.multiuniversum import scoring
from game.multiuniversum.actions import deep_stacks
from ui.multiuniversum import words
from ui.multiuniversum.choosing import Choice
from ui.multiuniversum.words import say


def prompt(choice: Choice, hot: str | None) -> Message:
    table = choice.table
    if table.due:
        is_singly = choice.due == "drop" and choice.most_chosen() < table.due.number
        return say("prompt.drop_one" if is_singly else f"prompt.{choice.due}", count=table.due.number)
    if choice.aiming:
        return say(f"prompt.{choice.deed}", count=2 - len(choice.places))
    if hot and hot.startswith("transformer:") and (place := int(hot.removeprefix("transformer:"))) != choice.here:
        key = "prompt.go" if place in choice.destinations() else "prompt.preview"
        others, carried = len(table.hands[table.mover]) > 1, bool(choice.host.app.input.carried)
        return say(key, place=place, others=others, carried=carried)
    if choice.card is None or choice.deed is None:
        return _before_a_card(choice)
    return _for_a_card(choice, choice.deed, hot or "")


def _before_a_card(choice: Choice) -> Message:
    """A puzzle and a lesson have aims of their own."""
    table, host = choice.table, choice.host
    moves = choice.view.legal_moves()
    if host.leads and not any(map(host.objection, moves)):
        if any(move.kind == "seal" for move in moves):
            return say(
                "prompt.seal_loses" if choice.is_seal_losing() else "prompt.can_seal", portal=choice.portal_here()
            )
        if not (table.sealed[table.mover] or table.tools[table.mover]):
            return say("prompt.aim")
    return say("prompt.card")


def _for_a_card(choice: Choice, deed: str, hot: str) -> Message:
    obstacle, use, hands = choice.obstacle(), hot.removeprefix("part:"), choice.host.app.input
    if choice.ends_the_game() and use not in ("prepare", "exchange"):
        return _for_the_last_seal(choice)
    is_idle = deed == "rotate" and not deep_stacks(choice.table)
    if is_idle and hot not in ("prepare", "exchange", "part:exchange"):
        return Message("sentences", first=say("prompt.idle_rotation"), second=say("prompt.use_otherwise"))
    is_part = hot.startswith("part:") and not hands.carried
    if use == "prepare":
        return (
            _for_the_picture(choice, deed, obstacle)
            if is_part
            else say("prompt.prepare", **words.tool_cost(choice.rules))
        )
    if use == "action" and obstacle:
        return obstacle
    if use in ("action", f"portal:{choice.here}") and (parts := choice.seal_parts()):
        score = scoring.score(choice.table, choice.table.mover)
        return say("prompt.seal.sum", portal=choice.portal_here(), before=score, after=score + sum(parts.values()))
    if meaning := {"action": deed, "exchange": "discard"}.get(use):
        told = say("prompt.part", name=words.deed_name(meaning), does=say(f"does.{meaning}"))
        return told if is_part else words.deed_meaning(meaning)
    if hands.carried:
        return say("prompt.carry")
    if obstacle:
        return Message("sentences", first=obstacle, second=say("prompt.use_otherwise"))
    if hands.by_keyboard:
        return say("prompt.use_keys", action=words.deed_name(deed))
    if choice.seals_at(choice.here):
        return say("prompt.use_seal")
    return say("prompt.use_move" if choice.destinations() else "prompt.use")


def _for_the_last_seal(choice: Choice) -> Message:
    """In a puzzle the sum is the solver's to do."""
    if not choice.host.leads:
        return say("prompt.last_seal", portal=choice.portal_here())
    seat, end = choice.table.mover, choice.table_after_last_seal()
    assert end is not None
    scores = scoring.result(end).scores
    best = max(points for other, points in scores.items() if other != seat)
    return say(
        "prompt.last_seal.sum", portal=choice.portal_here(), yours=scores[seat], best=best, crowd=len(scores) > 2
    )


def _for_the_picture(choice: Choice, deed: str, obstacle: Message | None) -> Message:
    """The click that chose the card leaves the pointer there, so the card's action is told too."""
    if obstacle:
        return Message("sentences", first=obstacle, second=say("prompt.picture"))
    way = "seal" if choice.seals_at(choice.here) else "move" if choice.destinations() else "banner"
    return say(f"prompt.picture.{way}", action=words.deed_name(deed))
