// The features and the network of game/elements/ai, several times faster, for boards that fit one word.
// Only training uses this, and native.py checks it against the Python original before it is trusted.
#include <algorithm>
#include <cstdint>
#ifdef __AVX512VPOPCNTDQ__
#include <immintrin.h>
#endif

constexpr int RING = 6, LANES = 8, HORIZON = 5, MOST_TOKENS = 36, MOST_ACTIONS = 3;
constexpr int TALL = RING, GOLD = RING + 1;
enum { SEATS = RING, LIVING, ENTERED, MOVER, LEFT, ACTIONS, PASSES };
constexpr int WORDS = (FEATURES + 63) / 64 * 8;  // eight features to a word, eight words to a group
constexpr int OUTPUTS = 16;                      // twelve, padded to a whole vector

// FEATURES, FIRST and SECOND, the widths of the layers, come from the command line.
using Lanes = uint64_t __attribute__((vector_size(8 * LANES)));  // a set of cells or a number, in eight positions
using Bytes = int8_t __attribute__((vector_size(8 * LANES)));
using Floats = float __attribute__((vector_size(64), aligned(4)));

struct Grid {
  uint64_t radius, everywhere, rim, middle, inland[RING], starts[RING];
  int64_t steps[RING];
};

#define EACH(e) _Pragma("GCC unroll 6") for (int e = 0; e < RING; e++)
#define OF(X, gap) X[(e + gap) % RING]
#define FOES(X) (OF(X, 2) | OF(X, 3) | OF(X, 4))
#define FEATURE(value) { EACH(e) put(value); }

static inline Lanes count(Lanes cells) {
#ifdef __AVX512VPOPCNTDQ__
  return (Lanes)_mm512_popcnt_epi64((__m512i)cells);
#else
  Lanes counts;
  for (int lane = 0; lane < LANES; lane++) counts[lane] = __builtin_popcountll(cells[lane]);
  return counts;
#endif
}
static inline Lanes least(Lanes a, Lanes b) { return a < b ? a : b; }
static inline Lanes at_most(Lanes a, uint64_t limit) { return least(a, Lanes{} + limit); }

static inline Lanes touching(const Grid& grid, Lanes cells) {
  Lanes around{};
  EACH(way) {
    Lanes inland = cells & grid.inland[way];
    around |= way >= 2 && way <= 4 ? inland << grid.steps[way] : inland >> -grid.steps[way];
  }
  return around;
}

// Eight positions, with their elements in the order of their frames.
struct Block {
  Lanes own[RING], starts[RING], supply[RING], living[RING], waiting[RING], tall, gold, left, actions, passes;
};

