#pragma once

#include <unordered_map>

#include "core/io/json.h"
#include "core/plan/plan.h"

// What the readers of Ashlar's plans and of the peer's share.
namespace ashlar::fields {

// Each limit is several times what the largest legal settings give.
inline constexpr Metres kFarthest = 2000;
inline constexpr std::size_t kMostTiers = 256;
inline constexpr std::size_t kMostEntries = 4096;
inline constexpr std::size_t kMostPlacements = 400'000;
inline constexpr int kMostCount = 1000;

inline Metres length(JsonView json) { return snap(json.number(-kFarthest, kFarthest)); }
inline Metres size(JsonView json, Metres least = kTouching) { return snap(json.number(least, kFarthest)); }

inline Interval interval(JsonView json, const char* start, const char* end, Metres shortest = kTouching) {
  const Interval read{length(json[start]), length(json[end])};
  if (read.length() < shortest) json[end].fail(fmt::format("must be above \"{}\", which is {}", start, read.start));
  return read;
}

inline Rect rect(JsonView json, Metres least = kTouching) {
  const auto centre = [&](const char* key) { return json[key].number(-kFarthest, kFarthest); };
  return Rect::around({centre("x"), centre("z")}, size(json["width"], least), size(json["depth"], least)).snapped();
}

template <class Index>
class Names {
 public:
  explicit Names(std::string_view kind) : kind_(kind) {}

  const std::string& declare(JsonView name) {
    if (!indexOf_.emplace(name.text(), static_cast<Index>(all_.size())).second) {
      name.fail(fmt::format("another {} is called {} too; rename one", kind_, quote(name.text())));
    }
    all_.emplace_back(name.text());
    return name.text();
  }

  [[nodiscard]] Index find(JsonView name) const {
    const auto found = indexOf_.find(name.text());
    if (found == indexOf_.end())
      name.fail(fmt::format("there is no {} {}; {}", kind_, quote(name.text()), suggest(name.text(), all_)));
    return found->second;
  }

 private:
  std::string_view kind_;
  std::unordered_map<std::string_view, Index> indexOf_;
  std::vector<std::string_view> all_;
};

/// For a file that does not say: a placement that reaches an end of its edge turns that corner.
inline void takeCornersFrom(const Edge& edge, Placement& placement) {
  for (const End end : kAll<End>) {
    if (near(endOf(placement.span, end), edge.cornerAt(end, placement.normalOffset)))
      placement.corners[end] = edge.corners[end];
  }
}

}  // namespace ashlar::fields
