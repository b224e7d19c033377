#include <glm/geometric.hpp>
#include <tbb/parallel_for.h>

#include <map>
#include <numbers>

#include "core/check/mesh_rules.h"

namespace ashlar {
namespace {

using glm::vec3;

constexpr std::size_t kRays = 120'000;
constexpr std::size_t kBuriedSamples = 2'000;
constexpr int kEscapeTries = 64;
constexpr float kOpenAir = 3;
constexpr double kMostBuriedShare = 0.25;
constexpr Metres kDeepestRecess = 1.0;
constexpr Metres kDeepestInDeck = 0.4;
constexpr float kCoplanar = 0.0005F;
constexpr float kSmallestFault = 0.002F;  // rounding opens cracks, but none as wide as this

enum class Fault : std::uint8_t { Leak, BackFace, Coplanar };
constexpr auto namesOf(Fault /*tag*/) { return nameList("mesh-leak", "mesh-back-face", "mesh-coplanar"); }

struct Sighting {
  Fault fault;
  vec3 at;
  std::optional<std::uint32_t> instance;
  std::optional<std::uint32_t> twin;
};

vec3 unitCube(Hash draw) { return glm::dvec3(draw.with(0).unit(), draw.with(1).unit(), draw.with(2).unit()); }

vec3 onSphere(Hash draw) {
  const double y = (2 * draw.with(3).unit()) - 1;
  const double angle = 2 * std::numbers::pi * draw.with(4).unit();
  const double radius = std::sqrt(1 - (y * y));
  return glm::dvec3(radius * std::cos(angle), y, radius * std::sin(angle));
}

/// The parts of the tiers that no recess may reach.
std::vector<Box> coresOf(const Plan& plan) {
  std::vector<Box> cores;
  for (const Tier& tier : plan.tiers) {
    const Box core{tier.rect.grown(-kDeepestRecess), tier.y.grown(-kDeepestInDeck)};
    if (core.plan.thickness() > 0 && core.y.length() > 0) cores.push_back(core);
  }
  return cores;
}

class Observer {
 public:
  Observer(const Plan& plan, const Model& model, const Tracer& tracer)
      : model_(model), tracer_(tracer), cores_(coresOf(plan)), bounds_(hull(model.bounds(), massBounds(plan))) {
    for (const Tier& tier : plan.tiers) tiers_.push_back(tier.box());
  }

  /// Half of the rays aim anywhere, and half at an instance, so that small things are seen too.
  [[nodiscard]] std::optional<Sighting> look(Hash draw) const {
    vec3 target = glm::mix(lowCorner(bounds_), highCorner(bounds_), unitCube(draw));
    if (draw.bits() % 2 == 0 && !model_.instances.empty()) {
      const std::size_t instance = draw.with(5).bits() % model_.instances.size();
      const Box box = model_.boundsOf(instance);
      target = glm::mix(lowCorner(box), highCorner(box), unitCube(draw));
    }
    const float radius = glm::distance(lowCorner(bounds_), highCorner(bounds_)) + 1;
    vec3 away = onSphere(draw);
    if (target.y + (radius * away.y) < kEyeHeight)
      away = glm::normalize(vec3(away.x, 0, away.z)) + vec3(0, (kEyeHeight - target.y) / radius, 0);
    const Ray ray{target + (away * radius), -glm::normalize(away)};

    const std::optional<Sighting> seen = trace(ray);
    if (!seen) return std::nullopt;
    const vec3 across = glm::normalize(glm::cross(ray.direction, vec3(0.3F, 0.9F, 0.1F))) * kSmallestFault;
    for (const vec3 shift : {across, glm::cross(ray.direction, across)}) {
      const std::optional<Sighting> beside = trace({ray.origin + shift, ray.direction});
      if (!beside || beside->fault != seen->fault) return std::nullopt;
    }
    return seen;
  }

 private:
  [[nodiscard]] std::optional<Sighting> trace(const Ray& ray) const {
    const float toGround = ray.direction.y < 0 ? ray.origin.y / -ray.direction.y : std::numeric_limits<float>::max();
    const std::optional<Hit> hit = tracer_.first(ray, toGround);
    const std::optional<float> toCore = firstHit(ray, cores_);
    if (toCore && *toCore < (hit ? hit->distance : toGround))
      return Sighting{Fault::Leak, ray.at(firstHit(ray, tiers_).value_or(*toCore))};
    if (!hit) return std::nullopt;

    const vec3 at = ray.at(hit->distance);
    const bool isBack = glm::dot(hit->normal, ray.direction) > 0;
    const std::optional<Hit> twin = tracer_.twinOf(*hit, at, isBack ? -hit->normal : hit->normal, kCoplanar);
    if (isBack) return twin ? std::nullopt : std::optional(Sighting{Fault::BackFace, at, hit->instance});
    return twin ? std::optional(Sighting{Fault::Coplanar, at, std::min(hit->instance, twin->instance),
                                         std::max(hit->instance, twin->instance)})
                : std::nullopt;
  }

