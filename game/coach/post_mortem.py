"""What a finished game came down to, for a loss that no single move explains."""

from game.match import Match
from game.messages import Message
from game.standings import places


def post_mortem(match: Match, seat: str) -> Message | None:
    """Of the seat's loss. If it won or gave up, of the best rival's who played to the end and lost."""
    result, states = match.result(), match.states()
    assert result is not None
    if states[-1].turn:  # it was given up
        return None
    ranking, coach = list(places(result, result.scores.keys() - states[-1].still_in())), match.rules.coach()
    losers = [one for one in ranking if one not in result.winners | match.given_up]
    return coach.post_mortem(states, seat if seat in losers else losers[0], ranking[0]) if losers else None
