// What the network sees of a node. The twin of game/multiuniversum/ai/features.py, which explains each number.
#pragma once
#include <cmath>
#include <deque>

#include "turn.hpp"

constexpr int PLACE_FEATURES = 63, TABLE_FEATURES = 72;
constexpr float LIMIT = 3;

struct Sight {
    float places[PLACES][PLACE_FEATURES], table[TABLE_FEATURES];
};

struct Writer {
    float* next;
    void operator()(auto... values) { ((*next++ = values), ...); }
    template <size_t N>
    void row(const std::array<float, N>& values) {
        next = std::ranges::copy(values, next).out;
    }
};

struct alignas(64) ByPortal : std::array<float, MAX_PORTALS> {};

inline ByPortal missing_tools(const Rules& rules, const Lab& lab) {
    ByPortal missing{};
    for (int t = 0; t < rules.tools; ++t)
        for (int portal = 0; portal < MAX_PORTALS; ++portal)
            missing[portal] += std::max(rules.needs[t][portal] - lab[t], 0.f);
    return missing;
}

inline std::array<float, 3> lab_features(const Rules& rules, const Lab& lab) {
    float kinds = MAX_TOOLS - std::ranges::count(lab, 0);
    return {total(lab) / 4.f, kinds / rules.tools, (total(lab) - kinds) / 4};
}

// What each free portal would add to one seat's collection.
struct Prospects {
    ByPortal worth{};
    std::array<float, 5> portal[MAX_PORTALS]{};
    std::array<float, 8> summary;
    int banked;

    Prospects(const Rules& rules, Set sealed, Set free) {
        Shape shape = rules.shape_of(sealed);
        int bonus = rules.bonus(shape), dimensions = 0;
        float unit = rules.unit, all_worth = 0, promise = 0;
        for (Set rest = free; rest; rest &= ~rules.kin[*Members{rest}]) {
            Set kin = rules.kin[*Members{rest}];
            int held = size(sealed & kin), left = size(free & kin), gain[3];
            for (int more = 1; more <= 3; ++more)
                gain[more - 1] =
                    rules.bonus(shape - dimension_of(held) + dimension_of(held + std::min(more, left))) - bonus;
            if (held) promise += gain[2];
            for (int p : Members{free & kin}) {
                all_worth += worth[p] = (rules.points[p] + gain[0]) / (2 * unit);
                portal[p] = {worth[p], (gain[1] - gain[0]) / unit, (gain[2] - gain[1]) / unit, float(!held),
                             rules.deadly * rules.points_of(sealed & kin) / unit};
            }
        }
        for (int held = 1; held <= MAX_KIN; ++held) dimensions += dimensions_with(shape, held);
        auto fresh = [&](int more) { return (rules.bonus(shape + more * dimension_of(1)) - bonus) / (2 * unit); };
        summary = {size(sealed) / 8.f,
                   dimensions / 5.f,
                   bonus / (4 * unit),
                   fresh(1),
                   fresh(2),
                   fresh(3),
                   all_worth / std::max(size(free), 1),
                   promise / (4 * unit)};
        banked = rules.points_of(sealed) + bonus;
    }
};

class Observer {
  public:
    Observer(const Rules& rules, const Setting& setting) : rules(rules), setting(setting) {
        for (const Rival& rival : setting.rivals) {
            taken |= rival.sealed;
            banked.push_back(rules.points_of(rival.sealed) + rules.bonus(rules.shape_of(rival.sealed)));
            lacks.push_back(missing_tools(rules, rival.lab));
            best_rival = std::max(best_rival, standing(rules, setting, Stacks{}, rival));
        }
        leader = std::ranges::max_element(banked) - banked.begin();
        for (int t = 0; t < rules.tools; ++t) supply[t] = unseen_share(rules.with_tool[t]);
        for (int place = 0; place < PLACES; ++place) describe_site(place);
        describe_game();
    }

    void describe(const Node& node, Sight& sight) {
        const Collection& collection = collection_of(node.sealed);
        ByPortal missing = missing_tools(rules, node.lab);
        Lab reach = node.lab;
        for (int card : Members{node.hand}) ++reach[rules.tool[card]];
        ByPortal beyond_hand = missing_tools(rules, reach);
        for (int place = 0; place < PLACES; ++place)
            describe_place(node, place, collection, missing, beyond_hand, {sight.places[place]});
        describe_table(node, collection, missing, reach, {sight.table});
        float* values = sight.places[0];
        for (size_t i = 0; i < sizeof(Sight) / sizeof(float); ++i)
            values[i] = std::min(std::max(values[i], -LIMIT), LIMIT);
    }

  private:
    struct Collection {
        Set sealed;
        Prospects own, leader;
        std::array<float, 19> portal[MAX_PORTALS]{};
    };