static void describe(const Grid& grid, const Block& block, Lanes* packed) {
  int written = 0;
  auto put = [&](Lanes value) {
    packed[written / 8] = (written % 8 ? packed[written / 8] : Lanes{}) | value << 8 * (written % 8);
    written++;
  };
  const Lanes *own = block.own, *living = block.living;
  Lanes empty = Lanes{} + grid.everywhere, cells[RING], tall[RING], soft[RING], supply[RING], rank[RING], top{};
  Lanes reach[HORIZON][RING], strike[HORIZON][RING], near_tall[RING], near_soft[RING];
  EACH(e) empty &= ~own[e], cells[e] = count(own[e]);
  EACH(e) {
    Lanes played = -(living[e] | OF(living, 1) | OF(living, 5)), near = touching(grid, own[e]);
    tall[e] = own[e] & block.tall, soft[e] = own[e] & ~block.gold;
    near_tall[e] = touching(grid, tall[e]), near_soft[e] = touching(grid, soft[e]);
    supply[e] = at_most(block.supply[e], MOST_TOKENS) & played & (Lanes)((block.waiting[e] | own[e]) > 0);
    strike[0][e] = near & played;
    reach[0][e] = (near | (block.starts[e] & -block.waiting[e])) & empty & (Lanes)(supply[e] > 0);
    rank[e] = (1 + 256 * cells[e] + OF(cells, 1) + OF(cells, 5)) & -living[e];
    top = top > rank[e] ? top : rank[e];
  }
  for (uint64_t spent = 1; spent < HORIZON; spent++) EACH(e) {
    strike[spent][e] = strike[spent - 1][e] | touching(grid, reach[spent - 1][e]);
    reach[spent][e] = reach[spent - 1][e] | (strike[spent][e] & empty & (Lanes)(supply[e] > spent));
  }

  Lanes gold[RING], shore = touching(grid, empty);
  EACH(e) gold[e] = cells[e] - count(soft[e]);
  FEATURE(cells[e]) FEATURE(count(tall[e])) FEATURE(gold[e]) FEATURE(supply[e])
  FEATURE(living[e]) FEATURE(block.waiting[e])
  FEATURE(at_most(cells[e], 2)) FEATURE(at_most(cells[e] + count(tall[e]) + 2 * gold[e], 4))
  FEATURE(at_most(gold[e], 1))
  FEATURE(at_most(supply[e], 1)) FEATURE(at_most(supply[e], 4))
  FEATURE(count(own[e] & grid.rim)) FEATURE(count(own[e] & grid.middle)) FEATURE(count(own[e] & shore))

  Lanes safe[HORIZON][RING], alone[HORIZON][RING], first[RING] = {}, level[RING];
  for (int k = 0; k < HORIZON; k++) EACH(e) {
    safe[k][e] = reach[k][e] & ~FOES(reach[k]);
    alone[k][e] = safe[k][e] & ~(OF(reach[k], 1) | OF(reach[k], 5));
    first[e] |= safe[k][e];
  }
  EACH(e) level[e] = reach[0][e];
  for (int k = 1; k < 4; k++) EACH(e) level[e] |= reach[k][e] & ~FOES(reach[k - 1]);
  FEATURE(count(reach[0][e])) FEATURE(at_most(count(reach[0][e]), 2)) FEATURE(count(reach[1][e]))
  FEATURE(count(safe[0][e])) FEATURE(count(alone[0][e])) FEATURE(count(level[e]))
  FEATURE(count(alone[0][e] | alone[1][e] | alone[2][e] | alone[3][e]))
  FEATURE(count(reach[0][e] & FOES(strike[0])))
  FEATURE(at_most(count(alone[HORIZON - 1][e]), MOST_TOKENS))
#pragma GCC unroll 3
  for (const Lanes* room : {reach[HORIZON - 1], +first, safe[HORIZON - 1]}) {
    FEATURE(count(room[e])) FEATURE(least(count(room[e]), supply[e]))
  }
  FEATURE(least(count(reach[HORIZON - 1][e] & ~FOES(strike[HORIZON - 1])), supply[e]))
#pragma GCC unroll 3
  for (int gap = 1; gap <= 3; gap++) FEATURE(count(reach[1][e] & OF(reach[1], gap)))

  Lanes bronze[RING], sheltered[RING];
  EACH(e) bronze[e] = own[e] ^ tall[e], sheltered[e] = count(own[e] & ~(soft[e] & FOES(strike[1])));
  FEATURE(count(soft[e] & FOES(strike[0]))) FEATURE(count(bronze[e] & FOES(strike[0])))
  FEATURE(count(bronze[e] & FOES(strike[1])))
  FEATURE(count(soft[e] & FOES(near_tall))) FEATURE(count(bronze[e] & FOES(near_tall)))
  FEATURE(count(tall[e] & FOES(near_soft)))
  FEATURE(sheltered[e]) FEATURE(at_most(sheltered[e], 1)) FEATURE(count(soft[e] & FOES(strike[HORIZON - 1])))
#pragma GCC unroll 3
  for (int gap = 2; gap <= 4; gap++) {
    FEATURE(count(soft[e] & OF(strike[0], gap))) FEATURE(count(soft[e] & OF(strike[1], gap)))
    FEATURE(count(soft[e] & OF(strike[2], gap)))
    FEATURE(count(own[e] & OF(near_soft, gap))) FEATURE(count(reach[0][e] & OF(near_soft, gap)))
  }

  FEATURE((Lanes)(rank[e] == top) & 1)
  put((Lanes)(block.left > 1) & 1), put((Lanes)(block.left > 2) & 1), put(at_most(block.actions, MOST_ACTIONS));
  put(block.passes), put(Lanes{} + grid.radius);
  put(count(empty)), put(at_most(count(empty), 4)), put(count(empty) & 1);
}

template <int WIDTH> struct Layer {
  Floats parts[WIDTH / 16];
  Floats& operator[](int i) { return parts[i]; }
  const Floats& operator[](int i) const { return parts[i]; }
};

