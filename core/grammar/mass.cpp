#include "core/grammar/mass.h"

#include <fmt/core.h>

#include "core/grammar/footprint.h"
#include "core/grammar/levels.h"
#include "core/grammar/skybridge.h"

namespace ashlar {
namespace {

constexpr double kHighRiseShare = 0.86;
constexpr Metres kHardInsetStep = 0.42 * kBay;
constexpr double kDeepestHardInset = 0.38;  // of the smaller span

Metres clampedSpan(Metres span, Metres inset) { return std::max(kNarrowestLevel, span - (2 * inset)); }

std::optional<Side> terracedSide(const Settings& settings) {
  if (settings.hardInsetSide == InsetSide::None || settings.massingPattern == Massing::TwinTowers) return std::nullopt;
  return static_cast<Side>(ordinal(settings.hardInsetSide) - 1);
}

Rect singleTowerBounds(const Settings& settings, const Rect& lot, Metres inset, int step) {
  const Rect even = Rect::around(lot.centre(), clampedSpan(lot.x.length(), inset), clampedSpan(lot.z.length(), inset));
  const std::optional<Side> side = terracedSide(settings);
  if (!side) return even;
  const Metres cut = std::min(kHardInsetStep * settings.hardInsetAmount * step, kDeepestHardInset * even.thickness());
  const Metres span = clampedSpan(even.across(*side).length(), cut / 2);
  return Rect::on(*side, even.along(*side),
                  Interval::around(even.across(*side).centre() - (outward(*side) * cut / 2), span));
}

Rect twinBounds(const Rect& lot, Side place, Metres inset) {
  const Metres gap = std::max(2.2 * kBay, 0.18 * lot.x.length());
  const Metres width = std::max(kNarrowestLevel, 0.46 * (lot.x.length() - gap));
  const Metres offset = ((gap + width) / 2) - (0.18 * inset);
  return Rect::around({outward(place) * offset, 0}, clampedSpan(width, 0.55 * inset),
                      clampedSpan(0.82 * lot.z.length(), 0.55 * inset));
}

Rect highRiseBounds(const Rect& bounds) {
  const auto shrunk = [](Interval span) { return std::max(kNarrowestLevel, kHighRiseShare * span.length()); };
  return Rect::around(bounds.centre(), shrunk(bounds.x), shrunk(bounds.z));
}

/// Slides a span back over the one below, and trims it if it is the longer.
Interval keptOver(Interval below, Interval span) {
  const Metres slide = std::max(0.0, below.start - span.start) - std::max(0.0, span.end - below.end);
  return intersect(below, {span.start + slide, span.end + slide});
}

bool keepsShape(HeightMode mode, std::size_t level) {
  return mode == HeightMode::FullHeight || level <= (mode == HeightMode::LowerTiersOnly ? 1U : 0U);
}

struct Tower {
  std::string_view suffix;
  std::string_view styleKey;
  FootprintStyle style;
  std::optional<Side> twinPlace;
};

class MassBuilder {
 public:
  explicit MassBuilder(Normalized& normalized)
      : normalized_(normalized),
        levels_(drawLevels(settings())),
        lot_(settings().footprint.empty() ? Rect::around({}, settings().widthBays * kBay, settings().depthBays * kBay)
                                          : hull(settings().footprint)) {}

  Tiers build() && {
    const std::vector<Tower> towers = listTowers();
    const Footprint podium = podiumFootprint(towers.front());
    addTiers(levels_.front(), "", podium);
    std::vector<Footprint> tops(towers.size(), podium);
    for (std::size_t level = 1; level < levels_.size(); ++level) {
      for (std::size_t i = 0; i < towers.size(); ++i) {
        tops[i] = upperFootprint(towers[i], level, tops[i]);
        addTiers(levels_[level], towers[i].suffix, tops[i]);
      }
    }
    if (towers.size() > 1 && settings().skybridgeEnabled) addSkybridge(tiers_, normalized_);
    return std::move(tiers_);
  }

 private:
  [[nodiscard]] const Settings& settings() const { return normalized_.settings; }

