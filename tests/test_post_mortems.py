"""What a review says that a lost game came down to, checked against the game itself."""

from itertools import pairwise, product
from random import Random

import pytest
from claims import kinds_in_catalogue
from positions import MULTIUNIVERSUM, NEARLY_OVER, elements, multiuniversum
from screens import SCREENS
from screens.knockouts import knockout_game
from screens.staging import LONG_NAME, humans

from game import load_rules
from game.coach.post_mortem import post_mortem
from game.match import Match
from game.messages import LANGUAGES, Message

TABLES = {
    "elements": [("fire water", {}), ("fire ice wind", {}), ("fire earth ice water wind lightning", {})],
    "multiuniversum": [("yellow red", {}), ("yellow red", {"scoring": "deadly"}), ("yellow red blue", {})],
}
RARE_ENDINGS = (50, 116, 143)  # seeds of Multiuniversum: lost on cheap portals, by a slipped win, on the tie-break
EAGER = {"elements": ("put",), "multiuniversum": ("seal", "tool")}


def played_out(game, seed):
    """Eager moves are taken more often, so that the games are short and end in every way."""
    rng, (seats, options) = Random(seed), TABLES[game][seed % 3]
    states, zeal = [load_rules(game).start(seats.split(), rng.choice(("aprendiz", "maestro")), seed, **options)], 0.9
    while states[-1].turn:
        moves = states[-1].legal_moves()
        eager = next(filter(None, ([move for move in moves if move.kind == kind] for kind in EAGER[game])), moves)
        states.append(states[-1].play(rng.choice(eager if rng.random() < zeal else moves)))
    return states


def tokens(state, element):
    return sum(stack.height for stack in state.table.board.values() if stack.element == element)


def lost(states, element):
    return sum(max(0, tokens(before, element) - tokens(after, element)) for before, after in pairwise(states))


def can_expand(state, element):
    table = state.table
    free = {near for cell in table.cells_of(element) for near in table.rules.neighbours(cell)} - table.board.keys()
    return bool(free and table.supply[element])


def elements_figures(states, seat, winner, said):
    end, cells = states[-1], states[-1].result().scores

    def both(figure):
        assert figure(seat) > figure(winner) and cells[seat] < cells[winner]
        return {"count": figure(seat), "theirs": figure(winner)}

    def tie_break():
        allies = {one: sum(len(end.table.cells_of(ally)) for ally in end.rules.allies(one)) for one in (seat, winner)}
        assert allies[seat] < allies[winner] and cells[seat] == cells[winner]
        return {"cells": cells[seat], "count": allies[seat], "theirs": allies[winner]}

    def boxed_in():
        ply = said["ply"]
        assert can_expand(states[ply - 1], seat) and not can_expand(states[ply], seat)
        if any(can_expand(state, seat) for state in states[ply:]):
            held = [state.scores()[seat] for state in states[ply:]]
            assert held[-1] <= held[0] and max(held) <= held[0] + 1
        assert any(state.turn == seat for state in states[ply:])
        return {"count": states[ply].table.supply[seat]}

    def overrun():
        held = [state.scores()[seat] for state in states[said["ply"] :]]
        assert held == sorted(held, reverse=True) and held[0] > max(held[1], cells[winner])
        assert sorted(states[said["ply"]].scores().values())[-2] < held[0]
        return {"peak": held[0], "count": held[0] - cells[seat]}

    return {
        "overrun": overrun,
        "tie_break": tie_break,
        "boxed_in": boxed_in,
        "fights": lambda: both(lambda one: lost(states, one)),
        "height": lambda: both(lambda one: tokens(end, one) - cells[one]),
        "unplaced": lambda: both(end.table.supply.get),
    }


