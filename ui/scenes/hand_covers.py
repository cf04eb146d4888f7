"""What stands in the place of a hand that may not be shown."""

from game.messages import Message
from ui import sprites
from ui.kit.canvas import Canvas
from ui.kit.controls import Action
from ui.kit.layout import at_most, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from ui.kit.widgets import button
from ui.scenes.table import TableScene

PORTRAIT = 112
MOST_TOTALS = 2  # more winners leave no room for their scores


def draw_spoils(c: Canvas, table: TableScene, winners: set[str]) -> None:
    """What the winners hold."""
    seats, spots = table.seats(), columns(at_most(c.landmarks["private"], 680 * len(winners), 150), len(winners))
    for seat, rect in zip(filter(winners.__contains__, seats), spots, strict=True):
        c.panel(rect, table.rules.seat_colour(seat))
        room = inset(rect, 16, 12)
        if len(winners) == 1:
            spot = cut_left(room, PORTRAIT, 16).center
            table.presentation.draw_emblem(c, table.rules, seat, spot, PORTRAIT, seats[seat])
        heading = cut_top(room, 32, 6)
        c.put(sprites.award("trophy", c.px(34)), cut_left(heading, 34, 8).center)
        total = cut_right(heading, 60) if len(winners) <= MOST_TOTALS else None
        c.text(seats[seat].name, heading, 20, "bold")
        if total:
            c.text(table.playback.view.scores()[seat], total, 27, "figure", c.theme.accent, "right")
        table.presentation.draw_holdings(c, room, table.playback.view, seat, app=table.app)


def draw_curtain(c: Canvas, table: TableScene, seat: str, lift: Action, takes_focus: bool) -> None:
    rect, who = at_most(c.landmarks["private"], 520, 140), table.seats()[seat]
    c.panel(rect, table.rules.seat_colour(seat))
    room = inset(rect, 16, 12)
    table.presentation.draw_emblem(c, table.rules, seat, cut_left(room, PORTRAIT, 12).center, PORTRAIT, who)
    c.text(Message("curtain.title", name=who.name), cut_top(room, 30), 20, "bold", align="centre")
    spot = at_most(cut_bottom(room, 42, 4), 260, 42)
    c.text(Message("curtain.body"), room, 14, colour=c.theme.soft, align="centre")
    button(c, "ready", spot, Message("curtain.ready"), lift, "eye", "primary" if takes_focus else "plain")
    c.offer.insists = takes_focus
    c.offer.preferred = "ready" if takes_focus else None
