// A turn as its player knows it. The twin of game/multiuniversum/ai/turn.py.
#pragma once
#include <cmath>
#include <numeric>

#include "rules.hpp"

constexpr int8_t HIDDEN = -1, NOWHERE = -1;

struct Stack {
    std::array<int8_t, MAX_HEIGHT> slots{};  // top first
    int8_t height = 0;
    int8_t padding = 0;  // nodes are hashed as bytes

    auto begin() { return slots.begin(); }
    auto end() { return slots.begin() + height; }
    auto begin() const { return slots.begin(); }
    auto end() const { return slots.begin() + height; }
    int at(int depth) const { return depth < height ? slots[depth] : HIDDEN; }
    void push(int portal) { slots[height++] = portal; }
    void rotate() {
        if (height) std::rotate(begin(), begin() + 1, end());
    }
    void pop() { rotate(), slots[--height] = 0; }
    void lift(int portal) {
        auto slot = std::find(begin(), end(), portal);
        std::rotate(begin(), slot, slot + 1);
    }
};
using Stacks = std::array<Stack, PLACES>;

inline int count_empty(const Stacks& stacks) { return std::ranges::count(stacks, 0, &Stack::height); }
inline int total(const Lab& lab) { return std::accumulate(lab.begin(), lab.end(), 0); }

struct Node {
    Stacks stacks;
    Set sealed, hand, pile, played;
    Lab lab;
    int8_t place, actions, keeps, drops, draws, ordering, deck, padding = 0;

    bool has_hidden_top() const {
        return std::ranges::any_of(stacks, [](const Stack& stack) { return stack.height && stack.slots[0] == HIDDEN; });
    }
    bool is_blind() const {
        return draws || has_hidden_top() || (ordering != NOWHERE && std::ranges::count(stacks[ordering], HIDDEN));
    }
    bool is_done() const { return !actions && !keeps && !drops && ordering == NOWHERE; }
};

enum class Kind : int8_t {
    TOOL,
    DISCARD,
    SEARCH,
    MOVE,
    SEAL,
    RECYCLE,
    REORDER,
    DRAW,
    SWAP,
    ROTATE,
    PROMISE,
    PASS,
    ORDER,
    DROP,
    KEEP
};
struct Step {
    Kind kind;
    int card = 0, first = 0, second = 0;
};

inline bool is_played(Kind kind) { return kind >= Kind::SEARCH && kind <= Kind::PROMISE; }

inline Node after(const Rules& rules, Node node, const Step& step) {
    Set card = bit(step.card);
    if (step.kind < Kind::PASS) node.hand ^= card, --node.actions;
    if (is_played(step.kind)) node.played |= card;
    switch (step.kind) {
        case Kind::TOOL: ++node.lab[rules.tool[step.card]]; break;
        case Kind::DISCARD: node.pile |= card, node.draws = 1; break;
        case Kind::SEARCH: node.draws = SEARCH_DRAWS; break;
        case Kind::MOVE: node.place = step.first; break;
        case Kind::SEAL: {
            int portal = node.stacks[node.place].at(0);
            for (int t = 0; t < rules.tools; ++t) node.lab[t] -= rules.needs[t][portal];
            node.sealed |= bit(portal);
            node.stacks[node.place].pop();
            break;
        }
        case Kind::RECYCLE: node.pile ^= bit(step.first), node.hand |= bit(step.first); break;
        case Kind::REORDER: node.ordering = step.first; break;
        case Kind::DRAW: node.draws = ABILITY_DRAWS, node.drops = ABILITY_DROPS; break;
        case Kind::SWAP: std::swap(node.stacks[step.first].slots[0], node.stacks[step.second].slots[0]); break;
        case Kind::ROTATE:
            for (Stack& stack : node.stacks) stack.rotate();
            break;
        case Kind::PROMISE: ++node.keeps; break;
        case Kind::PASS: node.actions = 0; break;
        case Kind::ORDER:
            node.stacks[node.ordering].lift(step.second);
            node.stacks[node.ordering].lift(step.first);
            node.ordering = NOWHERE;
            break;
        case Kind::DROP: node.hand ^= card, node.pile |= card, node.drops = node.hand ? node.drops - 1 : 0; break;
        case Kind::KEEP: node.played ^= card, ++node.lab[rules.tool[step.card]], --node.keeps; break;
    }
    if (node.is_done()) node.pile |= node.played, node.played = 0;
    return node;
}