def multiuniversum_figures(states, seat, winner, said):
    result = states[-1].result()
    own, theirs, gap = result.breakdown[seat], result.breakdown[winner], result.scores[winner] - result.scores[seat]

    own, theirs = ({**parts, "kept": parts["portals"] + parts["lost"]} for parts in (own, theirs))
    count, more = own["tie_break"], theirs["tie_break"]
    pace = max(0, more - count) * (own["kept"] + theirs["kept"]) / max(1, count + more)
    causes = {name: theirs[name] - own[name] for name in ("sets", "lost", "tools")}
    causes |= {"fewer": pace, "cheaper": theirs["kept"] - own["kept"] - pace}

    def cause(name):
        part, widest = name if name in own else "kept", name if name in ("sets", "tools") else "kept"
        assert theirs[widest] - own[widest] == max(theirs[one] - own[one] for one in ("kept", "sets", "tools")) > 0
        assert widest != "kept" or (name == "lost") == (causes["lost"] > theirs["portals"] - own["portals"])
        assert name in own or causes[name] == max(causes["fewer"], causes["cheaper"])
        return {"gap": gap, "points": own[part], "theirs": theirs[part], "count": count, "more": more}

    tie = {"count": own["tie_break"] + gap, "theirs": theirs["tie_break"]}

    def slipped():
        def can_win(state, actions=3):
            if state.turn != seat or not actions:
                return state.turn is None and state.result().winners == {seat}
            return any(can_win(state.play(move), actions - (not state.table.due)) for move in state.legal_moves())

        assert states[said["ply"] - 1].turn == seat and can_win(states[said["ply"] - 1])
        return {}

    return {"tie_break": lambda: tie, "slipped": slipped} | {name: lambda name=name: cause(name) for name in causes}


@pytest.mark.parametrize(
    ("game", "figures", "seeds"),
    [
        ("elements", elements_figures, range(30)),
        ("multiuniversum", multiuniversum_figures, [*range(20), *RARE_ENDINGS]),
    ],
)
def test_every_loss_has_a_post_mortem_whose_figures_are_true(game, figures, seeds):
    seen = set()
    for states in (played_out(game, seed) for seed in seeds):
        winners = states[-1].result().winners
        for seat in set(states[0].order) - winners:
            said = states[0].rules.coach().post_mortem(states, seat, min(winners))
            seen.add(kind := said.key.rpartition(".")[2])
            assert figures(states, seat, min(winners), said.values)[kind]().items() <= said.values.items(), str(said)
    assert seen == kinds_in_catalogue(f"{game}.post_mortem.") - {"caught_early", "traded_away", "worn_down"}


@pytest.mark.parametrize(
    ("first_foe", "last_foe", "blame"),
    [("wind", "wind", "all to Wind"), ("wind", "ice", "chiefly to Wind"), ("water", "ice", "to Wind, Water and Ice")],
)
def test_an_element_that_had_a_foothold_was_worn_down_by_whoever_took_most_of_its_tokens(first_foe, last_foe, blame):
    fire = {"c4": "fire 2", "e3": "fire 1", "g2": "fire 1", "g5": "fire 1"}
    foes = {"c5": f"{first_foe} 2", "e4": "wind 2", "g3": "wind 1", "g6": f"{last_foe} 1"}
    foes |= {"e8": "water 1", "a8": "wind 1"}
    match = Match(
        load_rules("elements"), humans("elements", "fire water", position=elements(**fire, **foes).position())
    )
    for move in ("earth@h1", "earth@h2", "e4xe3", "g3xg2", "earth@h3", "earth@h4", "c5xc4", "g6xg5"):
        match.submit(move)
    expected = f"Fire grew to 4 cells, but was worn down: it lost 5 tokens in fights, {blame}."
    assert str(post_mortem(match, "fire")) == expected


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("c4xc5 earth@h1 g6xg5", "Fire lost 3 tokens in fights, 2 of them in its own attacks."),
        ("earth@h1 earth@h2 c5xc4 g6xg5", "Fire grew to 2 cells, but was worn down"),
    ],
)
def test_a_small_element_with_no_tokens_left_is_not_told_that_it_could_have_grown(moves, words):
    start = elements(c4="fire 2", g5="fire 1", c5="wind 2", g6="wind 1", e8="water 1", a8="wind 1", supply={"fire": 0})
    match = Match(load_rules("elements"), humans("elements", "fire water", position=start.position()))
    for move in moves.split():
        match.submit(move)
    assert str(post_mortem(match, "fire")).startswith(words)


