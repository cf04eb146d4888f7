// The forward pass of game/multiuniversum/ai/evaluator.py, on a few nodes at a time so that sums stay in registers.
#pragma once
#include <cstring>

#include "features.hpp"

constexpr int PLACE_UNITS = 64, TRUNK_UNITS = 128, HEAD_UNITS = 64, TILE = 5;
constexpr int POOLED = 3 * PLACE_UNITS + TABLE_FEATURES;

template <int Inputs, int Outputs>
struct alignas(64) Layer {
    float weights[Inputs][Outputs], bias[Outputs];

    void read(const float*& source) {
        std::memcpy(this, source, sizeof weights + sizeof bias);
        source += (Inputs + 1) * Outputs;
    }

    // TILE rows of input, `stride` numbers apart.
    void apply(const float* input, int stride, float (&output)[TILE][Outputs]) const {
        using Lanes = float __attribute__((vector_size(64), aligned(4), may_alias));
        constexpr int WIDTH = 16, BLOCK = 4;
        for (int start = 0; start < Outputs; start += WIDTH * BLOCK) {
            Lanes sums[TILE][BLOCK];
            for (auto& row : sums)
                for (int b = 0; b < BLOCK; ++b) row[b] = ((const Lanes*)(bias + start))[b];
            for (int i = 0; i < Inputs; ++i)
                for (int row = 0; row < TILE; ++row)
                    for (int b = 0; b < BLOCK; ++b)
                        sums[row][b] += input[row * stride + i] * ((const Lanes*)(weights[i] + start))[b];
            for (int row = 0; row < TILE; ++row)
                for (int b = 0; b < BLOCK; ++b) ((Lanes*)(output[row] + start))[b] = sums[row][b];
        }
    }
};

struct Network {
    static_assert(TILE == PLACES, "the places of one node make one tile");
    Layer<PLACE_FEATURES, PLACE_UNITS> place;
    Layer<TABLE_FEATURES, PLACE_UNITS> context;
    Layer<POOLED, TRUNK_UNITS> trunk;
    Layer<TRUNK_UNITS, HEAD_UNITS> head;
    Layer<HEAD_UNITS, 2> output;

    explicit Network(const float* source) {
        place.read(source), context.read(source), trunk.read(source), head.read(source), output.read(source);
    }

    void judge(const Sight (&sights)[TILE], int count, Value* values) const {
        alignas(64) float shared[TILE][PLACE_UNITS], pooled[TILE][POOLED]{}, middle[TILE][TRUNK_UNITS],
            last[TILE][HEAD_UNITS];
        context.apply(sights[0].table, sizeof(Sight) / sizeof(float), shared);
        for (int row = 0; row < count; ++row) pool(sights[row], shared[row], pooled[row]);
        trunk.apply(pooled[0], POOLED, middle);
        for (auto& row : middle)
            for (float& unit : row) unit = std::max(unit, 0.f);
        head.apply(middle[0], TRUNK_UNITS, last);
        for (int row = 0; row < count; ++row) {
            float odds = output.bias[0], margin = output.bias[1];
            for (int i = 0; i < HEAD_UNITS; ++i) {
                float unit = std::max(last[row][i], 0.f);
                odds += unit * output.weights[i][0], margin += unit * output.weights[i][1];
            }
            values[row] = {1 / (1 + std::exp(-odds)), margin};
        }
    }

  private:
    void pool(const Sight& sight, const float* __restrict shared, float* __restrict pooled) const {
        alignas(64) float units[PLACES][PLACE_UNITS];
        place.apply(sight.places[0], PLACE_FEATURES, units);
        for (int i = 0; i < PLACE_UNITS; ++i) {
            float sum = 0, most = 0, here = 0;
            for (int p = 0; p < PLACES; ++p) {
                float unit = std::max(units[p][i] + shared[i], 0.f);
                sum += unit, most = std::max(most, unit), here += unit * sight.places[p][0];
            }
            pooled[i] = sum / PLACES, pooled[PLACE_UNITS + i] = most, pooled[2 * PLACE_UNITS + i] = here;
        }
        std::ranges::copy(sight.table, pooled + 3 * PLACE_UNITS);
    }
};
