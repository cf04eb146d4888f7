// A whole game with its secrets, for self-play.
#pragma once
#include <random>

#include "turn.hpp"

struct Random {
    std::mt19937_64 engine;
    int below(int count) { return engine() % count; }
    bool chance(float probability) { return (engine() >> 40) < probability * (1 << 24); }
    void shuffle(auto& items) {
        auto first = items.begin();
        for (int count = items.end() - first; count > 1; --count) std::swap(first[count - 1], first[below(count)]);
    }
};

class Table {
  public:
    int turn = 0;

    Table(const Rules& rules, int players, int automaton_draws, bool is_short, Random& random)
        : rules(rules), random(random), automaton_draws(automaton_draws), seats(std::max(players, 2)) {
        deal_portals(is_short);
        choose_places();
        for (int card = 0; card < rules.cards; ++card) deck.push_back(card);
        random.shuffle(deck);
        for (int seat = 0; seat < players; ++seat)
            for (int dealt = 0; dealt < rules.hand; ++dealt) seats[seat].hand |= bit(take_top());
        turn_up();
        begin_turn();
    }

    bool is_over() const { return count_empty(now.stacks) >= rules.empty_stacks || turns_left() <= 0; }

    Node node() const {
        Node node = now;
        node.deck = deck.size();
        for (Stack& stack : node.stacks)
            for (int8_t& portal : stack)
                if (!(seats[turn].seen & bit(portal))) portal = HIDDEN;
        return node;
    }

    Setting setting() const {
        Setting setting{
            .sealed = now.sealed, .unseen = 0, .automaton_draws = automaton_draws, .turns_left = turns_left()};
        for (int card : deck) setting.unseen |= bit(card);
        for (size_t later = 1; later < seats.size(); ++later) {
            const Seat& seat = seats[(turn + later) % seats.size()];
            setting.rivals.push_back({seat.place, size(seat.hand), seat.sealed, seat.known, seat.lab});
            setting.unseen |= seat.hand & ~seat.known;
        }
        for (int place = 0; place < PLACES; ++place) {
            for (int portal : now.stacks[place])
                if (!(seats[turn].seen & bit(portal))) setting.buried[place].push_back(rules.cost[portal]);
            if (removed[place] != HIDDEN && !setting.buried[place].empty())
                setting.buried[place].push_back(rules.cost[removed[place]]);
        }
        return setting;
    }

    void play(const Step& step) {
        Seat& seat = seats[turn];
        if (step.kind == Kind::TOOL || step.kind == Kind::KEEP) seat.tools.push_back(step.card);
        if (step.kind == Kind::RECYCLE) seat.known |= bit(step.first);
        if (step.kind == Kind::SEAL) spend_tools(seat, now.stacks[now.place].at(0));
        if (step.kind == Kind::REORDER) look_at(now.stacks[step.first]);
        now = after(rules, now, step);
        for (; now.draws; --now.draws) now.hand |= draw();
        if (!now.hand) now.drops = 0;
        seat.hand = now.hand, seat.known &= now.hand, seat.sealed = now.sealed, seat.lab = now.lab,
        seat.place = now.place;
        show_tops();
        if (now.is_done() && !is_over()) end_turn();
    }

    Value result(int own) const {
        std::vector<Standing> standings;
        for (int seat = 0; seat < std::ssize(seats); ++seat)
            standings.push_back(
                standing(rules, now.stacks, seats[seat].sealed, is_automaton(seat) ? 0 : total(seats[seat].lab)));
        Standing mine = standings[own];
        standings.erase(standings.begin() + own);
        return outcome(rules, now.stacks, mine, standings);
    }

  private:
    struct Seat {
        Set hand = 0, known = 0, sealed = 0, seen = 0;
        Lab lab{};
        std::vector<int> tools;  // oldest first
        int place = 0;
    };

    const Rules& rules;
    Random& random;
    int automaton_draws, quiet_turns = 0;
    std::vector<Seat> seats;
    std::vector<int> deck;  // top last
    std::array<int, PLACES> removed;
    Set spent = 0;
    Node now{};  // the mover's node with every portal face up