def test_a_winner_is_told_of_the_runner_up_and_a_game_given_up_has_none():
    match = knockout_game()
    assert match.result().winners == {"wind"}
    early = "Fire never had more than one stack, so it was easy to wipe out. It still had 9 tokens to grow with."
    assert str(post_mortem(match, "fire")) == early
    assert post_mortem(match, "wind") == post_mortem(match, "ice") != post_mortem(match, "fire")
    duel = Match(load_rules("elements"), humans("elements", "fire water"))
    duel.submit("fire@e2")
    duel.give_up("water")
    assert post_mortem(duel, "water") is None


def test_the_overview_tells_the_chosen_seats(driver):
    table = SCREENS["elements_review_of_a_knockout"](driver)
    assert "Fire never had more than one stack" in driver.words
    driver.click("reviewed:wind")
    assert str(post_mortem(table.match, "wind")) in driver.words and "never had more" not in driver.words


@pytest.mark.parametrize(
    "name",
    [
        "elements_review_with_a_habit",
        "elements_review_of_a_knockout",
        "elements_review_of_five_with_a_habit",
        "multiuniversum_review_summary_of_five",
    ],
)
def test_every_post_mortem_fits_the_overview(driver, monkeypatch, name):
    SCREENS[name](driver)
    rules = driver.scene.match.rules
    values = dict.fromkeys(("peak", "count", "total", "cells", "theirs", "ply", "gap", "points", "more"), 28)
    values |= {"element": "Lightning", "other": "Lightning", "loser": LONG_NAME, "rival": LONG_NAME}
    foes = tuple(map(load_rules("elements").seat_name, ("lightning", "earth", "wind")))
    values |= {
        "is_most": True,
        "forfeits": True,
        "by_rivals": True,
        "blame": Message("elements.blame.among", foes=foes),
    }
    for kind, driver.app.language in product(kinds_in_catalogue(f"{rules.game}.post_mortem."), LANGUAGES):
        told = Message(f"{rules.game}.post_mortem.{kind}", **values)
        monkeypatch.setattr(driver.scene.review, "post_mortem", lambda told=told: told)
        driver.redraw()
        assert driver.app.frame.say(told) in driver.words
        assert [written.block.lines for written in driver.app.frame.written if written.block.cut] == []


def test_a_verdict_in_a_crowd_names_the_rival_who_gained_most_if_one_stands_out(driver):
    review = SCREENS["elements_review_of_a_move_that_serves_a_third_player"](driver).review
    assert "Wind gains most by it, going from 40% to 65%." in driver.words
    for ice, wind in ((0.45, 0.55), (0.3, 0.5)):
        review.judged[4] = review.judged[4]._replace(chances={"fire": 1 - ice - wind, "ice": ice, "wind": wind})
        assert review.beneficiary(4) is None


def test_the_legend_explains_the_skull_of_a_fatal_move(driver):
    SCREENS["elements_overview_of_a_fatal_move"](driver)
    assert "Fatal" in [
        driver.app.frame.say(line) for written in driver.app.frame.written for line in written.block.lines
    ]


def test_one_portal_fewer_is_not_blamed_for_a_gap_that_cheap_portals_made():
    by_points = {
        points: [one.id for one in MULTIUNIVERSUM.portals.values() if one.points == points] for points in (1, 5)
    }
    state = multiuniversum(
        sealed=" ".join(by_points[1][:2]), rival={"sealed": " ".join(by_points[5][:3])}, scoring="basic"
    )
    said = state.rules.coach().post_mortem([state], "yellow", "red")
    assert str(said) == "Yellow lost by 13 DP, mainly by sealing cheaper portals: 2 DP in all, against Red's 15."


