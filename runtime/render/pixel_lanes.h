// Colour and fixed-point arithmetic on vectors, for pixel_loops.cpp. In place of `#pragma once` it has
// Highway's guard, which lets it in once for each instruction set.
#if defined(EARSHOT_PIXEL_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef EARSHOT_PIXEL_LANES
#undef EARSHOT_PIXEL_LANES
#else
#define EARSHOT_PIXEL_LANES
#endif

#include <hwy/highway.h>

#include "runtime/render/paint.h"

HWY_BEFORE_NAMESPACE();
namespace earshot::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// A lane is a pixel.
using Wide = hn::CappedTag<Colour, 8>;
using Single = hn::CappedTag<Colour, 1>;
inline constexpr int kWide = static_cast<int>(hn::MaxLanes(Wide()));
template <class D>
inline constexpr bool kIsSingle = hn::MaxLanes(D()) == 1;
template <class D>
using Signed = hn::RebindToSigned<D>;
template <class D>
using Ints = hn::Vec<Signed<D>>;

inline constexpr Colour kOpaqueBits = rgba(0, 0, 0, 255);

template <class DI>
HWY_INLINE int min_lane(DI di, hn::Vec<DI> values) {
    return hn::GetLane(hn::MinOfLanes(di, values));
}
template <class DI>
HWY_INLINE int max_lane(DI di, hn::Vec<DI> values) {
    return hn::GetLane(hn::MaxOfLanes(di, values));
}
template <class DI>
HWY_INLINE hn::Vec<DI> clamped(DI di, hn::Vec<DI> values, int last) {
    return hn::Min(hn::Max(values, hn::Zero(di)), hn::Set(di, last));
}

template <class D>
HWY_INLINE bool all_opaque(D d, hn::Vec<D> colours) {
    return hn::AllTrue(d, hn::Eq(hn::And(colours, hn::Set(d, kOpaqueBits)), hn::Set(d, kOpaqueBits)));
}

template <class D>
HWY_INLINE bool all_clear(D d, hn::Vec<D> colours) {
    return hn::AllTrue(d, hn::Eq(hn::ShiftRight<24>(colours), hn::Zero(d)));
}

/// 32.32 fixed point, in two vectors.
template <class D>
struct Fixed {
    HWY_INLINE Fixed(Ints<D> wholes, hn::Vec<D> parts) : whole(wholes), part(parts) {}
    HWY_INLINE Fixed(const std::int32_t* wholes, const std::uint32_t* parts)
        : Fixed(hn::LoadU(Signed<D>(), wholes), hn::LoadU(D(), parts)) {}
    HWY_INLINE explicit Fixed(std::int64_t value)
        : Fixed(hn::Set(Signed<D>(), static_cast<std::int32_t>(value >> 32U)),
                hn::Set(D(), static_cast<std::uint32_t>(value))) {}

    /// Where a fraction that has grown by less than 1 has passed a whole number.
    static HWY_INLINE hn::Mask<D> wrapped(hn::Vec<D> before, hn::Vec<D> after) {
        return hn::Lt(after, before);
    }

    HWY_INLINE void carry(hn::Mask<D> where) {
        whole = hn::Sub(whole, hn::BitCast(Signed<D>(), hn::VecFromMask(D(), where)));
    }

    HWY_INLINE void add(const Fixed& step) {
        const auto before = part;
        part = hn::Add(part, step.part);
        whole = hn::Add(whole, step.whole);
        carry(wrapped(before, part));
    }

    /// After `count` steps, fewer than 65,536. The carries are worked out 16 bits at a time.
    HWY_INLINE Fixed plus(const Fixed& step, hn::Vec<D> count) const {
        const Signed<D> di;
        const auto half = hn::Set(D(), 0xFFFF);
        const auto low = hn::Add(hn::Mul(count, hn::And(step.part, half)), hn::And(part, half));
        const auto high =
            hn::Add(hn::Add(hn::Mul(count, hn::ShiftRight<16>(step.part)), hn::ShiftRight<16>(part)),
                    hn::ShiftRight<16>(low));
        const auto wholes = hn::Add(hn::Mul(count, hn::BitCast(D(), step.whole)), hn::ShiftRight<16>(high));
        return {hn::Add(whole, hn::BitCast(di, wholes)), hn::Or(hn::ShiftLeft<16>(high), hn::And(low, half))};
    }

    Ints<D> whole;
    hn::Vec<D> part;
};

// `shuffled` gives the lanes of `colours` that were named to `shuffle_order`.
#if HWY_ARCH_WASM
// Highway 1.0 does this a byte at a time here, though WebAssembly has the instruction.
template <class D>
HWY_INLINE Ints<D> shuffle_order(D, Ints<D> lanes) {
    return hn::Add(hn::Mul(lanes, hn::Set(Signed<D>(), 0x04040404)), hn::Set(Signed<D>(), 0x03020100));
}
template <class D>
HWY_INLINE hn::Vec<D> shuffled(D, hn::Vec<D> colours, Ints<D> order) {
    return hn::Vec<D>{wasm_i8x16_swizzle(colours.raw, order.raw)};
}
#else
template <class D>
HWY_INLINE Ints<D> shuffle_order(D, Ints<D> lanes) {
    return lanes;
}
template <class D>
HWY_INLINE hn::Vec<D> shuffled(D d, hn::Vec<D> colours, Ints<D> order) {
    return hn::TableLookupLanes(colours, hn::IndicesFromVec(d, order));
}
#endif

