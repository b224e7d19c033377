#include "core/mesh/instancer.h"

#include <glm/common.hpp>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <cmath>

#include "core/base/error.h"

namespace ashlar {
namespace {

constexpr double kSizeSteps = 1e5;  // to a metre: sizes nearer than this share a prototype, and no crack shows
constexpr std::size_t kMostInstances = 4'000'000;

template <class Items>
std::uint32_t countOf(const Items& items) {
  return static_cast<std::uint32_t>(items.size());
}

void buildPrototype(Prototype& prototype, Sketch& page, Lod lod, StoneVariation variation,
                    std::string_view inscription) {
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    prototype.ranges[slot] = {countOf(page.meshes[slot].vertices), 0, countOf(page.meshes[slot].indices), 0};
  }
  prototype.anchors.first = countOf(page.anchors);
  prototype.ledges.first = countOf(page.ledges);

  MeshWriter writer(page, lod, variation);
  ModuleRequest request = prototype.request;  // a copy, since the model outlives the inscription
  request.inscription = inscription;
  prototype.module->build(writer, request);

  constexpr float kFar = std::numeric_limits<float>::max();
  prototype.bounds = {glm::vec3(kFar), glm::vec3(-kFar)};

  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    MeshRange& range = prototype.ranges[slot];
    range.vertexCount = countOf(page.meshes[slot].vertices) - range.firstVertex;
    range.indexCount = countOf(page.meshes[slot].indices) - range.firstIndex;
    for (const Vertex& vertex : range.verticesIn(page.meshes[slot])) {
      prototype.bounds = {glm::min(prototype.bounds.low, vertex.position),
                          glm::max(prototype.bounds.high, vertex.position)};
    }
  }
  if (prototype.triangleCount() == 0) prototype.bounds = {};
  prototype.anchors.count = countOf(page.anchors) - prototype.anchors.first;
  prototype.ledges.count = countOf(page.ledges) - prototype.ledges.first;
}

}  // namespace

std::size_t Instancer::KeyHash::operator()(const Key& key) const {
  const auto sizes = (std::int64_t{key.size[0]} << 32U) + (std::int64_t{key.size[1]} << 12U) + key.size[2];
  return Hash().with(std::hash<const Module*>{}(key.module) + key.form).with(sizes).bits();
}

Instancer::Instancer(Model& model, Lod lod, std::size_t likelyInstances) : model_(model) {
  model.lod = lod;
  constexpr std::size_t kLikelyPrototypes = 512;
  model.prototypes.clear();
  prototypeOf_.reserve(kLikelyPrototypes);
  uses_.reserve(likelyInstances);
}

void Instancer::add(const Module& module, ModuleRequest form, const Box& box, Side side, Source source) {
  const Interval span = box.plan.along(side);
  const glm::dvec3 size(span.length(), box.y.length(), box.plan.across(side).length());
  const auto at = [&](Metres along, Metres y) {
    const Point point = Point::on(side, along, box.plan.plane(opposite(side)));
    return Instance{glm::dvec3(point.x, y, point.z), side, source};
  };
  // Without tiles and dentils, a long piece costs no more than a short one.
  if (module.repeat == Repeat::None || model_.lod >= Lod::Coarse) {
    addOne(module, form, size, at(span.centre(), box.y.start));
    return;
  }

  // All repeats but the last have the module's usual length, so only that one is peculiar to this placement.
  const bool isUpright = module.repeat == Repeat::Up;
  const Metres pitch = isUpright ? module.usual.height : module.usual.width;
  const Metres whole = isUpright ? size.y : size.x;
  const int count = std::max(1, static_cast<int>(std::lround(whole / pitch)));
  for (int i = 0; i < count; ++i) {
    const bool isLast = i + 1 == count;
    const Metres done = i * pitch;
    const Metres length = isLast ? whole - done : pitch;
    ModuleRequest part = form;
    if (isUpright) {
      part.continuesBelow = i > 0;
      part.continuesAbove = !isLast;
      addOne(module, part, {size.x, length, size.z}, at(span.centre(), box.y.start + done));
    } else {
      if (i > 0) part.left = Corner::Flush;
      if (!isLast) part.right = Corner::Flush;
      const End left = leftEndOf(side);
      addOne(module, part, {length, size.y, size.z},
             at(endOf(span, left) - (outward(left) * (done + (length / 2))), box.y.start));
    }
  }
}

void Instancer::addOne(const Module& module, ModuleRequest form, const glm::dvec3& size, const Instance& instance) {
  const auto steps = [](Metres length) { return static_cast<std::int32_t>(std::rint(length * kSizeSteps)); };
  std::size_t flags = ordinal(form.facing);
  for (const std::size_t part :
       {ordinal(form.left), ordinal(form.right), ordinal(form.continuesBelow), ordinal(form.continuesAbove)}) {
    flags = (flags * kCount<Corner>)+part;
  }
  const Key key{
      &module, form.variant, {steps(size.x), steps(size.y), steps(size.z)}, static_cast<std::uint32_t>(flags)};
  if (key != last_.first) {
    const auto [entry, isNew] = prototypeOf_.try_emplace(key, countOf(model_.prototypes));
    if (isNew) {
      form.width = static_cast<float>(key.size[0] / kSizeSteps);
      form.height = static_cast<float>(key.size[1] / kSizeSteps);
      form.depth = static_cast<float>(key.size[2] / kSizeSteps);
      model_.prototypes.push_back({&module, form});
    }
    last_ = *entry;
  }
  if (uses_.size() == kMostInstances)
    throw InputError("the plan needs over {} instances; make it smaller", kMostInstances);
  ++model_.prototypes[last_.second].instances.count;
  uses_.emplace_back(last_.second, instance);
}

void Instancer::groupInstances() {
  std::uint32_t first = 0;
  for (Prototype& prototype : model_.prototypes) {
    prototype.instances.first = first;
    first += std::exchange(prototype.instances.count, 0);
  }
  model_.instances.resize(uses_.size());
  for (const auto& [index, instance] : uses_) {
    Slice& slice = model_.prototypes[index].instances;
    model_.instances[slice.first + slice.count++] = instance;
  }
}

void Instancer::build(StoneVariation variation, std::string_view inscription) && {
  groupInstances();
  model_.pages.resize(static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()));
  for (Sketch& page : model_.pages) page.clear();
  std::atomic<std::size_t> vertices = 0;
  tbb::parallel_for(std::size_t{0}, model_.prototypes.size(), [&](std::size_t i) {
    Prototype& prototype = model_.prototypes[i];
    prototype.page = static_cast<std::size_t>(tbb::this_task_arena::current_thread_index());
    const Hash draw = variation.draw.withText(prototype.module->id);
    buildPrototype(prototype, model_.pages[prototype.page], model_.lod, {variation.share, draw}, inscription);
    std::size_t own = 0;
    for (const MeshRange& range : prototype.ranges) own += range.vertexCount;
    requireRoomFor(vertices += own);
  });
}

}  // namespace ashlar
