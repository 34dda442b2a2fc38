// Dense matrices in shared memory, on their way from global memory to the matrix cores or back. The whole block, which
// has LC_CORE_WAVES, must call each step.
#pragma once

#include "core/views.hpp"
#include "device/matrix_cores.hpp"
#include "device/pipeline.hpp"
#include "ops/multiply/cores/tuning.h"

namespace lc {

constexpr int core_threads = LC_CORE_WAVES * wave::size;

// A line of an operand, or a place along the lines: where it is, and how many elements exist from there on.
template <class Offset> struct axis_place {
    Offset offset;
    int left;
};

// A matrix in shared memory. The padding of its lines spreads a tile over the banks.
template <class X, order Order, int Rows, int Cols> struct staged_matrix {
    static constexpr bool by_rows = Order == order::rows;
    static constexpr int piece = piece_bytes / int(sizeof(X)), lines = by_rows ? Rows : Cols,
                         length = by_rows ? Cols : Rows;
    static constexpr int pitch = length + max(piece, LC_CORE_PADDING);

    alignas(32) X item[lines * pitch];

    LC_FN X *at(int i, int j) { return item + place_in_tile<Order>(i, j, pitch); }

    // row(i) and column(j) give an axis_place, of which one has an address. Up to eight neighbouring threads copy from
    // one line, which fills all banks. So a thread's pieces are the crossings of a few rows and columns, each worked
    // out once. If the matrix is known to be `Whole`, what is left of an axis is not looked at.
    template <bool Whole, class Row, class Column> LC_FN void stage(Row row, Column column) {
        constexpr int in_line = length / piece, lanes = min(in_line, 8), lines_at_once = core_threads / lanes;
        constexpr int across = in_line / lanes, down = ceil_div(lines, lines_at_once);
        static_assert(in_line % lanes == 0);
        stage_pieces<across * down>([&](int n) {
            const int line = n / across * lines_at_once + int(unsigned(thread_id()) / lanes);
            const int along = (n % across * lanes + int(unsigned(thread_id()) % lanes)) * piece;
            const bool exists = lines % lines_at_once == 0 || line < lines;
            const int i = by_rows ? line * exists : along, j = by_rows ? along : line * exists;
            const auto down_to = row(i);
            const auto over_to = column(j);
            const int in_lines = by_rows ? down_to.left : over_to.left,
                      along_line = by_rows ? over_to.left : down_to.left;
            const int count = Whole ? piece : in_lines > 0 ? clamp(along_line, 0, piece) : 0;
            return staged_piece{exists, at(i, j), over_to.offset + down_to.offset, count * int(sizeof(X))};
        });
    }

    // For a matrix of sums: *place(i, j) = alpha * sum + beta * *place(i, j), in the first `rows` and `cols`. A thread
    // keeps its place along the lines. If C `has_packs`, a piece of sums goes to neighbours there, which are aligned.
    template <class Place> LC_FN void add_to(Place place, int rows, int cols, bool has_packs, X alpha, X beta) {
        using Y = std::remove_pointer_t<decltype(place(0, 0))>;
        const auto for_each_piece = [&](auto items, auto move) {
            constexpr int lanes = min(length / items, core_threads), lines_at_once = core_threads / lanes;
            const int first_along = int(unsigned(thread_id()) % lanes) * items;
            for (int along = first_along; along < (by_rows ? cols : rows); along += lanes * items)
                for (int line = int(unsigned(thread_id()) / lanes); line < (by_rows ? rows : cols);
                     line += lines_at_once)
                    move(item + line * pitch + along, by_rows ? place(line, along) : place(along, line));
        };
        if (!has_packs)
            return for_each_piece(std::integral_constant<int, 1>{},
                                  [&](const X *from, Y *to) { scale_and_add(alpha, *from, beta, to); });
        for_each_piece(std::integral_constant<int, piece>{}, [&](const X *from, Y *to) {
            const auto sums = *reinterpret_cast<const pack<X, piece> *>(from);
            auto result = load_if(beta != X{}, reinterpret_cast<pack<Y, piece> *>(to));
            LC_UNROLL
            for (int v = 0; v < piece; ++v) scale_and_add(alpha, sums[v], beta, &result[v]);
            *reinterpret_cast<pack<Y, piece> *>(to) = result;
        });
    }
};

} // namespace lc
