// Rows s to e - 1 of a tridiagonal matrix are the only ones that hold the unknowns s + 1 to e - 2. Eliminating those
// leaves a segment: two equations in x[s - 1], x[s], x[e - 1] and x[e]. Two neighbouring segments merge into one in the
// same way. With rotations this is a QR factorisation of the matrix with its columns in another order, so it is stable
// even where a diagonal block is singular. Partial pivoting in that order is not: the outer columns can grow.
#pragma once

#include "ops/solve/banded/elimination.hpp"

namespace lc {

constexpr int most_partition_lanes = 32; // So that a partition lies within one wave on every GPU.
using partition_lanes = group<most_partition_lanes>;

// The unknowns of both equations are x[s - 1], x[s], x[e - 1] and x[e].
template <class T> struct segment { equation<T, 4> top, bottom; };

// The two unknowns on either side of a cut.
template <class T> struct cut_values { T before, after; };

// The same four unknowns.
template <class T> struct segment_ends { cut_values<T> left, right; };

// In the buffer, the solution at a segment's ends takes the place of its equations.
template <class T> union stored_segment {
    segment<T> equations;
    segment_ends<T> ends;
};
constexpr int segment_values = 10;
static_assert(sizeof(stored_segment<double>) == segment_values * sizeof(double));

// Rows of the identity matrix, which pad a system.
template <class T> LC_FN segment<T> identity_segment() {
    return {{{T{}, T(1), T{}, T{}, T{}}}, {{T{}, T{}, T(1), T{}, T{}}}};
}

// `pivots` gets the equations for the two unknowns at the cut between the segments, in terms of the four outer ones.
template <lc_elimination Method, class T>
LC_FN segment<T> merge(const segment<T> &left, const segment<T> &right, equation<T, 6> (&pivots)[2]) {
    // The six unknowns are the two at the cut, the two at the left end and the two at the right end.
    const auto of_left = [](const equation<T, 4> &e) {
        return equation<T, 6>{{e[2], e[3], e[0], e[1], T{}, T{}, e[4]}};
    };
    const auto of_right = [](const equation<T, 4> &e) {
        return equation<T, 6>{{e[0], e[1], T{}, T{}, e[2], e[3], e[4]}};
    };
    const auto outer = [](const equation<T, 6> &e) { return equation<T, 4>{{e[2], e[3], e[4], e[5], e[6]}}; };
    equation<T, 6> rows[] = {of_left(left.bottom), of_right(right.top), of_left(left.top), of_right(right.bottom)};
    eliminate<Method, 0>(rows);
    eliminate<Method, 1>(rows);
    pivots[0] = rows[0];
    pivots[1] = rows[1];
    return {outer(rows[2]), outer(rows[3])};
}

// A whole system has no unknowns outside it.
template <lc_elimination Method, class T> LC_FN segment_ends<T> solve_whole(const segment<T> &whole) {
    equation<T, 2> rows[] = {{{whole.top[1], whole.top[2], whole.top[4]}},
                             {{whole.bottom[1], whole.bottom[2], whole.bottom[4]}}};
    eliminate<Method, 0>(rows);
    eliminate<Method, 1>(rows);
    T x[2];
    substitute<1>(rows[1], x);
    substitute<0>(rows[0], x);
    return {{T{}, x[0]}, {x[1], T{}}};
}

// Merges the segments of a partition's lanes into one. Unless `solving`, it stores that. Otherwise it gives the
// solution at the ends of this lane's segment. `task` numbers the partitions of all systems; lanes past the last one
// come along, and touch no memory.
//
// The merges form a binary tree, in which each lane but the first merges once, at the cut before its own segment, and
// keeps that cut's pivot equations. The lowest set bit of its number is how many lanes it joins on either side.
template <lc_elimination Method, class T>
LC_FN segment_ends<T> join(segment<T> own, const lc_partition_level &level, int64_t task, bool has_task, bool solving) {
    const int lanes = 1 << level.lane_bits, lane = thread_id() & (lanes - 1), side = lane & -lane;
    equation<T, 6> pivots[2] = {};

    // Up the tree. Each half was last merged by the lane in its middle, and the whole ends up in the middle lane.
    LC_NO_UNROLL
    for (int by = 1; by < lanes; by *= 2) {
        const segment<T> left = partition_lanes::shuffle_up(own, (by + 1) / 2);
        const segment<T> right = partition_lanes::shuffle_down(own, by / 2);
        if (side == by) own = merge<Method>(left, right, pivots);
    }

    // The whole partition's ends come from the level above, or on the top level from its own two equations.
    auto *const stored = static_cast<stored_segment<T> *>(level.segments);
    segment_ends<T> ends{};
    if (!solving) {
        if (has_task && lane == lanes / 2) stored[task].equations = own;
        return ends;
    }
    if (!stored)
        ends = partition_lanes::shuffle(solve_whole<Method>(own), partition_lanes::lane() - lane + lanes / 2);
    else if (has_task)
        ends = stored[task].ends;

    // Down the tree. A lane finds the unknowns at its cut from those at the cuts `side` lanes away, which are known by
    // then. Lane 0 keeps the partition's left end, and every lane its right end.
    const auto cut_ahead = [&](int by) {
        const cut_values<T> theirs = partition_lanes::shuffle_down(ends.left, by);
        return lane + by < lanes ? theirs : ends.right;
    };
    LC_NO_UNROLL
    for (int by = lanes / 2; by > 0; by /= 2) {
        const cut_values<T> left = partition_lanes::shuffle_up(ends.left, by), right = cut_ahead(by);
        T x[] = {T{}, T{}, left.before, left.after, right.before, right.after};
        substitute<1>(pivots[1], x);
        substitute<0>(pivots[0], x);
        if (side == by) ends.left = {x[0], x[1]};
    }
    return {ends.left, cut_ahead(1)};
}

} // namespace lc
