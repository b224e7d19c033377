#pragma once

#include <cstdint>
#include <optional>

#include "core/base/material_slot.h"
#include "core/base/symbols.h"
#include "core/plan/edge.h"

namespace ashlar {

/// Pieces in one ownership layer keep clear of each other; pieces in different layers may cross.
enum class Layer : std::uint8_t { Infill, Structure, Trim, Ornament, Roof };
constexpr auto namesOf(Layer /*tag*/) { return nameList("infill", "structure", "trim", "ornament", "roof"); }

/// In an id, what tells the lower module of a split cell from the upper.
inline constexpr std::string_view kApronPart = "apron";

/// The parts of a placement's id. `placementId` spells it out.
struct PlacementName {
  Symbol part = Symbol::Empty;
  std::optional<std::uint16_t> floor;
  std::optional<std::uint16_t> bay;
  std::optional<End> joint;  ///< for the joint at that end of a course
  bool isWholeId = false;    ///< `part` is an id as a file gave it

  bool operator==(const PlacementName&) const = default;
};

enum class PlacementIndex : std::uint32_t {};

/// One module in one rectangle, reaching from `normalOffset` to `normalOffset + depth` in front of its wall.
/// A roof piece has no edge, and measures its offset from the world origin.
struct Placement {
  Interval span;
  Interval y;
  Metres normalOffset = 0;
  Metres depth = 0;
  PlacementName name;
  Symbol module = Symbol::Empty;
  Symbol variant = Symbol::Empty;
  Symbol rule = Symbol::Empty;
  TierIndex tier{};
  std::optional<EdgeIndex> edge;
  Side side = Side::Front;
  Layer layer = Layer::Infill;
  MaterialSlot facing = MaterialSlot::Limestone;  ///< what its masonry is made of
  Corners corners{{Corner::Free, Corner::Free}};
  std::optional<ZoneKind> zone;  ///< the reserved zone that it fills

  [[nodiscard]] Interval projection() const { return {normalOffset, normalOffset + depth}; }

  /// Gives a roof piece its place.
  void standOn(const Rect& rect, Side facingSide) {
    const Rect snapped = rect.snapped();
    side = facingSide;
    span = snapped.along(side);
    normalOffset = snap(outward(side) * snapped.plane(opposite(side)));
    depth = snap(snapped.across(side).length());
  }

  bool operator==(const Placement&) const = default;
};

}  // namespace ashlar
