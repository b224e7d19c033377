#pragma once

#include <unordered_map>

#include "core/mesh/model.h"

namespace ashlar {

/// Gathers uses of modules, and then builds each distinct one once.
class Instancer {
 public:
  /// Empties `model`, but keeps its memory: warm pages are far cheaper than fresh ones.
  Instancer(Model& model, Lod lod, std::size_t likelyInstances);

  /// Uses the module over a box that faces `side`, in repeats if the module asks for them.
  /// `form` gives all of the request but its size.
  void add(const Module& module, ModuleRequest form, const Box& box, Side side, Source source);

  void build(StoneVariation variation = {}, std::string_view inscription = kUsualInscription) &&;

 private:
  struct Key {
    const Module* module;
    std::string_view variant;
    std::array<std::int32_t, 3> size;
    std::uint32_t form;

    bool operator==(const Key&) const = default;
  };
  struct KeyHash {
    std::size_t operator()(const Key& key) const;
  };

  void addOne(const Module& module, ModuleRequest form, const glm::dvec3& size, const Instance& instance);
  void groupInstances();

  Model& model_;
  std::unordered_map<Key, std::uint32_t, KeyHash> prototypeOf_;
  std::pair<Key, std::uint32_t> last_;
  std::vector<std::pair<std::uint32_t, Instance>> uses_;
};

}  // namespace ashlar
