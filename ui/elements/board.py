"""The Elements table."""

import re
from functools import cached_property, partial

import pygame
from pygame import FRect

from game.core import Move, View
from game.elements.moves import PASS, ElementsMove
from game.elements.rules import ElementsRules
from game.elements.state import ElementsView
from game.elements.table import BRONZE, ElementsTable, Stack
from game.messages import Message
from ui.board import Board, Stage
from ui.elements import illustrations, motion, panels, props, remarks, traces, words
from ui.elements.choosing import Choice
from ui.elements.pieces import RIGHT, Geometry
from ui.elements.rim import draw_rim
from ui.elements.tray import TRAY, draw_tray
from ui.kit import shapes
from ui.kit.animation import around, phase
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import at_most
from ui.kit.overlays import highlight
from ui.kit.shapes import faded
from ui.kit.theme import BLACK, DANGER, WHITE
from ui.kit.widgets import Look, button
from ui.scenes.dialogs import Answer, Question

PASS_BUTTON = (150, 42)
TALLEST = 1.15  # of its width, so that the tray stays near the board in a tall window
LIFT = 0.14  # of the selected stack, in cells


def _own(view: View) -> ElementsView:
    assert isinstance(view, ElementsView)
    return view


def _counted(stage: Stage) -> ElementsTable:
    """Cells and tokens are counted anew as the land changes colour. The turn passes only when the move is over."""
    table, settled = _own(stage.view).table, _own(stage.settled).table
    has_landed = stage.progress >= motion.RECOLOURING[1]
    return settled._replace(board=table.board, supply=table.supply, entered=table.entered) if has_landed else settled


