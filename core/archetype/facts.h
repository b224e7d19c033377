#pragma once

#include <cstdint>

#include "core/base/names.h"

namespace ashlar {

/// What a rule can ask about a place. Those before `Floor` hold for a whole wall.
enum class Fact : std::uint8_t {
  Role,
  Side,
  Outlook,
  Highest,
  Level,
  Ledge,
  TierFloors,
  Bays,
  Length,
  Floor,
  FromTop,
  FromMiddle,
  Storey,
  Bay,
  FromEnd,
  FromCentre,
  Width,
  Zone,
  Corner,
  Infill,
};
constexpr auto namesOf(Fact /*tag*/) {
  return nameList("role", "side", "outlook", "highest", "level", "ledge", "tierFloors", "bays", "length", "floor",
                  "fromTop", "fromMiddle", "storey", "bay", "fromEnd", "fromCentre", "width", "zone", "corner",
                  "infill");
}

constexpr bool isWallFact(Fact fact) { return fact < Fact::Floor; }

/// What a wall looks onto: the street (a tower's foremost front), open air, a court closed on all sides, or a
/// neighbour.
enum class Outlook : std::uint8_t { Street, Open, Court, Party };
constexpr auto namesOf(Outlook /*tag*/) { return nameList("street", "open", "court", "party"); }

/// Named facts hold their name's position, and flags 0 or 1.
using Facts = EnumArray<Fact, double>;

/// The fact for an enumerator that may be absent: "none" comes after the enum's own names.
template <class Enum>
constexpr double factOf(std::optional<Enum> value) {
  return static_cast<double>(value ? ordinal(*value) : kCount<Enum>);
}

template <class Enum>
constexpr double factOf(Enum value) {
  return static_cast<double>(ordinal(value));
}

}  // namespace ashlar
