#include <glm/geometric.hpp>

#include "core/check/box_tree.h"
#include "core/check/check.h"
#include "core/check/mesh_rules.h"
#include "core/mesh/atlas.h"
#include "core/mesh/texture_scale.h"

namespace ashlar {
namespace {

constexpr float kLeastDoubleArea = 1e-8F;
constexpr double kStoneScaleLeeway = 0.2;
constexpr auto kLeeway = static_cast<float>(kSlack);

std::size_t countDegenerate(const Model& model, const Prototype& prototype) {
  std::size_t count = 0;
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    for (std::size_t i = 0; i < prototype.ranges[slot].triangleCount(); ++i) {
      const auto [a, b, c] = model.triangleOf(prototype, slot, i);
      const bool hasArea = glm::length(glm::cross(b - a, c - a)) > kLeastDoubleArea;
      if (!hasArea) ++count;
    }
  }
  return count;
}

}  // namespace

void checkPrototypes(const Plan& plan, const Model& model, std::vector<Finding>& findings) {
  for (const Prototype& prototype : model.prototypes) {
    const auto report = [&](const char* rule, const std::string& problem, const char* cause) {
      const std::string id = idOf(plan, Subject::of(model.instances[prototype.instances.first].source));
      findings.push_back({rule,
                          fmt::format("{} ({}) {}", id, prototype.module->id, problem),
                          cause,
                          {id},
                          model.boundsOf(prototype.instances.first)});
    };
    if (const std::size_t count = countDegenerate(model, prototype); count > 0) {
      report("mesh-degenerate", fmt::format("has {} triangles with no area", count),
             "its builder does not suit this size");
    }
    for (const MaterialSlot slot : {MaterialSlot::Limestone, MaterialSlot::Ornament}) {
      const TextureScale scale = textureScaleOf(model, prototype, slot);
      if (model.lod > Lod::Reduced || scale.squareMetres < 1 ||
          std::abs((scale.metresPerRepeat() / kTileMetres) - 1) < kStoneScaleLeeway)
        continue;
      report("mesh-stone-scale",
             fmt::format("repeats its {} every {:.2f} m, not every {:.2f} m", nameOf(slot), scale.metresPerRepeat(),
                         kTileMetres),
             "its faces were not subdivided at the physical tile scale");
    }
    const LocalBounds reach = reachOf(*prototype.module, prototype.request);
    const glm::vec3 beyond = glm::max(reach.low - prototype.bounds.low, prototype.bounds.high - reach.high);
    if (const float worst = std::max({beyond.x, beyond.y, beyond.z}); worst > kLeeway) {
      report("mesh-overhang", fmt::format("leaves its box by {:.2f} m more than it declares", worst),
             "its builder does not suit this size");
    }
  }
}

void checkFloating(const Plan& plan, const Model& model, std::vector<Finding>& findings) {
  constexpr Metres kContact = -2 * kSlack;
  std::vector<Box> held;
  std::vector<std::pair<std::size_t, Box>> loose;
  for (std::size_t i = 0; i < model.instances.size(); ++i) {
    if (model.prototypeOf(i).triangleCount() == 0) continue;
    const Box box = model.boundsOf(i);
    const auto touches = [&](const Tier& tier) { return overlap(tier.box(), box, kContact); };
    if (box.y.start < kSlack || std::ranges::any_of(plan.tiers, touches)) {
      held.push_back(box);
    } else {
      loose.emplace_back(i, box);
    }
  }
  std::ranges::sort(loose, {}, [](const auto& piece) {
    return std::tuple(piece.second.y.start, piece.second.plan.x.start, piece.second.plan.z.start, piece.first);
  });
  const auto boxes = loose | std::views::values;
  const BoxTree tree({boxes.begin(), boxes.end()});
  std::vector<bool> isHeld(loose.size());
  // What touches something held is held, and may hold more in turn.
  while (!held.empty()) {
    const Box holder = held.back();
    held.pop_back();
    tree.visitOverlapping(holder, kContact, loose.size(), [&](std::size_t piece) {
      if (!isHeld[piece]) held.push_back(tree[piece]);
      isHeld[piece] = true;
    });
  }
  const std::size_t most = findings.size() + kMostFindingsPerRule;
  for (std::size_t piece = 0; piece < loose.size() && findings.size() < most; ++piece) {
    if (isHeld[piece]) continue;
    const auto& [instance, box] = loose[piece];
    const std::string id = idOf(plan, Subject::of(model.instances[instance].source));
    findings.push_back({"mesh-floating",
                        fmt::format("{} ({}) touches nothing that stands", id, model.prototypeOf(instance).module->id),
                        "the piece that should carry it was not placed, or is another size",
                        {id},
                        box});
  }
}

}  // namespace ashlar