class ElementsBoard(Board):
    rules: ElementsRules
    geometry: Geometry
    choice: Choice | None = None

    @cached_property
    def repertoire(self) -> remarks.Repertoire:
        return remarks.Repertoire(self.host.variety)

    def begin(self, view: View) -> None:
        self.choice = Choice(_own(view), lambda move: not self.host.objection(move), self.choice, self.host.leads)

    def cancel(self) -> bool:
        if self.choice is None or self.choice.selected is None:
            return False
        self.choice.deselect()
        return True

    def points(self, move: Move) -> tuple[str, ...]:
        assert isinstance(move, ElementsMove)
        return tuple(f"cell:{cell}" for cell in (move.cell, move.target) if cell) or ("pass",)

    def first_step(self, move: Move) -> str:
        assert isinstance(move, ElementsMove)
        return f"element:{move.element}" if move.element else super().first_step(move)

    def suggest(self, move: Move, chooses: bool = True) -> None:
        assert isinstance(move, ElementsMove) and self.choice is not None
        if chooses and move.element:
            self.choice.pick(move.element)
        elif chooses and move.cell:
            self.choice.select(move.cell, is_lent=move.target is not None)
        self.choice.suggested, self.choice.suggested_element = self.points(move)[-1], move.element

    def timing(self, before: View, view: View) -> tuple[float, list[tuple[float, str]]]:
        return motion.timing(view.events)

    def step_on_show(self, view: View, progress: float) -> Message | None:
        deaths = [event for event in view.events if event.kind == "death" and progress >= motion.FADING[0]]
        return words.told(self.rules, deaths[-1]) if deaths else None

    def prompt(self, view: View, hot: str | None) -> object:
        choice = self.choice
        assert choice is not None
        if move := self.move_under(hot):
            if move.kind == "build" and choice.selected:  # the click that chose the stack left the pointer on it
                return words.next_click(choice, choice.selected)
            return words.outcome(choice.view, move)
        name = self.rules.seat_name(choice.element)
        if choice.wanted != choice.legal and not choice.selected and not choice.lit():
            return Message("lesson.follow")
        if choice.seat not in choice.view.table.entered:
            return Message("elements.prompt.first", element=name)
        if choice.selected:
            can = ["build"] * choice.would_build() + ["attack"] * bool(choice.targets())
            if not can and choice.wanted != choice.legal:
                return Message("lesson.follow")
            return Message(f"elements.prompt.{'_or_'.join(can) or 'idle_stack'}")
        return choice.invitation()

    def move_under(self, key: str | None) -> ElementsMove | None:
        if self.choice is None or key is None or not key.startswith("cell:"):
            return None
        cell, carried = key.removeprefix("cell:"), self.host.app.input.carried
        if self.host.app.input.is_stale and cell in self.choice.view.table.board:
            return None  # a preview would hide the very stacks that a hint has just named
        move = self.choice.move_by_dropping(cell) if carried else self.choice.move_at(cell)
        return move if move in self.choice.wanted and (self.choice.is_picked or self.choice.selected) else None

    # Clicks

    def _click(self, cell: str) -> None:
        choice = self.choice
        assert choice is not None
        move = choice.move_at(cell)
        if move is None:
            choice.select(cell)
        elif not choice.is_picked and (element := choice.able_at(cell)):
            choice.pick(element)
        elif move not in choice.legal and (element := choice.able_at(cell)):
            choice.pick(element)
            names = {"element": self.rules.seat_name(element), "before": self.rules.seat_name(move.element or element)}
            self.host.app.notify(Message("elements.advice.picked_other", **names))
        elif choice.may_be_a_slip(move):
            select = Answer(Message("elements.own_side.select"), partial(choice.select, cell), "primary")
            attack = Answer(Message("elements.confirm_out.yes"), partial(self._try, move), "danger")
            self._ask_about(move, Message("elements.own_side"), words.outcome(choice.view, move), select, attack)
        else:
            self._try(move)

    def _try(self, move: ElementsMove) -> None:
        choice = self.choice
        assert choice is not None
        if move not in choice.legal:
            self.host.app.refuse(choice.advice(move, self.host.objection) or choice.view.refusal(move))
        elif choice.seat in choice.view.preview(move).dead() and not self.host.objection(move):
            go_on = Answer(Message("elements.confirm_out.yes"), partial(self.host.play, move), "danger")
            body = Message("elements.confirm_out.body", element=self.rules.seat_name(choice.seat))
            self._ask_about(move, Message("elements.confirm_out"), body, go_on)
        else:
            self.host.play(move)

    def _ask_about(self, attack: ElementsMove, title: Message, body: object, *answers: Answer) -> None:
        assert self.choice is not None
        figure = illustrations.blow(self.choice.view.table, attack, self.choice.view.preview(attack))
        self.host.app.push(Question(self.host.app, title, body, *answers, figure=figure))

    def _drop(self, cell: str) -> None:
        assert self.choice is not None
        if move := self.choice.move_by_dropping(cell):
            self._try(move)

    def _pick(self, element: str) -> None:
        assert self.choice is not None
        if element != self.choice.seat and self.choice.seat not in self.choice.view.table.entered:
            self.host.app.refuse(self.choice.view.refusal(PASS))
            self.host.app.input.let_go()
            return
        self.choice.pick(element)
        if self.host.app.input.by_keyboard:
            self.host.app.input.focus = None  # it goes to a cell that has just been lit

    # Drawing

    def draw(self, c: Canvas, area: FRect, stage: Stage) -> None:
        table, choice = _own(stage.view).table, self.choice if stage.active else None
        area = at_most(area, area.w, TALLEST * area.w)
        self.geometry = Geometry(self.rules, area, panels.SCROLL, panels.BANNER)
        tray, pass_button = FRect((0, 0), TRAY), FRect((0, 0), PASS_BUTTON)
        tray.bottomleft, pass_button.bottomright = area.bottomleft, area.bottomright
        self.geometry.draw_board_on_cloth(c)
        seals = [panels.seals_room(self.geometry.scroll(element)) for element in self.rules.seats]
        props.draw_props(c, self.geometry, area, [*seals, pass_button, *[tray] * stage.playable])
        if self.host.app.settings.remarks:
            remarks.draw_remark(c, self.geometry, area, stage, self.repertoire)
        settled, counted = _own(stage.settled).table, _counted(stage)
        for element in self.rules.seats:
            death = (
                1 if element in settled.dead() else phase(stage.progress, *motion.FADING) * (element in table.dead())
            )
            self.geometry.draw_home(c, element, death)
            scroll = self.geometry.scroll(element)
            if choice and element in self.rules.controlled(choice.seat):
                c.add(Control(f"seat:{element}", scroll, partial(self._pick, element)))
            panels.draw_scroll(c, scroll, counted, element, stage.seats)
        if stage.playable and stage.view.seat in settled.still_in():
            draw_tray(c, tray, counted, stage, choice, self._pick if choice else lambda _: self.host.refuse_waiting())
        self._draw_land(c, settled, table, stage)
        traces.draw_changes(c, self.geometry, stage.recent, settled)
        self._draw_ground(c, stage)
        if choice:
            self._draw_options(c, choice)
        self._offer_cells(c, table, choice, stage)
        named = self._draw_names(c, table, choice)
        self._draw_stacks(c, table, stage)
        draw_rim(c, self.geometry, self._pointed_at(c))
        ringed = self._draw_marks(c, stage, choice)
        if len(table.seats) > 2 and not (choice and choice.selected):  # then the swords are the only badges
            traces.draw_movers(c, self.geometry, stage.recent)
        if choice:
            self._draw_tags(c, choice)
            self._draw_carried(c, choice)
            c.shortcut(pygame.K_e, partial(self.host.play, PASS))
        if choice and PASS in choice.legal:
            look: Look = "plain" if choice.is_pass_costly() else "primary"
            label, tip = Message("elements.pass"), Message("elements.tip.pass")
            button(c, "pass", pass_button, label, partial(self.host.play, PASS), "arrow-right", look, tip)
        mentioned = self.rules.board.axial.keys() & re.findall(r"\w+", stage.noted)
        if c.input.by_keyboard:  # a focused stack's name stands on the cell above, which only a hint's is worth
            mentioned -= {self._pointed_at(c)} & table.board.keys() - ringed.keys()
        if choice and stage.active and (move := self.move_under(c.hot)) and move.cell not in table.board:
            mentioned -= {move.cell}  # and this one over the coin that a click would place
        arrowed = self._draw_arrows(c, stage)
        pointers = {cell: colour for cell, colour in ringed.items() if stage.active and cell not in arrowed}
        if choice and all(colour == DANGER for _, colour in stage.marks):  # a hint or a lesson points alone
            pointers = dict.fromkeys(choice.last_attackers() - arrowed, c.theme.accent) | pointers
        self._annotate(c, table, mentioned - named - arrowed, stage.active, pointers)

    def draw_seats(self, c: Canvas, column: FRect, stage: Stage, spare: float) -> None:
        panels.draw_players(c, column, _counted(stage), stage, spare)

    def _annotate(
        self, c: Canvas, table: ElementsTable, mentioned: set[str], is_in_play: bool, pointers: dict[str, str]
    ) -> None:
        """Names the cells that a note mentions, and points at the ringed ones: to some eyes any ring is white.

        A stack shows its height at its foot, so its name goes at the top, where it stands in for a pointer.
        So does an empty cell's in a review, whose tags take the middle.
        """
        c.float_above()
        width = max(15, 0.7 * self.geometry.cell)
        focused = self._pointed_at(c) if c.input.by_keyboard else None  # its name stands off, clear of the focus ring
        for cell in pointers.keys() - (mentioned & table.board.keys() - {focused}):
            dip = 0.12 if cell in table.board else 0.42  # clear of a stack's glyph, or else of the cell above
            tip = self.geometry.rect(cell).move(0, dip * width).midtop
            c.put(shapes.pointer(c.px(width), pointers[cell]), tip)
        choice = self.choice if is_in_play else None  # a name that hides an option's dot takes its colour
        options = dict.fromkeys(choice.lit(), self.rules.seat_colour(choice.element)) if choice else {}
        for cell in mentioned:
            rise = 0 if is_in_play and cell not in table.board else 0.6 * self.geometry.cell
            if rise and cell == focused:
                rise = self.geometry.rect(cell).h / 2 + 13
            spot = around(self.geometry.centre(cell), 30, 18).move(0, -rise)
            c.caption(cell, spot, border=pointers.get(cell, options.get(cell)), solid=True)

    def _pointed_at(self, c: Canvas) -> str:
        return c.hot.removeprefix("cell:") if c.hot and c.hot.startswith("cell:") else ""

    def _draw_land(self, c: Canvas, settled: ElementsTable, table: ElementsTable, stage: Stage) -> None:
        if self.choice and stage.active and (move := self.move_under(c.hot)) and move.target:
            settled = table = self.choice.view.preview(move)
        traces.draw_land(c, self.geometry, settled, table, phase(stage.progress, *motion.RECOLOURING))

    def _draw_ground(self, c: Canvas, stage: Stage) -> None:
        """Tints the empty cells that a hint speaks of."""
        for landmark, colour in stage.marks:
            if landmark.startswith("ground:"):
                self.geometry.mark(c, landmark.removeprefix("ground:"), faded(colour, 0.3), None)

    def _draw_names(self, c: Canvas, table: ElementsTable, choice: Choice | None) -> set[str]:
        """Gives the cells named: empty ones only, since a name would hide a stack's height. The rim has the rest."""
        pointed_at = {self._pointed_at(c)} & set(self.rules.board.cells) - (choice.lit() if choice else set())
        named = set(self.rules.board.cells if self.host.app.settings.cell_names else pointed_at) - set(table.board)
        lit, move = choice.lit() if choice else set(), self.move_under(c.hot) if choice else None
        for cell in named - {move and move.cell}:  # the coin that a click would place stands there
            spot = around(self.geometry.centre(cell), 30, 15)
            if choice and cell in lit:
                c.box(spot.inflate(0, 4), BLACK, self.rules.seat_colour(choice.element), 9, 2)  # filled, it looks held
                c.text(cell, spot, 12, "bold", WHITE, "centre")
            elif cell in pointed_at:
                c.caption(cell, spot)
            else:
                c.text(cell, spot, 12, "bold", WHITE, "centre", shadow=True)
        return named

    def _draw_marks(self, c: Canvas, stage: Stage, choice: Choice | None) -> dict[str, str]:
        """Gives the cells that it ringed, with their colours."""
        ringed = {}
        for landmark, colour in stage.marks:
            if choice and landmark == choice.suggested and (element := choice.left_behind()):
                highlight(c, c.landmarks[f"element:{element}"], colour, True)
                self.geometry.outline_cell(c, landmark.removeprefix("cell:"), colour, broken=True)  # not yet to click
            elif landmark.startswith("cell:"):
                cell = landmark.removeprefix("cell:")
                self.geometry.mark(c, cell, None, faded(colour, 0.35), 9)
                self.geometry.mark(c, cell, None, colour, 3.5)
                ringed[cell] = colour
        return ringed

    def _draw_arrows(self, c: Canvas, stage: Stage) -> set[str]:
        """Gives the cells at their ends, which need no name or pointer: either would hide an arrow."""
        ends = set()
        for move, colour in stage.shown_moves:
            if isinstance(move, ElementsMove) and move.cell and move.target:
                self.geometry.draw_arrow(c, move.cell, move.target, colour)
                ends |= {move.cell, move.target}
        return ends

    def _draw_options(self, c: Canvas, choice: Choice) -> None:
        colour = self.rules.seat_colour(choice.element)
        is_named = self.host.app.settings.cell_names  # then the name stands where the dot would
        for cell in choice.lit():
            if is_named or not choice.selected:
                self.geometry.mark(c, cell, faded(WHITE, 0.1), faded(c.theme.accent, 0.85), 1.4)
            if not is_named:
                c.disc(self.geometry.centre(cell), 0.42 * self.geometry.cell, colour, WHITE, 1.2)
        for cell in choice.targets():
            self.geometry.outline_cell(c, cell, c.theme.accent, broken=True)
        if choice.selected:
            c.glow(self.geometry.centre(choice.selected), 4.2 * self.geometry.cell, WHITE)  # gold is lost on Lightning
            self.geometry.outline_cell(c, choice.selected, c.theme.accent)

    def _offer_cells(self, c: Canvas, table: ElementsTable, choice: Choice | None, stage: Stage) -> None:
        lit = choice.lit() | choice.targets() if choice else set()
        hot, touched = self._pointed_at(c), traces.touched(stage.recent)
        usable = lit | {cell for cell in table.board if choice and choice.can_act(cell)}
        for cell in sorted(self.rules.board.cells, key=lambda cell: cell not in usable):  # Tab visits those first
            stack, action = table.board.get(cell), partial(self._click, cell) if choice else self.host.refuse_waiting
            inviting = cell == hot and cell in usable
            news = [(stage.seats[event.seat].name, event) for event in touched.get(cell, ())]
            in_the_way = inviting and (not news or bool(choice and choice.selected))
            tip = None if in_the_way or cell != hot else words.cell_words(self.rules, cell, stack, news)
            rect, covers = self.geometry.rect(cell), partial(self.geometry.covers, cell)
            control = Control(f"cell:{cell}", rect, action, tip, inviting, covers, only_selects=stack is not None)
            if choice:
                control.drop = partial(self._drop, cell)
                control.lift = partial(choice.select, cell) if stack and choice.can_lift(stack.element) else None
            c.add(control)
            if inviting:
                self.geometry.mark(c, cell, faded(WHITE, 0.22), c.theme.accent)  # white rings mark last moves
        picked = {cell for cell in usable - lit if choice and table.board[cell].element == choice.element}
        first = min(lit or picked or usable, default=None)
        c.offer.preferred = (choice and choice.next_step()) or (first and f"cell:{first}")
        if choice and choice.targets():
            c.offer.targets = [f"cell:{cell}" for cell in (choice.selected, *choice.targets())]
        c.offer.elsewhere = self.cancel

    def _draw_stacks(self, c: Canvas, table: ElementsTable, stage: Stage) -> None:
        move = self.move_under(c.hot) if stage.active else None
        shown = self.choice.view.preview(move) if self.choice and move else table
        changing = motion.busy_cells(shown.events[0]) if move or stage.before else ()
        if stage.before:
            motion.draw_ground(c, self.geometry, table, stage.progress)
        for cell in sorted(shown.board.keys() | changing, key=lambda cell: self.geometry.centre(cell)[1]):
            centre, stack = self.geometry.centre(cell), shown.board.get(cell)
            if stage.active and self.choice and cell == self.choice.selected and not move:
                c.glow(centre, 2 * self.geometry.cell, BLACK)
                self.geometry.draw_stack(c, shown.board[cell], (centre[0], centre[1] - LIFT * self.geometry.cell))
            elif cell not in changing:
                self.geometry.draw_stack(c, shown.board[cell], centre)
            elif move and stack:
                self.geometry.draw_stack(c, stack, centre, 0.8 if cell in table.board else 0.55)
            elif move:
                self.geometry.draw_stack(c, table.board[cell], centre, 0.22)
                c.disc(centre, 1.1 * self.geometry.cell, faded(BLACK, 0.7))  # or the selection's glow would hide it
                c.icon("x", centre, self.geometry.cell, WHITE)
        if stage.before:
            motion.draw_motion(c, self.geometry, _own(stage.before).table, table, stage.progress)

    def _draw_carried(self, c: Canvas, choice: Choice) -> None:
        if c.input.carried and c.input.pointer and not self.move_under(c.hot):  # there its outcome is on show
            stack = choice.view.table.board[choice.selected] if choice.selected else Stack(choice.element, BRONZE)
            self.geometry.draw_stack(c, stack, c.input.pointer, 0.9)

    def _draw_tags(self, c: Canvas, choice: Choice) -> None:
        icons = dict.fromkeys(choice.targets(), "swords")
        if choice.selected and choice.would_build():
            icons[choice.selected] = "plus"
        if move := self.move_under(c.hot):  # its outcome is on show there
            icons = {cell: icon for cell, icon in icons.items() if cell not in (move.cell, move.target)}
        for cell, icon in icons.items():
            tag = self.geometry.draw_tag(c, cell, RIGHT, c.theme.accent, c.theme.accent_ink)
            c.icon(icon, tag.center, 0.64 * tag.w, BLACK)