  const Model& model_;
  const Tracer& tracer_;
  std::vector<Box> tiers_;
  std::vector<Box> cores_;
  Box bounds_;
};

Box pointBox(vec3 at) { return {Rect::around({at.x, at.z}, 0, 0), {at.y, at.y}}; }

/// The infill that should have stopped a ray there, or else the tier.
std::string ownerOfHole(const Plan& plan, vec3 at) {
  const auto isAt = [&](const Box& box) {
    return box.plan.grown(kSlack).holds({at.x, at.z}) && box.y.distanceTo(at.y) < kSlack;
  };
  for (const Placement& placement : plan.placements) {
    if (placement.layer == Layer::Infill && isAt(ownedBox(plan, placement))) return placementId(plan, placement);
  }
  const auto tier = std::ranges::find_if(plan.tiers, isAt, &Tier::box);
  return tier != plan.tiers.end() ? tier->name : "the mass";
}

Finding describe(const Plan& plan, const Model& model, const Sighting& sighting) {
  Finding finding{.rule = std::string(nameOf(sighting.fault)), .region = pointBox(sighting.at)};
  if (!sighting.instance) {
    finding.subjects = {ownerOfHole(plan, sighting.at)};
    finding.message = fmt::format("one can see into the building through {}", finding.subjects[0]);
    finding.cause = "a module or a cap does not close its rectangle";
    return finding;
  }
  const auto name = [&](std::uint32_t instance) {
    finding.subjects.push_back(idOf(plan, Subject::of(model.instances[instance].source)));
    return fmt::format("{} ({})", finding.subjects.back(), model.prototypeOf(instance).module->id);
  };
  const std::string first = name(*sighting.instance);
  if (sighting.twin) {
    finding.message = fmt::format("{} and {} have visible faces in one plane", first, name(*sighting.twin));
    finding.cause = "two faces were given the same depth or height, and will flicker";
  } else {
    finding.message = fmt::format("the back of a face of {} can be seen", first);
    finding.cause = "a face is missing or wound the wrong way, or nothing stands behind the piece";
  }
  return finding;
}

bool reachesOpenAir(const Tracer& tracer, std::span<const Box> cores, const std::array<vec3, 3>& triangle, Hash draw) {
  const vec3 normal = glm::normalize(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
  for (int attempt = 0; attempt < kEscapeTries; ++attempt) {
    const vec3 weights = unitCube(draw.with(attempt)) + 0.01F;
    const vec3 point =
        (glm::mat3(triangle[0], triangle[1], triangle[2]) * weights) / (weights.x + weights.y + weights.z);
    const Ray ray{point + (normal * kSmallestFault), glm::normalize((normal * 1.001F) + onSphere(draw.with(attempt)))};
    if (ray.origin.y > 0 && !tracer.first(ray, kOpenAir) && firstHit(ray, cores).value_or(kOpenAir) >= kOpenAir)
      return true;
  }
  return false;
}

}  // namespace

void checkWhatRaysSee(const Plan& plan, const Model& model, const Tracer& tracer, std::vector<Finding>& findings) {
  constexpr std::size_t kMostDescribed = 2'000;
  const Observer observer(plan, model, tracer);
  std::vector<std::optional<Sighting>> sightings(kRays);
  tbb::parallel_for(std::size_t{0}, kRays, [&](std::size_t i) { sightings[i] = observer.look(Hash().with(i)); });

  std::map<std::string, std::size_t> findingOf;
  EnumArray<Fault, std::size_t> described{};
  for (const std::optional<Sighting>& sighting : sightings) {
    if (!sighting || ++described[sighting->fault] > kMostDescribed) continue;
    const Finding finding = describe(plan, model, *sighting);
    const auto [known, isNew] = findingOf.try_emplace(finding.message, findings.size());
    if (isNew) findings.push_back(finding);
    findings[known->second].region = hull(findings[known->second].region, finding.region);
  }
}

void checkBuriedShare(const Plan& plan, const Model& model, const Tracer& tracer, std::vector<Finding>& findings) {
  const std::vector<Box> cores = coresOf(plan);
  const std::size_t stride = std::max<std::size_t>(1, model.triangleCount() / kBuriedSamples);
  std::size_t sampled = 0;
  std::size_t buried = 0;
  std::size_t next = 0;  // counted from the start of the range in hand
  for (const Prototype& prototype : model.prototypes) {
    for (const MaterialSlot slot : kAll<MaterialSlot>) {
      const std::size_t each = prototype.ranges[slot].triangleCount();
      for (; next < each * prototype.instances.count; next += 1 + (Hash().with(sampled).bits() % ((2 * stride) - 1))) {
        std::array<vec3, 3> triangle = model.triangleOf(prototype, slot, next % each);
        for (vec3& corner : triangle)
          corner = prototype.instances.of(model.instances)[next / each].worldFromLocal(corner);
        if (!reachesOpenAir(tracer, cores, triangle, Hash().with(sampled++))) ++buried;
      }
      next -= each * prototype.instances.count;
    }
  }
  if (static_cast<double>(buried) <= kMostBuriedShare * static_cast<double>(sampled)) return;
  findings.push_back({"mesh-buried",
                      fmt::format("{}% of the triangles cannot be seen from anywhere; the most is 25%",
                                  100 * buried / std::max<std::size_t>(1, sampled)),
                      "modules are closed solids, or stand inside each other",
                      {},
                      massBounds(plan)});
}

}  // namespace ashlar
