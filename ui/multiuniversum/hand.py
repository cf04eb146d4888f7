"""The viewer's hand, and the buttons that play it."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Surface

from game.messages import Message
from game.multiuniversum.rules import MultiuniversumRules
from ui.board import Host
from ui.i18n import in_lines
from ui.kit.canvas import Canvas
from ui.kit.controls import Action, Control
from ui.kit.layout import at_most, columns, cut_left, cut_right, cut_top, inset, rows
from ui.kit.shapes import faded
from ui.kit.theme import BLACK
from ui.kit.widgets import Look, button, key_cap
from ui.multiuniversum import art, faces, words
from ui.multiuniversum.choosing import Choice
from ui.multiuniversum.dialogs import CardDialog
from ui.multiuniversum.prompts import prompt
from ui.multiuniversum.words import say

NARROWEST = 33
LIFT = 10
MOST_PLACES = 5  # more empty ones would squeeze the cards


def _icon(name: str) -> Callable[[int, str], Surface]:
    return partial(art.action, name)


def _draw_place(c: Canvas, slot: FRect) -> None:
    c.box(slot, faded(faces.NIGHT, 0.45), faded(c.theme.line, 0.7), 10)


class Hand:
    def __init__(self, host: Host, rules: MultiuniversumRules) -> None:
        self.host, self.rules = host, rules
        self.page = 0
        self.usual = min(rules.definitions.turn.hand, MOST_PLACES)  # they stay, so that no card changes its size
        self._opened: tuple[str, FRect] | None = None  # a wordless card that the player is on
        self.last_seen: dict[str, FRect] = {}  # where each card lay, for its flight

    def slots(self, area: FRect, count: int) -> list[FRect]:
        height = area.h - LIFT
        row = at_most(area, count * (height * faces.CARD[0] / faces.CARD[1] + 8) - 8, height).move(0, LIFT / 2)
        return columns(row, count, 8 if count < 7 else 3)

    def draw(
        self, c: Canvas, area: FRect, cards: list[str], coming: list[str], place: int, choice: Choice | None
    ) -> None:
        """`coming` are the cards still in the air, whose places are kept for them."""
        area, everything = area.copy(), cards + coming
        per_page = int(area.w // (NARROWEST + 3))
        if len(everything) > per_page:
            per_page -= 2
            pages = -(-len(everything) // per_page)
            for step, spot in ((-1, cut_left(area, 28, 6)), (1, cut_right(area, 28, 6))):
                turn = partial(setattr, self, "page", (self.page + step) % pages)
                button(
                    c, f"hand:{step}", inset(spot, 0, 40), None, turn, "chevron-left" if step < 0 else "chevron-right"
                )
            first = self.page % pages * per_page
        else:
            first = 0
        shown, self._opened = everything[first : first + per_page], None
        slots = self.slots(area, len(shown) if first else max(len(shown), self.usual))
        for slot in slots[len(cards) :]:
            _draw_place(c, slot)
        for index, (card, slot) in enumerate(zip(shown, slots, strict=False)):
            self.last_seen[card] = slot
            if first + index < len(cards):
                self._draw_card(c, slot.copy(), card, place, choice, index + 1)
        if choice and shown:
            hinted = choice.suggested and choice.suggested.card
            c.offer.preferred = f"card:{hinted if hinted in shown else shown[0]}"
        if self._opened:
            self._draw_opened(c, *self._opened, place)

    def draw_backs(self, c: Canvas, area: FRect, count: int) -> None:
        """The mover's hand, while it is nobody's to see."""
        for index, slot in enumerate(self.slots(area, max(count, self.usual))):
            _draw_place(c, slot)
            if index < count:
                faces.draw_card(c, slot, self.rules, "", None)

    def _draw_opened(self, c: Canvas, card: str, slot: FRect, place: int) -> None:
        """The whole card, over its slot."""
        rect = FRect((0, 0), faces.CARD).move_to(midbottom=(slot.centerx, slot.top - 8)).clamp(inset(c.rect, 8))
        c.float_above()
        c.halo(rect, faded(BLACK, 0.9), 14)
        faces.draw_card(c, rect, self.rules, card, place)
        c.offer.wholes.append(rect.union(slot))

    def _draw_card(self, c: Canvas, rect: FRect, card: str, place: int, choice: Choice | None, number: int) -> None:
        if not card:
            faces.draw_card(c, rect, self.rules, card, None)
            return
        if choice and choice.card == card and (choice.aiming or choice.destinations()):
            place = choice.here  # it is played here, whatever the others would do elsewhere
        action = partial(choice.select, card) if choice else self.host.refuse_waiting
        enlarge = self.host.app.opener(CardDialog, self.rules, card, place)
        tip = say(
            "tip.card",
            tool=words.tool_name(self.rules, card),
            meaning=words.deed_meaning(self.rules.deed(card, place)),
        )
        lift = partial(choice.lift, card) if choice and choice.due in (None, "drop") else None
        control = Control(f"card:{card}", rect.copy(), action, tip, choice is not None, inspect=enlarge, lift=lift)
        hot = c.add(control)
        if has_key := choice and number <= 9 and not choice.aiming:
            c.shortcut(pygame.K_0 + number, action)
        chosen = choice is not None and card in (choice.card, choice.also)
        rect.x = c.glide(f"hand x:{card}", rect.x)
        control.only_selects = abs(rect.x - control.rect.x) < rect.w / 8  # one that still slides is not where it seems
        rect.y -= c.glide(f"hand lift:{card}", LIFT if chosen else LIFT / 2 if hot and choice else 0, 24)
        c.landmarks[f"card:{card}"] = rect
        if chosen:
            c.offer.inspect_chosen = enlarge
        if chosen and c.input.carried:
            c.box(rect, c.theme.well, c.theme.line, 9)
            return
        c.halo(rect, c.theme.accent if chosen else faded(BLACK, 0.8), 10)
        parts = faces.draw_card(
            c, rect, self.rules, card, place, "drop" if choice and choice.due == "drop" else "discard"
        )
        if has_key:
            key_cap(c, (rect.centerx - 20, rect.top - 3), number)  # a hint points at the middle
        if choice and chosen:
            c.box(rect, None, c.theme.accent, 9, 2)
            if not (choice.aiming or choice.also or faces.is_wordless(rect)):
                _offer_parts(c, choice, parts, enlarge, lift)
        if hot and faces.is_wordless(rect) and not c.input.carried:
            self._opened = card, rect


def _offer_parts(c: Canvas, choice: Choice, parts: dict[str, FRect], enlarge: Action, lift: Action | None) -> None:
    """On the chosen card, its banner, its tool and its bin do what the buttons do."""
    uses: dict[str, tuple[str, Action]] = {
        "action": ("action", choice.act),
        "tool": ("prepare", partial(choice.spend, "tool")),
        "discard": ("exchange", partial(choice.spend, choice.due or "discard")),
    }
    for part in (part for part in parts if part == "discard" or not choice.due):
        (key, action), rect = uses[part], parts[part].inflate(4, 4)
        if c.add(Control(f"part:{key}", rect, action, inspect=enlarge, lift=lift)):
            c.box(rect, faded(c.theme.accent, 0.22), c.theme.accent, 7, 2)


def draw_buttons(c: Canvas, rect: FRect, choice: Choice | None) -> None:
    """What can be done with the chosen card. They stand there, unlit, before one is chosen."""
    c.panel(rect)
    c.offer.wholes.append(rect)
    room = inset(rect, 7)
    if choice and choice.due:
        _draw_follow_up(c, room, choice)
        return
    first, second, third, last = rows(room, 4, 5)
    deed, main = (choice.deed, choice.advised()) if choice else (None, "")
    main = "" if c.input.carried else main  # the place where the card is let go decides

    def look(key: str, able: object) -> Look:
        return "off" if not (deed and able) else "primary" if key == main else "plain"

    if choice and choice.aiming:
        button(c, "action", first, Message("cancel"), choice.cancel, "x")
    else:
        label, act = words.deed_name(deed) if deed else say("card_action"), choice.act if choice else None
        able = choice and choice.actions()
        tip = (choice.obstacle() if choice else None) or Message("keys.shortcut", action=label, key="A")
        if choice and (parts := choice.seal_parts()):
            label = say("seal_for", points=sum(parts.values()))
            tools = choice.table.rules.cost(str(choice.table.top(choice.here)))
            sums = (say(f"tip.seal.{part}", points=points, tools=tools) for part, points in parts.items() if points)
            tip = in_lines(tip, *sums)
        label = say("last_seal") if choice and choice.ends_the_game() else label
        button(c, "action", first, label, act, _icon(deed or "ability"), look("action", able), tip, pygame.K_a)
    for key, spot, kind, letter in (("prepare", second, "tool", "t"), ("exchange", third, "discard", "d")):
        spend = partial(choice.spend, kind) if choice else None
        tip = Message("keys.shortcut", action=words.deed_name(kind), key=letter.upper())
        button(c, key, spot, words.deed_name(kind), spend, _icon(kind), look(key, True), tip, ord(letter), 13)
    if choice and choice.suggested and choice.suggested.card is None:
        c.offer.preferred = "pass"
    elif choice and choice.suggested and (choice.aiming or choice.card != choice.suggested.card):
        for key in ("action", "prepare", "exchange"):
            del c.landmarks[key]  # a hint points at a button only while pressing it is the next step
        if aim := choice.hinted_aim():
            c.offer.preferred = aim
    elif choice and choice.suggested:
        c.offer.preferred = main
    end = choice.end_turn if choice else None
    button(c, "pass", last, say("end_turn"), end, "skip-forward", tip=say("tip.end_turn"), shortcut=pygame.K_e, size=13)


def _draw_follow_up(c: Canvas, room: FRect, choice: Choice) -> None:
    spot = cut_top(room, 40, 8)
    c.text(prompt(choice, None), room, 13, align="centre")
    if choice.due == "drop":
        look: Look = "primary" if choice.card else "off"
        drop = partial(choice.spend, "drop")
        button(
            c,
            "drop",
            spot,
            say("drop.both" if choice.also else "drop"),
            drop,
            _icon("discard"),
            look,
            shortcut=pygame.K_d,
        )
        if choice.suggested and choice.suggested.card in (choice.card, choice.also):
            c.offer.preferred = "drop"
        elif choice.suggested:
            del c.landmarks["drop"]
    else:
        button(c, "follow_up", spot, say(f"open.{choice.due}"), choice.open_follow_up, look="primary")
        c.offer.preferred = "follow_up"