    const Rules& rules;
    const Setting& setting;
    Set taken = 0;
    int leader;
    Standing best_rival{-1'000'000, 0};
    std::vector<int> banked;
    std::vector<ByPortal> lacks;
    float supply[MAX_TOOLS];
    std::array<float, 14> site[PLACES];
    std::array<float, 17> game;
    std::deque<Collection> collections;

    float unseen_share(Set cards) const {
        return 5.f * size(cards & setting.unseen) / std::max(size(setting.unseen), 1);
    }

    void describe_site(int place) {
        Writer put{site[place].data()};
        const Rival& rival = setting.rivals[leader];
        const auto& buried = setting.buried[place];
        float candidates = std::max<int>(buried.size(), 1);
        int steps = setting.automaton_draws ? (place - rival.place + PLACES) % PLACES : 0;
        for (int ability = 0; ability < ABILITIES; ++ability) put(rules.ability[place] == ability);
        put(rival.place == place, std::ranges::count(setting.rivals, place, &Rival::place) - (rival.place == place));
        put(float(steps) / PLACES, steps == 1, bool(rival.known & rules.with_action[place][SEAL]));
        put(unseen_share(rules.with_action[place][SEAL]), unseen_share(rules.with_action[place][MOVE]));
        put(std::accumulate(buried.begin(), buried.end(), 0) / candidates / 3,
            std::ranges::count(buried, 1) / candidates);
    }

    void describe_game() {
        Writer put{game.data()};
        const Rival& rival = setting.rivals[leader];
        int others = setting.rivals.size() - 1, others_tools = -total(rival.lab);
        for (const Rival& other : setting.rivals) others_tools += total(other.lab);
        put(rules.actions / 3.f, rules.hand / 5.f, rules.unused_tool / rules.unit);
        put(!rules.same_bonus.empty() || !rules.different_bonus.empty(), rules.deadly, others > 0, others / 3.f);
        put(setting.automaton_draws > 0, setting.automaton_draws > 1, setting.automaton_draws / 3.f, leader / 3.f);
        put.row(lab_features(rules, rival.lab));
        put(rival.hand_size / 5.f, size(rival.known) / 2.f, others_tools / 4.f / std::max(others, 1));
    }

    const Collection& collection_of(Set sealed) {
        for (const Collection& known : collections)
            if (known.sealed == sealed) return known;
        Set free = rules.all_portals() & ~taken & ~sealed;
        auto& made = collections.emplace_back(
            Collection{sealed, {rules, sealed, free}, {rules, setting.rivals[leader].sealed, free}});
        float others[MAX_PORTALS][3]{};
        for (int seat = 0; seat < std::ssize(setting.rivals); ++seat) {
            if (seat == leader) continue;
            Prospects other(rules, setting.rivals[seat].sealed, free);
            for (int p : Members{free}) {
                others[p][0] += lacks[seat][p] == 0, others[p][1] += lacks[seat][p] == 1;
                others[p][2] = std::max(others[p][2], other.worth[p] * (lacks[seat][p] == 0));
            }
        }
        for (int p : Members{free}) {
            Writer put{made.portal[p].data()};
            float lack = lacks[leader][p];
            put.row(made.own.portal[p]), put.row(made.leader.portal[p]);
            put(rules.cost[p] / 3.f, rules.points[p] / rules.unit);
            put(lack == 0, lack == 1, lack == 2, made.leader.worth[p] * (lack == 0), others[p][0], others[p][1],
                others[p][2]);
        }
        return made;
    }

    void describe_place(const Node& node, int place, const Collection& collection, const ByPortal& missing,
                        const ByPortal& beyond_hand, Writer put) const {
        const Stack& stack = node.stacks[place];
        int top = stack.at(0), second = stack.at(1), height = stack.height;
        bool here = place == node.place;
        auto holds = [&](int where, int action) { return bool(node.hand & rules.with_action[where][action]); };
        put(here, node.ordering == place, height == 0, height == 1, height == 2, height == 3, height / 4.f,
            height && top == HIDDEN);
        put.row(site[place]);
        for (int action = 0; action < ACTIONS; ++action) put(holds(place, action));
        put(std::min(size(node.pile & rules.with_action[place][SEAL]), 2) / 2.f);
        if (second == HIDDEN)
            put(0, 0, 0, 0, 0);
        else
            put(1, collection.own.worth[second], missing[second] / 3, collection.leader.worth[second],
                lacks[leader][second] / 3);
        if (top == HIDDEN) return put.row(std::array<float, 30>{});
        put.row(collection.portal[top]);
        float lack = missing[top], scarcest = LIMIT;
        for (int t = 0; t < rules.tools; ++t)
            scarcest = std::min(scarcest, rules.needs[t][top] > node.lab[t] ? supply[t] : LIMIT);
        bool in_time = lack + !here + 1 <= (node.actions ? node.actions : rules.actions), threatened = false;
        bool equipped = beyond_hand[top] == 0 && holds(place, SEAL) && (here || holds(node.place, MOVE));
        for (int seat = 0; seat < std::ssize(setting.rivals); ++seat)
            threatened |= setting.rivals[seat].place == place && lacks[seat][top] <= 1;
        put(lack == 0, lack == 1, lack == 2, lack / 3, beyond_hand[top] == 0, beyond_hand[top] / 3);
        put(collection.own.worth[top] * (lack == 0), lack ? scarcest : 0, in_time, in_time && equipped, threatened);
    }