/// Takes the same columns from one row of a picture after another. A picture that is not shrunk has them all
/// within one vector's width, where a load and a shuffle are much quicker than a gather.
template <class D>
class TexelPicker {
public:
    TexelPicker() = default;  // Unset, so that an array of them costs nothing to make.
    HWY_INLINE TexelPicker(Ints<D> columns, int width) : columns_(columns), window_(-1) {
        if constexpr (!kIsSingle<D>) {
            window_ = std::min(min_lane(Signed<D>(), columns), width - kWide);
            const auto within = hn::Sub(columns, hn::Set(Signed<D>(), window_));
            if (!hn::AllTrue(Signed<D>(), hn::Lt(within, hn::Set(Signed<D>(), kWide)))) window_ = -1;
            if (window_ >= 0) columns_ = shuffle_order(D(), within);
        }
    }

    HWY_INLINE hn::Vec<D> from(const Colour* row) const {
        if (kIsSingle<D> || window_ < 0) return hn::GatherIndex(D(), row, columns_);
        return shuffled(D(), hn::LoadU(D(), row + window_), columns_);
    }

private:
    Ints<D> columns_;
    int window_;  ///< Its first column, or negative for none.
};

/// (n - 1) / 255, rounded down, for n from 1 to 65,280.
template <class D16>
HWY_INLINE hn::Vec<D16> over_255([[maybe_unused]] D16 d16, hn::Vec<D16> n) {
#if HWY_ARCH_X86
    return hn::MulHigh(n, hn::Set(d16, 257));
#else
    return hn::ShiftRight<8>(hn::Add(n, hn::ShiftRight<8>(n)));
#endif
}

/// `tinted`.
template <class D>
HWY_INLINE hn::Vec<D> tinted_lanes(D d, hn::Vec<D> colours, Colour tint) {
    if constexpr (kIsSingle<D>) {
        return hn::Set(d, tinted(hn::GetLane(colours), tint));
    } else {
        const hn::Repartition<std::uint16_t, D> d16;
        const auto pairs = hn::BitCast(d16, colours);
        const auto tints = hn::BitCast(d16, hn::Set(d, tint));
        const auto bytes = hn::Set(d16, 255);
        const auto even = hn::Mul(hn::And(pairs, bytes), hn::And(tints, bytes));
        const auto odd = hn::Mul(hn::ShiftRight<8>(pairs), hn::ShiftRight<8>(tints));
        const auto one = hn::Set(d16, 1);
        return hn::BitCast(
            d, hn::Or(over_255(d16, hn::Add(even, one)), hn::ShiftLeft<8>(over_255(d16, hn::Add(odd, one)))));
    }
}

/// `blend_over`, with the top colours' share worked out once for all that they are laid over.
template <class D, bool Alone = kIsSingle<D>>
class ColourBlender {
public:
    HWY_INLINE explicit ColourBlender(hn::Vec<D> top) {
        const D d;
        const Halves d16;
        const auto alpha = hn::ShiftRight<24>(top);
        const auto alphas = hn::BitCast(d16, hn::Or(alpha, hn::ShiftLeft<16>(alpha)));
        // Whatever shows at all leaves the pixel opaque, as if the alpha channel alone were laid on in full.
        const auto full =
            hn::BitCast(d16, hn::IfThenZeroElse(hn::Eq(alpha, hn::Zero(d)), hn::Set(d, 0x00FF0000)));
        const auto pairs = hn::BitCast(d16, top);
        const auto bytes = hn::Set(d16, 255);
        const auto half = hn::Set(d16, 128);
        even_kept_ = hn::Xor(alphas, bytes);
        odd_kept_ = hn::AndNot(full, even_kept_);
        even_ = hn::Add(hn::Mul(hn::And(pairs, bytes), alphas), half);
        odd_ = hn::Add(hn::Mul(hn::Or(hn::ShiftRight<8>(pairs), full), hn::Or(alphas, full)), half);
    }

    HWY_INLINE hn::Vec<D> over(hn::Vec<D> below) const {
        const Halves d16;
        const auto pairs = hn::BitCast(d16, below);
        const auto even = hn::Add(hn::Mul(hn::And(pairs, hn::Set(d16, 255)), even_kept_), even_);
        const auto odd = hn::Add(hn::Mul(hn::ShiftRight<8>(pairs), odd_kept_), odd_);
        return hn::BitCast(D(), hn::Or(over_255(d16, even), hn::ShiftLeft<8>(over_255(d16, odd))));
    }

private:
    using Halves = hn::Repartition<std::uint16_t, D>;

    hn::Vec<Halves> even_kept_;
    hn::Vec<Halves> odd_kept_;
    hn::Vec<Halves> even_;  ///< Red and blue.
    hn::Vec<Halves> odd_;   ///< Green and alpha.
};

template <class D>
class ColourBlender<D, true> {
public:
    HWY_INLINE explicit ColourBlender(hn::Vec<D> top) : top_(hn::GetLane(top)) {}
    HWY_INLINE hn::Vec<D> over(hn::Vec<D> below) const {
        return hn::Set(D(), blend_over(hn::GetLane(below), top_));
    }

private:
    Colour top_;
};

}  // namespace earshot::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
