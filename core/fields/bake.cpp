#include "core/fields/bake.h"

#include "core/fields/textures.h"

namespace ashlar {
namespace {

using glm::vec3;

constexpr float kVertexSpacing = 0.85F;  // finer bands would alias between vertices, and so would coursing
constexpr glsl::Coursing kUncoursed{.tone = 0.5F};

constexpr std::size_t kInBatch = 256;

template <class Number>
using Column = std::array<Number, kInBatch>;

struct Columns {
  Column<float> x;
  Column<float> y;
  Column<float> z;

  vec3 operator[](std::size_t row) const { return {x[row], y[row], z[row]}; }
  void set(std::size_t row, vec3 value) { std::tie(x[row], y[row], z[row]) = std::tie(value.x, value.y, value.z); }
};

/// Sites in columns, so that the compiler can weather several with each instruction.
struct Batch {
  Column<int> slot;
  Column<float> height;
  Column<float> cavity;
  Columns normal;
  Columns ledge;
  Columns form;
  Columns colour;

  void set(std::size_t row, const glsl::Site& site, const glsl::Form& own) {
    slot[row] = site.slot;
    height[row] = site.position.y;
    cavity[row] = site.cavity;
    normal.set(row, site.normal);
    ledge.set(row, site.ledge);
    form.set(row, {own.macro, own.mottle, own.streak});
  }

  /// Fills `colour`.
  [[gnu::flatten]] void weather(std::size_t rows, Material fresh, glsl::Finish finish) {
    for (std::size_t row = 0; row < rows; ++row) {
      const glsl::Site site{{0, height[row], 0}, normal[row], slot[row], cavity[row], ledge[row], kVertexSpacing};
      const glsl::Form own{form.x[row], form.y[row], form.z[row]};
      const glsl::Fields fields{own, kUncoursed, causesAt(site, own, finish)};
      colour.set(row, channelsOf(fields, finish, fresh.colour, fresh.roughness, fresh.metallic).colour);
    }
  }
};

float cavityOf(const Vertex& vertex) { return static_cast<float>(vertex.cavity) * (1.0F / 255); }

void darken(Vertex& vertex, vec3 by) {
  const vec3 tint(vertex.tint.red, vertex.tint.green, vertex.tint.blue);
  const glm::u8vec3 bytes((tint * by * (1 - (kCavityDarkening * cavityOf(vertex)))) + 0.5F);
  vertex.tint = {bytes.x, bytes.y, bytes.z};
  vertex.cavity = 255;
}

}  // namespace

Baker::Baker(const Plan& plan, const Model& model, bool isWeathered)
    : plan_(plan),
      model_(model),
      finish_(finishOf(plan.settings)),
      fresh_(materialsOf(plan.settings.materialVariant)),
      base_(typicallyWeathered(fresh_, finish_)) {
  if (!isWeathered) return;
  const auto [lot, heights] = model.bounds();
  place_ = Place{LedgeMap(plan, model), FormGrid(lot.x, lot.z, kVertexSpacing),
                 FormGrid({lot.x.start + lot.z.start, lot.x.end + lot.z.end}, heights, kVertexSpacing)};
  // A vertex colour can only darken, so each material starts as light as any field makes it.
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    if (slot == MaterialSlot::Glass) continue;
    const vec3 lightest = glm::max(fresh_[slot].colour, fresh_[slot].metallic > 0 ? 1.2F * glsl::kVerdigris : vec3(0));
    base_[slot].colour = glm::min(glsl::kBrightestTone * lightest, meanAlbedoOf(slot));
  }
}

Material Baker::materialOf(MaterialSlot slot) const {
  return {glm::min(base_[slot].colour / meanAlbedoOf(slot), 1.0F), base_[slot].roughness, base_[slot].metallic};
}

void Baker::bakeVertices(const MergeJob& job, std::span<Vertex> to) const {
  job.copyVertices(model_, to);
  if (!place_ || job.slot == MaterialSlot::Glass) {
    for (Vertex& vertex : to.first(job.vertexCount())) darken(vertex, vec3(1));
    return;
  }
  const vec3 overBase = 1.0F / base_[job.slot].colour;
  Batch batch{};
  for (const Instance& instance : job.instances) {
    const glm::vec2 origin = place_->ledges.originOf(plan_, instance.source);
    for (std::size_t done = 0; done < job.range().vertexCount; done += kInBatch) {
      const std::span some = to.subspan(done, std::min(kInBatch, job.range().vertexCount - done));
      for (std::size_t row = 0; row < some.size(); ++row) {
        const Vertex& vertex = some[row];
        const glsl::Site site{vertex.position,
                              vertex.normal,
                              static_cast<int>(job.slot),
                              cavityOf(vertex),
                              place_->ledges.near(origin, instance.side, vertex.position),
                              kVertexSpacing};
        batch.set(row, site, (isLevel(site) ? place_->level : place_->upright).near(coordinatesOf(site)));
      }
      batch.weather(some.size(), fresh_[job.slot], finish_);
      for (std::size_t row = 0; row < some.size(); ++row)
        darken(some[row], glm::min(batch.colour[row] * overBase, 1.0F));
    }
    to = to.subspan(job.range().vertexCount);
  }
}

}  // namespace ashlar