  [[nodiscard]] std::vector<Tower> listTowers() const {
    if (settings().massingPattern == Massing::TwinTowers) {
      return {{"-west", "footprintStyle", settings().footprintStyle, Side::Left},
              {"-east", "secondaryFootprintStyle", settings().secondaryFootprintStyle, Side::Right}};
    }
    const bool ring = settings().massingPattern == Massing::OuterRing;
    return {{"", "footprintStyle", ring ? FootprintStyle::Rectangle : settings().footprintStyle, std::nullopt}};
  }

  Footprint shape(const Tower& tower, const Rect& bounds) {
    if (tower.style != FootprintStyle::Courtyard || hasRoomForCourt(bounds))
      return styledFootprint(tower.style, bounds);
    normalized_.adjust(tower.styleKey, "rectangle", "a court under two bays across is filled; it needs 6 x 6 bays");
    return styledFootprint(FootprintStyle::Rectangle, bounds);
  }

  Footprint podiumFootprint(const Tower& tower) {
    Footprint drawn;
    for (const Rect& rect : settings().footprint) drawn.push_back({fmt::format("piece-{}", drawn.size() + 1), rect});
    if (!drawn.empty()) return drawn;
    if (tower.twinPlace) return styledFootprint(FootprintStyle::Rectangle, lot_);
    if (settings().massingPattern == Massing::OuterRing) return ringFootprint(settings(), lot_);
    return shape(tower, tower.style == FootprintStyle::HighRiseBlock ? highRiseBounds(lot_) : lot_);
  }

  Footprint upperFootprint(const Tower& tower, std::size_t level, const Footprint& below) {
    const Metres inset = levels_[level].inset;
    Rect bounds = tower.twinPlace ? twinBounds(lot_, *tower.twinPlace, inset)
                                  : singleTowerBounds(settings(), lot_, inset, static_cast<int>(level));
    if (tower.style == FootprintStyle::HighRiseBlock) bounds = highRiseBounds(bounds);
    const Rect under = boundsOf(below);
    bounds = {keptOver(under.x, bounds.x), keptOver(under.z, bounds.z)};
    // A party wall rises sheer from the lot line.
    for (const Side side : settings().partyWalls) {
      if (tower.twinPlace != opposite(side)) bounds.setPlane(side, under.plane(side));
    }

    if (!keepsShape(settings().footprintHeightMode, level)) return styledFootprint(FootprintStyle::Rectangle, bounds);
    if (tower.twinPlace && level == 1) return shape(tower, bounds);
    if (below.size() == 1) return clipped(below, bounds);
    const Rect limited = limitSetback(below, bounds);
    reportHeldSides(levels_[level], under, bounds, limited);
    return clipped(below, limited);
  }

  /// One adjustment for each setting, at the first place where its setback was held.
  void reportHeldSides(const Level& level, const Rect& under, const Rect& wanted, const Rect& limited) {
    for (const Side side : kAll<Side>) {
      if (near(wanted.plane(side), limited.plane(side), kSlack)) continue;
      const bool terraced = terracedSide(settings()) == side && settings().hardInsetAmount > 0;
      const std::string key = terraced ? "hardInsetAmount" : "towerScale";
      std::vector<Adjustment>& adjustments = normalized_.adjustments;
      if (std::ranges::find(adjustments, key, &Adjustment::key) != adjustments.end()) continue;
      const auto step = [&](const Rect& to) {
        return fmt::format("a {:.2f} m setback", std::abs(under.plane(side) - to.plane(side)));
      };
      adjustments.push_back({key, step(wanted), step(limited),
                             fmt::format("more would leave a sliver at the {} of {}", nameOf(side), level.name)});
    }
  }

  void addTiers(const Level& level, std::string_view suffix, const Footprint& footprint) {
    for (const FootprintPiece& piece : footprint) {
      std::string name = level.name + std::string(suffix);
      if (footprint.size() > 1) name.append("-").append(piece.name);
      tiers_.add(
          {std::move(name), piece.name, level.role, piece.rect.snapped(), level.y, level.floors, snap(level.inset)});
    }
  }

  Normalized& normalized_;
  std::vector<Level> levels_;
  Rect lot_;
  Tiers tiers_;
};

}  // namespace

Tiers createTiers(Normalized& normalized) { return MassBuilder(normalized).build(); }

}  // namespace ashlar
