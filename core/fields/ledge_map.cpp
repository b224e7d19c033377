#include "core/fields/ledge_map.h"

#include <tbb/parallel_for_each.h>

#include "core/fields/fields.h"

namespace ashlar {
namespace {

constexpr Metres kBeside = 2;  // for what wraps round a corner
constexpr Metres kAbove = 4;   // for what stands on the parapet
constexpr Metres kBelow = 0.5;
constexpr double kFinestTexelsPerMetre = 7;
constexpr double kWidestMap = 1800;  // in texels; packing loses some, and OpenGL's drivers allow far more
constexpr float kShelterPerProjection = 2.2F;
constexpr float kLongestShelter = 8;
constexpr glm::u8vec4 kDry{255, 0, 0, 0};

glm::dvec2 sizeOf(const Plan& plan, const Edge& edge) {
  return {edge.span.length() + (2 * kBeside), plan.tiers[edge.tier].y.length() + kAbove + kBelow};
}

std::uint8_t toByte(float share) { return static_cast<std::uint8_t>(255 * std::clamp(share, 0.0F, 1.0F)); }

std::optional<EdgeIndex> edgeOf(const Plan& plan, Source source) {
  return source.kind == Source::Kind::Placement ? plan.placements[static_cast<PlacementIndex>(source.index)].edge
                                                : std::nullopt;
}

}  // namespace

void LedgeMap::layOut(const Plan& plan) {
  double area = 0;
  glm::dvec2 largest(1);
  for (const Edge& edge : plan.edges) {
    area += sizeOf(plan, edge).x * sizeOf(plan, edge).y;
    largest = glm::max(largest, sizeOf(plan, edge));
  }
  const double width = std::max({std::sqrt(area), largest.x, largest.y});
  texelsPerMetre_ = static_cast<float>(std::min(kFinestTexelsPerMetre, kWidestMap / width));
  size_ = {static_cast<int>(width * texelsPerMetre_) + 2, 2};
  patches_.resize(plan.edges.size());
  std::vector<EdgeIndex> tallestFirst;
  std::ranges::copy(plan.edges.indices(), std::back_inserter(tallestFirst));
  std::ranges::sort(tallestFirst, {},
                    [&](EdgeIndex edge) { return std::pair(-sizeOf(plan, plan.edges[edge]).y, edge); });
  glm::ivec2 corner(0, size_.y);
  for (const EdgeIndex index : tallestFirst) {
    const Edge& edge = plan.edges[index];
    const glm::ivec2 size = glm::ceil(sizeOf(plan, edge) * double{texelsPerMetre_});
    if (corner.x + size.x > size_.x) corner = {0, size_.y};
    const glm::vec2 low = glm::dvec2(edge.span.start - kBeside, plan.tiers[edge.tier].y.start - kBelow);
    patches_[index] = {corner, size, glm::vec2(corner) - (low * texelsPerMetre_)};
    size_.y = std::max(size_.y, corner.y + size.y);
    corner.x += size.x;
  }
}

void LedgeMap::mark(const Patch& patch, Side side, const Ledge& ledge, float projection) {
  const auto along = [&](glm::vec3 point) {
    return patch.origin.x + (texelsPerMetre_ * (runsAlongX(side) ? point.x : point.z));
  };
  const auto [start, end] = std::minmax({along(ledge.from), along(ledge.to)});
  const auto row = static_cast<int>(patch.origin.y + (texelsPerMetre_ * ledge.from.y));
  if (end - start < 1 || row < patch.corner.y || row >= patch.corner.y + patch.size.y) return;
  const int last = std::min(static_cast<int>(end), patch.corner.x + patch.size.x - 1);
  for (int x = std::max(static_cast<int>(start), patch.corner.x); x <= last; ++x) {
    // Water gathers at a sill's ends, and a deeper ledge catches more.
    const float fromEnd = std::min(static_cast<float>(x) - start, end - static_cast<float>(x)) / texelsPerMetre_;
    const float flow = 0.45F + (0.5F * projection) + (fromEnd < 0.3F && projection < 0.25F ? 0.5F : 0);
    glm::u8vec4& texel = texels_[indexOf(x, row)];
    texel = {0, std::max(texel.y, toByte(flow)),
             std::max(texel.z, toByte(kShelterPerProjection * projection / kLongestShelter)), 0};
  }
}

void LedgeMap::letRun(const Patch& patch) {
  struct Column {
    float drop = glsl::kLongestDrop;
    float sheltered = 0;  // metres still to go
    std::uint8_t flow = 0;
  };
  std::vector<Column> columns(static_cast<std::size_t>(patch.size.x));
  const float step = 1 / texelsPerMetre_;
  for (int y = patch.corner.y + patch.size.y - 1; y >= patch.corner.y; --y) {
    std::size_t index = indexOf(patch.corner.x, y);
    for (Column& column : columns) {
      glm::u8vec4& texel = texels_[index++];
      column.drop += step;
      column.sheltered -= step;
      if (texel.x == 0)
        column = {0, std::max(column.sheltered, kLongestShelter * static_cast<float>(texel.z) / 255), texel.y};
      texel = {toByte(column.drop / glsl::kLongestDrop), column.flow, toByte(column.sheltered), 0};
    }
  }
}

LedgeMap::LedgeMap(const Plan& plan, const Model& model) {
  layOut(plan);
  texels_.assign(indexOf(0, size_.y), kDry);
  for (const Prototype& prototype : model.prototypes) {
    for (const Ledge& ledge : prototype.ledges.of(model.pages[prototype.page].ledges)) {
      for (const Instance& instance : prototype.instances.of(model.instances)) {
        const std::optional<EdgeIndex> edge = edgeOf(plan, instance.source);
        if (!edge) continue;
        const Ledge placed{instance.worldFromLocal(ledge.from), instance.worldFromLocal(ledge.to)};
        const Metres across = runsAlongX(instance.side) ? placed.from.z : placed.from.x;
        const Metres projection = outward(instance.side) * (across - wallPlane(plan, plan.edges[*edge]));
        mark(patches_[*edge], instance.side, placed, static_cast<float>(std::max(0.0, projection)));
      }
    }
  }
  tbb::parallel_for_each(patches_.begin(), patches_.end(), [&](const Patch& patch) { letRun(patch); });
}

glm::vec2 LedgeMap::originOf(const Plan& plan, Source source) const {
  const std::optional<EdgeIndex> edge = edgeOf(plan, source);
  if (!edge) return kNowhere;
  // The wall's ledges do not drip on a column that stands in front of them.
  constexpr Metres kDeepestPier = 0.9;
  const Placement& placement = plan.placements[static_cast<PlacementIndex>(source.index)];
  const bool standsOut = placement.normalOffset > kSlack ||
                         (placement.layer == Layer::Structure && placement.projection().end > kDeepestPier);
  return standsOut ? kNowhere : patches_[*edge].origin;
}

glm::vec3 LedgeMap::at(glm::vec2 origin, Side side, glm::vec3 position) const {
  const glm::vec2 point = glm::clamp(pointOf(origin, side, position) - 0.5F, glm::vec2(0), glm::vec2(size_) - 1.01F);
  const glm::ivec2 low(point);
  const glm::vec2 within = point - glm::vec2(low);
  const auto row = [&](int y) {
    return glm::mix(glm::vec3(texels_[indexOf(low.x, y)]), glm::vec3(texels_[indexOf(low.x + 1, y)]), within.x);
  };
  return glm::mix(row(low.y), row(low.y + 1), within.y) * (1.0F / 255);
}

}  // namespace ashlar
