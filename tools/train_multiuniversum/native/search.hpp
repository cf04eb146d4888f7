// A narrow beam search to the end of the turn, or to the first step whose outcome the player cannot know.
#pragma once
#include "network.hpp"
#include "table.hpp"

struct Style {
    int width;
    float margin_weight, exploration;
};

class Search {
  public:
    struct Entry {
        Node node;
        Step step;
        int parent;
        bool is_leaf, is_final;
        Value value;
        int first_edge = 0, last_edge = 0;
    };
    std::vector<Entry> entries;
    std::vector<int> expanded;

    Search(const Rules& rules, const Network& network, Style style) : rules(rules), network(network), style(style) {}

    float utility(int entry) const {
        return entries[entry].value.win + style.margin_weight * entries[entry].value.margin;
    }

    // The best leaf. Afterwards each expanded entry holds the value of its best child.
    int run(const Setting& setting, Observer& observer, const Node& root) {
        entries.assign(1, {root, {}, -1, false, false, {}});
        expanded.clear(), edges.clear();
        ++generation;
        int best = -1;
        for (std::vector<int> beam{0}; !beam.empty();) {
            int first_new = entries.size();
            for (int parent : beam) expand(setting, parent);
            judge(observer, first_new);
            beam.clear();
            for (int entry = first_new; entry < std::ssize(entries); ++entry) {
                if (!entries[entry].is_leaf)
                    beam.push_back(entry);
                else if (best < 0 || utility(entry) > utility(best))
                    best = entry;
            }
            int kept = std::min<int>(style.width, beam.size());
            std::ranges::partial_sort(beam, beam.begin() + kept, std::greater{},
                                      [&](int entry) { return utility(entry); });
            beam.resize(kept);
        }
        for (int i = expanded.size(); i--;) back_up(entries[expanded[i]]);
        return best;
    }

    // A first step of a random kind, so that the many ways to recycle do not crowd out the one way to rotate.
    int random_child(Random& random) const {
        std::vector<int> children(edges.begin(), edges.begin() + entries[0].last_edge);
        Set kinds = 0;
        for (int child : children) kinds |= bit(int(entries[child].step.kind));
        for (int skipped = random.below(size(kinds)); skipped; --skipped) kinds &= kinds - 1;
        std::erase_if(children, [&](int child) { return int(entries[child].step.kind) != *Members{kinds}; });
        int one = children[random.below(children.size())], other = children[random.below(children.size())];
        return utility(one) > utility(other) ? one : other;
    }

    void play(Table& table, int entry) const {
        if (entries[entry].parent > 0) play(table, entries[entry].parent);
        table.play(entries[entry].step);
    }

  private:
    struct Slot {
        int generation = 0, entry = 0;
    };
    static constexpr int SLOT_BITS = 12;

    const Rules& rules;
    const Network& network;
    Style style;
    std::vector<int> edges;
    std::vector<Slot> slots = std::vector<Slot>(1 << SLOT_BITS);  // a collision only costs a repeated node
    int generation = 0;

    Slot& slot_of(const Node& node) {
        uint64_t hash = 0;
        for (uint64_t word : std::bit_cast<std::array<uint64_t, sizeof(Node) / 8>>(node))
            hash = (std::rotl(hash, 29) ^ word) * 0x9E3779B97F4A7C15;
        return slots[hash >> (64 - SLOT_BITS)];
    }

    void expand(const Setting& setting, int parent) {
        const Node node = entries[parent].node;
        expanded.push_back(parent);
        entries[parent].first_edge = edges.size();
        for_each_step(rules, node, [&](const Step& step) {
            Node child = after(rules, node, step);
            Slot& slot = slot_of(child);
            if (slot.generation != generation || std::memcmp(&entries[slot.entry].node, &child, sizeof child)) {
                slot = {generation, int(entries.size())};
                bool is_final = is_over(rules, setting, child);
                Value value = is_final ? outcome(rules, setting, child) : Value{};
                entries.push_back(
                    {child, step, parent, is_final || child.is_done() || child.is_blind(), is_final, value});
            }
            edges.push_back(slot.entry);
        });
        entries[parent].last_edge = edges.size();
    }

    void judge(Observer& observer, int entry) {
        alignas(64) Sight sights[TILE]{};
        while (entry < std::ssize(entries)) {
            int waiting[TILE], count = 0;
            for (; entry < std::ssize(entries) && count < TILE; ++entry)
                if (!entries[entry].is_final)
                    observer.describe(entries[entry].node, sights[count]), waiting[count++] = entry;
            Value values[TILE];
            network.judge(sights, count, values);
            for (int row = 0; row < count; ++row) entries[waiting[row]].value = values[row];
        }
    }

    void back_up(Entry& entry) {
        auto children = edges.begin();
        auto best = std::ranges::max_element(children + entry.first_edge, children + entry.last_edge, {},
                                             [&](int child) { return utility(child); });
        entry.value = entries[*best].value;
    }
};