    void describe_table(const Node& node, const Collection& collection, const ByPortal& missing, const Lab& reach,
                        Writer put) const {
        int held = size(node.hand), actions = node.actions, new_tools = 0;
        int coming = actions || node.drops ? node.draws : std::max<int>(node.draws, rules.hand - held);
        int deck = std::max(node.deck - coming, 0);
        for (int t = 0; t < rules.tools; ++t) new_tools += reach[t] && !node.lab[t];
        put.row(game);
        put(actions == 0, actions == 1, actions == 2, actions / 3.f, coming / 3.f, held / 3.f, node.keeps,
            node.drops / 2.f);
        put(node.ordering != NOWHERE, std::min(deck, 20) / 20.f, deck < 4, std::min(size(node.pile), 20) / 20.f,
            new_tools / 2.f);
        put.row(lab_features(rules, node.lab));
        put.row(collection.own.summary), put.row(collection.leader.summary);
        describe_race(node, collection, put);
        describe_end(node, put);
        Set hidden = rules.all_portals() & ~taken & ~node.sealed;
        for (const Stack& stack : node.stacks)
            for (int portal : stack)
                if (portal != HIDDEN) hidden &= ~bit(portal);
        put(size(hidden) / 15.f);
        describe_hidden(hidden, collection.own.worth, missing, put);
        describe_hidden(hidden, collection.leader.worth, lacks[leader], put);
    }

    void describe_race(const Node& node, const Collection& collection, Writer& put) const {
        Standing own{collection.own.banked + rules.unused_tool * total(node.lab), size(node.sealed)}, best = best_rival;
        if (rules.deadly) {
            own = standing(rules, node.stacks, node.sealed, total(node.lab));
            best = standing(rules, setting, node.stacks, setting.rivals[0]);
            for (const Rival& rival : setting.rivals)
                best = std::max(best, standing(rules, setting, node.stacks, rival));
        }
        float span = MARGIN_UNITS * rules.unit, gap = (own.score - best.score) / span;
        float mean_banked = std::accumulate(banked.begin(), banked.end(), 0.f) / banked.size();
        put(gap, gap / (std::abs(gap) + 0.25f), (own > best) - (own < best));
        put((collection.own.banked - banked[leader]) / span, (collection.own.banked - mean_banked) / span);
    }

    void describe_end(const Node& node, Writer& put) const {
        int with_height[MAX_HEIGHT + 1]{}, left = 0, seals = 0, stacks = rules.empty_stacks;
        for (const Stack& stack : node.stacks) ++with_height[stack.height], left += stack.height;
        for (int height = 0; height <= MAX_HEIGHT; ++height) {
            int emptied = std::min(stacks, with_height[height]);
            seals += emptied * height, stacks -= emptied;
        }
        int to_empty = rules.empty_stacks - with_height[0], seats = setting.rivals.size() + 1;
        float rounds = node.sealed == setting.sealed ? float(setting.turns_left) / seats : rules.quiet_rounds;
        put(to_empty == 1, to_empty == 2, seals / 8.f, seals == 1, seals == 2, seals == 3, left / 20.f);
        put(std::min(rounds, 12.f) / 12, 1 / std::max(rounds, 1.f));
    }

    static void describe_hidden(Set hidden, const ByPortal& worth, const ByPortal& missing, Writer& put) {
        float all_worth = 0, all_missing = 0, ready = 0, ready_worth = 0, count = std::max(size(hidden), 1);
        for (int p = 0; p < MAX_PORTALS; ++p) {
            float counts = uint32_t(hidden) >> p & 1, is_ready = missing[p] == 0 ? counts : 0;
            all_worth += counts * worth[p], all_missing += counts * missing[p], ready += is_ready,
                ready_worth += is_ready * worth[p];
        }
        put(all_worth / count, all_missing / count / 3, 2 * ready / count, 4 * ready_worth / count);
    }
};
