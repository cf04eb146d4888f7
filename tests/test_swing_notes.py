"""What a review says of a swing that no move is marked for."""

from positions import MULTIUNIVERSUM, STACKS, elements, multiuniversum
from reviews import made_up_review
from screens.staging import humans

from ui.scenes.explaining import explain_swing


def test_every_swing_of_an_elements_game_has_a_note_that_names_its_gainer_unless_they_only_pass(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire water")).review
    moves, calm = review.match.moves, [one._replace(grade=None, better=None, loss=0) for one in review.judged]
    passes = [ply for ply in range(1, len(moves) - 1) if moves[ply].move.kind == "pass"]
    for ply in (*passes, *range(1, len(moves) - 1, 7)):
        chances = {"fire": 0.8, "water": 0.2}, {"fire": 0.2, "water": 0.8}
        review.judged = [one._replace(chances=chances[index >= ply]) for index, one in enumerate(calm)]
        _, note = explain_swing(review, ply)
        answer = next((played.move for played in moves[ply + 1 :] if played.seat == "water"), None)
        assert "Water" in driver.app.frame.say(note) or answer is None or answer.kind == "pass"
    assert passes


def test_drawing_level_is_told_with_the_tie_break():
    before = elements(e2="fire 1", h2="earth 1", e8="water 1", e7="water 1")
    told = before.rules.coach().standing(before.view(None), before.play("fire@e3").view(None), "fire", "water")
    assert str(told) == "Fire and Water are now level on 2 cells, and the tie-break stands at 1 to 0."


def test_a_seal_that_uncovers_a_portal_for_the_gainer_says_so():
    under = MULTIUNIVERSUM.portals[STACKS[0][1]]
    spare = [card for card in MULTIUNIVERSUM.cards.values() if card.id not in ("c05", "c08")]
    tools = " ".join(next(card.id for card in spare if card.tool == tool) for tool in under.tools)
    before = multiuniversum(hand="c05", tools="c08", rival={"tools": tools})
    views = before.view(None), before.play("seal c05").view(None)
    told = MULTIUNIVERSUM.coach().standing(*views, "red", "yellow")
    assert str(told) == f"The move uncovers {under.name.en}, and Red has the tools for it."
    assert MULTIUNIVERSUM.coach().standing(*views, "yellow", "red") is None