def test_the_main_cause_is_the_widest_gap_of_the_result_though_portals_make_it_in_two_ways():
    by_points = {
        points: [one.id for one in MULTIUNIVERSUM.portals.values() if one.points == points] for points in (1, 3)
    }
    state = multiuniversum(
        sealed=by_points[1][0], tools="c01 c02 c03 c04", rival={"sealed": " ".join(by_points[3][:2])}, scoring="basic"
    )
    said = state.rules.coach().post_mortem([state], "yellow", "red")
    assert str(said).startswith("Yellow lost by 9 DP, mainly by sealing")  # 5 in portals, 4 in tools


def test_a_cause_of_less_than_half_the_gap_is_only_part_of_it():
    state = multiuniversum(tools="c01 c02 c03", rival={"sealed": "tide_pool sunken_city"})
    said = state.rules.coach().post_mortem([state], "yellow", "red")
    assert str(said).startswith("Yellow lost by 11 DP, partly")  # 4 in portals, 4 in sets, 3 in tools


def test_the_result_says_what_a_humans_loss_came_down_to(driver):
    SCREENS["elements_defeat"](driver)
    assert "Fire never had more than one stack, so it was easy to wipe out." in driver.words


def test_the_result_of_a_win_tells_of_the_runner_up(driver):
    SCREENS["multiuniversum_duel_result"](driver)
    assert f"{LONG_NAME} had a sure win in hand, and let it slip at move 107." in driver.words


def test_the_result_explains_a_tie_break_once(driver):
    SCREENS["elements_result_of_a_tie_that_two_won"](driver)
    assert "Level at" not in driver.words


def test_a_loser_who_had_a_sure_win_is_told_at_which_move_it_went():
    states = [multiuniversum(hand="c05 c01 c11", tools="c08", stacks=NEARLY_OVER)]
    for move in ("tool c11", "pass"):
        states.append(states[-1].play(MULTIUNIVERSUM.parse(move)))
    said = MULTIUNIVERSUM.coach().post_mortem(states, "yellow", "red")
    assert str(said) == "Yellow had a sure win in hand, and let it slip at move 2."  # the spare tool kept it


def test_an_element_whose_neighbours_threw_its_stacks_away_is_told_who_did():
    fire = dict.fromkeys(("c4", "e3", "g2", "g5"), "fire 1")
    foes = dict.fromkeys(("c5", "e4", "g3", "g6", "e8"), "water 1") | {"h2": "earth 1", "b4": "lightning 1"}
    position = elements("fire earth lightning", turn="earth", **fire, **foes).position()
    match = Match(load_rules("elements"), humans("elements", "fire earth lightning", position=position))
    for move in ("g2xg3", "g5xg6", "c4xc5", "e3xe4"):
        match.submit(move)
    told = match.rules.coach().post_mortem([match.view(None, ply) for ply in range(5)], "fire", "earth")
    assert str(told).endswith("lost 4 tokens in fights, mostly as Earth and Lightning sent its stacks to attack.")


def test_a_portal_that_the_winner_lost_is_no_cause_of_the_win():
    rival = {"sealed": "magma_forge sunken_city"}  # Tide Pool stays on show, and takes Sunken City
    own = {
        "sealed": "twin_suns",
        "tools": "c01 c02",
        "stacks": [["tide_pool"], [], [], ["moss_garden"], ["paper_moon"]],
    }
    said = MULTIUNIVERSUM.coach().post_mortem([multiuniversum(rival=rival, scoring="deadly", **own)], "yellow", "red")
    assert str(said).startswith("Yellow lost by 2 DP, mainly on tools left unused")
