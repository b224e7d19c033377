#include <optional>

#include "core/grammar/stages.h"
#include "core/settings/lot.h"

namespace ashlar {
namespace {

constexpr Metres kEaveInset = 0.7;  // a gutter behind the parapet
constexpr Metres kRidgeWidth = 1.2;
constexpr Metres kLongestSlope = 9;
constexpr double kLongestPyramid = 2.2;  // length over width
constexpr double kLeastApexScale = 0.5;
constexpr Metres kWalkway = 1.1;  // between equipment and the parapet
constexpr Metres kEquipmentGap = 0.6;
constexpr Metres kSmallestEquipment = 0.5;
constexpr int kDeckSteps = 8;

struct Roof {
  TierIndex tier;  ///< the largest piece
  std::vector<Rect> pieces;
  std::vector<const Wall*> walls;
  Metres top;
};

class RoofPlacer {
 public:
  RoofPlacer(const Composer& composer, Roof roof)
      : composer_(composer),
        roof_(std::move(roof)),
        platform_(composer.plan.tiers[roof_.tier].rect.grown(-kWalkway)),
        platformY_(roof_.top) {}

  void place(const Rule& rule, const ModuleChoice& choice) {
    Placement piece = composer_.draft(rule, choice, Layer::Roof);
    piece.tier = roof_.tier;
    const ModuleSize usual = choice.module->usual;
    const ModuleSize size{composer_.value(rule.width, usual.width), composer_.value(rule.height, usual.height),
                          piece.depth};
    if (rule.onRoof == RoofStation::Cover) cover(piece, composer_.value(rule.pitch), size);
    if (rule.onRoof == RoofStation::Apex) stackOnApex(piece, size);
    if (rule.onRoof == RoofStation::Deck) standOnDeck(piece, size, rule.nameHash.with(composer_.plan.settings.seed));
  }

 private:
  void add(Placement piece, Side side, const Rect& rect, Interval y) const {
    piece.standOn(rect, side);
    piece.y = y.snapped();
    composer_.plan.placements.push_back(piece);
  }

  void cover(const Placement& piece, double pitch, const ModuleSize& tallest) {
    if (covered_ || !taken_.empty()) return;
    covered_ = true;
    const Rect eaves = hull(roof_.pieces).grown(-kEaveInset);
    Metres thinnest = std::ranges::min(roof_.pieces | std::views::transform(&Rect::thickness));
    for (const Rect& a : roof_.pieces) {
      for (const Rect& b : roof_.pieces) {
        if (const Metres neck = contactBetween(a, b); neck > kTouching) thinnest = std::min(thinnest, neck);
      }
    }
    const Metres halfSpan = (thinnest / 2) - kEaveInset;
    const bool pyramid =
        roof_.pieces.size() == 1 && eaves.area() < kLongestPyramid * eaves.thickness() * eaves.thickness();
    const Metres run = pyramid ? halfSpan : std::min(kLongestSlope, halfSpan - (kRidgeWidth / 2));
    const Interval y{roof_.top, snap(roof_.top + std::min(pitch * run, tallest.height))};
    platformY_ = y.end;
    if (pyramid) {
      add(piece, Side::Front, eaves, y);
      const Metres side = pyramidPlatform(eaves.thickness());
      platform_ = Rect::around(eaves.centre(), side, side);
    } else {
      hip(piece, run, y);
    }
  }

  /// One slope to a wall, mitred into the next, under flat tops: a single hipped roof over any footprint.
  void hip(Placement piece, Metres run, Interval y) {
    std::uint16_t number = 0;
    piece.variant = composer_.archetype.own.slope;
    for (const Wall* wall : roof_.walls) {
      const auto behind = [&](Metres by) { return wall->tier->rect.plane(wall->side) - (outward(wall->side) * by); };
      Interval ridge;
      for (const End end : kAll<End>) {
        setEnd(ridge, end, composer_.plan.edges[wall->endEdge(end)].cornerAt(end, -kEaveInset - run));
      }
      piece.corners = wall->corners;
      piece.name.bay = number++;
      add(piece, wall->side,
          Rect::on(wall->side, ridge, Interval::between(behind(kEaveInset), behind(kEaveInset + run))), y);
    }

    const Rect bounds = hull(roof_.pieces);
    std::vector<Rect> voids = subtract(bounds, roof_.pieces);
    for (Rect& hollow : voids) hollow = hollow.grown(kEaveInset + run);
    const std::vector<Rect> flats = subtract(bounds.grown(-kEaveInset - run), voids);
    piece.variant = composer_.archetype.own.flat;
    piece.corners = {{Corner::Flush, Corner::Flush}};
    for (const Rect& flat : flats) {
      piece.name.bay = number++;
      add(piece, Side::Front, flat, y);
    }
    platform_ =
        std::ranges::max(flats, {}, [](const Rect& flat) { return flat.z.end + (kTouching * flat.x.length()); });
  }

