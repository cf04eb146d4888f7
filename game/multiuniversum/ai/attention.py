"""How a weaker level errs. It overlooks things, as a beginner does, and plays the best plan among those it sees."""

from random import Random

from game.multiuniversum.ai.chart import Chart
from game.multiuniversum.ai.turn import HIDDEN, Node, Setting, Step

PLENTY = 2  # of one tool, unless a portal needs more
FULL_LAB = 4  # tools
BEGINNER = 0.5  # the noise above which a player thinks no further than the portals on show
PLAIN_KINDS = ("tool", "move", "seal")


def is_plain(step: Step) -> bool:
    return step[0] in PLAIN_KINDS


class Attention:
    """What a player has in mind for one move. `noise`, from 0 to 1, sets the chance of each oversight."""

    def __init__(self, noise: float, chart: Chart, node: Node, rng: Random) -> None:
        def slips(share: float = 1) -> bool:
            return rng.random() < share * min(noise, 1)

        self.chart = chart
        self.checks_for_a_win = 0 < noise <= BEGINNER  # it errs, but not with the game in plain sight
        self.missed_kinds = {kind for kind in ("recycle", "ability", "search") if slips()}
        if slips(1 / 2):  # it feels bound to use every card, and clutters its lab
            self.missed_kinds |= {"discard", "pass"}
        self.missed_places = {place for place in range(len(chart.abilities)) if slips(1 / 2)}
        self.missed_tools = {tool for tool in range(len(chart.with_tool)) if slips(1 / 4)}
        self.forgets_scoring, self.forgets_rivals = slips(), slips()
        if 2 * (node.deck + node.pile.bit_count()) < len(chart.tools):  # hoarding now would leave nobody a card to draw
            self.missed_kinds -= {"discard", "pass"}
            enough = [max(PLENTY, *needs) for needs in zip(*chart.needs, strict=True)]
            self.missed_tools |= {tool for tool, count in enumerate(node.lab) if count >= enough[tool]}
        if noise > BEGINNER and sum(node.lab) >= FULL_LAB:
            self.missed_kinds -= {"discard", "pass"}
            on_show = [chart.needs[stack[0]] for stack in node.board.stacks if stack and stack[0] != HIDDEN]
            self.missed_tools |= {
                tool for tool, count in enumerate(node.lab) if all(needs[tool] <= count for needs in on_show)
            }

    def notices(self, step: Step) -> bool:
        kind, card, choice = step
        if kind == "move":
            return choice[0] not in self.missed_places
        if kind == "tool":
            return self.chart.tools[card] not in self.missed_tools
        return kind not in self.missed_kinds

    def believed(self, setting: Setting, face_values: Chart) -> Setting:
        """The setting as the player weighs it: perhaps by printed points alone, perhaps blind to its rivals' labs."""
        if self.forgets_scoring:
            setting = setting._replace(chart=face_values)
        if self.forgets_rivals:
            setting = setting._replace(rivals=tuple(r._replace(lab=(0,) * len(r.lab)) for r in setting.rivals))
        return setting
