#pragma once

#include "viewer/app/session.h"

namespace ashlar {

/// A grid of presets or variations to adopt, and the comparison with a pinned building.
class ExplorePanel {
 public:
  void draw(Session& session);

 private:
  enum class Source : std::uint8_t { Presets, Seeds, Setting, Random };
  struct Variation {
    std::string caption;
    Settings settings;
  };

  void drawSource(Session& session);
  [[nodiscard]] std::vector<Variation> variations(const Session& session) const;

  Source source_ = Source::Presets;
  std::string varied_ = "floors";
  std::uint32_t page_ = 0;
};

}  // namespace ashlar
