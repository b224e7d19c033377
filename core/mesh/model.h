#pragma once

#include <functional>
#include <vector>

#include "core/kit/module.h"
#include "core/mesh/ray.h"
#include "core/plan/plan.h"

namespace ashlar {

/// Which entry of the plan an instance draws.
struct Source {
  enum class Kind : std::uint8_t { Placement, Cap, Support, Tier };
  Kind kind;
  std::uint32_t index;
};

/// One use of a prototype: turned to face `side`, and then moved.
struct Instance {
  glm::vec3 origin;
  Side side;
  Source source;

  /// The cosine and sine of the turn about +Y.
  [[nodiscard]] glm::vec2 turn() const {
    const auto sign = static_cast<float>(outward(side));
    return runsAlongX(side) ? glm::vec2(sign, 0) : glm::vec2(0, sign);
  }
  [[nodiscard]] static glm::vec3 turned(glm::vec2 turn, glm::vec3 local) {
    return {(turn.x * local.x) + (turn.y * local.z), local.y, (turn.x * local.z) - (turn.y * local.x)};
  }
  [[nodiscard]] glm::vec3 worldFromLocal(glm::vec3 local) const { return origin + turned(turn(), local); }
};

struct Slice {
  std::uint32_t first = 0;
  std::uint32_t count = 0;

  template <class Items>
  [[nodiscard]] auto of(const Items& items) const {
    return std::span(items).subspan(first, count);
  }
};

/// One module at one size, built once in its local frame.
struct Prototype {
  const Module* module;
  ModuleRequest request;
  Slice instances;
  std::size_t page = 0;  ///< the sketch that the rest is in
  EnumArray<MaterialSlot, MeshRange> ranges{};
  Slice anchors;
  Slice ledges;
  LocalBounds bounds{};

  [[nodiscard]] std::size_t triangleCount() const;
};

/// A building ready to draw.
struct Model {
  Lod lod = Lod::Full;
  std::vector<Sketch> pages;  ///< one for each thread that built prototypes
  std::vector<Prototype> prototypes;
  std::vector<Instance> instances;  ///< prototype by prototype

  [[nodiscard]] const Mesh& meshOf(const Prototype& prototype, MaterialSlot slot) const {
    return pages[prototype.page].meshes[slot];
  }
  /// Of all instances, or of those whose source `counts`.
  [[nodiscard]] EnumArray<MaterialSlot, std::size_t> trianglesBySlot(
      const std::function<bool(Source)>& counts = {}) const;
  [[nodiscard]] std::size_t triangleCount() const;

  [[nodiscard]] const Prototype& prototypeOf(std::size_t instance) const;
  /// In the prototype's own frame.
  [[nodiscard]] std::array<glm::vec3, 3> triangleOf(const Prototype& prototype, MaterialSlot slot,
                                                    std::size_t triangle) const;

  [[nodiscard]] Box boundsOf(std::size_t instance) const;
  /// Those whose boxes the ray meets or only just misses.
  [[nodiscard]] std::vector<std::uint32_t> instancesAlong(const Ray& ray) const;
  /// The box round every vertex.
  [[nodiscard]] Box bounds() const;
};

}  // namespace ashlar
