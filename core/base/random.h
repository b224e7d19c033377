#pragma once

#include <cstdint>
#include <string_view>

namespace ashlar {

/// The mulberry32 sequence. The mass grammar draws from it in a fixed order.
class Mulberry32 {
 public:
  explicit Mulberry32(std::uint32_t seed) : state_(seed) {}

  double between(double low, double high) {
    state_ += 0x6D2B79F5U;
    std::uint32_t bits = (state_ ^ (state_ >> 15U)) * (state_ | 1U);
    bits ^= bits + ((bits ^ (bits >> 7U)) * (bits | 61U));
    return low + ((high - low) * ((bits ^ (bits >> 14U)) * 0x1p-32));
  }

 private:
  std::uint32_t state_;
};

/// Randomness addressed by name, the same on every platform: one edit never reshuffles the rest.
class Hash {
 public:
  template <class Integer>
  [[nodiscard]] constexpr Hash with(Integer value) const {
    std::uint64_t bits = (bits_ ^ static_cast<std::uint64_t>(value)) + 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    Hash next;
    next.bits_ = bits ^ (bits >> 31U);
    return next;
  }

  [[nodiscard]] constexpr Hash withText(std::string_view text) const {
    Hash next = *this;
    for (const char letter : text) next = next.with(static_cast<unsigned char>(letter));
    return next;
  }

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }

  /// In [0, 1).
  [[nodiscard]] constexpr double unit() const { return static_cast<double>(bits_ >> 11U) * 0x1p-53; }

 private:
  std::uint64_t bits_ = 0;
};

}  // namespace ashlar
