// What Python calls: games of self-play that yield examples, matches between two networks, and a probe for tests.
#include <memory>

#include "search.hpp"

constexpr float INNER_SHARE = 0.2f;  // of the expanded nodes become examples
// Comes off the margin for each action of a turn, so that a decided game is not drawn out.
constexpr float ACTION_COST = 0.02f;
constexpr float SLOPPY_SHARE = 0.08f;  // of the games have one seat that often plays at random

struct Example {
    Sight sight;
    Value target;
};

struct Setup {
    int players, automaton_draws, is_short;
    explicit Setup(Reader& in) : players(in.number()), automaton_draws(in.number()), is_short(in.number()) {}
};

// One seat's choice: the value of its best plan, and of the node that it went to.
struct Decision {
    Value best, chosen;
    Example* example;
    bool ends_turn;
};

// TD(lambda) along one seat's own decisions. Only a surprise is passed back, so an exploring step costs nothing.
static void set_targets(const std::vector<Decision>& decisions, Value target, float lambda, float turn_cost) {
    for (auto decision = decisions.rbegin(); decision != decisions.rend(); ++decision) {
        if (decision->example) {
            target.margin -= turn_cost * decision->ends_turn;
            decision->example->target = target;
        }
        target = {decision->best.win + lambda * (target.win - decision->chosen.win),
                  decision->best.margin + lambda * (target.margin - decision->chosen.margin)};
    }
}

struct Notebook {
    Example *next, *end;

    Example* note(Observer& observer, const Search::Entry& entry) {
        if (next == end || entry.is_final) return nullptr;
        observer.describe(entry.node, next->sight);
        next->target = entry.value;
        return next++;
    }
};

static Decision decide(const Rules& rules, Table& table, Search& search, float exploration, Random& random,
                       Notebook& notebook) {
    Setting setting = table.setting();
    Observer observer(rules, setting);
    int best = search.run(setting, observer, table.node());
    int chosen = random.chance(exploration) ? search.random_child(random) : best;
    for (int entry : search.expanded)
        if (random.chance(INNER_SHARE)) notebook.note(observer, search.entries[entry]);
    search.play(table, chosen);
    const Search::Entry& entry = search.entries[chosen];
    return {search.entries[best].value, entry.value, notebook.note(observer, entry), entry.node.is_done()};
}

// Plays `games` games and returns how many examples it wrote.
extern "C" int self_play(const int32_t* game, const float* weights, const Style* style, float lambda, int games,
                         uint64_t seed, Example* examples, int capacity) {
    Reader in{game};
    Rules rules(in);
    Setup setup(in);
    auto network = std::make_unique<Network>(weights);
    Search search(rules, *network, *style);
    Random random{std::mt19937_64(seed)};
    Notebook notebook{examples, examples + capacity};
    while (games--) {
        Table table(rules, setup.players, setup.automaton_draws, setup.is_short, random);
        std::vector<std::vector<Decision>> decisions(setup.players);
        std::vector<float> exploration(setup.players, style->exploration);
        if (random.chance(SLOPPY_SHARE)) exploration[random.below(setup.players)] = (3 + random.below(8)) / 10.f;
        while (!table.is_over()) {
            auto& own = decisions[table.turn];
            own.push_back(decide(rules, table, search, exploration[table.turn], random, notebook));
        }
        for (int seat = 0; seat < setup.players; ++seat)
            set_targets(decisions[seat], table.result(seat), lambda, ACTION_COST * rules.actions);
    }
    return notebook.next - examples;
}

// The share of games that `weights` wins, from each seat in turn, when `rival_weights` plays the other seats.
extern "C" float match(const int32_t* game, const float* weights, const Style* style, const float* rival_weights,
                       const Style* rival_style, int games, uint64_t seed) {
    Reader in{game};
    Rules rules(in);
    Setup setup(in);
    auto network = std::make_unique<Network>(weights), rival_network = std::make_unique<Network>(rival_weights);
    Search search(rules, *network, *style), rival_search(rules, *rival_network, *rival_style);
    Notebook no_notes{};
    float wins = 0;
    for (int number = 0; number < games; ++number) {
        Random random{std::mt19937_64(seed + number / setup.players)};
        Table table(rules, setup.players, setup.automaton_draws, setup.is_short, random);
        int own = number % setup.players;
        while (!table.is_over()) decide(rules, table, table.turn == own ? search : rival_search, 0, random, no_notes);
        wins += table.result(own).win;
    }
    return wins / games;
}

static Setting read_setting(Reader& in) {
    Setting setting{.sealed = in.set(), .unseen = in.set(), .automaton_draws = in.number(), .turns_left = in.number()};
    for (auto& costs : setting.buried) costs = in.list();
    for (int rivals = in.number(); rivals; --rivals)
        setting.rivals.push_back({in.number(), in.number(), in.set(), in.set(), in.lab()});
    return setting;
}

static Node read_node(Reader& in) {
    Node node{};
    for (Stack& stack : node.stacks)
        for (int portal : in.list()) stack.push(portal);
    for (Set* set : {&node.sealed, &node.hand, &node.pile, &node.played}) *set = in.set();
    node.lab = in.lab();
    for (int8_t* field :
         {&node.place, &node.actions, &node.keeps, &node.drops, &node.draws, &node.ordering, &node.deck})
        *field = in.number();
    return node;
}

// The features and the value of every child of one node, to be compared with Python's. Returns how many there are.
extern "C" int probe(const int32_t* position, const float* weights, Example* examples, int capacity) {
    Reader in{position};
    Rules rules(in);
    Setting setting = read_setting(in);
    Node node = read_node(in);
    Observer observer(rules, setting);
    auto network = std::make_unique<Network>(weights);
    int count = 0;
    for_each_step(rules, node, [&](const Step& step) {
        if (count == capacity) return;
        Node child = after(rules, node, step);
        Sight sights[TILE]{};
        Example& example = examples[count++];
        observer.describe(child, sights[0]);
        example.sight = sights[0];
        network->judge(sights, 1, &example.target);
        if (is_over(rules, setting, child)) example.target = outcome(rules, setting, child);
    });
    return count;
}
