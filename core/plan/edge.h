#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/plan/mass.h"

namespace ashlar {

/// How a wall or a piece ends. `Flush` goes straight on; `Free` stops, and only pieces do that.
enum class Corner : std::uint8_t { Outer, Inner, Flush, Free };
constexpr auto namesOf(Corner /*tag*/) { return nameList("outer", "inner", "flush", "free"); }

/// The low and the high end of an interval on a world axis.
enum class End : std::uint8_t { Start, End };
constexpr auto namesOf(End /*tag*/) { return nameList("start", "end"); }

using Corners = EnumArray<End, Corner>;

constexpr End opposite(End end) { return end == End::Start ? End::End : End::Start; }
constexpr double outward(End end) { return end == End::Start ? -1 : 1; }
/// The end that is on the left for someone who faces the wall from outside.
constexpr End leftEndOf(Side side) { return side == Side::Front || side == Side::Left ? End::Start : End::End; }
inline Metres endOf(Interval span, End end) { return end == End::Start ? span.start : span.end; }
inline void setEnd(Interval& span, End end, Metres at) { (end == End::Start ? span.start : span.end) = at; }

struct Blocker {
  Interval span;
  TierIndex by{};

  bool operator==(const Blocker&) const = default;
};

/// One whole side of a tier, and the parts of it that other tiers hide.
struct TierSide {
  TierIndex tier{};
  Side side = Side::Front;
  Interval full;
  std::vector<Blocker> blockers;

  bool operator==(const TierSide&) const = default;
};

/// Bay `i` starts at `origin + i * width`. The first and last bay reach the ends of the edge, whatever that takes.
struct BayGrid {
  int count = 1;
  Metres width = 0;
  Metres origin = 0;

  static BayGrid even(Interval span, int count) { return {count, snap(span.length() / count), span.start}; }

  bool operator==(const BayGrid&) const = default;
};

enum class EdgeIndex : std::uint32_t {};

/// An exposed part of a tier's side. Its span is in world x on the front and back, and in world z otherwise.
struct Edge {
  std::string id;
  TierIndex tier{};
  Side side = Side::Front;
  Interval span;
  Corners corners{};
  BayGrid bays;

  [[nodiscard]] Metres bayLine(int line) const {
    if (line == 0) return span.start;
    return line == bays.count ? span.end : snap(bays.origin + (line * bays.width));
  }
  [[nodiscard]] Interval baySpan(int bay) const { return {bayLine(bay), bayLine(bay + 1)}; }

  /// Where a line that runs `offset` in front of the wall meets its twin from round the corner.
  [[nodiscard]] Metres cornerAt(End end, Metres offset) const {
    const Metres at = endOf(span, end);
    if (corners[end] == Corner::Flush) return at;
    return at + (outward(end) * (corners[end] == Corner::Inner ? -offset : offset));
  }

  bool operator==(const Edge&) const = default;
};

enum class ZoneKind : std::uint8_t { Bridge, CornerPier, CentralAxis, SidePier, Service, Portico };
constexpr auto namesOf(ZoneKind /*tag*/) {
  return nameList("bridge", "corner-pier", "central-axis", "side-pier", "service", "portico");
}

/// Bays that are claimed before the ordinary ones are filled.
struct Zone {
  EdgeIndex edge{};
  ZoneKind kind = ZoneKind::Service;
  Interval span;
  Interval y;
  std::string rule;  ///< that claimed it

  bool operator==(const Zone&) const = default;
};

}  // namespace ashlar