template <class Visit>
void for_each_ability(const Rules& rules, const Node& node, int card, Visit visit) {
    switch (rules.ability[node.place]) {
        case REORDER:
            for (int place = 0; place < PLACES; ++place)
                if (node.stacks[place].height > 1) visit({Kind::REORDER, card, place});
            break;
        case SWAP:
            for (int first = 0; first < PLACES; ++first)
                for (int second = first + 1; second < PLACES; ++second)
                    if (node.stacks[first].height && node.stacks[second].height)
                        visit({Kind::SWAP, card, first, second});
            break;
        case DRAW: visit({Kind::DRAW, card}); break;
        case ROTATE: visit({Kind::ROTATE, card}); break;
        case KEEP: visit({Kind::PROMISE, card}); break;
    }
}

template <class Visit>
void for_each_play(const Rules& rules, const Node& node, int card, Visit visit) {
    const Stack& here = node.stacks[node.place];
    switch (rules.action[card][node.place]) {
        case SEARCH: visit({Kind::SEARCH, card}); break;
        case SEAL:
            if (here.height && rules.can_seal(node.lab, here.at(0))) visit({Kind::SEAL, card});
            break;
        case RECYCLE:
            for (int wanted : Members{node.pile}) visit({Kind::RECYCLE, card, wanted});
            break;
        case MOVE:
            for (int place = 0; place < PLACES; ++place)
                if (place != node.place) visit({Kind::MOVE, card, place});
            break;
        default: for_each_ability(rules, node, card, visit);
    }
}

template <class Visit>
void for_each_step(const Rules& rules, const Node& node, Visit visit) {
    if (node.ordering != NOWHERE) {
        for (int first : node.stacks[node.ordering])
            for (int second : node.stacks[node.ordering])
                if (first != second) visit({Kind::ORDER, 0, first, second});
    } else if (node.drops) {
        for (int card : Members{node.hand}) visit({Kind::DROP, card});
    } else if (!node.actions) {
        for (int card : Members{node.played}) visit({Kind::KEEP, card});
    } else {
        for (int card : Members{node.hand}) {
            visit({Kind::TOOL, card});
            visit({Kind::DISCARD, card});
            for_each_play(rules, node, card, visit);
        }
        visit({Kind::PASS});
    }
}

struct Rival {
    int place, hand_size;
    Set sealed, known;
    Lab lab;
};

// What stays the same throughout a turn.
struct Setting {
    std::vector<Rival> rivals;                    // in the order of play
    std::array<std::vector<int>, PLACES> buried;  // how many tools the hidden portals of each stack may need
    Set sealed, unseen;
    int automaton_draws, turns_left;  // turns until the game ends for want of a seal, this one included
};

struct Standing {
    int score, portals;
    auto operator<=>(const Standing&) const = default;
};

inline Standing standing(const Rules& rules, const Stacks& stacks, Set sealed, int unused_tools) {
    if (rules.deadly)
        for (const Stack& stack : stacks)
            if (stack.at(0) != HIDDEN) sealed &= ~rules.kin[stack.at(0)];
    return {rules.points_of(sealed) + rules.bonus(rules.shape_of(sealed)) + rules.unused_tool * unused_tools,
            size(sealed)};
}

constexpr float MARGIN_UNITS = 4, STALL_COST = 0.6f;

struct Value {
    float win, margin;
};

inline Value outcome(const Rules& rules, const Stacks& stacks, Standing own, const std::vector<Standing>& rivals) {
    Standing best = std::ranges::max(rivals);
    float win = own < best ? 0 : 1.f / (1 + std::ranges::count(rivals, own));
    bool stalled = count_empty(stacks) < rules.empty_stacks;
    return {win, std::tanh((own.score - best.score) / (MARGIN_UNITS * rules.unit)) - stalled * STALL_COST};
}

inline bool is_over(const Rules& rules, const Setting& setting, const Node& node) {
    if (count_empty(node.stacks) >= rules.empty_stacks) return true;
    return setting.turns_left <= 1 && node.is_done() && node.sealed == setting.sealed;
}

inline Standing standing(const Rules& rules, const Setting& setting, const Stacks& stacks, const Rival& rival) {
    return standing(rules, stacks, rival.sealed, setting.automaton_draws ? 0 : total(rival.lab));
}

inline Value outcome(const Rules& rules, const Setting& setting, const Node& node) {
    std::vector<Standing> rivals;
    for (const Rival& rival : setting.rivals) rivals.push_back(standing(rules, setting, node.stacks, rival));
    return outcome(rules, node.stacks, standing(rules, node.stacks, node.sealed, total(node.lab)), rivals);
}