    bool is_automaton(int seat) const { return automaton_draws && seat == 1; }
    int turns_left() const { return rules.quiet_rounds * int(seats.size()) - std::max(quiet_turns, 0); }

    void deal_portals(bool is_short) {
        std::vector<int> portals(rules.portals);
        std::iota(portals.begin(), portals.end(), 0);
        random.shuffle(portals);
        std::ranges::stable_sort(portals, {}, [&](int portal) { return rules.cost[portal]; });
        for (int dealt = 0; dealt < rules.portals; ++dealt) now.stacks[dealt % PLACES].push(portals[dealt]);
        for (int place = 0; place < PLACES; ++place) {
            random.shuffle(now.stacks[place]);
            removed[place] = is_short ? now.stacks[place].at(0) : HIDDEN;
            if (is_short) now.stacks[place].pop();
        }
        show_tops();
    }

    void choose_places() {
        std::vector<int> places(PLACES);
        std::iota(places.begin(), places.end(), 0);
        random.shuffle(places);
        places.resize(seats.size());
        int first = places[0];
        std::ranges::sort(places, {}, [&](int place) { return (place - first + PLACES) % PLACES; });
        for (size_t seat = 0; seat < seats.size(); ++seat)
            seats[seat].place = is_automaton(seat) ? (first + 1) % PLACES : places[seat];
    }

    void show_tops() {
        for (const Stack& stack : now.stacks)
            for (Seat& seat : seats)
                if (stack.height) seat.seen |= bit(stack.at(0));
    }

    // The others lose track of a stack that is being reordered, all but its next top.
    void look_at(const Stack& stack) {
        for (int portal : stack) {
            for (Seat& seat : seats) seat.seen &= ~bit(portal);
            seats[turn].seen |= bit(portal);
        }
    }

    int take_top() {
        int card = deck.back();
        deck.pop_back();
        return card;
    }

    void turn_up() {
        for (int turned = 0; turned < rules.open_discards && deck.size() > 1; ++turned) now.pile |= bit(take_top());
    }

    void renew_deck() {
        if (!deck.empty()) return;
        for (int card : Members{now.pile}) deck.push_back(card);
        now.pile = 0;
        random.shuffle(deck);
        turn_up();
    }

    Set draw() {
        renew_deck();
        Set card = deck.empty() ? 0 : bit(take_top());
        renew_deck();
        return card;
    }

    void spend_tools(Seat& seat, int portal) {
        for (int t = 0; t < rules.tools; ++t)
            for (int used = 0; used < rules.needs[t][portal]; ++used) {
                auto oldest = std::ranges::find(seat.tools, t, [&](int card) { return rules.tool[card]; });
                spent |= bit(*oldest);
                seat.tools.erase(oldest);
                --seat.lab[t];
            }
        quiet_turns = -1;  // the end of this turn brings it to zero
    }

    void begin_turn() {
        const Seat& seat = seats[turn];
        now = {now.stacks, seat.sealed, seat.hand, now.pile, 0, seat.lab, int8_t(seat.place), int8_t(rules.actions),
               0,          0,           0,         NOWHERE,  0};
        if (is_automaton(turn) && !is_over()) play_automaton();
    }

    void end_turn() {
        now.pile |= now.played | spent, spent = 0;
        if (!is_automaton(turn))
            for (int held = size(now.hand); held < rules.hand; ++held) seats[turn].hand |= draw();
        ++quiet_turns;
        turn = (turn + 1) % seats.size();
        begin_turn();
    }

    void play_automaton() {
        Seat& seat = seats[turn];
        for (int drawn = 0; drawn < automaton_draws; ++drawn)
            for (int card : Members{draw()}) seat.tools.push_back(card), ++seat.lab[rules.tool[card]];
        Stack& stack = now.stacks[seat.place];
        if (stack.height && rules.can_seal(seat.lab, stack.at(0))) {
            spend_tools(seat, stack.at(0));
            seat.sealed |= bit(stack.at(0));
            stack.pop();
            show_tops();
        }
        seat.place = (seat.place + 1) % PLACES;
        if (!is_over()) end_turn();
    }
};
