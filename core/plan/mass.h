#pragma once

#include <cstdint>
#include <string>

#include "core/base/rect.h"
#include "core/base/table.h"

namespace ashlar {

enum class TierRole : std::uint8_t { Podium, Shaft, Crown, Bridge };
constexpr auto namesOf(TierRole /*tag*/) { return nameList("podium", "shaft", "crown", "bridge"); }

enum class TierIndex : std::uint32_t {};

/// One rectangle of one level.
struct Tier {
  std::string name;
  std::string piece;  ///< which rectangle of its footprint this is, such as "front-bar"
  TierRole role = TierRole::Shaft;
  Rect rect;
  Interval y;
  int floors = 1;
  Metres inset = 0;  ///< as drawn for its level, before any limit

  [[nodiscard]] Box box() const { return {rect, y}; }
  [[nodiscard]] Interval floorSpan(int floor) const {
    const Metres height = y.length() / floors;
    return Interval{y.start + (floor * height), y.start + ((floor + 1) * height)}.snapped();
  }

  bool operator==(const Tier&) const = default;
};
using Tiers = Table<TierIndex, Tier>;

/// A pier that carries a level over a void.
struct Support {
  Point at;
  Interval y;

  [[nodiscard]] Box box() const { return {Rect::around(at, kPierWidth, kPierWidth), y}; }

  bool operator==(const Support&) const = default;
};

enum class CapKind : std::uint8_t { Soffit, Deck, DeckEdge, Connector };
constexpr auto namesOf(CapKind /*tag*/) { return nameList("soffit", "deck", "deck-edge", "connector"); }

/// A surface that closes the mass. Soffits and decks have no height.
struct Cap {
  CapKind kind = CapKind::Deck;
  TierIndex tier{};
  Box box;

  bool operator==(const Cap&) const = default;
};

}  // namespace ashlar
