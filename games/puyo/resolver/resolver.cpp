// Compiles the resolver for each instruction set, and finds those that the processor has.
#include "subpixel/puyo/resolver.hpp"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "resolver/resolver.cpp"
// Highway's portable 128-bit vectors are off for g++ 12.2, over faults in operations that are not used here.
#define HWY_BROKEN_EMU128 0
#if defined(__x86_64__) && defined(__GNUC__)
#define HWY_WANT_AVX3_DL
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3)
#else
// Elsewhere the compiler's own target is used. Vectors of unknown size cannot be members of a struct.
#define HWY_COMPILE_ONLY_STATIC
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
#endif

// clang-format off
#include <hwy/foreach_target.h>
#include "resolver/batch-inl.hpp"
#include "resolver/letters-inl.hpp"
#include "resolver/single-inl.hpp"
#include "resolver/survey-inl.hpp"
// clang-format on

namespace subpixel::puyo::HWY_NAMESPACE {
Resolver resolver() {
    return {hwy::TargetName(HWY_TARGET),
            settle_board,
            find_board_pop,
            resolve_board,
            resolve_boards,
            play_placements,
            spell_board,
            survey_boards};
}
}  // namespace subpixel::puyo::HWY_NAMESPACE

#if HWY_ONCE
namespace subpixel::puyo {
namespace {
/// Highway's own test of the processor is in its compiled part, which is not linked.
std::vector<Resolver> find_resolvers() {
    std::vector<Resolver> found;
#ifndef HWY_COMPILE_ONLY_STATIC
    __builtin_cpu_init();
    [[maybe_unused]] const bool has_sse4 =
        __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("aes");
    [[maybe_unused]] const bool has_avx2 = has_sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#if HWY_TARGETS & HWY_AVX3_DL & ~HWY_STATIC_TARGET
    if (has_avx2 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vbmi2") &&
        __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq")) {
        found.push_back(N_AVX3_DL::resolver());
    }
#endif
#if HWY_TARGETS & HWY_AVX2 & ~HWY_STATIC_TARGET
    if (has_avx2) found.push_back(N_AVX2::resolver());
#endif
#if HWY_TARGETS & HWY_SSE4 & ~HWY_STATIC_TARGET
    if (has_sse4) found.push_back(N_SSE4::resolver());
#endif
#endif
    found.push_back(HWY_STATIC_DISPATCH(resolver)());
    return found;
}
}  // namespace

std::span<const Resolver> resolvers() {
    static const std::vector<Resolver> found = find_resolvers();
    return found;
}
}  // namespace subpixel::puyo
#endif