  /// The piece shrinks to what it stands on.
  void stackOnApex(const Placement& piece, const ModuleSize& size) {
    platform_ = intersect(platform_, Rect::around(platform_.centre(), size.width, size.depth));
    const double scale = std::max(kLeastApexScale, platform_.thickness() / std::min(size.width, size.depth));
    const Interval y{platformY_, snap(platformY_ + (scale * size.height))};
    add(piece, Side::Front, platform_, y);
    platformY_ = y.end;
    taken_.push_back(platform_);
  }

  /// The free place nearest `wanted`, if there is one.
  [[nodiscard]] std::optional<Rect> freeDeck(Metres width, Metres depth, Point wanted) const {
    std::optional<Rect> best;
    const auto miss = [&](const Rect& rect) {
      return distance(Rect::around(rect.centre(), 0, 0), Rect::around(wanted, 0, 0));
    };
    for (const Rect& piece : roof_.pieces) {
      const Rect deck = piece.grown(-kWalkway);
      const Metres ownWidth = std::min(width, deck.x.length());
      const Metres ownDepth = std::min(depth, deck.z.length());
      const Rect centres{deck.x.grown(-ownWidth / 2), deck.z.grown(-ownDepth / 2)};
      if (std::min(ownWidth, ownDepth) < kSmallestEquipment) continue;
      for (int i = 0; i <= kDeckSteps; ++i) {
        for (int j = 0; j <= kDeckSteps; ++j) {
          const Point at{centres.x.start + (centres.x.length() * i / kDeckSteps),
                         centres.z.start + (centres.z.length() * j / kDeckSteps)};
          const Rect rect = Rect::around(at, ownWidth, ownDepth);
          if (best && miss(rect) > miss(*best) - kTouching) continue;
          if (std::ranges::none_of(taken_,
                                   [&](const Rect& other) { return overlap(other.grown(kEquipmentGap), rect); }))
            best = rect;
        }
      }
    }
    return best;
  }

  void standOnDeck(const Placement& piece, const ModuleSize& size, Hash draw) {
    if (covered_) return;
    // The first piece takes the middle; the others gather behind and beside it, away from the street.
    const Rect bounds = hull(roof_.pieces);
    const Point wanted = taken_.empty() ? bounds.centre()
                                        : Point{bounds.x.centre() + ((draw.unit() - 0.5) * 0.8 * bounds.x.length()),
                                                bounds.z.centre() - (draw.with(1).unit() * 0.3 * bounds.z.length())};
    for (const double scale : {1.0, 0.75, 0.5}) {
      if (const std::optional<Rect> rect = freeDeck(scale * size.width, scale * size.depth, wanted)) {
        add(piece, Side::Front, *rect, {roof_.top, roof_.top + size.height});
        taken_.push_back(*rect);
        return;
      }
    }
  }

  const Composer& composer_;
  Roof roof_;
  Rect platform_;  // what the next apex piece stands on
  Metres platformY_;
  bool covered_ = false;
  std::vector<Rect> taken_;
};

}  // namespace

void placeRoofs(const Composer& composer, std::span<const Wall> walls) {
  const Tiers& tiers = composer.plan.tiers;
  for (const TierGroup& tower : towersOf(tiers, levelsOf(tiers).back())) {
    const TierIndex largest = std::ranges::max(tower, {}, [&](TierIndex tier) { return tiers[tier].rect.area(); });
    Roof roof{largest, rectsOf(tiers, tower), {}, tiers[largest].y.end};
    for (const Wall& wall : walls) {
      if (std::ranges::count(tower, composer.plan.edges[wall.edges.front()].tier) > 0) roof.walls.push_back(&wall);
    }
    const Wall& front = *roof.walls.front();
    RoofPlacer placer(composer, std::move(roof));
    for (const Rule* rule : composer.rulesFor(RuleTable::Roof, front)) {
      if (const ModuleChoice* choice = rule->pick(composer.plan.settings, front.facts)) placer.place(*rule, *choice);
    }
  }
}

}  // namespace ashlar
