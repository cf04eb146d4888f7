"""The Multiuniversum table."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.core import Move, View
from game.messages import Message
from game.multiuniversum import scoring
from game.multiuniversum.moves import MultiuniversumMove
from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.state import MultiuniversumView
from game.multiuniversum.table import MultiuniversumTable, Pile
from ui.board import Board, Host, Stage, Who
from ui.i18n import in_lines
from ui.kit.animation import around, phase
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import at_most, cut_bottom, cut_right, cut_top, inset
from ui.kit.shapes import faded
from ui.kit.theme import BLACK, WARNING, WHITE
from ui.kit.widgets import pips
from ui.multiuniversum import art, faces, labs, traces, words
from ui.multiuniversum.carrying import draw_carried
from ui.multiuniversum.choosing import Choice, points_of
from ui.multiuniversum.dialogs import CardsDialog
from ui.multiuniversum.flights import draw_flight
from ui.multiuniversum.floor import Floor
from ui.multiuniversum.hand import Hand, draw_buttons
from ui.multiuniversum.lab_dialog import Lab, LabDialog
from ui.multiuniversum.motion import Flight, Piles, Timeline, piles_of, undealt
from ui.multiuniversum.played import draw_played
from ui.multiuniversum.prompts import prompt
from ui.multiuniversum.stack_dialog import StackDialog
from ui.multiuniversum.words import say

CORNER = (204, 52)
ROOMY_CARD = 112  # the rack gives up its room rather than make the cards narrower than this
QUIET_WARNING = 4  # rounds before the quiet ending at which it is announced


def _own(view: View) -> MultiuniversumView:
    assert isinstance(view, MultiuniversumView)
    return view


class MultiuniversumBoard(Board):
    rules: MultiuniversumRules
    floor: Floor

    def __init__(self, host: Host, rules: MultiuniversumRules) -> None:
        super().__init__(host, rules)
        self.hand = Hand(host, rules)
        self.choice: Choice | None = None
        self.timeline: Timeline | None = None

    def begin(self, view: View) -> None:
        self.choice = Choice(self.host, _own(view), self.choice)

    def ask(self) -> None:
        if self.choice:
            self.choice.open_follow_up()

    def needs_picker(self, move: Move) -> bool:
        return move.kind in ("recycle", "keep", "order")

    def cancel(self) -> bool:
        return self.choice is not None and self.choice.cancel()

    def is_aiming(self) -> bool:
        return self.choice is not None and self.choice.aiming

    def step_on_show(self, view: View, progress: float) -> Message | None:
        timeline = self.timeline
        if timeline is None or timeline.before.turn != timeline.before.automaton:
            return None
        begun = [event for when, event in timeline.cues if when <= progress * timeline.seconds]
        return next((line for event in reversed(begun) for line in words.narrate(self.rules, (event,))), None)

    def points(self, move: Move) -> tuple[str, ...]:
        assert isinstance(move, MultiuniversumMove)
        return points_of(move)

    def is_begun(self, move: Move) -> bool:
        assert isinstance(move, MultiuniversumMove)
        choice = self.choice
        return choice is not None and move in choice.actions() and set(choice.places) <= set(move.places)

    def suggest(self, move: Move, chooses: bool = True) -> None:
        assert isinstance(move, MultiuniversumMove) and self.choice is not None
        self.choice.suggested = move
        if chooses:
            self.choice.lay_out(move)

    def prompt(self, view: View, hot: str | None) -> object:
        assert self.choice is not None
        return prompt(self.choice, self._pointed_at(hot))

    def _pointed_at(self, hot: str | None) -> str | None:
        """A pointer that merely lies on a transformer must not change what the cards say."""
        return None if self.host.app.input.is_stale else hot

    def opening(self, view: View) -> View:
        return replace(_own(view), table=undealt(_own(view).table))

    def hidden_pictures(self) -> list[str | None]:
        return [portal.picture for portal in self.rules.portals.values()]

    def timing(self, before: View, view: View) -> tuple[float, list[tuple[float, str]]]:
        timeline = self.timeline = Timeline(_own(before).table, _own(view).table)
        return timeline.seconds, [(when / timeline.seconds, sound) for when, sound in timeline.sounds if sound]

    def _now(self, stage: Stage) -> tuple[Piles, tuple[Pile, ...], list[tuple[Flight, float]]]:
        """The piles and the stacks at this instant, and how far each thing in the air has got."""
        table, timeline = _own(stage.view).table, self.timeline
        if stage.before is None or timeline is None:
            return piles_of(table), table.stacks, []
        moment = stage.progress * timeline.seconds
        flying = [(f, phase(moment, f.start, f.end)) for f in timeline.flights if f.start <= moment < f.end]
        return timeline.piles_at(moment), (table if moment >= timeline.restacked else timeline.before).stacks, flying

    def draw_seats(self, c: Canvas, column: FRect, stage: Stage, spare: float) -> None:
        table, own = _own(stage.settled).table, stage.view.seat if stage.playable else None
        for seat, rect in zip(table.order, labs.arrange(column, table, own, spare), strict=True):
            self._draw_lab(c, rect, stage, seat, f"lab:{seat}")

    def _known(self, stage: Stage, seat: str) -> MultiuniversumView:
        return _own(self.host.laid_open(seat) or stage.view)

    def _open_lab(self, stage: Stage, seat: str) -> None:
        app, order = self.host.app, _own(stage.view).table.order
        seen = [Lab(self._known(stage, one).table, one, stage.seats[one].name) for one in order]
        app.push(LabDialog(app, seen, order.index(seat)))

    def _draw_lab(self, c: Canvas, rect: FRect, stage: Stage, seat: str, key: str) -> None:
        table, (piles, stacks, _), who = _own(stage.settled).table, self._now(stage), stage.seats[seat]
        known, look = self._known(stage, seat), partial(self._open_lab, stage, seat)
        if stage.before:  # a score changes as its portal or its tool lands
            sealed, tools = (
                {one: tuple(piles[f"{pile}:{one}"]) for one in table.order} for pile in ("sealed", "tools")
            )
            table = table._replace(sealed=sealed, tools=tools, stacks=stacks)
        whose = ".automaton" if who.is_automaton else ".own" if seat == stage.settled.seat else ""
        level = self.rules.levels[table.level]
        about = say("tip.draws", level=level.name, count=level.automaton_draws) if who.is_automaton else None
        tip = Message("lines", first=about or who.introduction, second=say(f"tip.lab{whose}"))
        hot = c.add(Control(key, rect, look, tip, inspect=look))
        score = round(c.glide(f"score:{seat}", 10 * scoring.score(table, seat), 6) / 10)
        cards, gains = piles[f"hand:{seat}"], labs.gains(self.rules, stage.recent, seat)
        on_show = len(cards) if known.seat == seat else sum(map(bool, cards))
        hand = labs.HandSize(len(cards), 0 if seat == stage.view.seat else on_show)
        labs.draw_lab(c, rect, table, seat, who, score, hand, hot, gains)

    def draw(self, c: Canvas, area: FRect, stage: Stage) -> None:
        view, settled, area = _own(stage.view), _own(stage.settled).table, area.copy()
        choice, (piles, stacks, flying) = self.choice if stage.active else None, self._now(stage)
        bottom = cut_bottom(area, min(220, max(170, 0.29 * area.h)), 2)
        has_hand = view.seat or stage.playable
        self.floor = Floor(area if has_hand else inset(area.union(bottom), 0, 70))
        self.floor.draw_ring(c)
        traces.draw_trails(c, self.floor, self.rules, stage)
        self._draw_end(c, FRect(area.topleft, CORNER), settled)
        draw_played(
            c, FRect((0, 0), CORNER).move_to(topright=area.topright), self.host.app, view.table, piles["played"]
        )
        self._draw_piles(c, view, piles)
        arriving = {flight.target for flight, _ in flying if flight.look == "portal"}
        for place, stack in enumerate(stacks, 1):
            shown = ("",) * len(stack[1:]) if f"portal:{place}" in arriving else stack
            self._draw_stack(c, place, view, shown, choice)
            self._draw_station(c, place, view, piles[f"at:{place}"], bool(stack), choice, stage.seats)
        traces.draw_traces(c, self.floor, settled, view.table, stage)
        traces.draw_threats(c, self.floor, settled, view.table, stage)
        traces.draw_card_to_take(c, self.floor, view.table, stage)
        c.landmarks["private"] = bottom.copy()
        buttons = inset(cut_right(bottom, 204, 10), 0, 4) if view.seat and stage.playable else None
        if buttons and max(len(view.table.hands[str(view.seat)]), self.hand.usual) * ROOMY_CARD <= bottom.w - 68:
            rack = inset(cut_right(bottom, 60, 8), 0, 4).move(4, 4)
            c.offer.closer_looks.append((rack, partial(self._open_lab, stage, str(view.seat))))
            labs.draw_rack(c, rack, self.rules, piles[f"tools:{view.seat}"])
        self._draw_hand(c, bottom, stage, piles, choice)
        if buttons:
            draw_buttons(c, buttons.move(0, 4), choice)
        c.float_above()
        for flight, progress in flying:
            draw_flight(c, flight, progress, view, self.floor, self.hand.last_seen)
        if choice:
            draw_carried(c, choice, self.floor)
            c.offer.targets = [f"{choice.aim}:{place}" for place in choice.open_places()]
        c.offer.elsewhere = self.cancel

    def _draw_hand(self, c: Canvas, area: FRect, stage: Stage, piles: Piles, choice: Choice | None) -> None:
        c.landmarks["hand"] = area
        seat = stage.view.seat
        if seat is None:
            turn = stage.settled.turn  # a human's hand waits behind its curtain instead
            if stage.playable and turn and stage.seats[turn].kind == "computer":
                self.hand.draw_backs(c, area, len(piles[f"hand:{turn}"]))
            return
        if not stage.playable:  # where the buttons would be, since the labs at the side may be small
            self._draw_lab(c, at_most(cut_right(area, 236, 10), 236, labs.GRAND + 10), stage, seat, "own lab")
        cards, pile = piles[f"hand:{seat}"], f"hand:{seat}"
        flights = self.timeline.flights if stage.before and self.timeline else []
        coming = [flight.thing for flight in flights if flight.target == pile and flight.thing not in cards]
        spots = ("transformer", "portal") if choice and choice.aim == "transformer" else ("transformer",)
        hot = self._pointed_at(c.hot)
        place = next((p for p in self.rules.places for spot in spots if hot == f"{spot}:{p}"), None)
        self.hand.draw(c, area, cards, coming, place or _own(stage.settled).table.pawns[seat], choice)

    def _draw_station(
        self,
        c: Canvas,
        place: int,
        view: MultiuniversumView,
        seats: list[str],
        lit: bool,
        choice: Choice | None,
        seats_shown: Mapping[str, Who],
    ) -> None:
        rules, floor, rect = self.rules, self.floor, self.floor.station(place)
        meaning = words.transformer_meaning(rules, place)
        target = choice is not None and place in choice.destinations() and not c.input.carried
        aim = choice.aimed_at(place) if choice and (choice.aiming or target) else None
        explain = partial(self.host.app.notify, meaning)
        action, look = aim or explain, None if aim else explain  # a right click calls an aim off
        hot = c.add(Control(f"transformer:{place}", rect, action, None if target else meaning, target, inspect=look))
        colour, machine = rules.transformers[place].colour, floor.machine(place)
        if choice and choice.aiming:
            c.shortcut(pygame.K_0 + place, action)
        if target:
            c.box(rect, faded(c.theme.accent, 0.34 if hot else 0.16), c.theme.accent, 12, 2)
        if hot or view.seat in seats:
            c.glow(rect.center, 1.5 * machine.w, colour)
        faces.draw_machine(c, rules, place, machine.center, machine.w, lit)
        x, y = machine.centerx - 48 * floor.unit, rect.centery
        c.box(around((x, y), 26, 50), faded(faces.NIGHT, 0.85), colour, 13)
        faces.draw_number(c, rules, place, (x, y - 12), 23)
        c.put(art.action(rules.ability(place), c.px(17), c.theme.ink), (x, y + 11))
        self._draw_scientists(c, place, seats, seats_shown)

    def _draw_scientists(self, c: Canvas, place: int, seats: list[str], shown: Mapping[str, Who]) -> None:
        rules, floor, height = self.rules, self.floor, self.floor.pawn_height(len(seats))
        spots = {seat: floor.pawn(place, index, len(seats)) for index, seat in enumerate(seats)}
        for seat, (x, y) in spots.items():
            c.glow((x, y), 1.3 * height, BLACK)  # so that a pawn stands out from a machine of its colour
            c.glow((x, y + 0.4 * height), height, rules.seat_colour(seat))
        for seat, spot in sorted(spots.items(), key=lambda pair: pair[1][1]):  # the back row first
            faces.draw_pawn(c, rules, seat, spot, height, shown[seat].is_automaton)
            c.tip(figure := around(spot, 22, height), shown[seat].name)
            station = c.landmarks[f"transformer:{place}"]  # a frame around it should not cut a scientist in two
            c.landmarks[f"transformer:{place}"] = station.union(around(figure.center, 28 * floor.unit, 1))

    def _draw_stack(self, c: Canvas, place: int, view: MultiuniversumView, stack: Pile, choice: Choice | None) -> None:
        rect, table, app = self.floor.portal(place), view.table, self.host.app
        c.landmarks[f"portal:{place}"] = rect
        aim = choice.aimed_at(place) if choice else None
        if not stack:
            faces.draw_empty_stack(c, rect)
            c.tip(rect, say("tip.empty_stack"))
            if aim:
                c.add(Control(f"portal:{place}", rect, aim, say("tip.empty_stack")))
            return
        top, target = stack[0], choice is not None and place in choice.open_places() and choice.aim == "portal"
        seals = choice is not None and choice.seals_at(place) and not c.input.carried
        if table.top(place):
            look = app.opener(StackDialog, table, view.seat, place, view.backs[place - 1])
            action = choice.act if choice and seals else aim or look
            hot = c.add(Control(f"portal:{place}", rect, action, inspect=look))
            if hot and top:
                own = words.portal_prospect(table, view.seat, top)
                rival = words.rival_prospect(table, view.seat, top, self.host.seats())
                c.offer.controls[f"portal:{place}"].tip = in_lines(own, rival) if rival else own
            c.landmarks[f"portal:{place}"] = rect.union(rect.move(0, -19))  # with its name
            c.halo(rect, c.theme.accent if hot or target or seals else faded(BLACK, 0.85), 12)
        for depth in range(len(stack) - 1, 0, -1):
            c.box(rect.move(2.5 * depth, 1.5 * depth), "#241d4a", "#7f72c4", 9)
        faces.draw_portal(c, rect, self.rules, top, table.payment(view.seat, top)[1] if view.seat and top else None)
        if top:
            name = FRect(0, 0, rect.w + 16, 17).move_to(midbottom=rect.midtop)
            c.caption(self.rules.portals[top].name, name.move(0, -1))
        traces.draw_depth(c, rect, table, view.seat, stack)
        if choice and (target or seals):
            c.box(rect, faded(WHITE, 0.3) if place in choice.places else None, c.theme.accent, 9, 3)
            if place in choice.places:
                c.disc(rect.center, 38, c.theme.accent)
                c.icon("check", rect.center, 26, c.theme.accent_ink)

    def _draw_piles(self, c: Canvas, view: MultiuniversumView, piles: Piles) -> None:
        title, place = say("discard_title", count=len(view.table.discard)), view.table.pawns.get(view.seat or "")
        browse = self.host.app.opener(CardsDialog, title, self.rules, view.table.discard, place)
        c.shortcut(pygame.K_b, browse)
        explain = partial(self.host.app.notify, say("drawing") if view.turn else Message("illegal.over"))
        for side, name in ((-1, "deck"), (1, "discard")):
            rect, cards = self.floor.pile(side), piles[name]
            c.landmarks[name], tip = rect, say(f"tip.{name}", count=len(cards))
            if name == "deck":
                c.add(Control(name, rect, explain, tip, inviting=False, inspect=explain))
            elif c.add(Control(name, rect, browse, tip, inspect=browse)):
                c.halo(rect, c.theme.accent, 10)
                c.box(rect, faces.NIGHT, radius=6)
            c.box(rect, faded(faces.NIGHT, 0.7), c.theme.line, 6)
            for depth in range(min(3, len(cards)) - 1, -1, -1):
                faces.draw_small_card(c, rect.move(2 * depth, 2 * depth), self.rules, cards[-1 - depth])
            label = FRect(0, 0, 80, 34).move_to(midtop=(rect.centerx, rect.bottom + 6))
            c.caption(say(f"pile.{name}", count=len(cards)), label)

    def _draw_end(self, c: Canvas, rect: FRect, table: MultiuniversumTable) -> None:
        end, empty = self.rules.definitions.end, table.empty_stacks()
        rounds = -(-table.quiet_turns_left() // len(table.order))
        c.landmarks["end"] = rect
        c.offer.wholes.append(rect)
        c.panel(rect, WARNING if empty == end.empty_stacks - 1 else None)
        tip = say("tip.end", stacks=end.empty_stacks, rounds=end.quiet_rounds)
        short = say("tip.short", has_sets=table.scoring == "standard")
        c.tip(rect, Message("lines", first=tip, second=short) if table.short else tip)
        room = inset(rect, 10, 5)
        top, size = cut_top(room, 22), min(12, 60 / end.empty_stacks - 4)
        pips(c, cut_right(top, (size + 4) * end.empty_stacks).midleft, end.empty_stacks, empty, WARNING, size)
        c.text(say("end_meter", count=empty, total=end.empty_stacks), top, 13, "bold")
        if rounds <= QUIET_WARNING and table.turn:
            c.text(say("quiet_warning", count=rounds), room, 12, colour=WARNING)
        else:
            c.text(say(f"{'short' if table.short else 'scoring'}.{table.scoring}"), room, 12, colour=c.theme.soft)