template <int WIDTH> static inline void add_row(Layer<WIDTH>& sums, const float* weights, int row, float times) {
  const Floats* from = reinterpret_cast<const Floats*>(weights + row * WIDTH);
#pragma GCC unroll 32
  for (int i = 0; i < WIDTH / 16; i++) sums[i] += times * from[i];
}

// ReLU, then a layer whose last row holds the biases.
template <int INPUTS, int WIDTH> static inline Layer<WIDTH> forward(const Layer<INPUTS>& before, const float* weights) {
  float inputs[INPUTS];
  for (int i = 0; i < INPUTS / 16; i++) reinterpret_cast<Floats*>(inputs)[i] = before[i] > 0 ? before[i] : Floats{};
  Layer<WIDTH> sums[4] = {};  // several, so that no addition waits for the one before
  for (int i = 0; i < INPUTS; i += 4)
#pragma GCC unroll 4
    for (int j = 0; j < 4; j++) add_row<WIDTH>(sums[j], weights, i + j, inputs[i + j]);
  add_row<WIDTH>(sums[0], weights, INPUTS, 1);
  for (int i = 0; i < WIDTH / 16; i++) sums[0][i] += sums[1][i] + sums[2][i] + sums[3][i];
  return sums[0];
}

// Neighbours in a batch are mostly moves from one position, so the first layer adds only the features that differ.
struct Changes {
  Bytes steps[WORDS];      // each position's features less those of the one before
  Lanes flags[WORDS / 8];  // bit 8 * byte + word, where that is not zero
  Lanes previous[WORDS] = {};

  void find(const Lanes* packed) {
    for (int word = 0; word < WORDS; word++) {
      Lanes before = __builtin_shuffle(previous[word], packed[word], Lanes{7, 8, 9, 10, 11, 12, 13, 14});
      steps[word] = (Bytes)packed[word] - (Bytes)before;
      flags[word / 8] = (word % 8 ? flags[word / 8] : Lanes{}) | (Lanes)((steps[word] != 0) & 1) << word % 8;
      previous[word] = packed[word];
    }
  }

  void apply(int lane, Layer<FIRST>& layer, const float* weights) const {
    Layer<FIRST> sums = layer;
    for (int group = 0; group < WORDS / 8; group++)
      for (uint64_t left = flags[group][lane]; left; left &= left - 1) {
        int bit = __builtin_ctzll(left), word = 8 * group + bit % 8, byte = bit / 8;
        add_row<FIRST>(sums, weights, 8 * word + byte, steps[word][8 * lane + byte]);
      }
    layer = sums;
  }
};

// Writes the last layer for each position, with the elements back in ring order.
extern "C" void evaluate(const Grid* grid, int64_t size, const uint64_t* planes, const int16_t* numbers,
                         const int64_t* frames, const float* first, const float* second, const float* last,
                         float* outputs) {
  Layer<FIRST> hidden{};
  add_row<FIRST>(hidden, first, FEATURES, 1);
  Changes changes;
  Lanes packed[WORDS] = {};
  for (int64_t start = 0; start < size; start += LANES) {
    Block block;
    for (int lane = 0; lane < LANES; lane++) {
      int64_t at = std::min(start + lane, size - 1);
      auto number = [&](int row) { return numbers[row * size + at]; };
      EACH(e) {
        int element = frames[e * size + at];
        block.own[e][lane] = planes[element * size + at], block.starts[e][lane] = grid->starts[element];
        block.supply[e][lane] = number(element);
        block.living[e][lane] = number(LIVING) >> element & 1, block.waiting[e][lane] = ~number(ENTERED) >> element & 1;
      }
      block.tall[lane] = planes[TALL * size + at], block.gold[lane] = planes[GOLD * size + at];
      block.left[lane] = number(LEFT), block.actions[lane] = number(ACTIONS), block.passes[lane] = number(PASSES);
    }
    describe(*grid, block, packed);
    changes.find(packed);
    for (int64_t at = start; at < std::min(start + LANES, size); at++) {
      changes.apply(at - start, hidden, first);
      Floats result = forward<SECOND, OUTPUTS>(forward<FIRST, SECOND>(hidden, second), last)[0];
      EACH(e) {
        int element = frames[e * size + at];
        outputs[element * size + at] = result[e], outputs[(RING + element) * size + at] = result[RING + e];
      }
    }
  }
}
