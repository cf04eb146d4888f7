// The numbers of one card set and one kind of game, as `bridge.py` sends them.
#pragma once
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <unordered_map>
#include <vector>

constexpr int PLACES = 5, MAX_TOOLS = 8, MAX_PORTALS = 32, MAX_HEIGHT = 6, MAX_CARDS = 64;
enum Action { SEARCH, ABILITY, RECYCLE, MOVE, SEAL, ACTIONS };
enum Ability { REORDER, DRAW, SWAP, ROTATE, KEEP, ABILITIES };
constexpr int SEARCH_DRAWS = 2, ABILITY_DRAWS = 3, ABILITY_DROPS = 2;

using Set = uint64_t;  // of cards or of portals, one bit each
using Lab = std::array<int8_t, MAX_TOOLS>;

inline Set bit(int index) { return Set{1} << index; }
inline int size(Set set) { return std::popcount(set); }

// `for (int card : Members{hand})`
struct Members {
    Set set;
    Members begin() const { return *this; }
    Members end() const { return {0}; }
    int operator*() const { return std::countr_zero(set); }
    void operator++() { set &= set - 1; }
    bool operator==(const Members&) const = default;
};

struct Reader {
    const int32_t* next;
    int number() { return *next++; }
    std::vector<int> list() {
        int count = number();
        next += count;
        return {next - count, next};
    }
    Set set() {
        Set members = 0;
        for (int member : list()) members |= bit(member);
        return members;
    }
    Lab lab() {
        Lab counts{};
        for (int tool = 0, tools = number(); tool < tools; ++tool) counts.at(tool) = number();
        return counts;
    }
};

// How many dimensions a collection holds exactly n portals of, in four bits for each n. Bonuses depend on no more.
using Shape = uint64_t;
inline Shape dimension_of(int portals) { return portals ? Shape{1} << 4 * portals : 0; }
inline int dimensions_with(Shape shape, int portals) { return shape >> 4 * portals & 15; }
constexpr int MAX_KIN = 15;

struct Rules {
    int actions, hand, open_discards, empty_stacks, quiet_rounds, unused_tool, deadly, tools, portals, cards;
    float unit;
    std::vector<int> same_bonus, different_bonus, ability, points, dimension, tool;
    std::array<int, MAX_PORTALS> cost{};
    std::array<Set, MAX_PORTALS> kin{};  // the portals of each portal's dimension
    alignas(64) float needs[MAX_TOOLS][MAX_PORTALS]{};
    Set with_action[PLACES][ACTIONS]{}, with_tool[MAX_TOOLS]{};
    Action action[MAX_CARDS][PLACES];

    explicit Rules(Reader& in) {
        for (int* field :
             {&actions, &hand, &open_discards, &empty_stacks, &quiet_rounds, &unused_tool, &deadly, &tools})
            *field = in.number();
        unit = in.number() / 1e4f;
        for (auto* field : {&same_bonus, &different_bonus, &ability, &points, &dimension, &tool}) *field = in.list();
        portals = points.size();
        cards = tool.size();
        for (int portal = 0; portal < portals; ++portal) {
            Lab needed = in.lab();
            for (int t = 0; t < tools; ++t) needs[t][portal] = needed[t], cost[portal] += needed[t];
            for (int other = 0; other < portals; ++other)
                if (dimension[other] == dimension[portal]) kin[portal] |= bit(other);
        }
        for (int card = 0; card < cards; ++card) {
            with_tool[tool[card]] |= bit(card);
            for (int place = 0; place < PLACES; ++place) {
                action[card][place] = Action(in.number());
                with_action[place][action[card][place]] |= bit(card);
            }
        }
    }

    Set all_portals() const { return bit(portals) - 1; }

    bool can_seal(const Lab& lab, int portal) const {
        for (int t = 0; t < tools; ++t)
            if (lab[t] < needs[t][portal]) return false;
        return true;
    }

    int points_of(Set sealed) const {
        int total = 0;
        for (int portal : Members{sealed}) total += points[portal];
        return total;
    }

    Shape shape_of(Set sealed) const {
        Shape shape = 0;
        for (; sealed; sealed &= ~kin[*Members{sealed}]) shape += dimension_of(size(sealed & kin[*Members{sealed}]));
        return shape;
    }

    // The best arrangement. A set of different dimensions takes from the largest ones or leaves them be.
    int bonus(Shape shape) const {
        if (auto known = bonuses.find(shape); known != bonuses.end()) return known->second;
        int best = 0;
        for (int held = 1; held <= MAX_KIN; ++held)
            for (int taken = 1; dimensions_with(shape, held) && taken <= held && taken < std::ssize(same_bonus);
                 ++taken)
                if (same_bonus[taken])
                    best = std::max(best,
                                    same_bonus[taken] + bonus(shape - dimension_of(held) + dimension_of(held - taken)));
        for (int taken = 1; taken < std::ssize(different_bonus); ++taken)
            if (Shape rest; different_bonus[taken] && take_one_of_largest(shape, taken, rest))
                best = std::max(best, different_bonus[taken] + bonus(rest));
        return bonuses[shape] = best;
    }

  private:
    mutable std::unordered_map<Shape, int> bonuses;

    static bool take_one_of_largest(Shape shape, int wanted, Shape& rest) {
        rest = shape;
        for (int held = MAX_KIN; held; --held) {
            int taken = std::min(wanted, dimensions_with(shape, held));
            rest += taken * (dimension_of(held - 1) - dimension_of(held));
            wanted -= taken;
        }
        return wanted == 0;
    }
};
